// Finding places for whatever has none: each side along an edge of its own.

import type { ListTool, Toolkit } from "../api/types";
import { type Mapping, asList, asMapping, isMapping, valueAt, withValue } from "../forms/data";
import { type Point, distance, keyOf, nearest } from "../map/geometry";
import { type Board, PLAIN, PROVINCE_GAP, terrainOf } from "./board";
import { type Sheet, sheetsOf, sidesOf } from "./scenario";
import { type Piece, sketchOf } from "./sketch";

const EDGES: Point[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
]; // north, south, west, east
const PLANE_GAP = 75;

export function linedUp(data: Mapping, toolkit: Toolkit, board: Board): Mapping {
  if (!board.kind) return data;
  const { pieces } = sketchOf(data, toolkit, board);
  const standing = pieces.filter(
    (piece) => !piece.isAside && !["area", "goal"].includes(piece.tool.listing.look!),
  );
  const isAtHome = ({ tool }: Piece) => board.kind === "provinces" && tool.listing.look === "unit";
  const waiting = pieces.filter((piece) => piece.isAside && !isAtHome(piece));
  const gap = board.kind === "grid" ? 1 : board.kind === "plane" ? PLANE_GAP : PROVINCE_GAP;
  const free = new Set(
    waiting.length
      ? candidates(data, board, gap).filter((at) => !nearest(standing, at, () => gap * 0.8))
      : [],
  );
  const sides = sidesOf(data).map(({ id }) => id);
  const queues = new Map<string | undefined, Point[]>();

  for (const piece of waiting) {
    const edge =
      piece.side === undefined ? undefined : EDGES[sides.indexOf(piece.side) % EDGES.length];
    if (!queues.has(piece.side)) queues.set(piece.side, ranked([...free], board, edge));
    const at = queues.get(piece.side)!.find((one) => free.has(one));
    if (!at) continue; // the map is full
    free.delete(at);
    const isArea = board.kind === "grid" && piece.tool.listing.look === "goal";
    data = withValue(
      data,
      [...piece.path, piece.tool.listing.place],
      isArea ? [board.place(at)] : board.place(at),
    );
  }
  return withFacings(data, toolkit, board);
}

function candidates(data: Mapping, board: Board, gap: number): Point[] {
  const terrain = terrainOf(data);
  if (board.kind === "grid")
    return board.cells
      .filter(({ pick }) => (terrain.get(keyOf(pick)) ?? PLAIN) === PLAIN)
      .map(({ at }) => at);
  const { minX, minY, maxX, maxY } = board.bounds;
  const steps = (from: number, to: number) =>
    Array.from(
      { length: Math.max(1, Math.floor((to - from) / gap)) },
      (_, at) => from + (at + 0.5) * gap,
    );
  return steps(minX, maxX).flatMap((x) => steps(minY, maxY).map((y): Point => [x, y]));
}

/** Rank by rank from the edge, and each rank from its middle. With no edge, from the middle of all. */
function ranked(places: Point[], { bounds, kind }: Board, edge?: Point): Point[] {
  const middle: Point = [(bounds.minX + bounds.maxX) / 2, (bounds.minY + bounds.maxY) / 2];
  const [east, south] = edge ?? [0, 0];
  const rankDepth = kind === "grid" ? 84 : 1; // a rank of hexes zigzags
  const start =
    east + south > 0 ? (east ? bounds.maxX : bounds.maxY) : east ? bounds.minX : bounds.minY;
  const rank = ([x, y]: Point) =>
    edge ? Math.floor(Math.abs((east ? x : y) - start) / rankDepth) : 0;
  return places.sort(
    (one, other) => rank(one) - rank(other) || distance(one, middle) - distance(other, middle),
  );
}

/** Whoever looks nowhere yet looks at the nearest enemy, or else across the map. */
export function withFacings(data: Mapping, toolkit: Toolkit, board: Board): Mapping {
  const facings = toolkit.grid?.facings ?? [];
  const placed = (tool: ListTool) =>
    sheetsOf(data, tool).flatMap((sheet) => {
      const at = board.pixel(sheet.values[tool.listing.place]);
      return at ? [{ ...sheet, at }] : [];
    });
  for (const tool of toolkit.lists.filter(({ listing }) => listing.facing && facings.length)) {
    const units = placed(tool);
    for (const { at, side, path } of units.filter(
      ({ values }: Sheet) => values[tool.listing.facing!] == null,
    )) {
      const across: Point = [at[0], at[1] < board.bounds.maxY / 2 ? board.bounds.maxY : 0];
      const [x, y] =
        nearest(
          units.filter((other) => other.side !== side),
          at,
        )?.at ?? across;
      const turns = Math.atan2(x - at[0], at[1] - y) / (2 * Math.PI);
      data = withValue(
        data,
        [...path, tool.listing.facing!],
        facings.at(Math.round(turns * facings.length) % facings.length),
      );
    }
  }
  return data;
}

/** Without the painted cells and the objectives' cells that a smaller grid has lost. */
export function trimmed(data: Mapping, toolkit: Toolkit, board: Board): Mapping {
  if (!board.cells.length) return data;
  const goals = toolkit.lists.filter(({ listing }) => listing.look === "goal");
  const paths = [
    ...Object.keys(asMapping(valueAt(data, ["map", "terrain"]))).map((kind) => [
      "map",
      "terrain",
      kind,
    ]),
    ...goals.flatMap((tool) =>
      sheetsOf(data, tool).map(({ path }) => [...path, tool.listing.place]),
    ),
  ];
  for (const path of paths) {
    const cells = valueAt(data, path);
    const kept = asList(cells).filter(board.cell);
    if (!isMapping(cells) && kept.length < asList(cells).length)
      data = withValue(data, path, kept.length ? kept : undefined);
  }
  return data;
}
