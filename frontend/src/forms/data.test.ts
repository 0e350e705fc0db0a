import { expect, test } from "vitest";
import { asTyped, changes, merged, readNumber, withValue } from "./data";

test("a changed copy leaves the original alone, and undefined takes a key out", () => {
  const data = { a: { b: 1, c: [1, 2] } };
  expect(withValue(data, ["a", "c", 1], 5)).toEqual({ a: { b: 1, c: [1, 5] } });
  expect(withValue(data, ["a", "b"], undefined)).toStrictEqual({ a: { c: [1, 2] } });
  expect(data).toEqual({ a: { b: 1, c: [1, 2] } });
});

test.each([
  ["1,5", 1.5],
  [" −2 ", -2],
  ["+3", 3],
  ["", undefined],
  ["1,5,2", "1,5,2"],
  ["1e3", "1e3"],
])("%j is read as %j", (typed, number) => expect(readNumber(typed)).toBe(number));

test("text that YAML would misread is quoted", () => {
  expect(asTyped({ имя: "Волки", on: "true", at: [1, "2"] })).toBe(
    '{имя: Волки, on: "true", at: [1, "2"]}',
  );
});

test("changes are the deepest values that differ", () => {
  const base = { units: { a: { hp: 3, at: [1, 1] }, b: { hp: 2 } } };
  const edited = withValue(withValue(base, ["units", "a", "hp"], 1), ["units", "a", "at", 0], 4);
  expect(changes(base, edited)).toEqual([
    [["units", "a", "hp"], 1],
    [
      ["units", "a", "at"],
      [4, 1],
    ],
  ]);
});

test("two pages' changes are both kept, and mine wins a clash", () => {
  const base = {
    title: "A",
    at: [0, 0],
    hills: [
      [1, 1],
      [2, 2],
    ],
    units: { a: 1, b: 1 },
  };
  const mine = {
    title: "B",
    at: [1, 0],
    hills: [
      [2, 2],
      [3, 3],
    ],
    units: { a: 1, b: 1, c: 1 },
  };
  const theirs = {
    title: "C",
    at: [0, 5],
    hills: [
      [1, 1],
      [2, 2],
      [4, 4],
    ],
    units: { a: 2 },
  };
  expect(merged(base, mine, theirs)).toEqual({
    title: "B",
    at: [1, 0],
    hills: [
      [2, 2],
      [3, 3],
      [4, 4],
    ],
    units: { a: 2, c: 1 },
  });
});
