// The time left, and the GM's terms for it.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { Figure } from "../forms/controls.js";
import { drop, now, put } from "../kit/api.js";
import { Act, Card, Fold, Input, Labelled, Select, tell } from "../kit/components.js";
import { moment, t } from "../kit/strings.js";
import { bots } from "./orders.js";

const HOUR = 3600;
const DAY = 24 * HOUR;

function span(seconds) {
  const whole = Math.ceil(seconds);
  const [days, hours, minutes] = [whole / DAY, (whole % DAY) / HOUR, (whole % HOUR) / 60].map(Math.floor);
  if (days) return t("days-hours", { days, hours });
  if (hours) return t("hours-minutes", { hours, minutes });
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

export function Countdown({ due }) {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((n) => n + 1), 1000);
    return () => clearInterval(timer);
  }, []);
  const [left, grace] = [due.at - now(), due.closes - now()];
  const text = left > 0 ? t("time-left", { time: span(left) }) : grace > 0 ? t("grace-left", { time: span(grace) }) : t("time-up");
  return html`<span class="tag ${left < HOUR ? "missing" : ""}" role="timer" title=${moment(due.at)}>${text}</span>`;
}

function localTime(seconds) {
  const shift = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - shift) * 1000).toISOString().slice(0, 16);
}

export function MissedDeadline({ board }) {
  const { missed, every_hours: repeats } = board.backstage.deadline ?? {};
  return missed && html`<p class="banner">${t(repeats ? "deadline-put-off" : "deadline-missed")}</p>`;
}

export function Deadline({ game }) {
  const { board, path } = game;
  const stored = board.backstage.deadline;
  const [changes, setChanges] = useState({});
  if (board.verdict || board.closed) return null;

  const usual = { at: Math.ceil((now() + DAY) / HOUR) * HOUR, grace_minutes: 15, every_hours: null,
    silent: "wait", seats: {}, bot: "default", then: "leave" };
  const terms = { ...Object.fromEntries(Object.keys(usual).map((key) => [key, (stored ?? usual)[key]])), ...changes };
  const set = (key) => (value) => setChanges({ ...changes, [key]: value });
  const fates = ["wait", "standing", "bot"].map((value) => ({ value, label: t(`silent-${value}`) }));
  const ends = ["leave", "draft", "publish"].map((value) => ({ value, label: t(`then-${value}`) }));
  const holders = new Map(board.orders.map((order) => [order.holder, order.holder_name]));
  const present = new Set(board.backstage.viewers.map((viewer) => viewer.id));

  async function save() {
    if (terms.at < now() && !confirm(t("deadline-past"))) return;
    const seats = Object.fromEntries(Object.entries(terms.seats).filter(([seat, fate]) => fate && present.has(seat)));
    await put(`${path}/deadline`, { ...terms, seats });
    setChanges({});
    tell(t("saved"));
    game.reload();
  }
  const clear = async () => (await drop(`${path}/deadline`), game.reload());

  return html`<${Card} title=${t("deadline")} aside=${html`<span class="tag">${board.due ? moment(board.due.at) : t("no-deadline")}</span>`}>
    <${MissedDeadline} board=${board} />
    <${Labelled} label=${t("deadline-at", { turn: board.last_turn + 1 })}>
      <${Input} type="datetime-local" value=${localTime(terms.at)} onChange=${(text) => text && set("at")(new Date(text) / 1000)} />
    <//>
    <div class="fields">
      <${Labelled} label=${t("grace")}><${Figure} value=${terms.grace_minutes} set=${set("grace_minutes")} /><//>
      <${Labelled} label=${t("repeat")}><${Figure} value=${terms.every_hours} set=${set("every_hours")} /><//>
    </div>
    <${Labelled} label=${t("silent")}><${Select} options=${fates} value=${terms.silent} onChange=${set("silent")} /><//>
    <${Fold} title=${t("silent-each")} open=${Object.keys(terms.seats).length > 0}>
      ${[...holders].map(([seat, name]) => html`<${Labelled} label=${name}>
        <${Select} options=${[{ value: undefined, label: t("silent-same") }, ...fates]} value=${terms.seats[seat]}
          onChange=${(fate) => set("seats")({ ...terms.seats, [seat]: fate })} /><//>`)}
    <//>
    ${[terms.silent, ...Object.values(terms.seats)].includes("bot") && html`<${Labelled} label=${t("bot")}>
      <${Select} options=${bots()} value=${terms.bot} onChange=${set("bot")} /><//>`}
    <${Labelled} label=${t("then")}><${Select} options=${ends} value=${terms.then} onChange=${set("then")} /><//>
    <div class="row"><${Act} look="main" work=${save}>${t("deadline-set")}<//>
      ${stored && html`<${Act} work=${clear}>${t("deadline-clear")}<//>`}</div>
  <//>`;
}
