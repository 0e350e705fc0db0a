// Backups: where they go, what has gone wrong with them, and the way back from them.

import { html, useState } from "../../vendor/preact-htm.js";
import { get, post, put } from "../kit/api.js";
import { useLoad } from "../kit/hooks.js";
import { Act, Card, Faults, Fold, Input, Labelled, tell } from "../kit/components.js";
import { moment, t } from "../kit/strings.js";

export const isDamage = (refusal) => refusal?.faults[0].code === "fault-game-damaged";

export function Restore({ name, version = null, then, look = "main", confirm }) {
  async function restore() {
    const { lines, warnings } = await post("/backups/restore", { name, version });
    tell([{ kind: "good", full: lines[0] }, ...warnings]);
    then();
  }
  return html`<${Act} look=${look} work=${restore} confirm=${confirm}>${t("restore")}<//>`;
}

export function BackupTroubles({ only, version, then }) {
  const { data, reload } = useLoad(() => get("/backups/troubles"), [version]);
  return data?.filter(({ name }) => !only || name === only).map(({ name, warnings }) => html`<div class="stack close" key=${name}>
    <${Faults} faults=${warnings} brief=${Boolean(only)} />
    ${warnings.some(({ code }) => code === "backup-behind") && html`<div><${Restore} name=${name} then=${() => (reload(), then())} /></div>`}
  </div>`);
}

export function Backups({ version, then }) {
  const { data, reload } = useLoad(() => get("/backups"), [version]);
  const [typed, setTyped] = useState(null);
  if (!data) return null;
  const refresh = () => (reload(), then());
  async function save() {
    const { warnings } = await put("/backups/second-folder", { folder: typed });
    tell(warnings.length ? warnings : t("saved"));
    setTyped(null);
    refresh();
  }
  function listed(state) {
    const versions = data.versions.filter((one) => one.state === state);
    return versions.length > 0 && html`<${Fold} title=${t(`backups-${state}`)}><ul class="rows">
      ${versions.map(({ id, name, standing, changed }) => html`<li key=${id} class="row spread">
        <span><strong>${name}</strong> <small class="faint">${standing} · ${moment(changed)}</small></span>
        <${Restore} name=${name} look="small" then=${refresh}
          version=${id} confirm=${state === "earlier" && t("restore-sure", { name })} />
      </li>`)}</ul><//>`;
  }
  return html`<${Card} title=${t("backups")}>
    <p class="faint">${t("backups-help")}</p>
    <${Labelled} label=${t("second-folder")} hint=${t("second-folder-hint")}>
      <${Input} value=${typed ?? data.second_folder ?? ""} onChange=${setTyped} spellcheck=${false} />
    <//>
    <div><${Act} disabled=${typed === null} work=${save}>${t("save")}<//></div>
    ${listed("deleted")}${listed("earlier")}
  <//>`;
}
