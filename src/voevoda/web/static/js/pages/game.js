// One game: the map at the centre, and beside it what this link may do.

import { html, useEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { BackupTroubles, Restore, isDamage } from "../game/backups.js";
import { Changes, Live } from "../game/changes.js";
import { useComposer } from "../game/composer.js";
import { Countdown, Deadline, MissedDeadline } from "../game/deadline.js";
import { Dice } from "../game/dice.js";
import { Links } from "../game/links.js";
import { Amendments, Orders } from "../game/orders.js";
import { Downloads, Posting } from "../game/posting.js";
import { TurnControl } from "../game/turn.js";
import { follow, gamePath, get, post } from "../kit/api.js";
import { Bar, Trouble } from "../kit/layout.js";
import { useLoad } from "../kit/hooks.js";
import { BattleMap } from "../kit/map.js";
import { Button, Fold, Post, Report, Select, Tabs, Waiting, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

const TABS = {
  gm: ["turn", "story", "players", "changes", "dice"],
  player: ["orders", "story", "dice"],
  assistant: ["live", "story"],
  spectator: ["story", "dice"],
};

export function GamePage({ name, me }) {
  const path = gamePath(name);
  const [query, setQuery] = useState({ as: null, turn: null });
  const [online, setOnline] = useState(true);
  const loaded = useLoad(async () => {
    const [board, picture] = await Promise.all([get(`${path}/board`, query), get(`${path}/scene`, query)]);
    return { board, picture };
  }, [query]);
  useEffect(() => follow(`${path}/events`, loaded.reload, setOnline), []);
  // An undo or an entry may take away the turn or the seat that is being looked at.
  const isLost = loaded.refusal?.status === 422 && (query.as !== null || query.turn !== null);
  useEffect(() => void (isLost && setQuery({ as: null, turn: null })), [isLost]);

  const isBroken = isDamage(loaded.refusal);
  if (isBroken || (loaded.refusal && !isLost && (!loaded.data || [401, 403, 404].includes(loaded.refusal.status)))) {
    return html`<${Trouble} refusal=${loaded.refusal} home=${me.role === "gm"} retry=${loaded.reload}
      remedy=${isBroken && me.role === "gm" && html`<${Restore} name=${name} then=${loaded.reload} />`} />`;
  }
  if (!loaded.data) return html`<${Waiting} />`;

  const { board, picture } = loaded.data;
  // Sends a change with the step that this page has seen, so that it can't be made twice.
  async function change(route, body = {}, news = null) {
    try {
      const answer = await post(`${path}/${route}`, { step: board.backstage.step, ...body });
      tell(answer?.warnings.length ? answer.warnings : news);
      return answer;
    } finally {
      loaded.reload();
    }
  }
  const game = { name, path, me, board, picture, query, change, reload: loaded.reload };
  return html`<${Table} game=${game} online=${online} look=${(to) => setQuery({ ...query, ...to })} />`;
}

function Table({ game, online, look }) {
  const { board, me } = game;
  const [tab, setTab] = useState(board.verdict || board.closed ? "story" : TABS[me.role][0]);
  const composer = useComposer(game, () => setTab(TABS[me.role][0]));
  const lastTurn = useRef(board.last_turn);
  useEffect(() => {
    if (me.role === "player" && board.last_turn > lastTurn.current) setTab("story");
    lastTurn.current = board.last_turn;
  }, [board.last_turn]);

  function lookAt(turn) {
    look({ turn });
    if (turn !== null) setTab("story");
  }

  const tabs = TABS[me.role].map((key) => [key, t(`tab-${key}`)]);
  return html`
    <${Bar} title=${board.title} home=${me.role === "gm"}>
      ${me.role === "gm" ? html`<${Viewers} game=${game} look=${look} />` : html`<span class="tag">${me.role === "assistant" ? t("role-assistant") : board.viewer.name}</span>`}
      ${board.due && html`<${Countdown} due=${board.due} />`}
    <//>
    ${!online && html`<p class="banner" role="status">${t("reconnecting")}</p>`}
    <main class="table ${me.role}">
      <${BattleMap} picture=${game.picture} ...${composer.map}><${Stepper} board=${board} lookAt=${lookAt} /><//>
      <div class="panel">
        ${me.role === "gm" && html`<${BackupTroubles} only=${game.name} version=${board.backstage.step} then=${game.reload} />`}
        ${board.verdict && html`<p class="verdict">${board.verdict}</p>`}
        <${Tabs} tabs=${tabs} current=${tab} onChange=${setTab}>
          ${!board.is_now && ["turn", "orders"].includes(tab)
            ? html`<p class="faint">${t("in-the-past")}</p><div><${Button} onClick=${() => lookAt(null)}>${t("to-now")}<//></div>`
            : html`<${Panel} key=${tab} tab=${tab} game=${game} composer=${composer} setTab=${setTab} />`}
        <//>
      </div>
    </main>`;
}

function Panel({ tab, game, composer, setTab }) {
  const { board, me, path } = game;
  const orders = html`<${Orders} game=${game} composer=${composer} />`;
  if (tab === "orders") return html`${orders}<${Amendments} game=${game} />`;
  if (tab === "turn") return composer.status ? orders : html`<${MissedDeadline} board=${board} /><${TurnControl} game=${game} />${orders}`;
  if (tab === "players") return html`<${Links} game=${game} /><${Deadline} game=${game} />`;
  if (tab === "changes") return html`<${Changes} game=${game} />`;
  if (tab === "live") return html`<${Live} game=${game} />`;
  if (tab === "dice") return html`<${Dice} game=${game} />`;
  const isOwed = me.role === "player" && !board.locked && board.orders.some((o) => o.status === "missing");
  return html`
    ${isOwed && html`<${Button} look="main" onClick=${() => setTab("orders")}>${t("to-orders", { turn: board.last_turn + 1 })}<//>`}
    ${me.role === "gm" && !board.is_draft && html`<${Posting} game=${game} />`}
    <${Post} html=${board.html} />
    ${me.role === "player" && html`<${Amendments} game=${game} />`}
    <${Fold} title=${t("downloads")}><${Downloads} game=${game} /><//>
    <${Fold} title=${t("rules-of", { rules: board.rules_title })}><${Report} key=${board.viewer.id} load=${() => get(`${path}/rules`, { as: game.query.as })} /><//>`;
}

function Viewers({ game, look }) {
  const viewers = game.board.backstage.viewers.map(({ id, name }) => ({ value: id, label: t("view-as", { name }) }));
  const options = [{ value: null, label: t("view-as-gm") }, ...viewers, { value: "public", label: t("view-as-public") }];
  return html`<${Select} aria-label=${t("viewer")} options=${options} value=${game.query.as} onChange=${(as) => look({ as })} />`;
}

function Stepper({ board, lookAt }) {
  const { turn, start_turn: start, last_turn: last, is_draft: isDraft, is_now: isNow } = board;
  const name = isDraft ? t("draft-of", { turn }) : turn ? t("after-turn", { turn }) : t("the-start");
  const hasDraft = board.backstage?.drafting && board.viewer.id === "gm";
  return html`<div class="row tight unbroken stepper">
    <button type="button" class="quiet" aria-label=${t("earlier")} disabled=${turn === start} onClick=${() => lookAt(turn - 1)}>‹</button>
    <strong class=${isDraft ? "tag missing" : ""}>${name}</strong>
    <button type="button" class="quiet" aria-label=${t("later")} disabled=${isNow}
      onClick=${() => lookAt(turn + 1 >= last + (hasDraft ? 1 : 0) ? null : turn + 1)}>›</button>
  </div>`;
}
