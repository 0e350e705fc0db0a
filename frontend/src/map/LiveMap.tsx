// A map to pan, zoom, tap and drag on, by pointer or by keyboard. What a tap means is not its job.

import type { ComponentChildren } from "preact";
import { type MutableRef, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../ui/buttons";
import { t } from "../ui/strings";
import { type Box, type Point, boxOf, nearest, towards } from "./geometry";
import { type Ground, drawGround } from "./ground";
import type { Pictures } from "./pictures";
import { MARGIN, type Viewport, useViewport } from "./useViewport";

/** A place that the arrow keys can reach. */
export interface Stop {
  at: Point;
  name: string;
}

export interface Drag {
  move: (point: Point) => void;
  /** With no point it was broken off. */
  end: (point: Point | null) => void;
}

interface Props {
  bounds: Box;
  ground: Ground;
  pictures: Pictures;
  stops: () => Stop[];
  /** `reach` is how far a finger may have missed, in the map's pixels. */
  onTap: (point: Point, reach: number) => void;
  /** What dragging from the point does, in place of panning. */
  onGrab?: (point: Point, reach: number) => Drag | null;
  onKey?: (key: string) => void;
  viewport?: MutableRef<Viewport | null>;
  tools?: ComponentChildren;
  note?: string;
  /** SVG, in the map's pixels. */
  children: ComponentChildren;
}

const DIRECTIONS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const ZOOM_STEP = 1.5;
const FINGER = 16; // screen pixels
const STILL = 6; // a pointer that moves less has tapped
const SHARPEST = 2; // device pixels to one of the page's

export function LiveMap(props: Props) {
  const { bounds, ground, pictures } = props;
  const window = useRef<HTMLDivElement>(null);
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const grab = useRef<{ drag: Drag; x: number; y: number; hasMoved: boolean } | null>(null);
  const wasDragged = useRef(false);
  const [cursor, setCursor] = useState<Stop | null>(null);
  const help = useId();
  const viewport = useViewport(window, stage, bounds, () => !grab.current);
  const { view, size } = viewport;
  if (props.viewport) props.viewport.current = viewport;

  useLayoutEffect(() => {
    const pen = canvas.current!.getContext("2d")!;
    const sharpness = Math.min(devicePixelRatio, SHARPEST);
    const [left, top] = [size[0] * MARGIN, size[1] * MARGIN];
    pen.canvas.width = (size[0] + 2 * left) * sharpness;
    pen.canvas.height = (size[1] + 2 * top) * sharpness;
    pen.scale(sharpness, sharpness);
    pen.transform(view.k, 0, 0, view.k, view.x + left, view.y + top);
    const seen = boxOf([
      ...view.invert([-left, -top]),
      ...view.invert([size[0] + left, size[1] + top]),
    ]);
    drawGround(pen, ground, seen, view.k, pictures);
  }, [ground, pictures, view, size]);

  const pointOf = (event: MouseEvent) => viewport.pointAt(event.clientX, event.clientY, true)!;

  function release(point: Point | null) {
    if (grab.current?.hasMoved) grab.current.drag.end(point);
    grab.current = null;
  }

  function press(event: PointerEvent) {
    wasDragged.current = false;
    setCursor(null);
    if (!event.isPrimary || event.button) return release(null); // a second finger pinches
    const drag = props.onGrab?.(pointOf(event), FINGER / view.k);
    if (!drag) return;
    grab.current = { drag, x: event.clientX, y: event.clientY, hasMoved: false };
    window.current!.setPointerCapture(event.pointerId);
  }

  function move(event: PointerEvent) {
    const held = grab.current;
    if (!held) return;
    held.hasMoved ||= Math.hypot(event.clientX - held.x, event.clientY - held.y) > STILL;
    wasDragged.current = held.hasMoved;
    if (held.hasMoved) held.drag.move(pointOf(event));
  }

  function key(event: KeyboardEvent) {
    const direction = DIRECTIONS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (direction) {
      const middle = view.invert([size[0] / 2, size[1] / 2]);
      const next = cursor
        ? towards(props.stops(), cursor.at, direction)
        : nearest(props.stops(), middle);
      setCursor(next ?? cursor);
      if (next) viewport.reveal(next.at);
    } else if (event.key === "Enter" || event.key === " ") {
      if (cursor) props.onTap(cursor.at, 0);
    } else if (["+", "=", "-"].includes(event.key)) {
      viewport.zoomBy(event.key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP);
    } else {
      return props.onKey?.(event.key);
    }
    event.preventDefault();
  }

  return (
    <div class="map">
      <div class="map-tools row">
        <div class="row grow tight">{props.tools}</div>
        <IconButton label={t("zoom-out")} onClick={() => viewport.zoomBy(1 / ZOOM_STEP)}>
          −
        </IconButton>
        <IconButton label={t("zoom-in")} onClick={() => viewport.zoomBy(ZOOM_STEP)}>
          +
        </IconButton>
        <IconButton label={t("zoom-fit")} onClick={() => viewport.fit()}>
          ⤢
        </IconButton>
      </div>
      <div
        class="map-window"
        ref={window}
        tabindex={0}
        role="application"
        aria-label={t("map")}
        aria-describedby={help}
        style={{ "--shape": (bounds.maxX - bounds.minX) / (bounds.maxY - bounds.minY) }}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={(event) => release(pointOf(event))}
        onPointerCancel={() => release(null)}
        onClick={(event) => wasDragged.current || props.onTap(pointOf(event), FINGER / view.k)}
        onKeyDown={key}
        onBlur={() => setCursor(null)}
      >
        <div class="map-stage" ref={stage} aria-hidden="true">
          <canvas ref={canvas} />
          <svg>
            <g class="layers" transform={view.toString()} style={{ "--zoom": view.k }}>
              {props.children}
              {cursor && <circle class="cursor" cx={cursor.at[0]} cy={cursor.at[1]} r={25} />}
            </g>
          </svg>
        </div>
        {props.note && !cursor && <p class="map-note slight">{props.note}</p>}
        <p class={cursor ? "map-note" : "unseen"} role="status">
          {cursor?.name}
        </p>
      </div>
      <p id={help} hidden>
        {t("map-keys")}
      </p>
    </div>
  );
}
