// The GM pastes several players' posts at once, and confirms each player's orders.

import { useState } from "preact/hooks";
import { post } from "../api/client";
import { Card, Dialog } from "../ui/containers";
import { useLoad, useRemembered } from "../ui/hooks";
import { Labelled, TextArea } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import type { WithGame } from "./game";
import { Readings } from "./Readings";

export function Thread({ game, onClose }: WithGame & { onClose: () => void }) {
  const [turn] = useState(game.board.last_turn + 1);
  const [text, setText] = useRemembered(`thread:${game.at.game}:${turn}`, "");
  const [taken, setTaken] = useState<string[]>([]);
  const [asked, setAsked] = useState(0);
  const thread = useLoad(
    () => (text.trim() ? post("/games/{game}/orders/thread", game.at, { text }) : null),
    [text, asked, taken.length],
    400,
  );
  const seats = text.trim() ? thread.data : null;
  return (
    <Dialog title={t("thread")} onClose={onClose}>
      <Labelled label={t("thread-label")} hint={t("thread-hint")}>
        <TextArea
          rows={6}
          value={text}
          onChange={(typed) => (setText(typed), setTaken([]))}
          autofocus
        />
      </Labelled>
      <Faults faults={thread.refusal?.faults} />
      {seats?.length === 0 && <p class="empty">{t("no-readings")}</p>}
      {seats?.map((found) => (
        <Card key={found.seat} title={found.name}>
          {taken.includes(found.seat) ? (
            <p class="sent">{t("order-taken")}</p>
          ) : (
            <Readings
              key={text}
              {...{ game, found, turn }}
              isStale={thread.loading}
              onTaken={() => setTaken([...taken, found.seat])}
              onRenamed={() => setAsked(asked + 1)}
            />
          )}
        </Card>
      ))}
    </Dialog>
  );
}
