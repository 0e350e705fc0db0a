// What each tool does to a draft, at one point of its map.

import type { ListTool, PaletteItem, Toolkit } from "../api/types";
import {
  type Mapping,
  type Path,
  asList,
  asMapping,
  orNothing,
  same,
  valueAt,
  withValue,
} from "../forms/data";
import { type Point, around, meets, nearest } from "../map/geometry";
import { type Board, PLAIN, PROVINCE_GAP } from "./board";
import { withFacings } from "./lineUp";
import { isOfSides, newMark, newSheet, pathOfList, sheetsOf } from "./scenario";
import { type Piece, type Sketch, homeOf } from "./sketch";

export interface Adding {
  kind: "add";
  list: ListTool;
  item?: PaletteItem;
  name: string;
}

export type Tool =
  Adding | { kind: "paint"; terrain: string } | { kind: "border" | "own" | "home" };

export interface Scene {
  data: Mapping;
  toolkit: Toolkit;
  board: Board;
  sketch: Sketch;
  /** Whose things are being added. */
  side: string;
}

export function provinceAt({ sketch }: Scene, point: Point) {
  return nearest(
    sketch.pieces.filter(({ tool }) => tool.listing.look === "province"),
    point,
    () => PROVINCE_GAP / 2,
  );
}

const columnAt = ({ sketch }: Scene, point: Point) =>
  sketch.columns.find(({ box }) => meets(box, around(point, 0)))?.side.id;

/** Undefined where a sheet of that list can't stand. `mover` may stand on his own cell. */
function placeFor(scene: Scene, list: ListTool, point: Point, mover?: string): unknown {
  const { data, board } = scene;
  const { look, place: key } = list.listing;
  if (board.kind === "provinces" && look === "unit") return provinceAt(scene, point)?.id;
  const place = board.place(point);
  if (board.kind !== "grid" || !place) return place;
  if (look === "goal") return [place];
  return sheetsOf(data, list).some(({ id, values }) => id !== mover && same(values[key], place))
    ? undefined
    : place;
}

/** The draft with one more sheet, and its path. With no point it is yet to be given a place. */
export function added(
  scene: Scene,
  { list, item, name }: Adding,
  point?: Point,
): [Mapping, Path] | null {
  const { toolkit, board } = scene;
  const { look, place: key } = list.listing;
  const side = (point && columnAt(scene, point)) ?? scene.side;
  const place = point && board.kind ? placeFor(scene, list, point) : null;
  if (place === undefined || (isOfSides(list) && !side)) return null;
  const path = [...pathOfList(list, side), newMark()];
  const sheet = {
    ...newSheet(scene.data, list, name, item),
    ...(place !== null && { [key]: place }),
    ...(look === "wall" && { side }),
  };
  let data = withValue(scene.data, path, sheet);
  if (look === "province" && side && valueAt(data, ["sides", side, "home"]) == null)
    data = withHome(data, String(path.at(-1)), side);
  return [withFacings(data, toolkit, board), path];
}

/** Where there is no map, a piece can only go over to another side. */
export function moved(scene: Scene, piece: Piece, point: Point): Mapping {
  const { data, toolkit, board } = scene;
  if (!board.kind) {
    const side = columnAt(scene, point) ?? piece.side;
    if (side === piece.side) return data;
    return withValue(
      withValue(data, piece.path, undefined),
      [...pathOfList(piece.tool, side), piece.id],
      piece.values,
    );
  }
  const place = placeFor(scene, piece.tool, point, piece.id);
  return place === undefined
    ? data
    : withFacings(
        withValue(data, [...piece.path, piece.tool.listing.place], place),
        toolkit,
        board,
      );
}

export function painted(data: Mapping, cell: Point, terrain: string): Mapping {
  const path = ["map", "terrain"];
  const kinds = asMapping(valueAt(data, path));
  const others = Object.entries(kinds).map(([kind, cells]): [string, unknown[]] => [
    kind,
    asList(cells).filter((one) => kind === terrain || !same(one, cell)),
  ]);
  const changed: Mapping = Object.fromEntries(others.filter(([, cells]) => cells.length));
  const own = asList(changed[terrain]);
  if (terrain !== PLAIN && !own.some((one) => same(one, cell))) changed[terrain] = [...own, cell];
  return same(changed, kinds) ? data : withValue(data, path, orNothing(changed));
}

/** With the item in the list if it was not, and else without it. */
export function toggled(data: Mapping, path: Path, item: unknown): Mapping {
  const items = asList(valueAt(data, path));
  const others = items.filter((one) => !same(one, item));
  const changed = others.length < items.length ? others : [...items, item];
  return withValue(data, path, changed.length ? changed : undefined);
}

/** A file may list a border at either end, or at both. */
export function withBorderToggled(data: Mapping, one: string, other: string): Mapping {
  const ends = [
    [one, other],
    [other, one],
  ].map(([from, to]) => ({ path: ["provinces", from!, "neighbours"], to }));
  const listed = ends.filter(({ path, to }) => asList(valueAt(data, path)).includes(to));
  return one === other
    ? data
    : (listed.length ? listed : ends).reduce(
        (changed, { path, to }) => toggled(changed, path, to),
        data,
      );
}

export function withHome(data: Mapping, province: string, side: string): Mapping {
  const former = homeOf(data, province);
  const freed = former ? withValue(data, ["sides", former, "home"], undefined) : data;
  const sheet = { ...asMapping(valueAt(data, ["provinces", province])), castle: true };
  return withValue(
    withValue(freed, ["provinces", province], withValue(sheet, ["owner"], undefined)),
    ["sides", side, "home"],
    province,
  );
}
