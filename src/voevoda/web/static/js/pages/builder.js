// Building a scenario: forms, the map to click, house rules, the file's text, and the odds.

import { html, useState } from "../../vendor/preact-htm.js";
import { isMapping, matches, valueAt, withValue } from "../forms/data.js";
import { clicked, targetsOf } from "../forms/places.js";
import { RosterDialog } from "../forms/roster.js";
import { HouseRules } from "../forms/rules.js";
import { Group } from "../forms/schema.js";
import { get, post, save, upload } from "../kit/api.js";
import { Bar, Trouble, go, href } from "../kit/layout.js";
import { useAction, useLoad, useRemembered } from "../kit/hooks.js";
import { BattleMap } from "../kit/map.js";
import { recall, remember } from "../kit/storage.js";
import { Act, Button, Card, Faults, FileButton, Fold, Input, Labelled, Post, Report, Select, Tabs, TextArea, Waiting, same, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

const NOT_IN_THE_FORM = ["rules", "house_rules", "turns", "dice"];

// The text stands until a form changes the data, so that errors can name its lines.
export function beginDraft({ rules, text, data }, files) {
  remember("draft", { rules, text, data, isChanged: false });
  remember("draft-files", files);
}

export function Builder() {
  const [draft, setDraft] = useRemembered("draft", null);
  const toolkit = useLoad(async () => draft && { name: draft.rules, ...(await get(`/systems/${draft.rules}`)) }, [draft?.rules]);
  if (!draft) return html`<${Trouble} home><h2>${t("no-draft")}</h2><div><a class="button main" href=${href("new")}>${t("new-game")}</a></div><//>`;
  if (toolkit.refusal) return html`<${Trouble} refusal=${toolkit.refusal} retry=${toolkit.reload} home />`;
  if (toolkit.data?.name !== draft.rules) return html`<${Waiting} />`;
  return html`<${Workshop} toolkit=${toolkit.data} draft=${draft} setDraft=${setDraft} />`;
}

function Workshop({ toolkit, draft, setDraft }) {
  const { data, text } = draft;
  const [files, keepFiles] = useState(() => recall("draft-files", []));
  const [tab, setTab] = useState("scenario");
  const [aim, setAim] = useState(null);
  const [roster, setRoster] = useState(null);
  const action = useAction();
  const scenario = text === null ? { data, files } : { text, files };
  const version = [text ?? data, files.map((file) => [file.name, file.content.length])];
  const preview = useLoad(() => post("/scenarios/preview", scenario), version, 250);
  const faults = preview.refusal?.faults ?? preview.data?.warnings ?? [];

  const setData = (changed) => setDraft({ ...draft, data: changed, text: null, isChanged: true });
  const setFiles = (list) => (remember("draft-files", list), keepFiles(list));
  const targets = targetsOf(toolkit, data);
  const target = targets.find(({ path }) => same(path, aim));

  // The forms and the text show one scenario, so each is made from the other on the way there.
  async function turnTo(next) {
    if ((next === "text") !== (tab === "text") && (tab === "text") === (text !== null)) {
      setDraft({ ...draft, ...(await post("/scenarios/read", text === null ? { data } : { text })) });
    }
    setTab(next);
  }
  async function start() {
    const started = await post("/games", scenario);
    setDraft({ ...draft, isChanged: false });
    go("games", started.name);
  }
  function tools(path) {
    if (targets.some((other) => same(other.path, path))) {
      return html`<button type="button" class="chip" aria-pressed=${same(aim, path)}
        onClick=${() => setAim(same(aim, path) ? null : path)}>${t("on-map")}</button>`;
    }
    const takesRoster = toolkit.rosters.some((pattern) => matches(pattern, path));
    return takesRoster && html`<${Button} onClick=${() => setRoster(path)}>${t("roster")}<//>`;
  }

  const form = { faults, tools, ids: preview.data?.ids, hidden: NOT_IN_THE_FORM };
  const tabs = ["scenario", "rules", "odds", "text"].map((key) => [key, t(`tab-${key}`)]);
  const panels = {
    scenario: () => html`<${Group} schema=${toolkit.form} value=${data} set=${setData} path=${[]} form=${form} />
      ${preview.data && html`<${Fold} title=${t("summary")}><${Post} html=${preview.data.html} /><//>`}
      <${Files} files=${files} setFiles=${setFiles} />`,
    rules: () => html`<${HouseRules} toolkit=${toolkit} value=${data.house_rules} form=${form}
      set=${(rules) => setData(withValue(data, ["house_rules"], rules))} />`,
    odds: () => preview.refusal ? html`<p class="empty">${t("mend-first")}</p>` : html`<${Balance} scenario=${scenario} version=${version} data=${data} />`,
    text: () => html`<${TextArea} class="code tall" aria-label=${t("tab-text")} spellcheck=${false} wrap="off" value=${text}
        onChange=${(typed) => setDraft({ ...draft, text: typed, isChanged: true })} />
      <div><${Button} onClick=${() => save(new Blob([text]), `${draft.rules}.yaml`)}>${t("get-scenario")}<//></div>`,
  };
  return html`<${Bar} title=${typeof data.title === "string" ? data.title : toolkit.title}>
      <span class="tag">${toolkit.title}</span>
      <${Act} look="main" disabled=${Boolean(preview.refusal)} work=${start}>${t("start-game")}<//>
    <//>
    <main class="table builder">
      ${preview.data || !preview.refusal
        ? html`<${Canvas} picture=${preview.data?.picture} targets=${tab === "text" ? [] : targets} target=${tab !== "text" && target}
            setAim=${setAim} data=${data} setData=${setData} />`
        : html`<p class="map empty">${t("mend-first")}</p>`}
      <div class="panel">
        <${Faults} faults=${action.faults.length ? action.faults : tab === "text" ? faults : faults.map((f) => ({ ...f, line: null }))} />
        <${Tabs} tabs=${tabs} current=${tab} onChange=${(next) => action.run(() => turnTo(next))}>${panels[tab]()}<//>
      </div>
    </main>
    ${roster && html`<${RosterDialog} rules=${draft.rules} data=${data} files=${files} path=${roster} onFilled=${setData} onClose=${() => setRoster(null)} />`}`;
}

function Canvas({ picture, targets, target, setAim, data, setData }) {
  const movable = (pick) => targets.find((other) => other.owner === pick);
  const value = target && valueAt(data, target.path);
  const held = !target ? [] : target.isList ? [value].filter(Array.isArray).flat() : [value];
  // A place is listed at the top of a scenario, and what stands on it, under a side.
  const isPlace = (id) => Object.entries(data).some(([key, list]) => key !== "sides" && valueAt(list, [id]) !== undefined);
  const takes = (pick) => target && (target.takesId ? typeof pick === "string" && isPlace(pick) : Array.isArray(pick));

  function look(pick) {
    if (takes(pick)) return held.some((item) => same(item, pick)) ? "chosen" : "own";
    if (target?.owner === pick) return "acting";
    return !target && movable(pick) && "own";
  }
  function put(pick) {
    setData(clicked(data, target, pick));
    if (!target.isList) setAim(null);
  }
  const onPick = (pick) => (takes(pick) ? put(pick) : setAim(target ? null : movable(pick).path));
  const options = targets.filter((other) => !other.isPaint).map(({ path, label }) => ({ value: path, label }));
  return html`<${BattleMap} picture=${picture} look=${look} onPick=${onPick} onPoint=${target && !target.takesId && put}>
    ${options.length > 0 && html`<${Select} class="adding" aria-label=${t("place-what")} value=${target && !target.isPaint ? target.path : null}
      onChange=${setAim} options=${[{ value: null, label: t("place-what") }, ...options]} />`}
    ${targets.filter((other) => other.isPaint).map((paint) => html`<button type="button" class="chip" aria-pressed=${paint === target}
      onClick=${() => setAim(paint === target ? null : paint.path)}>${paint.label}</button>`)}
    ${target && html`<small class="faint" role="status">${t(target.isList ? "paint-help" : "place-help")}</small>`}
  <//>`;
}

function Files({ files, setFiles }) {
  async function add(chosen) {
    const fresh = await Promise.all(chosen.map(upload)).catch((refusal) => (tell(refusal.faults), []));
    setFiles([...files.filter(({ name }) => !fresh.some((file) => file.name === name)), ...fresh]);
  }
  return html`<${Fold} title=${t("files")} open=${files.length > 0}>
    <p class="faint">${t("files-help")}</p>
    <div class="row tight">
      ${files.map((file) => html`<${Button} look="chip" aria-label=${t("remove", file)}
        onClick=${() => setFiles(files.filter((other) => other !== file))}>${file.name} ✕<//>`)}
      <${FileButton} multiple onFiles=${add}>${t("add")}<//>
    </div>
  <//>`;
}

function* numbersIn(data, path = []) {
  if (typeof data === "number") yield path.join(".");
  else if (isMapping(data)) for (const [key, item] of Object.entries(data)) yield* numbersIn(item, [...path, key]);
}

const odds = (body, signal) => post("/scenarios/odds", body, {}, signal);

function Balance({ scenario, version, data }) {
  const [typed, setTyped] = useState({ path: "", from: "", to: "", want: "50" });
  const [asked, setAsked] = useState(null);
  const field = (key, more) => html`<${Labelled} label=${t(`vary-${key}`)}>
    <${Input} value=${typed[key]} onChange=${(value) => setTyped({ ...typed, [key]: value })} ...${more} /><//>`;
  const sweep = () => setAsked({ vary: `${typed.path}=${typed.from}..${typed.to}`, want: typed.want || null, version });
  return html`
    <${Report} load=${(signal) => odds(scenario, signal)} inputs=${version} delay=${600} waiting=${t("counting")} />
    <${Card} title=${t("vary")}>
      ${field("path", { list: "numbers", class: "code" })}
      <datalist id="numbers">${[...numbersIn(data)].map((path) => html`<option value=${path} />`)}</datalist>
      <div class="row unbroken">${field("from")}${field("to")}${field("want")}</div>
      <div><${Button} disabled=${!typed.path || !typed.from || !typed.to} onClick=${sweep}>${t("vary-run")}<//></div>
      ${asked && same(asked.version, version) && html`<${Report} inputs=${[asked]} waiting=${t("counting")}
        load=${(signal) => odds({ ...scenario, vary: asked.vary, want: asked.want }, signal)} />`}
    <//>`;
}
