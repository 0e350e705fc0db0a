// A draft's sides and lists of sheets, and adding to them and removing from them.

import type { ListTool, PaletteItem, Toolkit } from "../api/types";
import {
  type Mapping,
  type Path,
  asMapping,
  asText,
  isList,
  isMapping,
  own,
  valueAt,
  withValue,
} from "../forms/data";

export interface Sheet {
  id: string;
  name: string;
  path: Path;
  values: Mapping;
  /** Whose list it is in. */
  side?: string;
}

const MARK = /^~[0-9a-z]{6,12}$/;

/** A key that the server turns into an id made from the name. */
export const newMark = () =>
  `~${[...crypto.getRandomValues(new Uint8Array(8))].map((byte) => (byte % 36).toString(36)).join("")}`;

export const keyOfList = ({ listing }: ListTool) => listing.path.split(".").at(-1)!;
export const isOfSides = ({ listing }: ListTool) => listing.path.includes("*");
export const pathOfList = ({ listing }: ListTool, side = ""): Path =>
  listing.path.split(".").map((key) => (key === "*" ? side : key));

export function sheetsAt(data: Mapping, path: Path, side?: string): Sheet[] {
  return Object.entries(asMapping(valueAt(data, path))).map(([id, values]) => ({
    id,
    side,
    name: asText(own(values, "name")) || (MARK.test(id) ? "…" : id),
    path: [...path, id],
    values: asMapping(values),
  }));
}

export const sidesOf = (data: Mapping) => sheetsAt(data, ["sides"]);

/** Of all the sides, unless one is named. */
export function sheetsOf(data: Mapping, tool: ListTool, side?: string): Sheet[] {
  if (!isOfSides(tool)) return sheetsAt(data, pathOfList(tool));
  const sides = side === undefined ? sidesOf(data).map(({ id }) => id) : [side];
  return sides.flatMap((id) => sheetsAt(data, pathOfList(tool, id), id));
}

export const toolAt = (toolkit: Toolkit, path: Path) =>
  toolkit.lists.find(
    (tool) => pathOfList(tool, String(path[1])).join() === path.slice(0, -1).join(),
  );

export function colourOf(data: Mapping, toolkit: Toolkit, side: unknown): string | undefined {
  const sides = Object.keys(asMapping(data.sides));
  const at = sides.indexOf(side as string);
  const typed = at >= 0 && asText(valueAt(data, ["sides", sides[at]!, "colour"]));
  return typed ? typed.replace(/^#?/, "#") : toolkit.colours[at];
}

/** The palette's row that a sheet is made from. */
export const kindOf = (tool: ListTool, values: Mapping) =>
  tool.palette.find(({ key, value }) => values[key] === value);

export function freeName(wanted: string, taken: Sheet[]): string {
  const names = new Set(taken.map(({ name }) => name));
  let name = wanted;
  for (let number = 2; names.has(name); number++) name = `${wanted} ${number}`;
  return name;
}

export function newSheet(data: Mapping, tool: ListTool, name: string, item?: PaletteItem): Mapping {
  const { listing } = tool;
  return {
    name: freeName(name, sheetsOf(data, tool)),
    ...listing.new,
    ...(item ? { [item.key]: item.value } : listing.bare),
  };
}

/** Without the sheet, and without any mention of it or of those that it holds. */
export function removed(data: Mapping, toolkit: Toolkit, path: Path): Mapping {
  const held =
    path.length === 2 && path[0] === "sides"
      ? toolkit.lists.filter(isOfSides).flatMap((tool) => sheetsOf(data, tool, String(path[1])))
      : [];
  const ids = new Set([String(path.at(-1)), ...held.map(({ id }) => id)]);
  // An id that was typed may also be a word, such as `infantry`, where no id is meant.
  const isMention = (value: unknown, key: string) =>
    typeof value === "string" &&
    ids.has(value) &&
    (MARK.test(value) || toolkit.references.includes(key));

  function pruned(value: unknown, key: string): unknown {
    if (isList(value))
      return value.filter((item) => !isMention(item, key)).map((item) => pruned(item, key));
    if (!isMapping(value)) return value;
    const kept = Object.entries(value).filter(([name, item]) => !isMention(item, name));
    // Emptied, a rule's slot would mean its default: everyone, or the holder.
    const isRule = ["abilities", "events", "in_force"].includes(key);
    return isRule
      ? value
      : Object.fromEntries(kept.map(([name, item]) => [name, pruned(item, name)]));
  }
  return pruned(withValue(data, path, undefined), "") as Mapping;
}
