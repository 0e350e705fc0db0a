// The ground that a draft is built on, and the way between its places and the map's pixels.

import type { Paint, Shape, Spot, Toolkit } from "../api/types";
import { type Mapping, asList, asMapping, asText, isPair, valueAt } from "../forms/data";
import {
  type Box,
  type Point,
  boxOf,
  distance,
  keyOf,
  pixelOf,
  pointAt,
  sized,
  spotFinder,
} from "../map/geometry";
import type { Ground } from "../map/ground";
import { sheetsAt, sheetsOf } from "./scenario";

export interface Board {
  kind: Toolkit["board"];
  bounds: Box;
  cells: Spot[];
  /** Pixels to a unit of the scenario's own distances. */
  scale: number;
  /** Undefined for what is no place on this board. */
  pixel: (place: unknown) => Point | undefined;
  place: (pixel: Point) => Point | undefined;
  cell: (place: unknown) => Spot | undefined;
}

export const PLAIN = "plain";
export const PROVINCE_GAP = 130;

const PLANE_PIXELS = 900;
const LAND = "#ece5c6";
const GRID_LINE = "#b3a884";
const FAINT_INK = "#6f6652";
const WASH = "55"; // the opacity of terrain over a picture, in hex

export const paint = (some: Partial<Paint>): Paint => ({
  fill: null,
  stroke: null,
  width: 1,
  dash: [],
  opacity: 1,
  ...some,
});

const figure = (at: Point, text: string, halo: string | null = null): Shape => ({
  kind: "text",
  at,
  text,
  size: 10,
  colour: FAINT_INK,
  bold: false,
  anchor: "middle",
  halo,
});

const NO_BOARD = {
  cells: [],
  scale: 1,
  pixel: () => undefined,
  place: () => undefined,
  cell: () => undefined,
};

/** `picture` is the size of the GM's own map, in its pixels. */
export function boardOf(data: Mapping, toolkit: Toolkit, picture?: Point): Board {
  const { board: kind, grid } = toolkit;
  if (kind === "plane" || kind === "provinces") {
    const [box, scale] = kind === "plane" ? planeOf(data, toolkit) : landOf(data, picture);
    const frame = {
      origin: [0, 0] as Point,
      step: [1 / scale, (kind === "plane" ? -1 : 1) / scale] as Point,
    };
    return {
      ...NO_BOARD,
      kind,
      scale,
      bounds: boxOf([
        ...pixelOf(frame, [box.minX, box.minY]),
        ...pixelOf(frame, [box.maxX, box.maxY]),
      ]),
      pixel: (place) => (isPair(place) ? pixelOf(frame, place) : undefined),
      place: (pixel) => pointAt(frame, pixel),
    };
  }
  if (!grid) return { ...NO_BOARD, kind, bounds: sized(0, 0) };
  const cells = new Map(grid.cells.map((cell) => [keyOf(cell.pick), cell]));
  const under = spotFinder(grid.cells);
  return {
    kind,
    scale: 1,
    cells: grid.cells,
    bounds: sized(grid.width, grid.height),
    cell: (place) => cells.get(keyOf(place)),
    pixel: (place) => cells.get(keyOf(place))?.at,
    place: (pixel) => under(pixel)[0]?.pick as Point | undefined,
  };
}

function planeOf(data: Mapping, toolkit: Toolkit): [Box, number] {
  const corners = asList(valueAt(data, ["map", "corners"])).filter(isPair);
  const places = toolkit.lists
    .flatMap((tool) => sheetsOf(data, tool).map(({ values }) => values[tool.listing.place]))
    .filter(isPair);
  const box =
    corners.length === 2
      ? boxOf(corners.flat())
      : places.length
        ? boxOf(places.flat(), 3)
        : sized(20, 12);
  return [box, PLANE_PIXELS / Math.max(box.maxX - box.minX, box.maxY - box.minY, 1)];
}

