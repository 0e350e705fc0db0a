import { expect, test } from "vitest";
import { withAnswer } from "./answers";

test("unticking one of a list keeps the later ones", () => {
  const answers = { "commit.0": "a", "commit.1": "b", "commit.2": "c", retreat: false };
  expect(withAnswer(answers, "commit.0", null)).toStrictEqual({
    "commit.0": "b",
    "commit.1": "c",
    retreat: false,
  });
});

test("a false or a zero is an answer", () => {
  expect(withAnswer(withAnswer({}, "dice", 0), "pursue", false)).toEqual({
    dice: 0,
    pursue: false,
  });
});
