// A control for each kind of single value. Emptying one leaves its key out.

import { html, useState } from "../../vendor/preact-htm.js";
import { useId } from "../kit/hooks.js";
import { Button, Input, Select, TextArea, same } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { asTyped } from "./data.js";

const LONGEST_LINE = 200;

export function Choose({ schema, value, set, offered, ...rest }) {
  const usual = offered.find((option) => option.value === schema.default);
  const unset = { value: undefined, label: usual ? t("by-default", { value: usual.label }) : "—" };
  const isListed = value == null || offered.some((option) => same(option.value, value));
  const options = [unset, ...offered, ...(isListed ? [] : [{ value, label: asTyped(value) }])];
  return html`<${Select} options=${options} value=${value ?? undefined} onChange=${set} ...${rest} />`;
}

export function Text({ schema, value, set, suggested = [], ...rest }) {
  const list = useId();
  const shared = { value: value ?? "", onChange: (text) => set(text || undefined), ...rest };
  if (schema.maxLength > LONGEST_LINE || String(value).includes("\n")) {
    return html`<${TextArea} rows="5" ...${shared} />`;
  }
  return html`<${Input} list=${list} placeholder=${schema.default} autocomplete="off" ...${shared} />
    <datalist id=${list}>${suggested.map((s) => html`<option value=${s.value}>${s.label}</option>`)}</datalist>`;
}

// It keeps what is being typed, such as "-" or "1,", which is no number yet.
export function Figure({ schema = {}, value, set, ...rest }) {
  const [typed, setTyped] = useState("");
  const read = (text) => {
    const number = Number(text.replace(",", ".").replace(/^[−–]/, "-"));
    return text.trim() === "" ? undefined : Number.isFinite(number) ? number : text;
  };
  function change(text) {
    setTyped(text);
    set(read(text));
  }
  const keys = schema.minimum >= 0 || schema.exclusiveMinimum >= 0 ? "decimal" : "text";
  return html`<${Input} class="figure" inputmode=${keys} placeholder=${schema.default} autocomplete="off"
    value=${read(typed) === (value ?? undefined) ? typed : (value ?? "")} onChange=${change} ...${rest} />`;
}

export function Pair({ count = 2, value, set, id, label }) {
  function change(at, number) {
    const numbers = Array.from({ length: count }, (_, n) => (n === at ? number : value?.[n]) ?? null);
    set(numbers.every((n) => n === null) ? undefined : numbers);
  }
  return html`<span class="row tight">${Array.from({ length: count }, (_, at) => html`<${Figure}
    id=${at ? null : id} aria-label=${at ? `${label} ${at + 1}` : null} value=${value?.[at]}
    set=${(number) => change(at, number)} />`)}</span>`;
}

// Whatever no other control can show, typed as in a file.
export function Raw({ value, set, multiline = false, ...rest }) {
  const shared = { class: "code", value: asTyped(value), spellcheck: false, ...rest };
  const change = (text) => set(text.trim() ? { $yaml: text } : undefined);
  if (multiline) return html`<${TextArea} rows="3" onChange=${change} ...${shared} />`;
  return html`<${Input} onChange=${change} ...${shared} />`;
}

// A list of words, ids or cells.
export function Chips({ value, set, offered, suggested, cells = false, id }) {
  const [typed, setTyped] = useState(undefined);
  const items = value ?? [];
  const labelOf = (item) =>
    (offered ?? suggested)?.find((option) => option.value === item)?.label ?? [item].flat().map(asTyped).join(", ");
  const change = (list) => set(list.length ? list : undefined);
  function add(item) {
    if (item !== undefined) change([...items, item]);
    setTyped(undefined);
  }
  return html`<div class="row tight">
    ${items.map((item, at) => html`<${Button} look="chip" aria-label=${t("remove", { name: labelOf(item) })}
      onClick=${() => change(items.filter((_, n) => n !== at))}>${labelOf(item)} ✕<//>`)}
    ${offered
      ? html`<${Select} id=${id} class="adding" value=${undefined} onChange=${add}
          options=${[{ value: undefined, label: t("add-one") }, ...offered]} />`
      : html`<span class="row tight">
          ${cells
            ? html`<${Pair} id=${id} label=${t("cell")} value=${typed} set=${setTyped} />`
            : html`<${Text} id=${id} class="short" schema=${{}} value=${typed} set=${setTyped} suggested=${suggested}
                onKeyDown=${(e) => e.key === "Enter" && add(typed)} onBlur=${() => add(typed)} />`}
          <${Button} onClick=${() => add(typed)} aria-label=${t("add")}>+<//>
        </span>`}
  </div>`;
}
