// Shapes above the ground, as SVG.

import { useMemo } from "preact/hooks";
import type { Paint, Shape, Spot } from "../api/types";
import { type Point, distance } from "./geometry";
import { BASELINE, haloWidth } from "./ground";
import type { Pictures } from "./pictures";

const painted = ({ fill, stroke, width, dash, opacity }: Paint) => ({
  fill: fill ?? "none",
  stroke: stroke ?? undefined,
  "stroke-width": stroke ? width : undefined,
  "stroke-dasharray": dash.join(" ") || undefined,
  opacity: opacity < 1 ? opacity : undefined,
});

function element(shape: Shape, pictures?: Pictures) {
  if (shape.kind === "circle")
    return <circle cx={shape.at[0]} cy={shape.at[1]} r={shape.radius} {...painted(shape.paint)} />;
  if (shape.kind === "picture") {
    const {
      at: [x, y],
      size: [width, height],
    } = shape;
    const image = pictures?.get(shape.picture);
    return (
      image && (
        <image
          class={shape.is_round ? "round" : ""}
          href={image.src}
          {...{ x, y, width, height }}
          preserveAspectRatio="xMidYMid slice"
        />
      )
    );
  }
  if (shape.kind === "text") {
    const { at, size, halo } = shape;
    return (
      <text
        x={at[0]}
        y={at[1] + size * BASELINE}
        font-size={size}
        font-weight={shape.bold ? "bold" : undefined}
        text-anchor={shape.anchor}
        fill={shape.colour}
        stroke={halo ?? undefined}
        stroke-width={halo ? haloWidth(size) : undefined}
      >
        {shape.text}
      </text>
    );
  }
  const Tag = shape.kind === "line" ? "polyline" : "polygon";
  return <Tag points={shape.points.join(" ")} {...painted(shape.paint)} />;
}

/** Drawn again only when the shapes or their pictures change. */
export function Shapes({ shapes, pictures }: { shapes: Shape[]; pictures?: Pictures }) {
  return useMemo(() => <>{shapes.map((shape) => element(shape, pictures))}</>, [shapes, pictures]);
}

export function Outline({
  spot,
  look,
}: {
  spot: Pick<Spot, "at" | "points" | "radius" | "pick">;
  look: string;
}) {
  const shared = { class: `mark ${look}`, "data-pick": String(spot.pick) };
  return spot.radius === null ? (
    <polygon points={spot.points.join(" ")} {...shared} />
  ) : (
    <circle cx={spot.at[0]} cy={spot.at[1]} r={spot.radius} {...shared} />
  );
}

/** It keeps `gap` clear of each end. */
export function Arrow({
  from,
  to,
  look,
  gap = 20,
}: {
  from: Point;
  to: Point;
  look: string;
  gap?: number;
}) {
  const length = distance(from, to);
  if (length < 8) return null;
  const clear = Math.min(gap, length / 3);
  const degrees = (Math.atan2(to[1] - from[1], to[0] - from[0]) * 180) / Math.PI;
  const [tip, neck] = [length - clear, Math.max(clear, length - clear - 15)];
  const points = `${clear},-3.5 ${neck},-3.5 ${neck},-10 ${tip},0 ${neck},10 ${neck},3.5 ${clear},3.5`;
  return (
    <polygon
      class={`arrow ${look}`}
      points={points}
      transform={`translate(${from.join(" ")}) rotate(${degrees})`}
    />
  );
}
