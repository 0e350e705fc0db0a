// A draft's map: dragging its pieces, and using the palette's tools on it.

import { useMemo, useRef, useState } from "preact/hooks";
import { get } from "../api/client";
import { type Mapping, same, withValue } from "../forms/data";
import { type Point, nearest, sized } from "../map/geometry";
import { type Drag, LiveMap, type Stop } from "../map/LiveMap";
import { Shapes } from "../map/shapes";
import { Tokens } from "../map/Tokens";
import type { Viewport } from "../map/useViewport";
import { Chip } from "../ui/buttons";
import { useLoad } from "../ui/hooks";
import { t } from "../ui/strings";
import { groundOf } from "./board";
import type { WithEditing } from "./editing";
import { linedUp } from "./lineUp";
import { Palette } from "./Palette";
import { Pieces, RADIUS } from "./Pieces";
import { newMark, removed, toolAt } from "./scenario";
import type { Piece } from "./sketch";
import {
  type Adding,
  type Tool,
  added,
  moved,
  painted,
  provinceAt,
  toggled,
  withBorderToggled,
  withHome,
} from "./tools";

const KEY_STEP = 60; // pixels between the keyboard's stops on open ground
const BRUSH_STEP = 20; // a quick stroke skips no cell

export function EditorMap({ editing }: WithEditing) {
  const { data, toolkit, board, sketch, draft, selected, select, pictures } = editing;
  const [tool, setTool] = useState<Tool | null>(null);
  const [carried, setCarried] = useState<{ piece: Piece; to: Point } | null>(null);
  const [isPreview, setPreview] = useState(false);
  const viewport = useRef<Viewport>(null);
  const ground = useMemo(() => groundOf(data, toolkit, board), [data.map, toolkit, board]);
  const canPreview = editing.faults.every(({ kind }) => kind === "warning");
  const isShown = isPreview && canPreview;
  const real = useLoad(
    () => (isShown ? get("/drafts/{draft}/scene", editing.at) : null),
    [isShown, draft.saved.revision],
  ).data;
  const placed = useMemo(
    () => real?.tokens.map((token) => ({ token, at: token.at })) ?? [],
    [real],
  );

  // Several changes of one stroke may come between two renders.
  const scene = () => ({ ...editing, data: draft.now.data });
  const chosen = sketch.pieces.find(({ path }) => same(path, selected));
  const pieceAt = (point: Point, reach: number) =>
    nearest(sketch.pieces.toReversed(), point, () => Math.max(RADIUS + 6, reach));

  function add(adding: Adding, point?: Point, gesture = "") {
    const [changed, path] = added(scene(), adding, point) ?? [];
    if (changed) draft.change(point ? changed : linedUp(changed, toolkit, board), gesture);
    if (path && board.kind === "grid" && adding.list.listing.look === "goal") select(path);
  }

  function stroke(point: Point, gesture = "") {
    const cell = board.place(point);
    if (tool?.kind === "paint" && cell)
      draft.change(painted(draft.now.data, cell, tool.terrain), gesture);
    if (tool?.kind === "add") add(tool, point, gesture);
  }

  function tapProvince({ kind }: Tool, province: Piece): Mapping {
    if (kind === "home") return withHome(data, province.id, editing.side);
    if (kind === "own")
      return withValue(
        data,
        [...province.path, "owner"],
        province.values.owner === editing.side ? undefined : editing.side,
      );
    const from = chosen?.tool.listing.look === "province" && chosen;
    select(from ? null : province.path);
    return from ? withBorderToggled(data, from.id, province.id) : data;
  }

  function tap(point: Point, reach: number) {
    const [piece, province, cell] = [
      pieceAt(point, reach),
      provinceAt(editing, point),
      board.place(point),
    ];
    const isGoal = board.kind === "grid" && chosen?.tool.listing.look === "goal";
    if (tool?.kind === "paint") return stroke(point);
    if (tool && tool.kind !== "add") return province && draft.change(tapProvince(tool, province));
    if (isGoal && cell && tool?.list === chosen.tool)
      return draft.change(toggled(data, [...chosen.path, chosen.tool.listing.place], cell));
    const isOnItsLike = piece && (!tool || piece.tool === tool.list);
    if (isOnItsLike) return select(piece === chosen ? null : piece.path);
    if (tool) return add(tool, point);
    if (chosen && !isGoal && !reach) draft.change(moved(editing, chosen, point)); // by keyboard
    select(null);
  }

  function grab(start: Point, reach: number): Drag | null {
    if (tool?.kind === "paint" || (tool?.kind === "add" && tool.list.listing.look === "wall")) {
      const gesture = newMark();
      let last = start;
      const move = (point: Point) => {
        const steps = Math.ceil(Math.hypot(point[0] - last[0], point[1] - last[1]) / BRUSH_STEP);
        for (let step = 0; step <= steps; step++) {
          const share = step / (steps || 1);
          stroke(
            [last[0] + (point[0] - last[0]) * share, last[1] + (point[1] - last[1]) * share],
            gesture,
          );
        }
        last = point;
      };
      return { move, end: () => {} };
    }
    const piece = tool?.kind === "border" ? provinceAt(editing, start) : pieceAt(start, reach);
    if (!piece || (board.kind === "grid" && piece.tool.listing.look === "goal" && !piece.isAside))
      return null;
    function end(point: Point | null) {
      setCarried(null);
      const other = point && provinceAt(editing, point);
      if (tool?.kind === "border")
        draft.change(
          other ? withBorderToggled(draft.now.data, piece!.id, other.id) : draft.now.data,
        );
      else if (point) draft.change(moved(scene(), piece!, point));
    }
    return { move: (to) => setCarried({ piece, to }), end };
  }

  function stops(): Stop[] {
    const { minX, minY, maxX, maxY } = board.bounds;
    const steps = (from: number, to: number) =>
      Array.from(
        { length: Math.floor((to - from) / KEY_STEP) },
        (_, at) => from + (at + 0.5) * KEY_STEP,
      );
    const open = steps(minX, maxX).flatMap((x) => steps(minY, maxY).map((y): Point => [x, y]));
    const empty =
      board.kind === "grid"
        ? board.cells
        : open.map((at) => ({ at, name: board.place(at)?.join("; ") ?? "" }));
    return [...sketch.pieces, ...empty.filter(({ at }) => !pieceAt(at, 0))];
  }

  function key(name: string) {
    if (name === "Delete" && selected && toolAt(toolkit, selected))
      draft.change(removed(data, toolkit, selected));
    if (name !== "Escape") return;
    setTool(null);
    select(null);
  }

  const tools = (
    <>
      <Chip pressed={isShown} disabled={!canPreview} onClick={() => setPreview(!isPreview)}>
        {t("preview")}
      </Chip>
      <small class="faint hint">
        {isShown ? "" : t(`hint-${tool?.kind ?? (board.kind ? "none" : "mapless")}`)}
      </small>
    </>
  );
  const dropAt = (x: number, y: number) =>
    isShown ? null : (viewport.current?.pointAt(x, y) ?? null);
  return (
    <div class="scene">
      {isShown && real ? (
        <LiveMap
          key="real"
          bounds={sized(real.width, real.height)}
          ground={real.ground}
          stops={() => real.tokens}
          onTap={() => setPreview(false)}
          {...{ pictures, tools }}
        >
          <Tokens placed={placed} pictures={pictures} />
          <Shapes shapes={real.overlay} />
        </LiveMap>
      ) : (
        <LiveMap
          key="sketch"
          bounds={sketch.bounds}
          onTap={tap}
          onGrab={grab}
          onKey={key}
          {...{ ground, pictures, stops, viewport, tools }}
        >
          <Pieces editing={editing} carried={tool?.kind === "border" ? null : carried} />
          {carried && tool?.kind === "border" && (
            <line
              class="border planned"
              x1={carried.piece.at[0]}
              y1={carried.piece.at[1]}
              x2={carried.to[0]}
              y2={carried.to[1]}
            />
          )}
        </LiveMap>
      )}
      <Palette
        editing={editing}
        tool={tool}
        setTool={(next) => (setTool(next), select(null), setPreview(false))}
        add={add}
        dropAt={dropAt}
      />
    </div>
  );
}
