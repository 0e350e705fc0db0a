// The ground is drawn on a canvas: a large map has far too many shapes for a document.

import type { Paint, Shape } from "../api/types";
import { type Box, type Point, around, boxOf, meets } from "./geometry";
import type { Pictures } from "./pictures";

/** Shapes that were made about (0, 0), such as the trees of a forest. */
export interface Stamp {
  kind: "stamp";
  at: Point;
  shapes: Shape[];
}

export type Ground = (Shape | Stamp)[];

export const FONT = 'system-ui, "Segoe UI", Roboto, "DejaVu Sans", sans-serif';
export const BASELINE = 0.36; // of a text's size, below its middle
export const haloWidth = (size: number) => Math.min(size / 3.6, 3);

const SMALLEST_TEXT = 4.5; // screen pixels
const SMALLEST_SHAPE = 2;
const STAMP_RADIUS = 48;
const ALIGN = { start: "left", middle: "center", end: "right" } as const;

const boxes = new WeakMap<Shape | Stamp, Box>();

function measure(shape: Shape | Stamp): Box {
  if (shape.kind === "stamp") return around(shape.at, STAMP_RADIUS);
  if (shape.kind === "circle") return around(shape.at, shape.radius + shape.paint.width);
  if (shape.kind === "text") return around(shape.at, shape.size * shape.text.length);
  if (shape.kind === "picture")
    return boxOf([...shape.at, shape.at[0] + shape.size[0], shape.at[1] + shape.size[1]]);
  return boxOf(shape.points, shape.paint.width);
}

/** Only what lies in `window`, and is large enough to be seen at this `zoom`. */
export function drawGround(
  pen: CanvasRenderingContext2D,
  ground: Ground,
  window: Box,
  zoom: number,
  pictures: Pictures,
) {
  pen.lineCap = pen.lineJoin = "round";
  for (const shape of ground) {
    const box = boxes.get(shape) ?? measure(shape);
    boxes.set(shape, box);
    const size = Math.max(box.maxX - box.minX, box.maxY - box.minY) * zoom;
    if (size >= SMALLEST_SHAPE && meets(box, window)) draw(pen, shape, zoom, pictures);
  }
}

function draw(
  pen: CanvasRenderingContext2D,
  shape: Shape | Stamp,
  zoom: number,
  pictures: Pictures,
) {
  if (shape.kind === "stamp") {
    pen.translate(...shape.at);
    for (const inner of shape.shapes) draw(pen, inner, zoom, pictures);
    pen.translate(-shape.at[0], -shape.at[1]);
  } else if (shape.kind === "picture") {
    const image = pictures.get(shape.picture);
    pen.globalAlpha = 1;
    if (image) pen.drawImage(image, ...shape.at, ...shape.size);
  } else if (shape.kind === "text") {
    if (shape.size * zoom >= SMALLEST_TEXT) write(pen, shape);
  } else {
    pen.beginPath();
    if (shape.kind === "circle") pen.arc(...shape.at, shape.radius, 0, 2 * Math.PI);
    else
      for (let at = 0; at < shape.points.length; at += 2)
        pen.lineTo(shape.points[at]!, shape.points[at + 1]!);
    if (shape.kind !== "line") pen.closePath();
    paint(pen, shape.paint);
  }
}

function paint(pen: CanvasRenderingContext2D, { fill, stroke, width, dash, opacity }: Paint) {
  pen.globalAlpha = opacity;
  if (fill) {
    pen.fillStyle = fill;
    pen.fill();
  }
  if (stroke) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width }).setLineDash(dash);
    pen.stroke();
  }
}

function write(
  pen: CanvasRenderingContext2D,
  { at, text, size, colour, bold, anchor, halo }: Shape & { kind: "text" },
) {
  const [x, y] = [at[0], at[1] + size * BASELINE];
  Object.assign(pen, {
    globalAlpha: 1,
    font: `${bold ? "bold " : ""}${size}px ${FONT}`,
    textAlign: ALIGN[anchor],
  });
  if (halo) {
    Object.assign(pen, { strokeStyle: halo, lineWidth: haloWidth(size) }).setLineDash([]);
    pen.strokeText(text, x, y);
  }
  pen.fillStyle = colour;
  pen.fillText(text, x, y);
}
