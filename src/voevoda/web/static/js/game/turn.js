// The GM's way through a turn: resolve, give what it waits for, narrate, publish.

import { html, useState } from "../../vendor/preact-htm.js";
import { put } from "../kit/api.js";
import { href } from "../kit/layout.js";
import { Act, Card, Check, Fold, Labelled, Post, Select, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { Awaited, UndoneEntries } from "./changes.js";
import { EnteredDice, ForumDice } from "./forum-dice.js";
import { NarrationField, useNarration } from "./narration.js";
import { bots } from "./orders.js";
import { Posting } from "./posting.js";

export function TurnControl({ game }) {
  const { board } = game;
  const { waiting, drafting, dice_wanted: dice } = board.backstage;
  const entered = html`<${EnteredDice} key="entered" game=${game} />`;
  if (dice) return html`<${ForumDice} game=${game} />${entered}`;
  const undone = html`<${UndoneEntries} key="undone" game=${game} />`;
  if (waiting) return html`<${LiveResults} game=${game} />${undone}${entered}`;
  if (drafting) return html`<${Draft} key=${board.last_turn} game=${game} />${entered}`;
  const isOver = board.verdict || board.closed;
  return html`${!isOver && html`<${Resolve} key=${board.last_turn} game=${game} />${undone}${entered}`}<${Posting} game=${game} />
    ${isOver && !board.closed && html`<p class="faint">${t("close-now")}</p>`}`;
}

function Resolve({ game }) {
  const { owing, has_no_orders: isEmpty, forum_dice: forum } = game.board.backstage;
  const [bot, setBot] = useState(null);
  const [ticked, setTicked] = useState(null); // until the server has it
  const [keep, setKeep] = useState(false);
  async function chooseDice(chosen) {
    setTicked(chosen);
    await put(`${game.path}/dice/source`, { forum: chosen }).catch((refusal) => (tell(refusal.faults), setTicked(null)));
    game.reload();
  }
  if (ticked === forum) setTicked(null);

  const empty = isEmpty && !bot && t("resolve-empty");
  const missing = owing.length > 0 && !bot && t("publish-anyway", { names: owing.join(", ") });
  const resolve = (draft) => () => game.change("turn", { draft, bot, no_orders: Boolean(empty), keep_dice: keep });
  return html`<${Card} title=${t("turn-number", { turn: game.board.last_turn + 1 })}>
    <${Replay} game=${game} keep=${keep} setKeep=${setKeep} />
    ${owing.length > 0 && html`<${Labelled} label=${t("missing-orders")}>
      <${Select} options=${[{ value: null, label: t("missing-hold") }, ...bots()]} value=${bot} onChange=${setBot} /><//>`}
    <${Check} checked=${ticked ?? forum} onChange=${chooseDice}>${t("ask-dice")}<//>
    <div class="row">
      <${Act} look="main" disabled=${ticked !== null} work=${resolve(true)} confirm=${empty}>${t("resolve")}<//>
      <${Act} disabled=${ticked !== null} work=${resolve(false)} confirm=${empty || missing}>${t("resolve-publish")}<//>
    </div>
  <//>`;
}

function Replay({ game, keep, setKeep }) {
  return game.board.backstage.is_replay && html`<p class="faint">${t("replay-help")}</p>
    <${Check} checked=${keep} onChange=${setKeep}>${t("replay-keep")}<//>`;
}

function LiveResults({ game }) {
  return html`<${Card} look="urgent" title=${t("turn-waits", { turn: game.board.last_turn + 1 })}>
    <${Awaited} game=${game} />
    <div class="row">
      <${Act} look="main" work=${() => game.change("turn", { draft: game.board.backstage.drafting })}>${t("go-on")}<//>
      <a class="button" href=${href("games", game.name, "cards")}>${t("print-cards")}</a>
    </div>
  <//>`;
}

function Draft({ game }) {
  const { board } = game;
  const { stale_draft: isStale, is_replay: isReplay, keeps_dice: isKept } = board.backstage;
  const turn = board.last_turn + 1;
  const narration = useNarration(game, turn);
  const [keep, setKeep] = useState(isKept);
  return html`<${Card} look="urgent" title=${t("draft-of", { turn })}>
      ${!isReplay && html`<p class="faint">${t(isStale ? "draft-stale" : "draft-help")}</p>`}
      <${Replay} game=${game} keep=${keep} setKeep=${setKeep} />
      <${NarrationField} game=${game} narration=${narration} />
      <div class="row">
        ${isStale || keep !== isKept
          ? html`<${Act} look="main" work=${() => game.change("turn", { draft: true, keep_dice: keep })}>${t("resolve-again")}<//>`
          : html`<${Act} look="main" work=${() => narration.send("publish")}>${t("publish")}<//>`}
        <${Act} work=${() => game.change("undo")}>${t("take-back")}<//>
      </div>
    <//>
    ${isReplay && isStale && html`<${Posting} game=${game} />`}
    ${board.is_draft && html`<${Fold} title=${t("draft-story")} open><${Post} html=${board.html} /><//>`}`;
}
