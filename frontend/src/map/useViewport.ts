// Panning, pinching and zooming.
//
// During a gesture the stage is only moved by CSS, which costs nothing however much is on it.
// It is drawn afresh when the gesture ends, or when its margin runs out.

import { select } from "d3-selection";
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity } from "d3-zoom";
import type { RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useLatest } from "../ui/hooks";
import type { Box, Point } from "./geometry";

/** How much is drawn beyond each edge, as a share of the window. */
export const MARGIN = 0.5;

const PADDING = 8;
const LARGEST_FIT = 1.6;
const LARGEST_ZOOM = 5;

type Element = RefObject<HTMLDivElement>;

export function useViewport(window: Element, stage: Element, bounds: Box, mayPan: () => boolean) {
  const [size, setSize] = useState<Point>([0, 0]);
  const [view, setView] = useState(zoomIdentity);
  const live = useRef(view);
  const drawn = useLatest(view);
  const isFitted = useRef(true);
  const behaviour = useMemo(() => zoom<HTMLDivElement, unknown>().clickDistance(6), []);
  const surface = () => select(window.current!);

  function shift() {
    const scale = live.current.k / drawn.current.k;
    const [x, y] = [
      live.current.x - scale * drawn.current.x,
      live.current.y - scale * drawn.current.y,
    ];
    stage.current!.style.transform = `translate(${x}px, ${y}px) scale(${scale})`;
    return { scale, x, y };
  }

  function fit() {
    const [width, height] = [bounds.maxX - bounds.minX, bounds.maxY - bounds.minY];
    const scale = Math.min(
      LARGEST_FIT,
      (size[0] - 2 * PADDING) / width,
      (size[1] - 2 * PADDING) / height,
    );
    if (!(scale > 0)) return;
    const room = Math.max(...size) / scale / 2;
    behaviour.scaleExtent([scale / 2, LARGEST_ZOOM]);
    behaviour.translateExtent([
      [bounds.minX - room, bounds.minY - room],
      [bounds.maxX + room, bounds.maxY + room],
    ]);
    if (!isFitted.current) return;
    const centred = zoomIdentity
      .translate(size[0] / 2, size[1] / 2)
      .scale(scale)
      .translate(-bounds.minX - width / 2, -bounds.minY - height / 2);
    behaviour.transform(surface(), centred);
  }

  useLayoutEffect(() => {
    const box = window.current!;
    behaviour
      .filter((event: MouseEvent) => event.type === "wheel" || (event.button !== 2 && mayPan()))
      .on("zoom", (event: D3ZoomEvent<HTMLDivElement, unknown>) => {
        live.current = event.transform;
        if (event.sourceEvent) isFitted.current = false;
        const { scale, x, y } = shift();
        const isBare = (offset: number, length: number) =>
          offset - MARGIN * length * scale > 0 || offset + (1 + MARGIN) * length * scale < length;
        if (isBare(x, box.clientWidth) || isBare(y, box.clientHeight)) setView(event.transform);
      })
      .on("end", (event: { transform: ZoomTransform }) => setView(event.transform));
    surface().call(behaviour).on("dblclick.zoom", null);
    const measure = () => setSize([box.clientWidth, box.clientHeight]);
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => {
      observer.disconnect();
      behaviour.on("zoom end", null);
    };
  }, []);
  useLayoutEffect(fit, [...size, bounds.minX, bounds.minY, bounds.maxX, bounds.maxY]);
  useLayoutEffect(() => void shift(), [view]);

  return {
    size,
    view,
    /** The map's own point under a point of the screen. Null if that is outside the window. */
    pointAt(x: number, y: number, mayLeave = false): Point | null {
      const { left, top, right, bottom } = window.current!.getBoundingClientRect();
      const isInside = x >= left && x <= right && y >= top && y <= bottom;
      return isInside || mayLeave ? live.current.invert([x - left, y - top]) : null;
    },
    zoomBy(factor: number) {
      isFitted.current = false;
      behaviour.scaleBy(surface(), factor);
    },
    fit() {
      isFitted.current = true;
      fit();
    },
    /** Pans only if the point is out of view. */
    reveal(point: Point) {
      const [x, y] = live.current.apply(point);
      const inset = isFitted.current ? 0 : 30;
      if (Math.min(x, y, size[0] - x, size[1] - y) < inset)
        behaviour.translateTo(surface(), ...point);
    },
  };
}

export type Viewport = ReturnType<typeof useViewport>;
