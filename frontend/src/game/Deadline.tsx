// The time left, and the GM's terms for it.

import { useState } from "preact/hooks";
import { type Body, now, plainFault, put, remove } from "../api/client";
import type { Board } from "../api/types";
import { Field } from "../forms/Fields";
import { Act } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useInterval, useRedraw } from "../ui/hooks";
import { Input, Labelled, Select } from "../ui/inputs";
import { moment, t } from "../ui/strings";
import { tell } from "../ui/toast";
import { type WithGame, bots, holdersOf, isOver, panelOf } from "./game";

const HOUR = 3600;
const DAY = 24 * HOUR;
const LONGEST = { grace_minutes: 10_080, every_hours: 8760 };

type Terms = Required<Body<"/games/{game}/deadline", "put">>;
type Policy = Terms["silent"];

export function span(seconds: number) {
  const whole = Math.ceil(seconds);
  const [days = 0, hours = 0, minutes = 0] = [
    whole / DAY,
    (whole % DAY) / HOUR,
    (whole % HOUR) / 60,
  ].map(Math.floor);
  if (days) return t("days-hours", { days, hours });
  if (hours) return t("hours-minutes", { hours, minutes });
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

export function Countdown({ due }: { due: NonNullable<Board["due"]> }) {
  useInterval(useRedraw(), 1000);
  const [left, grace] = [due.at - now(), due.closes - now()];
  const text =
    left > 0
      ? t("time-left", { time: span(left) })
      : grace > 0
        ? t("grace-left", { time: span(grace) })
        : t("time-up");
  return (
    <span class={`tag ${left < HOUR ? "missing" : ""}`} role="timer" title={moment(due.at)}>
      {text}
    </span>
  );
}

function localTime(seconds: number) {
  const shift = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - shift) * 1000).toISOString().slice(0, 16);
}

export function MissedDeadline({ game }: WithGame) {
  const { deadline } = panelOf(game);
  return deadline?.missed ? (
    <p class="banner">{t(deadline.every_hours ? "deadline-put-off" : "deadline-missed")}</p>
  ) : null;
}

export function Deadline({ game }: WithGame) {
  const { board } = game;
  const { deadline: stored, viewers } = panelOf(game);
  const [changes, setChanges] = useState<Partial<Terms>>({});
  if (isOver(board)) return null;

  const terms: Terms = {
    at: stored?.at ?? Math.ceil((now() + DAY) / HOUR) * HOUR,
    grace_minutes: stored?.grace_minutes ?? 15,
    every_hours: stored?.every_hours ?? null,
    silent: stored?.silent ?? "wait",
    seats: stored?.seats ?? {},
    bot: stored?.bot ?? "default",
    then: stored?.then ?? "leave",
    ...changes,
  };
  const set = (changed: Partial<Terms>) => setChanges({ ...changes, ...changed });
  const policies = (["wait", "standing", "bot"] as const).map((value) => ({
    value,
    label: t(`silent-${value}`),
  }));
  const ends = (["leave", "draft", "publish"] as const).map((value) => ({
    value,
    label: t(`then-${value}`),
  }));
  const keys = ["grace_minutes", "every_hours"] as const;
  const isBad = (value: unknown, most: number) =>
    value != null && !(typeof value === "number" && value >= 0 && value <= most);
  const faults = keys
    .filter((key) => isBad(terms[key], LONGEST[key]))
    .map((key) => ({ ...plainFault(t("want-number", { most: LONGEST[key] })), path: [key] }));

  async function save() {
    if (terms.at < now() && !confirm(t("deadline-past"))) return;
    const seats = Object.entries(terms.seats).filter(
      ([seat, policy]) => policy && viewers.some(({ id }) => id === seat),
    );
    const numbers = {
      grace_minutes: Math.ceil(terms.grace_minutes ?? 0),
      every_hours: terms.every_hours || null,
    };
    await put("/games/{game}/deadline", game.at, {
      ...terms,
      ...numbers,
      seats: Object.fromEntries(seats),
    });
    setChanges({});
    tell([], t("saved"));
    game.reload();
  }

  return (
    <Card
      title={t("deadline")}
      aside={<span class="tag">{board.due ? moment(board.due.at) : t("no-deadline")}</span>}
    >
      <MissedDeadline game={game} />
      <Labelled label={t("deadline-at", { turn: board.last_turn + 1 })}>
        <Input
          type="datetime-local"
          value={localTime(terms.at)}
          onChange={(text) => text && set({ at: +new Date(text) / 1000 })}
        />
      </Labelled>
      <div class="fields">
        {keys.map((key) => (
          <Field
            schema={{ type: "number", minimum: 0 }}
            title={t(key === "every_hours" ? "repeat" : "grace")}
            value={terms[key]}
            set={(value) => set({ [key]: value ?? null })}
            path={[key]}
            form={{ faults }}
          />
        ))}
      </div>
      <Labelled label={t("silent")}>
        <Select options={policies} value={terms.silent} onChange={(silent) => set({ silent })} />
      </Labelled>
      <Fold title={t("silent-each")} open={Object.keys(terms.seats).length > 0}>
        {holdersOf(board.orders).map(([seat, name]) => (
          <Labelled label={name}>
            <Select<Policy | undefined>
              options={[{ value: undefined, label: t("silent-same") }, ...policies]}
              value={terms.seats[seat]}
              onChange={(policy) => set({ seats: { ...terms.seats, [seat]: policy! } })}
            />
          </Labelled>
        ))}
      </Fold>
      {[terms.silent, ...Object.values(terms.seats)].includes("bot") && (
        <Labelled label={t("bot")}>
          <Select options={bots()} value={terms.bot} onChange={(bot) => set({ bot })} />
        </Labelled>
      )}
      <Labelled label={t("then")}>
        <Select options={ends} value={terms.then} onChange={(then) => set({ then })} />
      </Labelled>
      <div class="row">
        <Act look="main" disabled={faults.length > 0} work={save}>
          {t("deadline-set")}
        </Act>
        {stored && (
          <Act work={() => remove("/games/{game}/deadline", game.at).then(game.reload)}>
            {t("deadline-clear")}
          </Act>
        )}
      </div>
    </Card>
  );
}
