// Filling a list of a scenario from a spreadsheet, or from lines pasted from a post.

import { html, useState } from "../../vendor/preact-htm.js";
import { post, upload } from "../kit/api.js";
import { useAction } from "../kit/hooks.js";
import { Button, Check, Dialog, Faults, FileButton, Input, Labelled, TextArea, tell } from "../kit/parts.js";
import { t } from "../kit/words.js";
import { isMapping, valueAt, withValue } from "./data.js";

function idsIn(data) {
  if (!isMapping(data)) return [];
  return Object.entries(data).flatMap(([key, item]) => (isMapping(item) ? [key, ...idsIn(item)] : []));
}

export function RosterDialog({ rules, data, path, onFilled, onClose }) {
  const [text, setText] = useState("");
  const [sheet, setSheet] = useState("");
  const [replaces, setReplaces] = useState(true);
  const action = useAction();

  async function read(file) {
    const rest = replaces ? withValue(data, path, undefined) : data;
    const asked = { file: await upload(file), of: path.at(-1), sheet: sheet || null, house_rules: data.house_rules, taken: idsIn(rest) };
    const { rows, warnings } = await post(`/systems/${rules}/roster`, asked);
    onFilled(withValue(data, path, { ...valueAt(rest, path), ...rows }));
    tell(warnings.length ? warnings : t("roster-read", { count: Object.keys(rows).length }));
    onClose();
  }

  return html`<${Dialog} title=${t("roster")} onClose=${onClose}>
    <${Check} checked=${replaces} onChange=${setReplaces}>${t("roster-replace")}<//>
    <${Labelled} label=${t("roster-sheet")}><${Input} value=${sheet} onChange=${setSheet} /><//>
    <div><${FileButton} look="main" accept=".xlsx,.ods,.csv,.tsv,.txt" onFiles=${([file]) => action.run(() => read(file))}>${t("roster-file")}<//></div>
    <${Labelled} label=${t("roster-paste")}><${TextArea} rows="5" value=${text} onChange=${setText} /><//>
    <div><${Button} disabled=${!text.trim()} busy=${action.busy}
      onClick=${() => action.run(() => read(new File([text], "post.txt")))}>${t("roster-lines")}<//></div>
    <${Faults} faults=${action.faults.map((fault) => ({ ...fault, line: null }))} />
  <//>`;
}
