// Entries, amendments and edits: forms that are filled in and sent.

import { html, useState } from "../../vendor/preact-htm.js";
import { useAction, useLoad } from "../kit/hooks.js";
import { Button, Faults, Input, Labelled, Select, Waiting } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { Raw } from "./controls.js";
import { asTyped, isMapping, own } from "./data.js";
import { Group } from "./schema.js";

const MOST_VALUES_SHOWN = 30;

export function Blank({ blank, ids, send, verb }) {
  const [value, setValue] = useState(blank.filled);
  const [round, setRound] = useState(0);
  const action = useAction();
  const hidden = Object.keys(blank.filled).slice(0, 1); // the one that its title stands for
  const isPlaced = ({ path }) => !path.length || (own(blank.form.properties, path[0]) && !hidden.includes(path[0]));
  const form = { faults: action.faults, ids, options: blank.options, hidden };
  async function submit() {
    await send(value);
    setValue(blank.filled);
    setRound(round + 1);
  }
  return html`<${Group} key=${round} schema=${blank.form} value=${value} set=${setValue} path=${[]} form=${form} />
    <${Faults} faults=${action.faults.filter((fault) => !isPlaced(fault))} />
    <div><${Button} look="main" busy=${action.busy} onClick=${() => action.run(submit)}>${verb ?? t("enter")}<//></div>`;
}

export function BlankChooser({ blanks, send }) {
  const [key, setKey] = useState(undefined);
  const forms = blanks.forms.filter((form) => !form.awaited);
  const blank = forms.find((form) => form.key === key);
  const options = [{ value: undefined, label: t("choose-entry") }, ...forms.map((f) => ({ value: f.key, label: f.title }))];
  return html`<${Select} aria-label=${t("entry")} options=${options} value=${key} onChange=${setKey} />
    ${blank && html`<${Blank} key=${key} blank=${blank} ids=${blanks.ids} send=${send} />`}`;
}

// Every value with its path, and the names of the things that the path goes through.
function* leaves(data, path = [], names = []) {
  const isBranch = isMapping(data) || (Array.isArray(data) && data.some(isMapping));
  if (!isBranch || !Object.keys(data).length) return yield { path: path.join("."), names, value: data };
  const named = typeof data.name === "string" ? [...names, data.name] : names;
  for (const [key, item] of Object.entries(data)) yield* leaves(item, [...path, key], named);
}

export function Editor({ load, step, send }) {
  const { data, refusal } = useLoad(load, [step]);
  const [search, setSearch] = useState("");
  const [values, setValues] = useState({});
  const [why, setWhy] = useState("");
  const action = useAction();
  if (!data) return refusal ? html`<${Faults} faults=${refusal.faults} />` : html`<${Waiting} />`;

  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const all = [...leaves(data)];
  const found = all.filter(({ path, names }) => words.every((w) => `${path} ${names}`.toLowerCase().includes(w)));
  const listed = words.length ? found.slice(0, MOST_VALUES_SHOWN) : [];
  const shown = all.filter((leaf) => leaf.path in values || listed.includes(leaf));
  function change(leaf, typed = { $yaml: "" }) {
    const { [leaf.path]: _, ...others } = values;
    setValues(typed.$yaml === asTyped(leaf.value) ? others : { ...others, [leaf.path]: typed });
  }
  async function submit() {
    await send({ values, why });
    setValues({});
    setWhy("");
  }
  return html`
    <${Labelled} label=${t("edit-search")}><${Input} type="search" value=${search} onChange=${setSearch} /><//>
    ${words.length > 0 && !found.length && html`<p class="faint">${t("nothing-found")}</p>`}
    <div class="fields">${shown.map((leaf) => html`<${Labelled} key=${leaf.path} label=${leaf.path} hint=${leaf.names.at(-1)}>
      <${Raw} value=${own(values, leaf.path) ?? leaf.value} set=${(typed) => change(leaf, typed)} /><//>`)}</div>
    ${found.length > listed.length && words.length > 0 && html`<p class="faint">${t("more-found")}</p>`}
    <${Labelled} label=${t("why")} hint=${t("why-hint")}><${Input} value=${why} onChange=${setWhy} maxlength="200" /><//>
    <${Faults} faults=${action.faults} />
    <div><${Button} look="main" busy=${action.busy} disabled=${!Object.keys(values).length}
      onClick=${() => action.run(submit)}>${t("edit-save")}<//></div>`;
}

export function Undo({ send }) {
  const [why, setWhy] = useState("");
  const action = useAction();
  const submit = async () => (await send({ why }), setWhy(""));
  return html`<p class="faint">${t("undo-help")}</p>
    <${Labelled} label=${t("why")} hint=${t("why-hint")}><${Input} value=${why} onChange=${setWhy} maxlength="200" /><//>
    <${Faults} faults=${action.faults} brief />
    <div><${Button} look="main" busy=${action.busy} onClick=${() => action.run(submit)}>${t("undo-now")}<//></div>`;
}
