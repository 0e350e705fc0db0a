// The pieces. Each may stand elsewhere than it was drawn, and get there by a path.

import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Token } from "../api/types";
import { prefersStillness } from "../ui/hooks";
import type { Point } from "./geometry";
import type { Pictures } from "./pictures";
import { Shapes } from "./shapes";

export interface Placed {
  token: Token;
  at: Point;
  /** The way that it has just come, from its first point to `at`. */
  path?: Point[];
  isGone?: boolean;
}

export const MOVE_MILLISECONDS = 600;

/** All bodies lie under all names. */
export function Tokens({ placed, pictures }: { placed: Placed[]; pictures: Pictures }) {
  return useMemo(
    () => (
      <>
        {(["body", "notes"] as const).map((part) =>
          placed.map((one) => <Part key={one.token.id} {...one} part={part} pictures={pictures} />),
        )}
      </>
    ),
    [placed, pictures],
  );
}

function Part({
  token,
  at,
  path,
  isGone,
  part,
  pictures,
}: Placed & { part: "body" | "notes"; pictures: Pictures }) {
  const group = useRef<SVGGElement>(null);
  const shifted = ([x, y]: Point) => ({
    transform: `translate(${x - token.at[0]}px, ${y - token.at[1]}px)`,
  });
  useLayoutEffect(() => {
    if (!path || prefersStillness()) return;
    const motion = group.current?.animate(path.map(shifted), {
      duration: MOVE_MILLISECONDS,
      easing: "ease-in-out",
    });
    return () => motion?.cancel();
  }, [path]);
  return (
    <g
      ref={group}
      class={`token ${isGone ? "gone" : ""}`}
      data-token={part === "body" ? token.id : undefined}
      style={at === token.at ? undefined : shifted(at)}
    >
      <Shapes shapes={token[part]} pictures={pictures} />
    </g>
  );
}
