// The GM's entries and edits between turns, and what an assistant may enter.

import { html } from "../../vendor/preact-htm.js";
import { Blank, BlankChooser, Editor, Undo } from "../forms/entries.js";
import { get, upload } from "../kit/api.js";
import { useAction, useLoad } from "../kit/hooks.js";
import { Act, Card, Faults, FileButton, Fold, Post, Waiting } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { NarrationField, useNarration } from "./narration.js";
import { Amendments } from "./orders.js";

const useBlanks = (game) => useLoad(() => get(`${game.path}/entries`), [game.board.backstage.step]).data;

export function Changes({ game }) {
  const { board, path } = game;
  const blanks = useBlanks(game);
  const undo = html`<${Fold} title=${t("undo")}><${Undo} send=${(body) => game.change("undo", body, t("undone"))} /><//>`;
  if (board.closed) return html`<p class="empty">${t("is-closed")}</p>${undo}`;
  return html`
    <${Card} title=${t("entry")}>${blanks && html`<${BlankChooser} blanks=${blanks} send=${enter(game)} />`}<${AddPack} game=${game} /><//>
    <${Amendments} game=${game} />
    <${Fold} title=${t("edit")}>
      <${Editor} load=${() => get(`${path}/state`)} step=${board.backstage.step} send=${(body) => game.change("edit", body, t("saved"))} />
    <//>
    ${!board.backstage.drafting && html`<${Fold} title=${t("narration-of", { turn: board.last_turn })} open=${Boolean(board.backstage.earlier_narration)}><${Narration} key=${board.last_turn} game=${game} /><//>`}
    ${undo}
    <${Fold} title=${t("close-game")}>
      <p class="faint">${t("close-help")}</p>
      <div><${Act} confirm=${t("close-sure")} work=${() => game.change("close")}>${t("close-game")}<//></div>
    <//>`;
}

function AddPack({ game }) {
  const action = useAction();
  async function add(chosen) {
    const files = await Promise.all(chosen.map(upload));
    await game.change("entries", { entry: { packs: files.map(({ name }) => name) }, files }, t("entered"));
  }
  return html`<div><${FileButton} multiple accept=".yaml,.yml" onFiles=${(chosen) => action.run(() => add(chosen))}>${t("add-pack")}<//></div>
    <${Faults} faults=${action.faults} />`;
}

export function UndoneEntries({ game }) {
  const told = game.board.backstage.undone_entries;
  return told.trim() && html`<${Fold} title=${t("undone-entries")} open=${game.board.backstage.is_replay}><${Post} html=${told} />
    <div><${Act} work=${() => game.change("redo", {}, t("entered"))}>${t("redo")}<//></div><//>`;
}

const enter = (game) => (entry) => game.change("entries", { entry }, t("entered"));

function Narration({ game }) {
  const narration = useNarration(game, game.board.last_turn);
  return html`<${NarrationField} game=${game} narration=${narration} />
    <div><${Act} look="main" work=${() => narration.send("narration", t("saved"))}>${t("save")}<//></div>`;
}

export function Live({ game }) {
  const blanks = useBlanks(game);
  const { waiting } = game.board.backstage;
  return html`
    ${waiting ? html`<${Card} look="urgent" title=${t("live-results")}><${Awaited} game=${game} /><//>`
      : html`<p class="empty">${t("nothing-awaited")}</p>`}
    ${blanks?.forms.length > 0 && html`<${Card} title=${t("entry")}><${BlankChooser} blanks=${blanks} send=${enter(game)} /><//>`}`;
}

export function Awaited({ game }) {
  const blanks = useBlanks(game);
  if (!blanks) return html`<${Waiting} />`;
  const awaited = blanks.forms.filter((form) => form.awaited);
  if (awaited.length === 0) return html`<p class="faint">${t("results-in")}</p>`;
  return awaited.map((blank) => html`<${Fold} key=${blank.title} title=${blank.title} open=${awaited.length === 1}>
    <${Blank} blank=${blank} ids=${blanks.ids} send=${enter(game)} /><//>`);
}
