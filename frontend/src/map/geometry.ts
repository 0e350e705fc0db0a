// Points and boxes on a map, in its own pixels.

import RBush from "rbush";
import type { Frame, Spot } from "../api/types";

export type Point = [number, number];

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const distance = (one: Point, other: Point) =>
  Math.hypot(one[0] - other[0], one[1] - other[1]);

export const around = ([x, y]: Point, radius: number): Box => ({
  minX: x - radius,
  minY: y - radius,
  maxX: x + radius,
  maxY: y + radius,
});

export const sized = (width: number, height: number): Box => ({
  minX: 0,
  minY: 0,
  maxX: width,
  maxY: height,
});

/** `points` are x and y by turns. */
export function boxOf(points: number[], margin = 0): Box {
  const box = { minX: Infinity, minY: Infinity, maxX: -Infinity, maxY: -Infinity };
  for (let at = 0; at < points.length; at += 2) {
    box.minX = Math.min(box.minX, points[at]! - margin);
    box.maxX = Math.max(box.maxX, points[at]! + margin);
    box.minY = Math.min(box.minY, points[at + 1]! - margin);
    box.maxY = Math.max(box.maxY, points[at + 1]! + margin);
  }
  return box;
}

export const meets = (one: Box, other: Box) =>
  one.minX <= other.maxX &&
  other.minX <= one.maxX &&
  one.minY <= other.maxY &&
  other.minY <= one.maxY;

export function contains({ points, at, radius }: Spot, [x, y]: Point): boolean {
  if (radius !== null) return distance(at, [x, y]) <= radius;
  let isInside = false;
  for (let end = 0, start = points.length - 2; end < points.length; start = end, end += 2) {
    const [x1, y1, x2, y2] = [points[start]!, points[start + 1]!, points[end]!, points[end + 1]!];
    if (y1 > y !== y2 > y && x < x1 + ((y - y1) * (x2 - x1)) / (y2 - y1)) isInside = !isInside;
  }
  return isInside;
}

/** Finds the spots under a point, the topmost first. */
export function spotFinder(spots: Spot[]): (point: Point) => Spot[] {
  const boxes = spots.map((spot, order) => ({
    ...(spot.radius === null ? boxOf(spot.points) : around(spot.at, spot.radius)),
    spot,
    order,
  }));
  const tree = new RBush<(typeof boxes)[number]>().load(boxes);
  return (point) =>
    tree
      .search(around(point, 0))
      .sort((one, other) => other.order - one.order)
      .map(({ spot }) => spot)
      .filter((spot) => contains(spot, point));
}

export function nearest<T extends { at: Point }>(
  things: T[],
  point: Point,
  reach: (thing: T) => number = () => Infinity,
): T | undefined {
  let [best, least] = [undefined as T | undefined, Infinity];
  for (const thing of things) {
    const away = distance(thing.at, point);
    if (away <= reach(thing) && away < least) [best, least] = [thing, away];
  }
  return best;
}

/** Where an arrow key leads: the nearest thing that lies that way, and the straighter the better. */
export function towards<T extends { at: Point }>(
  things: T[],
  [x, y]: Point,
  [right, down]: Point,
): T | undefined {
  let [best, least] = [undefined as T | undefined, Infinity];
  for (const thing of things) {
    const ahead = (thing.at[0] - x) * right + (thing.at[1] - y) * down;
    const aside = Math.abs((thing.at[0] - x) * down - (thing.at[1] - y) * right);
    if (ahead > 1 && ahead + 1.5 * aside < least) [best, least] = [thing, ahead + 1.5 * aside];
  }
  return best;
}

export const pixelOf = ({ origin, step }: Frame, [x, y]: Point): Point => [
  (x - origin[0]) / step[0],
  (y - origin[1]) / step[1],
];

/** Rounded to what a tap can mean. */
export function pointAt({ origin, step }: Frame, [x, y]: Point): Point {
  const digits = Math.max(0, Math.ceil(-Math.log10(Math.abs(step[0]) * 8)));
  return [+(origin[0] + step[0] * x).toFixed(digits), +(origin[1] + step[1] * y).toFixed(digits)];
}

export const keyOf = (pick: unknown) => JSON.stringify(pick);
