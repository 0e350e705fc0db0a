// A list of sheets as a grid, which takes cells pasted from a spreadsheet.

import { Fragment } from "preact";
import { useState } from "preact/hooks";
import type { ListTool } from "../api/types";
import { Control } from "../forms/controls";
import { type Mapping, type Path, same, valueAt, withValue } from "../forms/data";
import { choicesOf, faultsUnder, schemaAt } from "../forms/schema";
import { Button, IconButton } from "../ui/buttons";
import { useAction } from "../ui/hooks";
import { Input } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt, titleOf } from "./editing";
import { linedUp } from "./lineUp";
import { type Column, cellsIn, isHeader, withCells } from "./paste";
import { isTodo } from "./Problems";
import { RosterDialog, importRoster } from "./RosterDialog";
import { type Sheet, kindOf, newMark, pathOfList, sheetsOf } from "./scenario";
import { added } from "./tools";

const PAGE = 40; // rows

export function Grid({ editing, list }: WithEditing & { list: ListTool }) {
  const { data, toolkit, board, draft, form, side } = editing;
  const path = pathOfList(list, side);
  const sheets = sheetsOf(data, list, side);
  const [shown, setShown] = useState(PAGE);
  const [name, setName] = useState("");
  const [isImporting, setImporting] = useState(false);
  const pasting = useAction();
  const { title = "", additionalProperties: row } = schemaAt(editing.schema, path) ?? {};
  const columns = ["name", ...list.listing.columns].map((key): Column => {
    const schema = schemaAt(row || {}, key.split(".")) ?? { type: "string", title: t("title") };
    return {
      path: key.split("."),
      schema,
      choices: choicesOf(schema.items ?? schema, [...path, "", key], form),
    };
  });

  function add() {
    const [changed] =
      (name.trim() && added(editing, { kind: "add", list, name: name.trim() })) || [];
    if (changed) draft.change(linedUp(changed, toolkit, board));
    setName("");
  }

  function paste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    const [rows, cell] = [cellsIn(text), (event.target as Element).closest("td")];
    if (!rows || !cell) return;
    event.preventDefault();
    if (isHeader(rows[0]!, list.headings))
      return pasting.run(() => importRoster(editing, list, new File([text], "cells.tsv")));
    const first = Number(cell.parentElement!.dataset.row);
    let changed = data;
    for (const [at, cells] of rows.entries()) {
      const sheet = sheets[first + at] ?? { path: [...path, newMark()], values: list.listing.new };
      changed = withValue(
        changed,
        sheet.path,
        withCells(sheet.values, cells, columns.slice(cell.cellIndex)),
      );
    }
    pasting.clear();
    draft.change(linedUp(changed, toolkit, board));
  }

  function step(event: KeyboardEvent) {
    const by = { ArrowDown: 1, Enter: 1, ArrowUp: -1 }[event.key];
    const cell =
      (event.target as Element).matches("input") && (event.target as Element).closest("td");
    if (!by || !cell) return;
    const next = cell
      .closest("tbody")!
      .querySelector<HTMLTableRowElement>(
        `[data-row="${Number(cell.parentElement!.dataset.row) + by}"]`,
      );
    next?.cells[cell.cellIndex]?.querySelector("input")?.select();
    event.preventDefault();
  }

  return (
    <section class="stack close">
      <header class="row spread">
        <h3>
          {title} <span class="tag">{sheets.length}</span>
        </h3>
        <Button look="quiet small" onClick={() => setImporting(true)}>
          {t("roster")}
        </Button>
      </header>
      <div class="sheet-grid">
        <table aria-label={title} onPaste={paste} onKeyDown={step}>
          {sheets.length > 0 && (
            <thead>
              <tr>
                {columns.map(({ schema }) => (
                  <th scope="col">{schema.title}</th>
                ))}
                <td />
              </tr>
            </thead>
          )}
          <tbody>
            {sheets.slice(0, shown).map((sheet, at) => (
              <Row key={sheet.id} {...{ editing, list, sheet, columns, at }} />
            ))}
            <tr data-row={sheets.length}>
              <td colSpan={columns.length + 1}>
                <Input
                  class="new-row"
                  aria-label={t("add-to", { name: title })}
                  placeholder={t("new-row")}
                  value={name}
                  onChange={setName}
                  onKeyDown={(event) => event.key === "Enter" && add()}
                  onBlur={add}
                />
              </td>
            </tr>
          </tbody>
        </table>
      </div>
      {sheets.length > shown && (
        <div>
          <Button look="small" onClick={() => setShown(shown + PAGE)}>
            {t("rows-more", { count: sheets.length - shown })}
          </Button>
        </div>
      )}
      <Faults
        lines
        faults={[
          ...pasting.faults,
          ...faultsUnder(form, path).filter(
            (fault) => fault.path.length === path.length && !isTodo(fault),
          ),
        ]}
      />
      {isImporting && (
        <RosterDialog editing={editing} list={list} onClose={() => setImporting(false)} />
      )}
    </section>
  );
}

function Row({
  editing,
  list,
  sheet,
  columns,
  at,
}: WithEditing & { list: ListTool; sheet: Sheet; columns: Column[]; at: number }) {
  const { form, selected } = editing;
  const faults = faultsUnder(form, sheet.path);
  const { kinds, bare } = list.listing;

  // The stand-in figures of a sheet of no kind give way to those of the kind that it is given.
  function set(key: Path, value: unknown) {
    const isStandIn = ([name, item]: [string, unknown]) =>
      kinds.includes(String(key[0])) && value && same(bare[name], item);
    const kept: Mapping = Object.fromEntries(
      Object.entries(sheet.values).filter((entry) => !isStandIn(entry)),
    );
    fieldAt(editing, sheet.path).set(withValue(kept, key, value));
  }

  return (
    <Fragment>
      <tr data-row={at} class={same(selected, sheet.path) ? "selected" : ""}>
        {columns.map(({ path: key, schema }) => {
          const path = [...sheet.path, ...key];
          const usual =
            key[0] === "name" ? sheet.name : valueAt(kindOf(list, sheet.values)?.figures, key);
          return (
            <td class={faultsUnder(form, path).length ? "at-fault" : ""}>
              <Control
                {...{ schema, path, form }}
                value={valueAt(sheet.values, key)}
                set={(value) => set(key, value)}
                inherited={usual}
                label={`${sheet.name}: ${schema.title}`}
              />
            </td>
          );
        })}
        <td>
          <IconButton
            label={t("open-sheet", { name: sheet.name })}
            onClick={() => editing.select(sheet.path)}
          >
            ⋯
          </IconButton>
        </td>
      </tr>
      {faults.length > 0 && (
        <tr>
          <td colSpan={columns.length + 1}>
            <Faults
              faults={faults.map((fault) => ({
                ...fault,
                text: `${titleOf(editing, fault.path).replace(/^.*? · /, "")}: ${fault.text}`,
              }))}
            />
          </td>
        </tr>
      )}
    </Fragment>
  );
}
