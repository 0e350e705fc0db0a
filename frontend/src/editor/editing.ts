// What every part of the editor is given.

import type { Fault, Toolkit } from "../api/types";
import { type Key, type Mapping, type Path, asText, own, valueAt, withValue } from "../forms/data";
import { type Form, type Schema, schemaAt, wordsOf } from "../forms/schema";
import type { Pictures } from "../map/pictures";
import type { Choice } from "../ui/inputs";
import { t } from "../ui/strings";
import { isOfSides, keyOfList, sheetsAt, sheetsOf, sidesOf } from "./scenario";
import type { Scene } from "./tools";
import type { DraftState } from "./useDraft";

export interface Editing extends Scene {
  /** The parameters that name the draft. */
  at: { draft: string };
  draft: DraftState;
  schema: Schema;
  form: Form;
  faults: Fault[];
  pictures: Pictures;
  setSide: (side: string) => void;
  /** The sheet whose form is open. */
  selected: Path | null;
  select: (path: Path | null) => void;
}

export interface WithEditing {
  editing: Editing;
}

/** The props of the field, or the group of fields, for the value at that path. */
export function fieldAt({ data, draft, schema, form }: Editing, path: Path) {
  const set = (value: unknown) =>
    draft.change(
      withValue(draft.now.data, path, value),
      gestureOf(valueAt(data, path), value, path),
    );
  return { schema: schemaAt(schema, path) ?? {}, value: valueAt(data, path), set, path, form };
}

/** The path of the one value that differs, so that typing in a field undoes as one. */
function gestureOf(before: unknown, after: unknown, path: Path): string {
  if (typeof after !== "object" || after === null)
    return typeof before === "object" && before ? "" : path.join();
  const keys = Object.keys({ ...(before as Mapping), ...after }).filter(
    (key) => own(before, key) !== own(after, key),
  );
  return keys.length === 1
    ? gestureOf(own(before, keys[0]!), own(after, keys[0]!), [...path, keys[0]!])
    : "";
}

/** What a field at `path` can name. Within a side, the lists of other sides are left out. */
export function listFor(
  data: Mapping,
  toolkit: Toolkit,
  name: string,
  path: Path,
): Choice<unknown>[] {
  const side =
    path[0] === "sides" && !["vendetta", "target", "against"].includes(String(path.at(-1)))
      ? String(path[1])
      : undefined;
  const isListed =
    { pieces: (key: string) => key !== "players", actors: () => false }[name] ??
    ((key: string) => key === name);
  const tools = toolkit.lists.filter(
    (tool) => isListed(keyOfList(tool)) || (name === "actors" && isOfSides(tool)),
  );
  const sheets = [
    ...(["sides", "pieces"].includes(name) ? sidesOf(data) : []),
    ...(name === "abilities" ? sheetsAt(data, ["house_rules", "abilities"]) : []),
    ...tools.flatMap((tool) => sheetsOf(data, tool, side)),
  ].filter(({ id }) => !path.includes(id) || name === "sides");
  const usual =
    name === "abilities"
      ? toolkit.abilities.filter(({ value }) => !sheets.some(({ id }) => id === value))
      : [];
  return [...sheets.map(({ id, name: label }) => ({ value: id, label })), ...usual];
}

/** A place in the draft as the GM would say it: `Blue · Spearmen · Hit points`. */
export function titleOf({ data, schema }: Editing, path: Path): string {
  const parts = path.map((key: Key, at) => {
    const [outer, here] = [
      schemaAt(schema, path.slice(0, at)),
      schemaAt(schema, path.slice(0, at + 1)),
    ];
    if (outer?.properties)
      return here?.additionalProperties && at < path.length - 1 ? "" : (here?.title ?? String(key));
    if (!outer?.additionalProperties) return "";
    const word = wordsOf(outer.propertyNames).find(({ value }) => value === key)?.label;
    return (
      asText(valueAt(data, [...path.slice(0, at + 1), "name"])) ||
      word ||
      (String(key).startsWith("~") ? t("unnamed") : String(key))
    );
  });
  return parts.filter(Boolean).join(" · ");
}
