// A turn's story, step by step, while the map acts it out.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { get } from "../api/client";
import { MOVE_MILLISECONDS } from "../map/Tokens";
import { IconButton } from "../ui/buttons";
import { Card } from "../ui/containers";
import { prefersStillness, useLoad } from "../ui/hooks";
import { Faults, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import type { Game } from "./game";
import { frameAt } from "./replay";

const MILLISECONDS_A_LETTER = 12;
const STEPS_KEPT_IN_VIEW = 40;

export function useReplay(game: Game) {
  const [state, setState] = useState<{ step: number; isPlaying: boolean } | null>(null);
  const subject = [game.shown, game.board.turn, game.board.is_draft];
  const loaded = useLoad(
    () => state && get("/games/{game}/replay", game.shown),
    [Boolean(state), subject],
  );
  const replay = state && !loaded.loading && !loaded.refusal ? loaded.data : null;
  const steps = replay?.steps ?? [];
  const step = Math.min(state?.step ?? 0, steps.length - 1);

  useEffect(() => {
    if (!replay || !state?.isPlaying) return;
    const letters = steps[step]?.lines.map((line) => line.text).join("").length ?? 0;
    const next = () =>
      setState(step + 1 < steps.length ? { step: step + 1, isPlaying: true } : null);
    const timer = setTimeout(next, MOVE_MILLISECONDS + 200 + letters * MILLISECONDS_A_LETTER);
    return () => clearTimeout(timer);
  }, [replay, state]);

  return {
    isOpen: state !== null,
    isPlaying: state?.isPlaying ?? false,
    refusal: loaded.refusal,
    steps,
    step,
    frame: useMemo(
      () => replay && frameAt(replay, game.map.tokens, step),
      [replay, step, game.map],
    ),
    start: () => setState({ step: 0, isPlaying: !prefersStillness() }),
    go: (to: number, isPlaying = false) => setState({ step: to, isPlaying }),
    stop: () => setState(null),
  };
}

export function ReplayCard({
  turn,
  replay,
}: {
  turn: number;
  replay: ReturnType<typeof useReplay>;
}) {
  const { steps, step, isPlaying, go } = replay;
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo({ top: list.current.scrollHeight }), [step, steps]);
  const first = Math.max(0, step - STEPS_KEPT_IN_VIEW);
  const controls = (
    <div class="row tight unbroken">
      <IconButton label={t("step-back")} disabled={step <= 0} onClick={() => go(step - 1)}>
        ‹
      </IconButton>
      <IconButton label={t(isPlaying ? "pause" : "play")} onClick={() => go(step, !isPlaying)}>
        {isPlaying ? "❚❚" : "►"}
      </IconButton>
      <IconButton
        label={t("step-on")}
        disabled={step + 1 >= steps.length}
        onClick={() => go(step + 1)}
      >
        ›
      </IconButton>
      <IconButton label={t("close")} onClick={replay.stop}>
        ✕
      </IconButton>
    </div>
  );
  return (
    <Card look="replay" title={t("turn-number", { turn })} aside={controls}>
      <Faults faults={replay.refusal?.faults} />
      {!replay.frame && !replay.refusal && <Waiting />}
      <progress value={step + 1} max={steps.length || 1} aria-label={t("watch")} />
      <ol ref={list} tabindex={0} aria-live={isPlaying ? "off" : "polite"}>
        {steps.slice(first, step + 1).map(({ lines }, at) => (
          <li key={first + at} aria-current={first + at === step ? "step" : undefined}>
            {lines.map(({ text, detail, style }) => (
              <p class={style}>
                {text} {detail && <small>{detail}</small>}
              </p>
            ))}
          </li>
        ))}
      </ol>
    </Card>
  );
}
