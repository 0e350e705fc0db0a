// One game: the map, and beside it what this link may do.

import { useEffect, useRef, useState } from "preact/hooks";
import { get } from "../api/client";
import { Legend } from "../map/Legend";
import { Button, IconButton } from "../ui/buttons";
import { Card, Fold, Tabs } from "../ui/containers";
import { Bar } from "../ui/layout";
import { Post, Report } from "../ui/reports";
import { t } from "../ui/strings";
import { BackupTroubles } from "./Backups";
import { BattleMap } from "./BattleMap";
import { Briefing } from "./Briefing";
import { Changes, Live } from "./Changes";
import { Countdown, Deadline, MissedDeadline } from "./Deadline";
import { Dice } from "./Dice";
import { type Game, type WithGame, isOver, panelOf } from "./game";
import { Links } from "./Links";
import { Amendments, Orders, useSentNote } from "./Orders";
import { PieceCard } from "./PieceCard";
import { Downloads, Posting } from "./Posting";
import { Wordings } from "./Wordings";
import { ReplayCard, useReplay } from "./ReplayCard";
import { TurnControl } from "./TurnControl";
import { useComposer } from "./useComposer";
import { Stepper, Viewers } from "./Viewers";

type Tab = "turn" | "orders" | "live" | "story" | "players" | "changes" | "dice";

const TABS: Record<string, Tab[]> = {
  gm: ["turn", "story", "players", "changes", "dice"],
  player: ["orders", "story", "dice"],
  assistant: ["live", "story"],
  spectator: ["story", "dice"],
};

interface Props extends WithGame {
  isOnline: boolean;
  look: (to: Partial<Game["shown"]>) => void;
}

export function Table({ game, isOnline, look }: Props) {
  const { board, me } = game;
  const tabs = TABS[me.role]!;
  const [tab, setTab] = useState<Tab>(isOver(board) ? "story" : tabs[0]!);
  const [inspected, inspect] = useState<string | null>(null);
  const [sentNote, noteSent] = useSentNote();
  const replay = useReplay(game);
  const composer = useComposer(game, () => (setTab(tabs[0]!), replay.stop()));
  const lastTurn = useRef(board.last_turn);
  useEffect(() => {
    const isNew = board.last_turn > lastTurn.current && board.is_now;
    if (isNew && me.role === "player") setTab("story");
    if (isNew && ["player", "spectator"].includes(me.role)) replay.start();
    lastTurn.current = board.last_turn;
  }, [board.last_turn]);

  function lookAt(turn: number | null) {
    look({ turn });
    replay.stop();
    if (turn !== null) setTab("story");
  }
  const watch = () => (composer.isChanged || composer.choose(null), replay.start());

  function panel() {
    if (!board.is_now && (tab === "turn" || tab === "orders")) {
      return (
        <>
          <p class="faint">{t("in-the-past")}</p>
          <div>
            <Button onClick={() => lookAt(null)}>{t("to-now")}</Button>
          </div>
        </>
      );
    }
    const orders = <Orders game={game} composer={composer} onSent={noteSent} />;
    if (composer.row && tab === tabs[0]) return orders;
    if (tab === "orders")
      return (
        <>
          {orders}
          <Amendments game={game} />
        </>
      );
    if (tab === "turn")
      return (
        <>
          <MissedDeadline game={game} />
          <TurnControl game={game} />
          {orders}
        </>
      );
    if (tab === "players")
      return (
        <>
          <Links game={game} />
          <Deadline game={game} />
        </>
      );
    if (tab === "changes") return <Changes game={game} />;
    if (tab === "live") return <Live game={game} />;
    return tab === "dice" ? <Dice game={game} /> : <Story game={game} />;
  }

  const tools = (
    <>
      <Stepper board={board} lookAt={lookAt} />
      {board.turn > board.start_turn && (
        <IconButton label={t("watch")} onClick={watch}>
          ►
        </IconButton>
      )}
    </>
  );
  return (
    <>
      <Bar title={board.title} home={me.role === "gm"}>
        {me.role === "gm" ? (
          <Viewers
            viewers={panelOf(game).viewers}
            value={game.shown.as}
            onChange={(as) => look({ as })}
          />
        ) : (
          <span class="tag">
            {me.role === "assistant" ? t("role-assistant") : board.viewer.name}
          </span>
        )}
        {board.due && <Countdown due={board.due} />}
      </Bar>
      <main class={`table ${me.role}`}>
        <div class="scene">
          {!isOnline && (
            <p class="banner" role="status">
              {t("reconnecting")}
            </p>
          )}
          <Briefing
            game={game}
            watch={() => (setTab("story"), watch())}
            order={(actor) => composer.choose(actor)}
          />
          <BattleMap
            {...{ game, composer, inspected, inspect, tools }}
            frame={replay.frame}
            stopReplay={replay.stop}
          />
        </div>
        <div class="panel">
          {me.role === "gm" && (
            <BackupTroubles only={game.at.game} subject={panelOf(game).step} then={game.reload} />
          )}
          {board.verdict && <p class="verdict">{board.verdict}</p>}
          {board.fights.length > 0 && ["spectator", "player"].includes(me.role) && (
            <Card look="urgent fights" title={t("fights")}>
              {board.fights.map((html) => (
                <Post html={html} />
              ))}
            </Card>
          )}
          {replay.isOpen && <ReplayCard turn={board.turn} replay={replay} />}
          {inspected && <PieceCard game={game} id={inspected} onClose={() => inspect(null)} />}
          <Tabs tabs={tabs} current={tab} onChange={setTab}>
            {panel()}
          </Tabs>
          {!composer.row && sentNote}
        </div>
      </main>
    </>
  );
}

function Story({ game }: WithGame) {
  const { board, me, map } = game;
  const whose = { ...game.at, as: game.shown.as };
  return (
    <>
      {me.role === "gm" && !board.is_draft && <Posting game={game} />}
      <Post html={board.html} />
      {me.role === "player" && <Amendments game={game} />}
      {map.legend.length > 0 && (
        <Fold title={t("legend")}>
          <Legend map={map} />
        </Fold>
      )}
      {me.role === "gm" && (
        <Fold title={t("wordings")}>
          <Wordings game={game} />
        </Fold>
      )}
      <Fold title={t("downloads")}>
        <Downloads game={game} />
      </Fold>
      <Fold title={t("rules-of", { rules: board.rules_title })}>
        <Report load={() => get("/games/{game}/rules", whose)} inputs={[whose]} />
      </Fold>
    </>
  );
}
