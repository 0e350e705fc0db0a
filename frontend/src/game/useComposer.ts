// One unit's order as it is being put together, by the form or by taps on the map.

import { useEffect, useState } from "preact/hooks";
import { post } from "../api/client";
import type { Mapping } from "../forms/data";
import { useLoad } from "../ui/hooks";
import { withAnswer } from "./answers";
import { type Game, allOrders } from "./game";

interface Asked {
  actor: string | null;
  /** Null until something is changed: the server then fills in the order that the actor has. */
  answers: Mapping | null;
  tap?: unknown;
  focus?: string;
}

const NOBODY: Asked = { actor: null, answers: null };

export function useComposer(game: Game, onChoose: () => void) {
  const { board } = game;
  const [asked, setAsked] = useState(NOBODY);
  const [focus, setFocus] = useState<string>();
  const open = board.locked ? [] : allOrders(board);
  const row = open.find((order) => order.actor === asked.actor);
  const loaded = useLoad(async () => {
    if (!row) return null;
    const form = await post("/games/{game}/form", game.at, {
      ...asked,
      actor: row.actor,
      seat: row.holder,
    });
    return { ...form, actor: row.actor };
  }, [asked, row, row && board.html]);
  const form = row && loaded.data?.actor === row.actor ? loaded.data : null;
  const answers = (asked.tap === undefined && asked.answers) || (form?.answers ?? {});
  useEffect(() => setAsked(NOBODY), [board.last_turn]);

  function ask(next: Asked) {
    setAsked(next);
    setFocus(undefined);
  }

  return {
    open,
    row,
    form,
    answers,
    loading: loaded.loading,
    refusal: loaded.refusal,
    isChanged: Boolean(row) && asked.answers !== null,
    choose(actor: string | null) {
      ask({ actor, answers: null });
      if (actor !== null) onChoose();
    },
    answer: (key: string, value: unknown) =>
      ask({ actor: asked.actor, answers: withAnswer(answers, key, value) }),
    tap: (pick: unknown) => ask({ actor: asked.actor, answers, tap: pick, focus }),
    clear: () => ask({ actor: asked.actor, answers: {} }),
    focus: setFocus,
  };
}

export type Composing = ReturnType<typeof useComposer>;
