// Plain data and its JSON Schema, walked by path.

export const isMapping = (value) =>
  value !== null && typeof value === "object" && !Array.isArray(value) && !("$yaml" in value);

export const own = (mapping, key) => (mapping && Object.hasOwn(mapping, key) ? mapping[key] : undefined);

export const valueAt = (data, path) => path.reduce(own, data);

// A copy with one value changed; `undefined` takes the key out.
export function withValue(data, [key, ...rest], value) {
  if (key === undefined) return value;
  const inner = withValue(own(data, key), rest, value);
  if (Array.isArray(data)) return data.map((item, at) => (at === +key ? inner : item));
  const changed = { ...(isMapping(data) ? data : {}), [key]: inner };
  if (inner === undefined) delete changed[key];
  return changed;
}

export function schemaAt(schema, path) {
  return path.reduce((outer, key) => {
    const mapping = outer?.anyOf?.find((option) => option.type === "object") ?? outer;
    return own(mapping?.properties, key) ?? (mapping?.additionalProperties || undefined);
  }, schema);
}

export const startsWith = (path, start) => start.every((key, at) => String(path[at]) === String(key));

export function matches(pattern, path) {
  const keys = pattern.split(".");
  return keys.length === path.length && keys.every((key, at) => key === "*" || key === path[at]);
}

export const wordsOf = (schema) =>
  (schema?.oneOf ?? schema?.["x-suggestions"] ?? []).map((word) => ({ value: word.const, label: word.title }));

// Whether a control made for the schema can show the value. A short form often can't be shown.
export function fits(schema, value) {
  if (value == null) return true;
  if (schema.oneOf) return schema.oneOf.some((word) => word.const === value);
  if (schema.anyOf) return schema.anyOf.some((option) => fits(option, value));
  if (schema.type === "object") return isMapping(value);
  if (schema.type === "array") return Array.isArray(value);
  if (schema.type === "string") return typeof value === "string" || typeof value === "number";
  return typeof value === (schema.type === "integer" ? "number" : schema.type);
}

// A value on one line, as it would be typed in YAML.
export function asTyped(value) {
  if (value == null) return "";
  if (Array.isArray(value)) return `[${value.map(asTyped).join(", ")}]`;
  if (isMapping(value)) {
    return `{${Object.entries(value).map(([key, item]) => `${asTyped(key)}: ${asTyped(item)}`).join(", ")}}`;
  }
  if (typeof value === "object") return value.$yaml;
  const isBare = typeof value !== "string" || /^(?!(true|false|null)$)\p{L}[\p{L}\d_ -]*$/iu.test(value);
  return isBare ? String(value) : JSON.stringify(value);
}

// What `changed` holds that `base` does not, key by key.
export function difference(base, changed) {
  if (!isMapping(base) || !isMapping(changed)) {
    return JSON.stringify(base) === JSON.stringify(changed) ? undefined : changed;
  }
  const entries = Object.entries(changed).map(([key, item]) => [key, difference(own(base, key), item)]);
  const kept = entries.filter(([, item]) => item !== undefined);
  return kept.length ? Object.fromEntries(kept) : undefined;
}

export function overlaid(base, changes) {
  if (changes === undefined) return base;
  if (!isMapping(base) || !isMapping(changes)) return changes;
  const laid = Object.entries(changes).map(([key, item]) => [key, overlaid(own(base, key), item)]);
  return { ...base, ...Object.fromEntries(laid) };
}
