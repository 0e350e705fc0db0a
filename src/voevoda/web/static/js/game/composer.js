// One unit's order, built from the legal choices, by the form or by tapping the map.

import { html, useEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { Pair } from "../forms/controls.js";
import { post } from "../kit/api.js";
import { useAction, useLoad } from "../kit/hooks.js";
import { Button, Card, Faults, Post, Select, Waiting, same, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

const MOST_BUTTONS = 12; // more options than this go in a list
const MOST_NUMBERS = 300;

export const allOrders = (board) => [...board.orders, ...board.optional_orders];

export function useComposer(game, onChoose) {
  const { board, path } = game;
  const [draft, setDraft] = useState({ actor: null, answers: {}, focus: null });
  const open = board.locked ? [] : allOrders(board);
  const status = open.find((order) => order.actor === draft.actor);
  const asked = status && { seat: status.holder, actor: status.actor, answers: draft.answers };
  const loaded = useLoad(
    async () => asked && { actor: asked.actor, ...(await post(`${path}/form`, asked)) },
    [asked, board.html, board.orders],
  );
  const form = status && loaded.data?.actor === status.actor ? loaded.data : null;
  const fields = form?.fields ?? [];
  useEffect(() => setDraft({ actor: null, answers: {}, focus: null }), [board.last_turn]);

  function choose(actor) {
    setDraft({ actor, answers: {}, focus: null });
    if (actor !== null) onChoose();
  }
  const answer = (key, value) => setDraft((last) => ({ ...last, answers: { ...last.answers, [key]: value }, focus: null }));

  // A tap goes to the field that was last touched, else to the one that waits, else to the first.
  const rank = (f) => (f.key === draft.focus ? 0 : f.value !== null ? 3 : f.optional ? 2 : 1);
  const onMap = fields.filter((f) => ["unit", "cell", "point"].includes(f.kind)).sort((a, b) => rank(a) - rank(b));
  const offered = new Map();
  for (const field of [...onMap].reverse()) {
    for (const option of field.options) offered.set(JSON.stringify(option.value), field);
  }
  const pointField = onMap.find((field) => field.kind === "point");
  const isPointNext = pointField && pointField === onMap[0];
  const chosenIn = (pick) => onMap.find((field) => same(field.value, pick));

  const map = {
    look(pick) {
      if (chosenIn(pick)) return "chosen";
      if (pick === status?.actor) return "acting";
      if (isPointNext) return null;
      if (offered.has(JSON.stringify(pick))) return Array.isArray(pick) ? "reach" : "target";
      const order = open.find(({ actor }) => actor === pick);
      return order && (order.status === "missing" && !status ? "owing" : "own");
    },
    onPick(pick) {
      const field = offered.get(JSON.stringify(pick));
      if (chosenIn(pick)) answer(chosenIn(pick).key, null);
      else if (field) answer(field.key, pick);
      else choose(pick === status?.actor ? null : pick);
    },
    onPoint: pointField && ((point) => answer(pointField.key, point)),
    pins: onMap.filter((field) => field.kind === "point" && field.value).map((field) => field.value),
  };
  const focus = (key) => setDraft((last) => ({ ...last, focus: key }));
  return { status, form, loaded, answers: draft.answers, choose, answer, focus, map };
}

export function Composer({ game, composer }) {
  const { status, form, loaded, choose } = composer;
  const action = useAction();
  const heading = useRef();
  useEffect(() => heading.current.focus({ preventScroll: true }), [status.actor]);
  const given = form?.ok && { seat: status.holder, orders: { [status.actor]: form.order } };

  async function handIn() {
    const taken = await post(`${game.path}/orders`, { ...given, turn: game.board.last_turn + 1 });
    tell(taken.faults.length ? taken.faults : t("order-taken"));
    const owed = game.board.orders.filter((order) => order.status === "missing" && order.holder === status.holder);
    choose(owed.find((order) => order.actor !== status.actor)?.actor ?? null);
    game.reload();
  }

  const back = html`<${Button} look="quiet" onClick=${() => choose(null)}>${t("all-orders")}<//>`;
  return html`<${Card} look="composer" title=${status.name} aside=${back}>
    <div ref=${heading} tabindex="-1" class="faint">
      ${[status.stage, status.told && t("order-now", { order: status.told })].filter(Boolean).join(" · ") || t("compose-help")}
    </div>
    <div class="stack" aria-busy=${loaded.loading}>
      ${form?.fields.map((field) => html`<${Question} key=${field.key} field=${field} composer=${composer} />`)}
      ${!form && !loaded.refusal && html`<${Waiting} />`}
    </div>
    <div class="stack sticky-foot">
      ${given && html`<${OrderOdds} path=${game.path} given=${given} comparable=${form.comparable} />`}
      <div class="stack close sending ${given ? "ready" : ""}">
        ${form?.told && html`<p class="told">${form.told}</p>`}
        <${Faults} faults=${[...(loaded.refusal?.faults ?? form?.faults ?? []), ...action.faults]} brief />
        <${Button} look="main" disabled=${!given || loaded.loading} busy=${action.busy} onClick=${() => action.run(handIn)}>
          ${t("hand-in")}
        <//>
      </div>
    </div>
  <//>`;
}

function Question({ field, composer }) {
  const set = (value) => composer.answer(field.key, value ?? null);
  const [least, most] = field.bounds;
  const isCounted = field.kind === "number" && most - least < MOST_NUMBERS;
  const options = isCounted
    ? Array.from({ length: most - least + 1 }, (_, n) => ({ value: least + n, label: String(least + n) }))
    : field.options;

  let control;
  if (field.kind === "point") {
    control = html`<div class="row"><${Pair} label=${field.prompt} value=${composer.answers[field.key]} set=${set} />
      <span class="faint">${t("or-tap")}</span></div>`;
  } else if (!options.length) {
    control = html`<input type="number" min=${least} max=${most} aria-label=${field.prompt} placeholder="${least} … ${most}"
      value=${composer.answers[field.key] ?? ""} onInput=${(e) => set(e.target.value ? Number(e.target.value) : null)} />`;
  } else if (options.length > MOST_BUTTONS || field.kind === "cell") {
    const listed = options.map(({ value, label, note }) => ({ value, label: note ? `${label} (${note})` : label }));
    const unset = { value: null, label: field.kind === "cell" ? t("tap-a-cell") : "—" };
    control = html`<${Select} aria-label=${field.prompt} options=${[unset, ...listed]} value=${field.value} onChange=${set} />`;
  } else {
    control = html`<div class="row tight">${options.map(({ value, label, note }) => {
      const isChosen = same(value, field.value);
      return html`<button type="button" class="chip" aria-pressed=${isChosen} onClick=${() => set(isChosen ? null : value)}>
        ${label}${note && html` <small>${note}</small>`}</button>`;
    })}</div>`;
  }
  const isOwed = field.value === null && !field.optional;
  const about = field.options.find(({ value }) => same(value, field.value))?.about;
  return html`<fieldset class=${isOwed ? "owed" : ""} onfocusin=${() => composer.focus(field.key)}>
    <legend>${field.prompt}</legend>${control}${about && html`<p class="faint">${about}</p>`}
  </fieldset>`;
}

export function OrderOdds({ path, given, comparable = false }) {
  const [compared, setCompared] = useState(null);
  const compare = same(compared, given);
  const odds = useLoad(() => post(`${path}/orders/odds`, { ...given, compare }), [given, compare], 250);
  if (odds.loading) return html`<${Waiting} text=${t("counting")} />`;
  if (odds.refusal) return html`<p class="faint">${odds.refusal.message}</p>`;
  return html`<div class="odds"><${Post} html=${odds.data.html} /></div>
    ${comparable && !compare && html`<${Button} onClick=${() => setCompared(given)}>${t("best-split")}<//>`}`;
}
