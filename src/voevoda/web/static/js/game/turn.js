// The GM's way through a turn: resolve, give what it waits for, narrate, publish.

import { html, useState } from "../../vendor/preact-htm.js";
import { href } from "../kit/frame.js";
import { useRemembered } from "../kit/hooks.js";
import { Act, Card, Check, Fold, Labelled, Post, Select, TextArea } from "../kit/parts.js";
import { t } from "../kit/words.js";
import { Awaited, ForumDice } from "./changes.js";
import { bots } from "./orders.js";
import { Posting } from "./posting.js";

export function TurnControl({ game }) {
  const { board } = game;
  const { waiting, drafting, dice_wanted: dice } = board.backstage;
  if (dice) return html`<${ForumDice} game=${game} />`;
  if (waiting) return html`<${LiveResults} game=${game} />`;
  if (drafting) return html`<${Draft} key=${board.last_turn} game=${game} />`;
  const isOver = board.verdict || board.closed;
  return html`${!isOver && html`<${Resolve} game=${game} />`}<${Posting} game=${game} />
    ${isOver && !board.closed && html`<p class="faint">${t("close-now")}</p>`}`;
}

function Resolve({ game }) {
  const [bot, setBot] = useState(null);
  const [ask, setAsk] = useRemembered(`ask:${game.name}`, false);
  const silent = [...new Set(game.board.orders.filter((o) => o.status === "missing").map((o) => o.holder_name))];
  const resolve = (draft) => () => game.change("turn", { draft, ask, bot });
  const question = silent.length && !bot && t("publish-anyway", { names: silent.join(", ") });
  return html`<${Card} title=${t("turn-number", { turn: game.board.last_turn + 1 })}>
    ${silent.length > 0 && html`<${Labelled} label=${t("missing-orders")}>
      <${Select} options=${[{ value: null, label: t("missing-hold") }, ...bots()]} value=${bot} onChange=${setBot} /><//>`}
    <${Check} checked=${ask} onChange=${setAsk}>${t("ask-dice")}<//>
    <div class="row">
      <${Act} look="main" work=${resolve(true)}>${t("resolve")}<//>
      <${Act} work=${resolve(false)} confirm=${question}>${t("resolve-publish")}<//>
    </div>
  <//>`;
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
  const turn = board.last_turn + 1;
  const [kept, keep] = useRemembered(`narration:${game.name}`, null);
  const text = kept?.turn === turn ? kept.text : board.backstage.narration;
  async function publish() {
    await game.change("publish", { text });
    keep(null);
  }
  return html`<${Card} look="urgent" title=${t("draft-of", { turn })}>
      <p class="faint">${t(board.backstage.stale_draft ? "draft-stale" : "draft-help")}</p>
      <${Labelled} label=${t("narration")}>
        <${TextArea} rows="4" value=${text} onChange=${(typed) => keep({ turn, text: typed })} />
      <//>
      <div class="row">
        ${board.backstage.stale_draft
          ? html`<${Act} look="main" work=${() => game.change("turn", { draft: true })}>${t("resolve-again")}<//>`
          : html`<${Act} look="main" work=${publish}>${t("publish")}<//>`}
        <${Act} work=${() => game.change("undo")}>${t("take-back")}<//>
      </div>
    <//>
    ${board.is_draft && html`<${Fold} title=${t("draft-story")} open><${Post} html=${board.html} /><//>`}`;
}
