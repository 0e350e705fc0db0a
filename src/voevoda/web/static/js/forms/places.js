// The values of a scenario that a click on the map can give.

import { same } from "../kit/components.js";
import { isMapping, own, schemaAt, valueAt, withValue, wordsOf } from "./data.js";

// Each path that the system's patterns stand for in this scenario. A pattern that ends in `*`
// is a palette: its keys are kinds of ground, and each holds the cells painted with it.
export function targetsOf(toolkit, data) {
  return toolkit.places.flatMap((pattern) => {
    const keys = pattern.split(".");
    const isPaint = keys.at(-1) === "*";
    let paths = [[]];
    for (const [at, key] of keys.entries()) {
      paths = paths.flatMap((path) => {
        const found = valueAt(data, path);
        const kinds = at === keys.length - 1 ? wordsOf(schemaAt(toolkit.form, path)?.propertyNames) : [];
        const ids = new Set([...kinds.map((kind) => kind.value), ...Object.keys(isMapping(found) ? found : {})]);
        return (key === "*" ? [...ids] : [key]).map((id) => [...path, id]);
      });
    }
    return paths.map((path) => target(toolkit, data, path, isPaint));
  });
}

function target(toolkit, data, path, isPaint) {
  const found = schemaAt(toolkit.form, path) ?? {};
  const schema = found.anyOf?.find((option) => option.type === "array") ?? found;
  const holder = path.slice(0, -1);
  const kind = wordsOf(schemaAt(toolkit.form, holder)?.propertyNames).find(({ value }) => value === path.at(-1));
  const name = own(valueAt(data, holder), "name") ?? holder.at(-1);
  return {
    path,
    isPaint,
    owner: isPaint ? null : holder.at(-1),
    label: isPaint ? (kind?.label ?? path.at(-1)) : `${name}: ${found.title.toLowerCase()}`,
    isList: Boolean(schema.items),
    takesId: (schema.items ?? schema).type === "string",
  };
}

export function clicked(data, { path, isList, isPaint }, pick) {
  if (!isList) return withValue(data, path, pick);
  const listAt = (place) => [valueAt(data, place)].filter(Array.isArray).flat();
  const wasThere = listAt(path).some((item) => same(item, pick));
  const holder = path.slice(0, -1);
  const rivals = isPaint ? Object.keys(valueAt(data, holder) ?? {}).map((key) => [...holder, key]) : [];
  let changed = data;
  for (const place of [...rivals.filter((rival) => Array.isArray(valueAt(data, rival))), path]) {
    const kept = listAt(place).filter((item) => !same(item, pick));
    if (place === path && !wasThere) kept.push(pick);
    changed = withValue(changed, place, kept.length ? kept : undefined);
  }
  return changed;
}
