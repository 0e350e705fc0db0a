// Whose orders are in, and the ways to give them.

import { html, useState } from "../../vendor/preact-htm.js";
import { Blank } from "../forms/entries.js";
import { get, post } from "../kit/api.js";
import { useAction, useLoad, useRemembered } from "../kit/hooks.js";
import { Act, Button, Card, Dialog, Faults, Fold, Input, Labelled, Report, Select, TextArea, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { Composer, OrderOdds, allOrders } from "./composer.js";

const MOST_HOLDERS_UNFOLDED = 4;

export const bots = () => ["default", "strong", "random"].map((value) => ({ value, label: t(`bot-${value}`) }));

export function Orders({ game, composer }) {
  const { board, me } = game;
  const [writer, setWriter] = useState(null);
  if (composer.status) return html`<${Composer} game=${game} composer=${composer} />`;
  if (!allOrders(board).length) {
    return me.role === "player" && html`<p class="empty">${t(board.verdict || board.closed ? "game-over" : "no-orders-owed")}</p>`;
  }
  const holders = [...new Map(allOrders(board).map((order) => [order.holder, order.holder_name]))];
  return html`
    ${board.locked && html`<p class="banner">${board.locked}</p>`}
    ${holders.map(([seat, name]) => html`<${Seat} key=${seat} game=${game} seat=${seat} name=${name} choose=${composer.choose}
      folded=${holders.length > MOST_HOLDERS_UNFOLDED} write=${() => setWriter({ seat, name })} />`)}
    ${me.role === "player" && !board.locked && html`<${Fold} title=${t("word")}><${Word} game=${game} /><//>`}
    ${writer && html`<${InWords} game=${game} ...${writer} onClose=${() => setWriter(null)} />`}`;
}

function Seat({ game, seat, name, folded, choose, write }) {
  const { board, me, path } = game;
  const orders = allOrders(board).filter((order) => order.holder === seat);
  const missing = orders.filter((order) => order.status === "missing").length;
  const all = orders.filter((order) => order.status !== "optional").length;
  const count = html`<span class="tag ${missing ? "missing" : "given"}">
    ${missing ? t("orders-count", { given: all - missing, all }) : t("orders-all-in")}</span>`;
  async function restHold() {
    await post(`${path}/orders`, { seat, turn: board.last_turn + 1, rest_hold: true });
    game.reload();
  }
  const body = html`
    <ul class="orders">${orders.map((order) => html`<li key=${order.actor}>
      <button type="button" disabled=${Boolean(board.locked)} onClick=${() => choose(order.actor)}>
        <span class="dot ${order.status}" /><strong>${order.name}</strong>
        <small>${order.stage || t(`status-${order.status}`)}</small>
        ${order.told && html`<span class="told">${order.told}</span>`}
      </button></li>`)}</ul>
    ${!board.locked && html`<div class="row">
      <${Button} onClick=${write}>${t(me.role === "gm" ? "words-or-bot" : "in-words")}<//>
      ${missing > 1 && board.can_hold && html`<${Act} work=${restHold}>${t("rest-hold")}<//>`}
    </div>`}`;
  if (folded) return html`<${Fold} title=${html`${name} ${count}`}>${body}<//>`;
  const title = me.role === "gm" ? name : t("orders-for", { turn: board.last_turn + 1 });
  return html`<${Card} title=${title} aside=${count}>${body}<//>`;
}

function InWords({ game, seat, name, onClose }) {
  const { board, me, path } = game;
  const [turn] = useState(board.last_turn + 1); // the turn that was being written for
  const [text, setText] = useRemembered(`words:${game.name}:${seat}`, "");
  const [bot, setBot] = useState("default");
  const action = useAction();
  const reading = useLoad(async () => text.trim() && post(`${path}/orders/check`, { seat, text }), [text], 400);
  const read = text.trim() && reading.data;

  async function handIn() {
    const taken = await post(`${path}/orders`, { seat, text, turn });
    setText("");
    onClose();
    tell(taken.faults.length ? taken.faults : t("order-taken"));
    game.reload();
  }
  const askBot = async () => setText((await post(`${path}/draft`, { seat, bot })).text);

  return html`<${Dialog} title=${t("words-of", { name })} onClose=${onClose}>
    <${Labelled} label=${t("words-label")}>
      <${TextArea} rows="6" value=${text} onChange=${setText} autofocus autocapitalize="off" />
    <//>
    ${me.role === "gm" && html`<div class="row unbroken">
      <${Select} aria-label=${t("bot")} options=${bots()} value=${bot} onChange=${setBot} />
      <${Button} busy=${action.busy} onClick=${() => action.run(askBot)}>${t("bot-draft")}<//>
    </div>`}
    ${read && read.echoes.length > 0 && html`<div><h3>${t("read-as")}</h3>
      <ul class="echoes">${read.echoes.map((echo) => html`<li>${echo.read}</li>`)}</ul></div>`}
    <${Faults} faults=${action.faults.length ? action.faults : (reading.refusal?.faults ?? read?.faults)} />
    ${read?.ok && !reading.loading && html`<${OrderOdds} path=${path} given=${{ seat, text }} />`}
    <div><${Button} look="main" disabled=${!text.trim()} busy=${action.busy} onClick=${() => action.run(handIn)}>${t("hand-in")}<//></div>
    <${Fold} title=${t("words-help")}><${Report} load=${() => get(`${path}/words`)} /><//>
  <//>`;
}

function Word({ game }) {
  const [word, setWord] = useState(game.board.word ?? "");
  async function send() {
    const taken = await post(`${game.path}/orders`, { turn: game.board.last_turn + 1, word });
    tell(taken.faults.length ? taken.faults : t("saved"));
  }
  return html`<p class="faint">${t("word-help")}</p>
    <div class="row unbroken"><${Input} aria-label=${t("word")} value=${word} onChange=${setWord} maxlength="200" />
      <${Act} work=${send} disabled=${!word}>${t("save")}<//></div>`;
}

export function Amendments({ game }) {
  const { board, path, query } = game;
  const { data } = useLoad(async () => board.can_amend && get(`${path}/amendments`, { as: query.as }), [board.html, board.can_amend]);
  if (!board.can_amend || !data) return null;
  async function send(blank, filled) {
    // The post is offered for rewriting; one left as it was is no rewrite.
    const [first, ...prefilled] = Object.keys(blank.filled);
    const changed = Object.entries(filled).filter(([key, value]) => key === first || !prefilled.includes(key) || value !== blank.filled[key]);
    const done = await post(`${path}/amendments`, { seat: query.as, turn: board.last_turn, amendment: Object.fromEntries(changed) });
    tell(done.warnings.length ? done.warnings : t("amended"));
    game.reload();
  }
  return html`<${Card} title=${t("amend", { turn: board.last_turn })}>
    ${data.forms.map((blank) => html`<${Fold} key=${blank.title} title=${blank.title}>
      <${Blank} key=${board.html} blank=${blank} ids=${data.ids} send=${(filled) => send(blank, filled)} verb=${t("spend")} /><//>`)}
  <//>`;
}
