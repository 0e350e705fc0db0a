// The answers to an order's form, by the keys of its fields.

import type { FormField } from "../api/types";
import type { Mapping } from "../forms/data";

const LISTED = /^(.+)\.(\d+)$/;

/** Taking one out of a list, such as `commit.1`, moves the later ones up. */
export function withAnswer(answers: Mapping, key: string, value: unknown): Mapping {
  const changed = { ...answers, [key]: value };
  if (value != null) return changed;
  const [, list, index] = LISTED.exec(key) ?? [];
  let last = key;
  for (let at = Number(index) + 1; list && `${list}.${at}` in changed; at++) {
    changed[last] = changed[`${list}.${at}`];
    last = `${list}.${at}`;
  }
  delete changed[last];
  return changed;
}

/** The fields of one list of units stand together, and are shown as one. */
export function grouped(fields: FormField[]): FormField[][] {
  const listOf = (field?: FormField) => field?.kind === "unit" && LISTED.exec(field.key)?.[1];
  const groups: FormField[][] = [];
  for (const field of fields) {
    const last = groups.at(-1);
    if (last && listOf(field) && listOf(field) === listOf(last[0])) last.push(field);
    else groups.push([field]);
  }
  return groups;
}
