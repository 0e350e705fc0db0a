// The GM's way through a turn: resolve, give what it waits for, narrate, publish.

import { useState } from "preact/hooks";
import { type Body, type Refusal, post, put } from "../api/client";
import { Act } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { Check, Labelled, Select } from "../ui/inputs";
import { href } from "../ui/layout";
import { Post } from "../ui/reports";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import { Awaited, UndoneEntries } from "./Changes";
import { EnteredDice, ForumDice } from "./ForumDice";
import { type Bot, type Game, type WithGame, bots, isOver, panelOf } from "./game";
import { NarrationField, useNarration } from "./Narration";
import { Posting } from "./Posting";

const resolve = (game: Game, how: Omit<Body<"/games/{game}/turn", "post">, "step">) =>
  game.change((step) => post("/games/{game}/turn", game.at, { ...how, step }));

export function TurnControl({ game }: WithGame) {
  const { board } = game;
  const { waiting, drafting, dice_wanted: dice } = panelOf(game);
  const entered = <EnteredDice key="entered" game={game} />;
  const undone = <UndoneEntries key="undone" game={game} />;
  if (dice)
    return (
      <>
        <ForumDice game={game} />
        {entered}
      </>
    );
  if (waiting)
    return (
      <>
        <LiveResults game={game} />
        {undone}
        {entered}
      </>
    );
  if (drafting)
    return (
      <>
        <Draft key={board.last_turn} game={game} />
        {entered}
      </>
    );
  return (
    <>
      {!isOver(board) && (
        <>
          <Resolve key={board.last_turn} game={game} />
          {undone}
          {entered}
        </>
      )}
      <Posting game={game} />
      {board.verdict && !board.closed && <p class="faint">{t("close-now")}</p>}
    </>
  );
}

function Resolve({ game }: WithGame) {
  const { owing, has_no_orders: isEmpty, forum_dice: forum } = panelOf(game);
  const [bot, setBot] = useState<Bot | null>(null);
  const [ticked, setTicked] = useState<boolean | null>(null); // until the server has it
  const [keep, setKeep] = useState(false);
  function chooseDice(chosen: boolean) {
    setTicked(chosen);
    put("/games/{game}/dice/source", game.at, { forum: chosen }).then(
      game.reload,
      (refusal: Refusal) => {
        tell(refusal.faults);
        setTicked(null);
      },
    );
  }
  if (ticked === forum) setTicked(null);

  const empty = isEmpty && !bot && t("resolve-empty");
  const missing = owing.length > 0 && !bot && t("publish-anyway", { names: owing.join(", ") });
  const work = (draft: boolean) => () =>
    resolve(game, { draft, bot, no_orders: Boolean(empty), keep_dice: keep });
  return (
    <Card title={t("turn-number", { turn: game.board.last_turn + 1 })}>
      <KeepDice game={game} keep={keep} setKeep={setKeep} />
      {owing.length > 0 && (
        <Labelled label={t("missing-orders")}>
          <Select
            options={[{ value: null, label: t("missing-hold") }, ...bots()]}
            value={bot}
            onChange={setBot}
          />
        </Labelled>
      )}
      <Check checked={ticked ?? forum} onChange={chooseDice}>
        {t("ask-dice")}
      </Check>
      <div class="row">
        <Act look="main" disabled={ticked !== null} work={work(true)} confirm={empty}>
          {t("resolve")}
        </Act>
        <Act disabled={ticked !== null} work={work(false)} confirm={empty || missing}>
          {t("resolve-publish")}
        </Act>
      </div>
    </Card>
  );
}

function KeepDice({
  game,
  keep,
  setKeep,
}: WithGame & { keep: boolean; setKeep: (keep: boolean) => void }) {
  if (!panelOf(game).is_replay) return null;
  return (
    <>
      <p class="faint">{t("replay-help")}</p>
      <Check checked={keep} onChange={setKeep}>
        {t("replay-keep")}
      </Check>
    </>
  );
}

function LiveResults({ game }: WithGame) {
  return (
    <Card look="urgent" title={t("turn-waits", { turn: game.board.last_turn + 1 })}>
      <Awaited game={game} />
      <div class="row">
        <Act look="main" work={() => resolve(game, { draft: panelOf(game).drafting })}>
          {t("go-on")}
        </Act>
        <a class="button" href={href("games", game.at.game, "cards")}>
          {t("print-cards")}
        </a>
      </div>
    </Card>
  );
}

function Draft({ game }: WithGame) {
  const { board } = game;
  const { stale_draft: isStale, is_replay: isReplay, keeps_dice: isKept } = panelOf(game);
  const turn = board.last_turn + 1;
  const narration = useNarration(game, turn);
  const [keep, setKeep] = useState(isKept);
  const publish = () => narration.send((body) => post("/games/{game}/publish", game.at, body));
  return (
    <>
      <Card look="urgent" title={t("draft-of", { turn })}>
        {!isReplay && <p class="faint">{t(isStale ? "draft-stale" : "draft-help")}</p>}
        <KeepDice game={game} keep={keep} setKeep={setKeep} />
        <NarrationField game={game} narration={narration} />
        <div class="row">
          {isStale || keep !== isKept ? (
            <Act look="main" work={() => resolve(game, { draft: true, keep_dice: keep })}>
              {t("resolve-again")}
            </Act>
          ) : (
            <Act look="main" work={publish}>
              {t("publish")}
            </Act>
          )}
          <Act work={() => game.change((step) => post("/games/{game}/undo", game.at, { step }))}>
            {t("take-back")}
          </Act>
        </div>
      </Card>
      {isReplay && isStale && <Posting game={game} />}
      {board.is_draft && (
        <Fold title={t("draft-story")} open>
          <Post html={board.html} />
        </Fold>
      )}
    </>
  );
}
