// Everything in a draft that can be drawn, however unfinished the draft is.

import type { ListTool, Toolkit } from "../api/types";
import { type Mapping, asList, asText, valueAt } from "../forms/data";
import { type Box, type Point, boxOf } from "../map/geometry";
import type { Board } from "./board";
import { type Sheet, colourOf, sheetsOf, sidesOf } from "./scenario";

export interface Piece extends Sheet {
  tool: ListTool;
  at: Point;
  colour?: string;
  /** It has no place on the map, and waits beside it. */
  isAside: boolean;
}

export interface Sketch {
  pieces: Piece[];
  /** The sides' columns, where there is no map. */
  columns: { side: Sheet; box: Box }[];
  bounds: Box;
}

const SLOT: Point = [92, 80];
const COLUMN = { slots: 3, heading: 44, gap: 16, fewestRows: 3 };
const ARMY_STEP = 38;
const LAYERS = ["area", "goal", "province", "wall", "unit"];

export const isOffMap = (tool: ListTool, { values }: Sheet) =>
  Boolean(tool.listing.off_map_with && values[tool.listing.off_map_with]);

export function sketchOf(data: Mapping, toolkit: Toolkit, board: Board): Sketch {
  const drawn = toolkit.lists
    .filter(({ listing }) => listing.look)
    .sort((a, b) => LAYERS.indexOf(a.listing.look!) - LAYERS.indexOf(b.listing.look!));
  const crowds = new Map<unknown, number>();

  function pixel({ listing }: ListTool, { values, side = "" }: Sheet): Point | undefined {
    const place = values[listing.place];
    if (board.kind === "grid" && listing.look === "goal")
      return asList(place).map(board.pixel).find(Boolean);
    if (board.kind !== "provinces" || listing.look !== "unit") return board.pixel(place);
    const province = asText(place ?? valueAt(data, ["sides", side, "home"]));
    const centre = board.pixel(valueAt(data, ["provinces", province, "pos"]));
    const earlier = crowds.get(province) ?? 0;
    crowds.set(province, earlier + 1);
    return (
      centre && [
        centre[0] + (earlier % 2 ? 1 : -1) * Math.ceil(earlier / 2) * ARMY_STEP,
        centre[1] - 42,
      ]
    );
  }

  const pieces = drawn.flatMap((tool) =>
    sheetsOf(data, tool)
      .filter((sheet) => !isOffMap(tool, sheet))
      .map((sheet): Piece => {
        const at = pixel(tool, sheet);
        const colour = colourOf(
          data,
          toolkit,
          sheet.side ?? sheet.values.side ?? sheet.values.owner ?? homeOf(data, sheet.id),
        );
        return { ...sheet, tool, colour, at: at ?? [0, 0], isAside: !at };
      }),
  );
  return board.kind ? withTray(pieces, board.bounds) : inColumns(pieces, sidesOf(data));
}

/** The side whose seat a province is. */
export const homeOf = (data: Mapping, province: string) =>
  sidesOf(data).find(({ values }) => values.home === province)?.id;

function withTray(pieces: Piece[], { minX, minY, maxX, maxY }: Box): Sketch {
  const abreast = Math.max(6, Math.floor((maxX - minX) / SLOT[0]));
  const aside = pieces.filter((piece) => piece.isAside);
  aside.forEach((piece, at) => (piece.at = slot([minX, maxY + 10], at, abreast)));
  const beyond = pieces.filter(({ at: [x, y] }) => x < minX || x > maxX || y < minY || y > maxY);
  const {
    minX: left,
    minY: top,
    maxX: right,
    maxY: bottom,
  } = boxOf(
    beyond.flatMap(({ at }) => at),
    SLOT[0] / 2,
  );
  const corner = maxX > minX ? [maxX, maxY] : [600, 200]; // a map may have no size yet
  const bounds = boxOf([
    minX,
    minY,
    ...corner,
    ...(beyond.length ? [left, top, right, bottom] : []),
  ]);
  return { pieces, columns: [], bounds };
}

function inColumns(pieces: Piece[], sides: Sheet[]): Sketch {
  const armies = sides.map(({ id }) => pieces.filter(({ side }) => side === id));
  const most = Math.max(0, ...armies.map((army) => army.length));
  const abreast = Math.max(COLUMN.slots, Math.ceil(Math.sqrt(most / 2)));
  const [width, height] = [
    abreast * SLOT[0],
    COLUMN.heading + Math.max(COLUMN.fewestRows, Math.ceil(most / abreast)) * SLOT[1],
  ];
  const columns = sides.map((side, number) => {
    const left = number * (width + COLUMN.gap);
    armies[number]!.forEach((piece, at) =>
      Object.assign(piece, { at: slot([left, COLUMN.heading], at, abreast), isAside: false }),
    );
    return { side, box: boxOf([left, 0, left + width, height]) };
  });
  return { pieces, columns, bounds: boxOf([0, 0, columns.at(-1)?.box.maxX ?? width, height]) };
}

const slot = ([left, top]: Point, at: number, abreast: number): Point => [
  left + ((at % abreast) + 0.5) * SLOT[0],
  top + (Math.floor(at / abreast) + 0.4) * SLOT[1],
];

/** Each border once, by the ids at its ends. */
export function bordersOf(pieces: Piece[]): [Piece, Piece][] {
  const provinces = new Map(
    pieces.filter(({ tool }) => tool.listing.look === "province").map((piece) => [piece.id, piece]),
  );
  const borders = new Map<string, [Piece, Piece]>();
  for (const one of provinces.values()) {
    for (const other of asList(one.values.neighbours).flatMap(
      (id) => provinces.get(id as string) ?? [],
    )) {
      borders.set(JSON.stringify([one.id, other.id].sort()), [one, other]);
    }
  }
  return [...borders.values()];
}
