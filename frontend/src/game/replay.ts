// Where everything stands at one step of a replayed turn.

import type { Replay, Token } from "../api/types";
import type { Point } from "../map/geometry";
import type { Placed } from "../map/Tokens";

export interface ReplayFrame {
  step: number;
  placed: Placed[];
  strikes: { from?: Point; to: Point }[];
  /** Where the action is. */
  focus?: Point;
}

/** A token takes on its look of the turn's end at the last step that concerns it. */
export function frameAt(
  { tokens, starts, steps }: Replay,
  after: Token[],
  step: number,
): ReplayFrame {
  const ends = new Map(after.map((token) => [token.id, token]));
  const lastSteps = new Map<string | null, number>();
  for (const [number, { motions }] of steps.entries()) {
    for (const { piece, target } of motions) lastSteps.set(piece, number).set(target, number);
  }
  const placed = new Map(
    tokens.map((token): [string, Placed] => [
      token.id,
      { token, at: starts[token.id] ?? token.at },
    ]),
  );
  const frame: ReplayFrame = { step, placed: [], strikes: [] };

  function find(id: string | null) {
    const newcomer = id !== null && !placed.has(id) && ends.get(id);
    if (newcomer) placed.set(id, { token: newcomer, at: newcomer.at });
    return id === null ? undefined : placed.get(id);
  }

  for (const [number, { motions }] of steps.slice(0, step + 1).entries()) {
    for (const { kind, piece, path, target } of motions) {
      const [own, struck, isNow] = [find(piece), find(target), number === step];
      if (own && kind === "move") {
        own.path = isNow ? [...(own.path ?? [own.at]), ...path] : undefined;
        own.at = path.at(-1) ?? own.at;
      }
      if (own && kind === "fall") own.isGone = !ends.has(own.token.id);
      if (struck && isNow) frame.strikes.push({ from: own?.at, to: struck.at });
      if (isNow) frame.focus = (struck ?? own)?.at;
    }
  }
  for (const [id, one] of placed) {
    const isDone = (lastSteps.get(id) ?? Infinity) <= step;
    frame.placed.push({ ...one, token: (isDone && ends.get(id)) || one.token });
  }
  return frame;
}
