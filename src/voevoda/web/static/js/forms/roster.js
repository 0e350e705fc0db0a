// Filling a list of a scenario from a spreadsheet, or from lines pasted from a post.

import { html, useState } from "../../vendor/preact-htm.js";
import { post, upload } from "../kit/api.js";
import { useAction } from "../kit/hooks.js";
import { Button, Check, Dialog, Faults, FileButton, Input, Labelled, TextArea, same, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { isMapping, own, valueAt, withValue } from "./data.js";

function idsIn(data) {
  if (!isMapping(data)) return [];
  return Object.entries(data).flatMap(([key, item]) => (isMapping(item) ? [key, ...idsIn(item)] : []));
}

const nameOf = (data, side) => String(valueAt(data, ["sides", side, "name"]) ?? side);
const countOf = (rows) => t("roster-read", { count: Object.keys(rows).length });

// Each list to fill, with its side if the roster names it. A lone unknown side is the one in hand.
function listsIn({ rows, sides, new_sides: added }, path) {
  const ids = Object.keys(sides);
  if (!ids.length || (ids.length === 1 && own(added, ids[0]))) return [{ path, rows }];
  return ids.map((side) => ({ path: ["sides", side, ...path.slice(2)], rows: sides[side], side, name: own(added, side) }));
}

function filled(data, { path, rows, side, name }, replaces) {
  const named = name ? withValue(data, ["sides", side, "name"], name) : data;
  return withValue(named, path, { ...(!replaces && isMapping(valueAt(data, path)) && valueAt(data, path)), ...rows });
}

export function RosterDialog({ rules, data, files, path, onFilled, onClose }) {
  const [text, setText] = useState("");
  const [sheet, setSheet] = useState("");
  const [replaces, setReplaces] = useState(true);
  const action = useAction();

  async function read(file, isPasted) {
    const sides = Object.fromEntries(Object.keys(isMapping(data.sides) ? data.sides : {}).map((id) => [id, nameOf(data, id)]));
    const inForce = { house_rules: data.house_rules, packs: data.packs, language: data.language, files: data.packs ? files : [] };
    const asked = { file: await upload(file), of: path.at(-1), sheet: sheet || null, ...inForce, sides };
    const without = (paths) => (replaces ? paths.reduce((rest, at) => withValue(rest, at, undefined), data) : data);
    const ask = (paths) => post(`/systems/${rules}/roster`, { ...asked, taken: idsIn(without(paths)) });
    let answer = await ask([path]);
    // Which ids are free depends on whose lists are replaced, and only the first answer says whose.
    const paths = listsIn(answer, path).map((list) => list.path);
    if (replaces && !same(paths, [path])) answer = await ask(paths);
    const lists = listsIn(answer, path);
    const changed = lists.reduce((before, list) => filled(before, list, replaces), data);
    onFilled(changed);
    tell([
      ...lists.map(({ side, rows }) => ({ kind: "good", full: side ? `${nameOf(changed, side)}. ${countOf(rows)}` : countOf(rows) })),
      ...answer.warnings.map((fault) => (isPasted ? { ...fault, full: fault.text } : fault)),
    ]);
    onClose();
  }

  return html`<${Dialog} title=${t("roster")} onClose=${onClose}>
    <${Check} checked=${replaces} onChange=${setReplaces}>${t("roster-replace")}<//>
    <${Labelled} label=${t("roster-sheet")}><${Input} value=${sheet} onChange=${setSheet} /><//>
    <div><${FileButton} look="main" accept=".xlsx,.ods,.csv,.tsv,.txt" onFiles=${([file]) => action.run(() => read(file))}>${t("roster-file")}<//></div>
    <${Labelled} label=${t("roster-paste")}><${TextArea} rows="5" value=${text} onChange=${setText} /><//>
    <div><${Button} disabled=${!text.trim()} busy=${action.busy}
      onClick=${() => action.run(() => read(new File([text], "post.txt"), true))}>${t("roster-lines")}<//></div>
    <${Faults} faults=${action.faults.map((fault) => ({ ...fault, line: null }))} />
  <//>`;
}
