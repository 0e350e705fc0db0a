// Cells copied from a spreadsheet, pasted into a grid.

import { tsvParseRows } from "d3-dsv";
import { type Mapping, type Path, asText, readNumber, withValue } from "../forms/data";
import { type Schema, isNumber, isNumbers } from "../forms/schema";
import type { Choice } from "../ui/inputs";

export interface Column {
  path: Path;
  schema: Schema;
  choices: Choice<unknown>[] | null;
}

const folded = (text: string) => text.trim().toLowerCase().replaceAll("ё", "е");

/** Null for a single cell, which the field takes by itself. Empty rows are left out. */
export function cellsIn(text: string): string[][] | null {
  const rows = tsvParseRows(text).filter((row) => row.some((cell) => cell.trim()));
  return rows.flat().length > 1 ? rows : null;
}

/** Most of its cells name columns. */
export function isHeader(row: string[], headings: string[]): boolean {
  const known = new Set(headings.map(folded));
  const cells = row.map(folded).filter(Boolean);
  return cells.filter((cell) => known.has(cell)).length * 2 > cells.length;
}

/** What can't be read stays as it was typed, and gets its error at its own cell. */
export function valueOf(cell: string, { schema, choices }: Column): unknown {
  const text = cell.trim();
  if (!text) return undefined;
  const find = (word: string) =>
    choices?.find(({ value, label }) => [label, asText(value)].map(folded).includes(folded(word)))
      ?.value ?? word;
  if (isNumber(schema)) return readNumber(text.replace(/(?<=\d)\s(?=\d{3})/g, ""));
  return schema.items && !isNumbers(schema) ? text.split(/\s*[,;]\s*/).map(find) : find(text);
}

export const withCells = (sheet: Mapping, cells: string[], columns: Column[]): Mapping =>
  columns
    .slice(0, cells.length)
    .reduce(
      (changed, column, at) => withValue(changed, column.path, valueOf(cells[at]!, column)),
      sheet,
    );
