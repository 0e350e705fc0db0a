// The GM's games, and the ways to start another.

import { html } from "../../vendor/preact-htm.js";
import { BackupTroubles, Backups, Restore } from "../game/backups.js";
import { Sharing, useSharing } from "../game/links.js";
import { get, post, upload } from "../kit/api.js";
import { Bar, Trouble, go, href } from "../kit/layout.js";
import { useAction, useLoad } from "../kit/hooks.js";
import { recall } from "../kit/storage.js";
import { Act, Card, Faults, FileButton, Waiting, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { beginDraft } from "./builder.js";

export function Home() {
  const { data, refusal, reload } = useLoad(() => get("/table"), []);
  const sharing = useSharing();
  if (refusal) return html`<${Trouble} refusal=${refusal} retry=${reload} />`;
  if (!data) return html`<${Waiting} />`;
  const signOut = async () => (await post("/table/sign-out-others"), tell(t("signed-out")));
  return html`<${Bar} home=${false} />
    <main class="sheet stack roomy">
      <div class="row spread"><h2 class="display">${t("your-games")}</h2>
        <div class="row">
          <a class="button main" href=${href("new")}>${t("new-game")}</a>
          <a class="button" href=${href("found")}>${t("new-campaign")}</a>
        </div>
      </div>
      <${BackupTroubles} version=${data.cards} then=${reload} />
      ${data.cards.length
        ? html`<div class="shelf">${data.cards.map((card) => html`<${Shelved} card=${card} reload=${reload} />`)}</div>`
        : html`<p class="empty">${t("no-games")}</p>`}
      <${Card} title=${t("this-table")}>
        <${Sharing} sharing=${sharing} />
        <p class="faint">${t("folder", data)}</p>
        <div><${Act} look="small" work=${signOut}>${t("sign-out-others")}<//></div>
      <//>
      <${Backups} version=${data.cards} then=${reload} />
    </main>`;
}

function Shelved({ card, reload }) {
  const inside = html`<h3>${card.title}</h3><p class="faint">${card.about}</p>
    ${card.standing && html`<p><span class="tag ${card.over ? "" : "given"}">${card.standing}</span></p>`}
    <small class="faint">${card.name}</small>`;
  if (card.kind === "unreadable") {
    return html`<div class="card stack close at-fault">${inside}
      ${card.restorable && html`<div><${Restore} name=${card.name} then=${reload} /></div>`}</div>`;
  }
  return html`<a class="card stack close" href=${href(`${card.kind}s`, card.name)}>${inside}</a>`;
}

export function NewGame() {
  const { data, refusal, reload } = useLoad(() => get("/systems"), []);
  const action = useAction();
  const unfinished = recall("draft");
  if (refusal) return html`<${Trouble} refusal=${refusal} retry=${reload} home />`;

  function build(read, files = []) {
    if (unfinished?.isChanged && !confirm(t("draft-replace"))) return;
    beginDraft(read, files);
    go("build");
  }
  async function open(chosen) {
    const files = await Promise.all(chosen.map(upload));
    const read = await post("/scenarios/read", { files });
    build(read, files.filter(({ name }) => name !== read.file));
  }
  const example = (system, name) => async () => build(await get(`/systems/${system}/examples/${name}`));

  return html`<${Bar} title=${t("new-game")} />
    <main class="sheet stack roomy">
      <p class="lead">${t("new-help")}</p>
      <div class="row">
        <${FileButton} multiple onFiles=${(files) => action.run(() => open(files))}>${t("open-scenario")}<//>
        ${unfinished?.isChanged && html`<a class="button" href=${href("build")}>${t("draft-continue")}</a>`}
      </div>
      <${Faults} faults=${action.faults} />
      ${!data && html`<${Waiting} />`}
      <div class="shelf">${data?.map((system) => html`<${Card} title=${system.title}>
        <p class="faint">${system.about}</p>
        <div class="stack close">${system.examples.map(({ value, label }) => html`<${Act} look="listed" work=${example(system.name, value)}>${label}<//>`)}</div>
      <//>`)}</div>
    </main>`;
}
