// A control for each kind of single value. Emptying one leaves its key out.

import { useId, useState } from "preact/hooks";
import type { Spot } from "../api/types";
import { Button } from "../ui/buttons";
import { type Choice, Input, Select, TextArea } from "../ui/inputs";
import { t } from "../ui/strings";
import { asList, asText, asTyped, isList, own, readNumber, same } from "./data";
import {
  type FieldProps,
  type Schema,
  choicesOf,
  fits,
  isChips,
  isNumber,
  isNumbers,
  isWord,
  wordsOf,
} from "./schema";

const LONGEST_LINE = 200;

interface ControlProps {
  value: unknown;
  set: (value: unknown) => void;
  label: string;
  usual?: unknown;
}

export function Control(props: FieldProps & { label: string }) {
  const { schema, value, set, path, form, label } = props;
  const shared = { value, set, label, usual: props.inherited ?? schema.default };
  const offered = isWord(schema) && choicesOf(schema, path, form);
  if (!fits(schema, value) || !(schema.type || schema.oneOf)) return <Raw {...shared} />;
  if (schema.format === "picture" && form.picture) return <>{form.picture(path, label)}</>;
  if (schema.format === "color") return <Colour {...shared} />;
  if (offered) return <Choose {...shared} offered={offered} />;
  if (isNumber(schema)) return <Figure {...shared} isPositive={(schema.minimum ?? -1) >= 0} />;
  if (schema.type === "boolean") {
    return (
      <Choose
        {...shared}
        offered={[
          { value: true, label: t("yes") },
          { value: false, label: t("no") },
        ]}
      />
    );
  }
  if (isNumbers(schema)) {
    const cells = path.at(-1) === "size" ? undefined : form.cells;
    return <Place {...shared} count={schema.prefixItems?.length} cells={cells} />;
  }
  if (isChips(schema)) return <Chips {...shared} item={schema.items!} field={props} />;
  return (
    <Text {...shared} isLong={(schema.maxLength ?? 0) > LONGEST_LINE} suggested={wordsOf(schema)} />
  );
}

export function Choose({
  value,
  set,
  label,
  usual,
  offered,
}: ControlProps & { offered: Choice<unknown>[] }) {
  const fallback = offered.find((option) => option.value === usual);
  const unset = {
    value: undefined,
    label: fallback ? t("by-default", { value: fallback.label }) : "—",
  };
  const isListed = value == null || offered.some((option) => same(option.value, value));
  const stray = asTyped(value).startsWith('"~') ? t("gone") : asText(value);
  const options = [unset, ...offered, ...(isListed ? [] : [{ value, label: stray }])];
  return <Select aria-label={label} options={options} value={value ?? undefined} onChange={set} />;
}

export function Text({
  value,
  set,
  label,
  usual,
  isLong,
  suggested = [],
}: ControlProps & { isLong?: boolean; suggested?: Choice<unknown>[] }) {
  const list = useId();
  const shared = {
    "aria-label": label,
    value: asText(value),
    onChange: (text: string) => set(text || undefined),
  };
  if (isLong || shared.value.includes("\n")) return <TextArea rows={5} {...shared} />;
  return (
    <>
      <Input list={suggested.length ? list : undefined} placeholder={asText(usual)} {...shared} />
      {suggested.length > 0 && (
        <datalist id={list}>
          {suggested.map((word) => (
            <option value={word.label} />
          ))}
        </datalist>
      )}
    </>
  );
}

/** It keeps what is being typed, such as "1," or "+2", which the number would not show. */
export function Figure({
  value,
  set,
  label,
  usual,
  isPositive,
}: ControlProps & { isPositive?: boolean }) {
  const [typed, setTyped] = useState("");
  function change(text: string) {
    setTyped(text);
    set(readNumber(text));
  }
  const shown = readNumber(typed) === (value ?? undefined) ? typed : asText(value);
  return (
    <Input
      class="figure"
      aria-label={label}
      inputmode={isPositive ? "decimal" : "text"}
      placeholder={asText(usual)}
      value={shown}
      onChange={change}
    />
  );
}

