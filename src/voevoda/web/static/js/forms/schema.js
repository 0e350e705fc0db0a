// A form made from a JSON Schema, with each error beside its field.
//
// `form` is shared by all its fields: `faults`; `ids` to suggest; `options`, all that a top-level
// key may hold; `hidden` top-level keys; and `tools(path)`, which adds buttons to a field.

import { html, useState } from "../../vendor/preact-htm.js";
import { useId } from "../kit/hooks.js";
import { Button, Faults, Fold, Select } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { Chips, Choose, Figure, Pair, Raw, Text } from "./controls.js";
import { fits, isMapping, own, startsWith, withValue, wordsOf } from "./data.js";

const FEW_KEYS = 7; // a record of more shows only those that it has, and offers the rest

const isPair = (schema) => schema.prefixItems?.every((item) => ["integer", "number"].includes(item.type));
const isWord = (schema) => schema.type === "string" || Boolean(schema.oneOf);
const isGroup = (schema) =>
  schema.type === "object" || (schema.type === "array" && !isPair(schema) && !isChips(schema));
const isChips = (schema) => Boolean(schema.items) && (isWord(schema.items) || isPair(schema.items));
const faultsUnder = (form, path) => (form.faults ?? []).filter((fault) => startsWith(fault.path, path));
const offeredAt = (form, path) => (path.length === 1 ? own(form.options, path[0]) : undefined);

export function Field(props) {
  const { schema, value, set, path, form, title, onRemove, open = false } = props;
  const id = useId();
  if (schema.anyOf && fits(schema, value)) return html`<${Either} ...${props} />`;
  const faults = faultsUnder(form, path);
  const remove = onRemove && html`<${Button} look="quiet small" aria-label=${t("remove", { name: title })}
    onClick=${onRemove}>${isGroup(schema) ? t("delete") : "✕"}<//>`;
  if (isGroup(schema) && fits(schema, value)) {
    return html`<${Fold} title=${title} open=${open || faults.length > 0} look=${faults.length ? "at-fault" : ""}>
      <${Group} ...${props} />${remove && html`<div class="row end">${remove}</div>`}
    <//>`;
  }
  return html`<div class="field ${faults.length ? "at-fault" : ""} ${isChips(schema) ? "wide" : ""}">
    <label for=${id}>${title}</label>
    <div class="row tight unbroken">
      ${control({ schema, value, set, id }, title, offeredAt(form, path), form.ids)}${form.tools?.(path)}${remove}
    </div>
    <${Faults} faults=${faults} brief />
  </div>`;
}

function control(props, label, offered, ids) {
  const { schema, value } = props;
  const words = (of) => offered ?? (wordsOf(of).length && !of["x-id"] ? wordsOf(of) : null);
  const suggested = (of) => (of["x-id"] ? [...wordsOf(of), ...(ids ?? [])] : []);
  const isNumber = ["integer", "number"].includes(schema.type);
  if (isNumber && (fits(schema, value) || typeof value === "string")) return html`<${Figure} ...${props} />`;
  if (isWord(schema) && words(schema) && typeof (value ?? "") !== "object") {
    return html`<${Choose} ...${props} offered=${words(schema)} />`;
  }
  if (!fits(schema, value) || !schema.type) {
    return html`<${Raw} value=${value} set=${props.set} id=${props.id} multiline=${schema["x-multiline"]} />`;
  }
  if (schema.type === "boolean") {
    const truths = [{ value: true, label: t("yes") }, { value: false, label: t("no") }];
    return html`<${Choose} ...${props} offered=${truths} />`;
  }
  if (isPair(schema)) return html`<${Pair} ...${props} label=${label} count=${schema.prefixItems.length} />`;
  if (isChips(schema)) {
    return html`<${Chips} ...${props} cells=${isPair(schema.items)} offered=${words(schema.items)}
      suggested=${suggested(schema.items)} />`;
  }
  return html`<${Text} ...${props} suggested=${suggested(schema)} />`;
}

export function Group(props) {
  const { schema, path, form } = props;
  const Kind = schema.properties ? Record : schema.type === "object" ? Mapping : List;
  const here = faultsUnder(form, path).filter((fault) => fault.path.length === path.length);
  return html`<${Faults} faults=${here} brief /><${Kind} ...${props} />`;
}

function inner({ value, set, path, form }, key) {
  return { key, value: own(value, key), set: (item) => set(withValue(value, [key], item)), path: [...path, key], form };
}

