import { expect, test } from "vitest";
import type { Toolkit } from "../api/types";
import { removed } from "./scenario";
import { painted, withBorderToggled } from "./tools";

test("a cell has one terrain, and open ground erases it", () => {
  const data = { map: { terrain: { forest: [[1, 1]] } } };
  expect(painted(data, [1, 1], "hill")).toEqual({ map: { terrain: { hill: [[1, 1]] } } });
  expect(painted(data, [1, 1], "plain")).toStrictEqual({ map: {} });
  expect(painted(data, [1, 1], "forest")).toBe(data);
});

test("a border is drawn at both ends, and erased wherever it is listed", () => {
  const drawn = withBorderToggled({ provinces: { a: {}, b: {} } }, "a", "b");
  expect(drawn).toEqual({ provinces: { a: { neighbours: ["b"] }, b: { neighbours: ["a"] } } });
  const oneEnded = { provinces: { a: {}, b: { neighbours: ["a"] } } };
  expect(withBorderToggled(oneEnded, "a", "b")).toStrictEqual({ provinces: { a: {}, b: {} } });
});

test("a removed unit is mentioned nowhere, though a template of its name stays", () => {
  const toolkit = { lists: [], references: ["with"] } as unknown as Toolkit;
  const units = { infantry: {}, hero: { with: "infantry" }, other: { template: "infantry" } };
  expect(removed({ units }, toolkit, ["units", "infantry"])).toStrictEqual({
    units: { hero: {}, other: { template: "infantry" } },
  });
});
