// A campaign's ledger.

import { html, useState } from "../../vendor/preact-htm.js";
import { BlankChooser, Editor, Undo } from "../forms/entries.js";
import { Figure } from "../forms/controls.js";
import { asTyped } from "../forms/data.js";
import { Group } from "../forms/schema.js";
import { Restore, isDamage } from "../game/backups.js";
import { CopyPost } from "../game/posting.js";
import { download, get, post, upload } from "../kit/api.js";
import { Bar, Trouble, go, href } from "../kit/layout.js";
import { useAction, useLoad, useRemembered } from "../kit/hooks.js";
import { Act, Button, Card, Check, Faults, FileButton, Fold, Input, Labelled, Post, Select, TextArea, Waiting, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

export function NewCampaign() {
  const [changed, setData] = useRemembered("founding", null);
  const rules = changed?.rules?.join(",");
  const sample = useLoad(async () => {
    const asked = get("/campaigns/example", { rules });
    return rules ? asked.catch(() => get("/campaigns/example")) : asked; // founding names a bad choice
  }, [rules]);
  const [action, opening] = [useAction(), useAction()];
  if (sample.refusal) return html`<${Trouble} refusal=${sample.refusal} retry=${sample.reload} home />`;
  if (!sample.data) return html`<${Waiting} />`;
  const data = changed ?? sample.data.data;
  async function found(given) {
    const { name } = await post("/campaigns", given);
    setData(null);
    go("campaigns", name);
  }
  return html`<${Bar} title=${t("new-campaign")} />
    <main class="sheet stack">
      <p class="lead">${t("campaign-help")}</p>
      <${Group} schema=${sample.data.form} value=${data} set=${setData} path=${[]} form=${{ faults: action.faults }} />
      <${Faults} faults=${opening.faults} />
      <div class="row">
        <${Button} look="main" busy=${action.busy} onClick=${() => action.run(() => found({ data }))}>${t("campaign-found")}<//>
        <${FileButton} multiple onFiles=${(chosen) => opening.run(async () => found({ files: await Promise.all(chosen.map(upload)) }))}>${t("campaign-file")}<//>
      </div>
    </main>`;
}

export function Campaign({ name }) {
  const path = `/campaigns/${encodeURIComponent(name)}`;
  const [viewer, setViewer] = useState(null);
  const { data: board, refusal, reload } = useLoad(() => get(`${path}/board`, { as: viewer }), [viewer]);
  const blanks = useLoad(() => get(`${path}/entries`), [board?.step]).data;
  const [days, setDays] = useState(undefined);
  if (isDamage(refusal)) return html`<${Trouble} refusal=${refusal} home remedy=${html`<${Restore} name=${name} then=${reload} />`} />`;
  if (!board) return refusal ? html`<${Trouble} refusal=${refusal} retry=${reload} home />` : html`<${Waiting} />`;

  async function change(route, body = {}) {
    try {
      const written = await post(`${path}/${route}`, { step: board.step, ...body });
      const told = [...written.lines.map((full) => ({ kind: "good", full })), ...written.warnings];
      tell(told.length ? told : t("saved"));
      return written;
    } finally {
      reload();
    }
  }

  const viewers = [{ value: null, label: t("view-as-gm") },
    ...board.viewers.map(({ value, label }) => ({ value, label: t("view-as", { name: label }) })),
    { value: "public", label: t("view-as-public") }];
  const seenBy = board.viewers.find(({ value }) => value === viewer);
  return html`<${Bar} title=${board.title}>
      <${Select} aria-label=${t("viewer")} options=${viewers} value=${viewer} onChange=${setViewer} />
    <//>
    <main class="table ledger">
      <div class="card"><${Post} html=${board.html} /></div>
      <div class="panel stack">
        ${board.warnings.length > 0 && html`<${Card} look="urgent" title=${t("campaign-behind")}>
          <${Faults} faults=${board.warnings} brief />
          <div><${Act} look="main" work=${() => change("sync")}>${t("campaign-sync")}<//></div><//>`}
        <${Card} title=${t("campaign-battles")}>
          <ul class="rows">${board.battles.map(({ value, label, note }) => html`<li class="row spread">
            <a href=${href("games", value)}>${label}</a><span class="tag">${t(`battle-${note}`)}</span></li>`)}</ul>
          <${Fold} title=${t("battle-new")}><${Battle} board=${board} change=${change} /><//>
        <//>
        <${Card} title=${t("campaign-time")}>
          <${Labelled} label=${t("campaign-days")}><${Figure} schema=${{ minimum: 1 }} value=${days} set=${setDays} /><//>
          <div><${Act} work=${() => change("pass", { days })}>${t("campaign-pass")}<//></div>
        <//>
        <${Card} title=${t("entry")}>${blanks && html`<${BlankChooser} blanks=${blanks} send=${(entry) => change("entries", { entry })} />`}<//>
        <${Card} title=${seenBy ? t("private-post", { name: seenBy.label }) : t("public-post")}>
          <${CopyPost} path=${path} query=${{ as: viewer ?? "public" }} version=${board.step} />
        <//>
        <${Fold} title=${t("edit")}><${Editor} load=${() => get(`${path}/state`)} step=${board.step} send=${(body) => change("edit", body)} /><//>
        <${Fold} title=${t("undo")}><${Undo} send=${(body) => change("undo", body)} /><//>
        <${Fold} title=${t("secret-ledger")}>
          <p class="banner">${t("secret-ledger-help")}</p>
          <div><${Act} work=${() => download(`${path}/file`)}>${t("get-ledger")}<//></div>
        <//>
      </div>
    </main>`;
}

function Battle({ board, change }) {
  const [plan, setPlan] = useState({ rules: board.systems[0].value, title: "", forces: [] });
  const [typed, setTyped] = useState(null);
  const action = useAction();
  const set = (key) => (value) => (setPlan({ ...plan, [key]: value }), setTyped(null));
  const sent = board.forces.filter(({ value }) => plan.forces.includes(value));
  const sides = [...new Set(sent.map(({ note }) => note))].map((faction) => {
    const forces = sent.filter(({ note }) => note === faction).map(({ value }) => value);
    return `  ${asTyped(faction)}: ${asTyped({ forces })}`;
  });
  const text = typed ?? [`rules: ${plan.rules}`, `title: ${asTyped(plan.title)}`, "sides:", ...sides, ""].join("\n");
  const begin = async () => go("games", (await change("battle", { text })).game);
  const factionOf = (force) => board.viewers.find(({ value }) => value === force.note).label;
  const toggle = ({ value }) => (on) => set("forces")(on ? [...plan.forces, value] : plan.forces.filter((id) => id !== value));
  return html`
    <${Labelled} label=${t("battle-title")}><${Input} value=${plan.title} onChange=${set("title")} /><//>
    <${Labelled} label=${t("battle-rules")}><${Select} options=${board.systems} value=${plan.rules} onChange=${set("rules")} /><//>
    <fieldset><legend>${t("battle-forces")}</legend>
      ${board.forces.map((force) => html`<${Check} checked=${plan.forces.includes(force.value)} onChange=${toggle(force)}>
        ${force.label} <small class="faint">${factionOf(force)}</small><//>`)}
    </fieldset>
    <${Fold} title=${t("battle-text")}>
      <${TextArea} class="code" rows="8" aria-label=${t("battle-text")} spellcheck=${false} value=${text} onChange=${setTyped} />
    <//>
    <${Faults} faults=${action.faults.map((fault) => (typed ? fault : { ...fault, line: null, full: fault.text }))} />
    <div><${Button} look="main" busy=${action.busy} onClick=${() => action.run(begin)}>${t("start-game")}<//></div>`;
}