function Record(props) {
  const { schema, value, path, form } = props;
  const [touched, setTouched] = useState([]);
  const hidden = path.length ? [] : (form.hidden ?? []);
  const known = Object.keys(schema.properties).filter((key) => !hidden.includes(key));
  const strays = Object.keys(value ?? {}).filter((key) => !own(schema.properties, key) && !hidden.includes(key));
  const isShown = (key) =>
    known.length <= FEW_KEYS ||
    schema.required?.includes(key) ||
    schema["x-shown"]?.includes(key) ||
    key === "name" ||
    touched.includes(key) ||
    own(value, key) !== undefined ||
    offeredAt(form, [...path, key]) ||
    form.tools?.([...path, key]) ||
    faultsUnder(form, [...path, key]).length > 0;
  const rest = known.filter((key) => !isShown(key));
  const keep = (key) => touched.includes(key) || setTouched([...touched, key]);

  function field(key) {
    const of = own(schema.properties, key) ?? {};
    const place = inner(props, key);
    const set = (item) => (keep(key), place.set(item)); // an emptied field must not vanish
    const isMain = !path.length && schema.required?.includes(key);
    return html`<${Field} ...${place} set=${set} schema=${of} title=${of.title ?? key}
      open=${isMain || touched.includes(key)} />`;
  }

  const shown = [...known.filter(isShown), ...strays];
  const isFolded = (key) => isGroup(own(schema.properties, key) ?? {});
  return html`<div class="fields">${[...shown.filter((key) => !isFolded(key)), ...shown.filter(isFolded)].map(field)}</div>
    ${rest.length > 0 && html`<${Select} class="adding" aria-label=${t("add-field")} value=${undefined} onChange=${keep}
      options=${[{ value: undefined, label: t("add-field") },
        ...rest.map((key) => ({ value: key, label: schema.properties[key].title }))]} />`}`;
}

function Mapping(props) {
  const { schema, value, set, path, form } = props;
  const [typed, setTyped] = useState(undefined);
  const [added, setAdded] = useState([]);
  const item = schema.additionalProperties || {};
  const words = offeredAt(form, path) ?? wordsOf(schema.propertyNames);
  const keys = [...new Set([...Object.keys(value ?? {}), ...added])];
  const free = words.filter((word) => !keys.includes(String(word.value)));
  const takesAnyKey = !schema.propertyNames?.oneOf && !offeredAt(form, path);

  function add(chosen) {
    const key = String(chosen ?? "").trim();
    if (!key) return;
    if (item.type === "object" && !keys.includes(key)) set(withValue(value, [key], {}));
    setAdded([...added, key]);
    setTyped(undefined);
  }

  function row(key) {
    const place = inner(props, key);
    const name = isMapping(place.value) && typeof place.value.name === "string" && place.value.name;
    const title = name ? `${name} · ${key}` : (words.find((word) => String(word.value) === key)?.label ?? key);
    const change = (next) => (added.includes(key) || setAdded([...added, key]), place.set(next));
    const remove = () => (setAdded(added.filter((other) => other !== key)), place.set(undefined));
    return html`<${Field} ...${place} set=${change} schema=${item} title=${title} onRemove=${remove}
      open=${added.includes(key)} />`;
  }

  return html`<div class="fields">${keys.map(row)}</div>
    <div class="row">
      ${free.length > 0 && html`<${Select} class="adding" aria-label=${t("add")} value=${undefined} onChange=${add}
        options=${[{ value: undefined, label: t("add-one") }, ...free]} />`}
      ${takesAnyKey && html`<span class="row tight unbroken">
        <${Text} schema=${{ default: t("new-id") }} aria-label=${t("new-id")} class="short" value=${typed} set=${setTyped}
          onKeyDown=${(e) => e.key === "Enter" && add(typed)} />
        <${Button} onClick=${() => add(typed)} disabled=${!typed}>${t("add")}<//>
      </span>`}
      ${form.tools?.(path)}
    </div>`;
}

function List({ schema, value, set, path, form }) {
  const items = value ?? schema.prefixItems?.map(() => null) ?? [];
  const without = (at) => set(items.length > 1 ? items.filter((_, n) => n !== at) : undefined);
  return html`<div class="fields">
      ${items.map((item, at) => html`<${Field} schema=${schema.prefixItems?.[at] ?? schema.items ?? {}} value=${item}
        set=${(next) => set(withValue(items, [at], next ?? null))} path=${[...path, at]} form=${form}
        title=${`№ ${at + 1}`} open onRemove=${schema.items && (() => without(at))} />`)}
    </div>
    ${schema.items && html`<div><${Button} onClick=${() => set([...items, null])}>${t("add")}<//></div>`}`;
}

// One of several shapes: titled ones are chosen from a list, and the rest by what is typed.
function Either(props) {
  const { schema, value, set, title } = props;
  const [at, setAt] = useState(0);
  if (!schema.anyOf.every((option) => option.title)) {
    const fitting = schema.anyOf.find((option) => isGroup(option) && value != null && fits(option, value));
    return html`<${Field} ...${props} schema=${fitting ?? {}} />`;
  }
  const options = schema.anyOf.map((option, index) => ({ value: index, label: option.title }));
  return html`<div class="stack wide">
    <${Select} aria-label=${title} options=${options} value=${at} onChange=${(n) => (setAt(n), set(undefined))} />
    <${Field} ...${props} key=${at} schema=${schema.anyOf[at]} open />
  </div>`;
}