/** A cell by its label, or else its numbers. */
export function Place({
  value,
  set,
  label,
  usual,
  count = 2,
  cells,
}: ControlProps & { count?: number; cells?: Spot[] }) {
  const [typed, setTyped] = useState("");
  if (cells?.length && count === 2) {
    const read = (text: string) =>
      cells.find((cell) => cell.name === text.replace(/\s/g, "").toUpperCase())?.pick ??
      (text || undefined);
    const name =
      cells.find((cell) => same(cell.pick, value))?.name ?? asList(value).map(asText).join(",");
    const change = (text: string) => (setTyped(text), set(read(text)));
    return (
      <Input
        aria-label={label}
        placeholder={cells[0]?.name}
        value={same(read(typed), value) ? typed : name}
        onChange={change}
      />
    );
  }
  const numbers = Array.from({ length: count }, (_, at) => own(value, at) ?? null);
  function change(at: number, number: unknown) {
    const changed = numbers.with(at, number ?? null);
    set(changed.every((item) => item === null) ? undefined : changed);
  }
  return (
    <span class="row tight unbroken">
      {numbers.map((number, at) => (
        <Figure
          label={at ? `${label} ${at + 1}` : label}
          value={number}
          usual={own(usual, at)}
          set={(next) => change(at, next)}
        />
      ))}
    </span>
  );
}

export function Colour({ value, set, label, usual }: ControlProps) {
  const shown = asText(value ?? usual).replace(/^#?/, "#");
  return (
    <input
      type="color"
      aria-label={label}
      title={label}
      value={/^#[\da-f]{6}$/i.test(shown) ? shown : "#888888"}
      onInput={(event) => set(event.currentTarget.value)}
    />
  );
}

/** Whatever no other control can show, typed as in a file. */
function Raw({ value, set, label }: ControlProps) {
  const change = (text: string) => set(text.trim() ? { $yaml: text } : undefined);
  return (
    <Input
      class="code"
      aria-label={label}
      spellcheck={false}
      value={asTyped(value)}
      onChange={change}
    />
  );
}

/** A list of words, names or cells. Emptied, it stays a list if it would inherit one. */
function Chips({
  value,
  set,
  label,
  usual,
  item,
  field,
}: ControlProps & { item: Schema; field: FieldProps }) {
  const [typed, setTyped] = useState<unknown>(undefined);
  const items = asList(value ?? usual);
  const offered = isWord(item) ? choicesOf(item, field.path, field.form) : null;
  const nameOf = (one: unknown) =>
    offered?.find((option) => option.value === one)?.label ??
    field.form.cells?.find((cell) => same(cell.pick, one))?.name ??
    asList(one).map(asText).join(", ");
  const change = (list: unknown[]) =>
    set(list.length || (isList(usual) && usual.length) ? list : undefined);
  function add(one: unknown) {
    if (one !== undefined) change([...items, one]);
    setTyped(undefined);
  }
  const entry = { label, value: typed, set: setTyped };
  return (
    <div class="row tight">
      {items.map((one, at) => (
        <Button
          look="chip"
          aria-label={t("remove", { name: nameOf(one) })}
          onClick={() => change(items.toSpliced(at, 1))}
        >
          {nameOf(one)} ✕
        </Button>
      ))}
      {offered ? (
        <Select
          class="adding"
          aria-label={label}
          value={undefined}
          onChange={add}
          options={[{ value: undefined, label: t("add-one") }, ...offered]}
        />
      ) : (
        <span
          class="row tight unbroken short"
          onKeyDown={(event) => event.key === "Enter" && add(typed)}
        >
          {isNumbers(item) ? (
            <Place {...entry} cells={field.form.cells} />
          ) : (
            <Text {...entry} suggested={wordsOf(item)} />
          )}
          <Button aria-label={t("add")} onClick={() => add(typed)}>
            +
          </Button>
        </span>
      )}
    </div>
  );
}
