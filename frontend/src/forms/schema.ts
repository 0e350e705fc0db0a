// The part of JSON Schema that the server's forms use, and what all fields of a form share.

import type { ComponentChildren } from "preact";
import type { Fault, Menu, Option, Spot } from "../api/types";
import type { Choice } from "../ui/inputs";
import { type Path, isList, isMapping, startsWith } from "./data";

interface Word {
  const: unknown;
  title: string;
}

export interface Schema {
  type?: string;
  title?: string;
  format?: string;
  default?: unknown;
  minimum?: number;
  maxLength?: number;
  oneOf?: Word[];
  anyOf?: Schema[];
  items?: Schema;
  prefixItems?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  "x-id"?: boolean;
  "x-suggestions"?: Word[];
  "x-shown"?: string[];
  "x-refers"?: string[];
  /** A slot of one of the GM's own rules, or with "" the whole rule. */
  "x-rule"?: string;
}

export interface Form {
  faults: Fault[];
  /** The things that a field at `path` can name, from the list of that name. */
  list?: (name: string, path: Path) => Choice<unknown>[];
  /** All that a top-level key may hold. */
  options?: Record<string, Option[]>;
  menus?: Menu[];
  newcomer?: Schema;
  /** The cells of the map, which go by their labels. */
  cells?: Spot[];
  /** Draws a field that takes a picture. */
  picture?: (path: Path, label: string) => ComponentChildren;
  sentence?: (path: Path, rule: unknown) => ComponentChildren;
}

export interface FieldProps {
  schema: Schema;
  value: unknown;
  set: (value: unknown) => void;
  path: Path;
  form: Form;
  /** What holds while the value is left out: a template's figure, or a table's row. */
  inherited?: unknown;
}

export function schemaAt(schema: Schema | undefined, path: Path): Schema | undefined {
  return path.reduce((outer, key) => {
    const holder = outer?.anyOf?.find((option) => option.type === "object") ?? outer;
    const named =
      holder?.properties && Object.hasOwn(holder.properties, key) && holder.properties[key];
    return named || holder?.additionalProperties || holder?.items;
  }, schema);
}

/** A record's schema without some of its keys. */
export function without(schema: Schema | undefined, keys: string[]): Schema {
  const kept = Object.entries(schema?.properties ?? {}).filter(([key]) => !keys.includes(key));
  return { ...schema, properties: Object.fromEntries(kept) };
}

export const wordsOf = (schema?: Schema): Choice<unknown>[] =>
  (schema?.oneOf ?? schema?.["x-suggestions"] ?? []).map((word) => ({
    value: word.const,
    label: word.title,
  }));

/** All that a single value may be. Null if it is typed freely. */
export function choicesOf(
  schema: Schema | undefined,
  path: Path,
  form: Form,
): Choice<unknown>[] | null {
  const given = path.length === 1 ? form.options?.[String(path[0])] : undefined;
  if (given)
    return given.map(({ value, label, note }) => ({
      value,
      label: note ? `${label} (${note})` : label,
    }));
  const lists = form.list && schema?.["x-refers"];
  const found = [...wordsOf(schema), ...(lists?.flatMap((name) => form.list!(name, path)) ?? [])];
  const isOpen = schema?.["x-id"] && !lists && !schema.oneOf;
  return lists || (found.length && !isOpen) ? found : null;
}

export const isNumber = (schema: Schema) => schema.type === "integer" || schema.type === "number";
export const isWord = (schema: Schema) => schema.type === "string" || Boolean(schema.oneOf);
export const isNumbers = (schema: Schema) => Boolean(schema.prefixItems?.every(isNumber));
export const isChips = ({ items }: Schema) => Boolean(items && (isWord(items) || isNumbers(items)));
export const isGroup = (schema: Schema) =>
  schema.type === "object" || (schema.type === "array" && !isNumbers(schema) && !isChips(schema));

export const faultsUnder = (form: Form, path: Path) =>
  form.faults.filter((fault) => startsWith(fault.path, path));

/** Whether a control made for the schema can show the value. A short form often can't be shown. */
export function fits(schema: Schema, value: unknown): boolean {
  if (value == null) return true;
  if (schema.anyOf) return schema.anyOf.some((option) => fits(option, value));
  if (schema.type === "object") return isMapping(value);
  if (schema.type === "array") return isList(value);
  return typeof value !== "object";
}
