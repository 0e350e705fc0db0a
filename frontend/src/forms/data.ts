// Plain data, walked by path. No function changes what it is given.

export type Mapping = Record<string, unknown>;
export type Key = string | number;
export type Path = Key[];

export const isMapping = (value: unknown): value is Mapping =>
  value !== null && typeof value === "object" && !Array.isArray(value) && !("$yaml" in value);

export const isList = (value: unknown): value is unknown[] => Array.isArray(value);

export const isPair = (value: unknown): value is [number, number] =>
  isList(value) && value.length === 2 && value.every((item) => typeof item === "number");

export const same = (one: unknown, other: unknown) =>
  one === other || JSON.stringify(one) === JSON.stringify(other);

export const own = (holder: unknown, key: Key): unknown =>
  holder && typeof holder === "object" && Object.hasOwn(holder, key)
    ? (holder as Mapping)[key]
    : undefined;

export const valueAt = (data: unknown, path: Path) => path.reduce(own, data);

export const asMapping = (value: unknown): Mapping => (isMapping(value) ? value : {});
export const asList = (value: unknown): unknown[] =>
  isList(value) ? value : value == null ? [] : [value];
export const asText = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? String(value) : "";

/** A copy with one value changed; `undefined` takes the key out. */
export function withValue<T>(data: T, [key, ...rest]: Path, value: unknown): T {
  if (key === undefined) return value as T;
  const inner = withValue(own(data, key), rest, value);
  if (isList(data)) return data.map((item, at) => (at === +key ? inner : item)) as T;
  const changed = { ...asMapping(data), [key]: inner };
  if (inner === undefined) delete changed[key];
  return changed as T;
}

export const orNothing = (mapping: unknown) =>
  isMapping(mapping) && !Object.keys(mapping).length ? undefined : mapping;

export const startsWith = (path: Path, start: Path) =>
  start.every((key, at) => String(path[at]) === String(key));

/** A value on one line, as it would be typed in YAML. */
export function asTyped(value: unknown): string {
  if (value == null) return "";
  if (isList(value)) return `[${value.map(asTyped).join(", ")}]`;
  if (isMapping(value)) {
    return `{${Object.entries(value)
      .map(([key, item]) => `${asTyped(key)}: ${asTyped(item)}`)
      .join(", ")}}`;
  }
  if (typeof value === "object") return asText(own(value, "$yaml"));
  const isBare =
    typeof value === "string" && /^(?!(true|false|null)$)\p{L}[\p{L}\d_ -]*$/iu.test(value);
  return isBare ? value : JSON.stringify(value);
}

/** A number as people type it. What is no number stays text, for the server to judge. */
export function readNumber(text: string): number | string | undefined {
  if (!text.trim()) return undefined;
  const plain = text.trim().replace(",", ".").replace(/^[−–]/, "-");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : text;
}

/** Each value of `changed` that is not as in `base`, with its path. */
export function changes(base: unknown, changed: unknown, path: Path = []): [Path, unknown][] {
  if (same(base, changed)) return [];
  const keys = Object.keys({ ...asMapping(base), ...asMapping(changed) });
  const isAlike = isMapping(base) && isMapping(changed) && keys.length === Object.keys(base).length;
  if (!isAlike) return [[path, changed ?? null]];
  return keys.flatMap((key) => changes(base[key], changed[key], [...path, key]));
}

/** Both pages' changes to `base`. Where both changed one value, mine stands. */
export function merged(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (same(base, mine)) return theirs;
  if (same(base, theirs)) return mine;
  if (isList(mine) && isList(theirs) && !isPair(mine)) {
    const has = (list: unknown[]) => new Set(list.map((item) => JSON.stringify(item)));
    const [was, inMine, inTheirs] = [has(asList(base)), has(mine), has(theirs)];
    const isNew = (item: unknown) => !was.has(JSON.stringify(item));
    const kept = mine.filter((item) => isNew(item) || inTheirs.has(JSON.stringify(item)));
    return [...kept, ...theirs.filter((item) => isNew(item) && !inMine.has(JSON.stringify(item)))];
  }
  if (!isMapping(mine) || !isMapping(theirs)) return mine;
  const keys = Object.keys({ ...theirs, ...mine });
  const entries = keys.map((key) => [
    key,
    merged(own(base, key), own(mine, key), own(theirs, key)),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