function landOf(data: Mapping, picture?: Point): [Box, number] {
  const typed = valueAt(data, ["map", "size"]);
  const size = picture && (isPair(typed) ? typed : picture);
  if (size) return [sized(...size), (1.2 * PLANE_PIXELS) / Math.max(...size, 1)];
  const places = sheetsAt(data, ["provinces"])
    .map(({ values }) => values.pos)
    .filter(isPair);
  if (places.length < 3)
    return [
      places.length ? boxOf([0, 0, 60, 40, ...places.flat()]) : sized(60, 40),
      PROVINCE_GAP / 10,
    ];
  const gaps = places
    .map((one) => Math.min(...places.map((other) => distance(one, other) || Infinity)))
    .sort((a, b) => a - b);
  const gap = Math.min(gaps[gaps.length >> 1]!, 1e6);
  return [boxOf(places.flat(), 1.2 * gap), PROVINCE_GAP / gap];
}

/** Each painted cell's terrain, by the cell's key. */
export function terrainOf(data: Mapping): Map<string, string> {
  const kinds = Object.entries(asMapping(valueAt(data, ["map", "terrain"])));
  return new Map(
    kinds.flatMap(([kind, cells]) =>
      asList(cells).map((cell): [string, string] => [keyOf(cell), kind]),
    ),
  );
}

export function groundOf(data: Mapping, toolkit: Toolkit, board: Board): Ground {
  const { minX, minY, maxX, maxY } = board.bounds;
  const picture = asText(valueAt(data, ["map", "picture"]));
  const backdrop: Ground = picture
    ? [
        {
          kind: "picture",
          picture,
          at: [minX, minY],
          size: [maxX - minX, maxY - minY],
          is_round: false,
        },
      ]
    : [];
  if (board.kind === "grid")
    return [...backdrop, ...cellsOf(data, toolkit, board, Boolean(picture))];
  if (!board.kind) return [];
  const sheet: Shape = {
    kind: "polygon",
    points: [minX, minY, maxX, minY, maxX, maxY, minX, maxY],
    paint: paint({ fill: LAND, stroke: GRID_LINE }),
  };
  return [sheet, ...backdrop, ...(board.kind === "plane" ? kilometres(board) : [])];
}

function cellsOf(data: Mapping, toolkit: Toolkit, board: Board, isOverPicture: boolean): Ground {
  const terrain = terrainOf(data);
  const brushes = new Map(toolkit.brushes.map((brush) => [brush.value, brush]));
  const halo = isOverPicture ? "#fbf7ec" : null;
  return board.cells.flatMap(({ pick, points, at, name }): Ground => {
    const brush = brushes.get(terrain.get(keyOf(pick)) ?? PLAIN);
    const fill = (brush?.colour ?? "#d9c2d6") + (isOverPicture ? WASH : "");
    return [
      { kind: "polygon", points, paint: paint({ fill, stroke: GRID_LINE }) },
      { kind: "stamp", at, shapes: brush?.signs ?? [] },
      figure([at[0], at[1] - 35], name, halo),
    ];
  });
}

function kilometres({ bounds: { minX, minY, maxX, maxY }, scale }: Board): Ground {
  const unit = 10 ** Math.floor(Math.log10(44 / scale));
  const step = [1, 2, 5, 10].map((times) => times * unit).find((km) => km * scale >= 44)!;
  const marks = (from: number, to: number) => {
    const first = Math.ceil(from / scale / step - 1e-9);
    return Array.from(
      { length: Math.floor(to / scale / step + 1e-9) - first + 1 },
      (_, at) => +((first + at) * step).toFixed(6),
    );
  };
  const line = (...points: number[]): Shape => ({
    kind: "line",
    points,
    paint: paint({ stroke: FAINT_INK, opacity: 0.25 }),
  });
  return [
    ...marks(minX, maxX).flatMap((km) => [
      line(km * scale, minY, km * scale, maxY),
      figure([km * scale, maxY - 9], String(km), LAND),
    ]),
    ...marks(minY, maxY).flatMap((km) => [
      line(minX, km * scale, maxX, km * scale),
      figure([minX + 12, km * scale], String(-km || ""), LAND),
    ]),
  ];
}
