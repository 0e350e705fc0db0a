// Whose orders are in, and the ways to give them.

import { useState } from "preact/hooks";
import { get, post } from "../api/client";
import type { SchemaForm } from "../api/types";
import type { Mapping } from "../forms/data";
import { EntryForm } from "../forms/entries";
import { Act, Button } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useLoad } from "../ui/hooks";
import { Input } from "../ui/inputs";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import { Composer } from "./Composer";
import { type WithGame, allOrders, holdersOf, isOver } from "./game";
import { InWords } from "./InWords";
import { Thread } from "./Thread";
import type { Composing } from "./useComposer";

const MOST_HOLDERS_UNFOLDED = 4;
const SENT_MILLISECONDS = 900;

export function Orders({
  game,
  composer,
  onSent,
}: WithGame & { composer: Composing; onSent: () => void }) {
  const { board, me } = game;
  const [writer, setWriter] = useState<{ seat: string; name: string } | null>(null);
  const [isPasting, setPasting] = useState(false);
  if (composer.row) return <Composer game={game} composer={composer} onSent={onSent} />;
  const holders = holdersOf(allOrders(board));
  if (!holders.length) {
    return me.role === "player" ? (
      <p class="empty">{t(isOver(board) ? "game-over" : "no-orders-owed")}</p>
    ) : null;
  }
  return (
    <>
      {board.locked && <p class="banner">{board.locked}</p>}
      {me.role === "gm" && !board.locked && (
        <div>
          <Button onClick={() => setPasting(true)}>{t("thread")}</Button>
        </div>
      )}
      {isPasting && <Thread game={game} onClose={() => setPasting(false)} />}
      {holders.map(([seat, name]) => (
        <Seat
          key={seat}
          {...{ game, seat, name }}
          isFolded={holders.length > MOST_HOLDERS_UNFOLDED}
          choose={(actor) => composer.choose(actor)}
          write={() => setWriter({ seat, name })}
        />
      ))}
      {me.role === "player" && !board.locked && (
        <Fold title={t("word")}>
          <Word game={game} />
        </Fold>
      )}
      {writer && <InWords game={game} {...writer} onClose={() => setWriter(null)} />}
    </>
  );
}

/** It stands for a moment where the button was, so that a double tap lands on nothing else. */
export function useSentNote() {
  const [isShown, setShown] = useState(false);
  function show() {
    setShown(true);
    setTimeout(() => setShown(false), SENT_MILLISECONDS);
  }
  return [
    isShown && (
      <p class="sent" role="status">
        {t("order-taken")}
      </p>
    ),
    show,
  ] as const;
}

interface SeatProps extends WithGame {
  seat: string;
  name: string;
  isFolded: boolean;
  choose: (actor: string) => void;
  write: () => void;
}

function Seat({ game, seat, name, isFolded, choose, write }: SeatProps) {
  const { board, me } = game;
  const turn = board.last_turn + 1;
  const orders = allOrders(board).filter((order) => order.holder === seat);
  const missing = orders.filter((order) => order.status === "missing").length;
  const all = orders.filter((order) => order.status !== "optional").length;
  const count = (
    <span class={`tag ${missing ? "missing" : "given"}`}>
      {missing ? t("orders-count", { given: all - missing, all }) : t("orders-all-in")}
    </span>
  );
  const restHold = () =>
    post("/games/{game}/orders", game.at, { seat, turn, rest_hold: true }).then(game.reload);
  const body = (
    <>
      <ul class="orders">
        {orders.map((order) => (
          <li key={order.actor}>
            <button
              type="button"
              disabled={Boolean(board.locked)}
              onClick={() => choose(order.actor)}
            >
              <span class={`dot ${order.status}`} />
              <strong>{order.name}</strong>
              <small>{order.stage || t(`status-${order.status}`)}</small>
              {order.told && <span class="told">{order.told}</span>}
            </button>
          </li>
        ))}
      </ul>
      {!board.locked && (
        <div class="row">
          <Button onClick={write}>{t(me.role === "gm" ? "words-or-bot" : "in-words")}</Button>
          {missing > 1 && board.can_hold && <Act work={restHold}>{t("rest-hold")}</Act>}
        </div>
      )}
    </>
  );
  if (isFolded)
    return (
      <Fold
        title={
          <>
            {name} {count}
          </>
        }
      >
        {body}
      </Fold>
    );
  return (
    <Card title={me.role === "gm" ? name : t("orders-for", { turn })} aside={count}>
      {body}
    </Card>
  );
}

function Word({ game }: WithGame) {
  const [word, setWord] = useState(game.board.word ?? "");
  async function send() {
    const taken = await post("/games/{game}/orders", game.at, {
      turn: game.board.last_turn + 1,
      word,
    });
    tell(taken.faults, t("saved"));
  }
  return (
    <>
      <p class="faint">{t("word-help")}</p>
      <div class="row unbroken">
        <Input aria-label={t("word")} value={word} onChange={setWord} maxlength={200} />
        <Act work={send} disabled={!word}>
          {t("save")}
        </Act>
      </div>
    </>
  );
}

export function Amendments({ game }: WithGame) {
  const { board, shown } = game;
  const { data } = useLoad(
    () => (board.can_amend ? get("/games/{game}/amendments", { ...game.at, as: shown.as }) : null),
    [board.html, board.can_amend],
  );
  if (!board.can_amend || !data) return null;
  async function send({ filled }: SchemaForm, typed: Mapping) {
    // The post is offered for rewriting; one left as it was is no rewrite.
    const [first] = Object.keys(filled);
    const amendment = Object.fromEntries(
      Object.entries(typed).filter(([key, value]) => key === first || value !== filled[key]),
    );
    const done = await post("/games/{game}/amendments", game.at, {
      seat: shown.as,
      turn: board.last_turn,
      amendment,
    });
    tell(done.warnings, t("amended"));
    game.reload();
  }
  return (
    <Card title={t("amend", { turn: board.last_turn })}>
      {data.forms.map((entry) => (
        <Fold key={entry.title} title={entry.title}>
          <ul class="prices">
            {Object.values(entry.options)
              .flat()
              .filter(({ about }) => about)
              .map(({ label, note, about }) => (
                <li>
                  <strong>{label}</strong> <span class="tag">{note}</span>{" "}
                  <small class="faint">{about}</small>
                </li>
              ))}
          </ul>
          <EntryForm
            key={board.html}
            entry={entry}
            forms={data}
            send={(typed) => send(entry, typed)}
            verb={t("spend")}
          />
        </Fold>
      ))}
    </Card>
  );
}
