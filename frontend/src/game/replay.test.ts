import { expect, test } from "vitest";
import type { Replay, Token } from "../api/types";
import { frameAt } from "./replay";

const token = (id: string, x: number, name = id): Token => ({
  id,
  name,
  at: [x, 0],
  radius: 10,
  body: [],
  notes: [],
});
const step = (...motions: object[]) => ({
  lines: [],
  motions: motions.map((one) => ({ path: [], target: null, ...one })),
});

const replay = {
  tokens: [token("wolves", 0), token("guard", 100)],
  starts: {},
  steps: [
    step({
      kind: "move",
      piece: "wolves",
      path: [
        [40, 0],
        [80, 0],
      ],
    }),
    step({ kind: "strike", piece: "wolves", target: "guard" }),
    step({ kind: "fall", piece: "guard" }),
  ],
} as unknown as Replay;
const after = [token("wolves", 80, "hurt wolves")];

test("a piece moves along its path, and still looks as it did", () => {
  const [wolves] = frameAt(replay, after, 0).placed;
  expect(wolves).toMatchObject({
    at: [80, 0],
    path: [
      [0, 0],
      [40, 0],
      [80, 0],
    ],
    token: { name: "wolves" },
  });
});

test("a blow is struck from where the move ended", () => {
  const { strikes, placed } = frameAt(replay, after, 1);
  expect(strikes).toEqual([{ from: [80, 0], to: [100, 0] }]);
  expect(placed.map(({ token, isGone }) => [token.name, isGone])).toEqual([
    ["hurt wolves", undefined],
    ["guard", undefined],
  ]);
});

test("the fallen go at their own step", () => {
  expect(frameAt(replay, after, 2).placed[1]?.isGone).toBe(true);
});
