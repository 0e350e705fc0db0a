// The GM's own text for a turn. What he types stays in this browser until it is saved.

import type { Fault } from "../api/types";
import { Button } from "../ui/buttons";
import { useRemembered } from "../ui/hooks";
import { Labelled, TextArea } from "../ui/inputs";
import { t } from "../ui/strings";
import { type Game, type WithGame, panelOf } from "./game";

interface Kept {
  turn: number;
  text: string;
  /** The stored text that he began from, so that the server can tell if another page changed it. */
  was: string;
}

type Send = (body: {
  step: number;
  text: string;
  was: string;
}) => Promise<{ warnings: Fault[] } | null>;

export function useNarration(game: Game, turn: number) {
  const stored = panelOf(game).narration;
  const [kept, keep] = useRemembered<Kept | null>(`narration:${game.at.game}`, null);
  const { text, was } = kept?.turn === turn ? kept : { text: stored, was: stored };
  return {
    text,
    rival: was === stored ? null : stored,
    type: (typed: string) => keep({ turn, text: typed, was }),
    choose: (chosen: string) => keep({ turn, text: chosen, was: stored }),
    async send(send: Send, news?: string) {
      await game.change((step) => send({ step, text, was }), news);
      keep(null);
    },
  };
}

export function NarrationField({
  game,
  narration,
}: WithGame & { narration: ReturnType<typeof useNarration> }) {
  const { text, rival, type, choose } = narration;
  const earlier = !text && panelOf(game).earlier_narration;
  return (
    <>
      <Labelled label={t("narration")}>
        <TextArea rows={4} value={text} onChange={type} />
      </Labelled>
      {rival !== null && (
        <>
          <p class="banner">{t("narration-rival")}</p>
          <p class="told quoted">{rival}</p>
          <div class="row">
            <Button onClick={() => choose(rival)}>{t("narration-take")}</Button>
            <Button onClick={() => choose(text)}>{t("narration-mine")}</Button>
          </div>
        </>
      )}
      {earlier && (
        <>
          <p class="faint">{t("narration-earlier")}</p>
          <p class="told quoted">{earlier}</p>
          <div>
            <Button onClick={() => choose(earlier)}>{t("narration-take")}</Button>
          </div>
        </>
      )}
    </>
  );
}
