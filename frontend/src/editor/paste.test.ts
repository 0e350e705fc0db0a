import { expect, test } from "vitest";
import { type Column, cellsIn, isHeader, withCells } from "./paste";

const columns: Column[] = [
  { path: ["name"], schema: { type: "string" }, choices: null },
  {
    path: ["template"],
    schema: { type: "string" },
    choices: [{ value: "light", label: "Лёгкая пехота" }],
  },
  { path: ["men"], schema: { type: "number" }, choices: null },
];

test("Excel's quoting and its last empty line are undone", () => {
  expect(cellsIn('"Сотня ""Б"""\t5\r\n\t\r\nЛуки\t3\r\n')).toEqual([
    ['Сотня "Б"', "5"],
    ["Луки", "3"],
  ]);
  expect(cellsIn("Луки\r\n")).toBeNull();
});

test("a header is a row most of whose cells name columns", () => {
  expect(isHeader(["Отряд", "Хиты", "Заметки"], ["отряд", "хиты"])).toBe(true);
  expect(isHeader(["Отряд", "5"], ["отряд", "хиты"])).toBe(false);
});

test("cells are read by their columns, and what can't be read stays as typed", () => {
  expect(withCells({}, ["007", "легкая пехота", "1\u00a0200,5"], columns)).toEqual({
    name: "007",
    template: "light",
    men: 1200.5,
  });
  expect(withCells({ men: 5 }, ["А", "орки", "много"], columns)).toEqual({
    name: "А",
    template: "орки",
    men: "много",
  });
});
