// What can be put on the map. An item is dragged there, or chosen and then tapped into place.

import { useRef, useState } from "preact/hooks";
import type { ListTool } from "../api/types";
import { schemaAt } from "../forms/schema";
import type { Point } from "../map/geometry";
import { Chip } from "../ui/buttons";
import { t } from "../ui/strings";
import type { WithEditing } from "./editing";
import { colourOf, pathOfList } from "./scenario";
import { SidePicker } from "./SidePicker";
import type { Adding, Tool } from "./tools";

const STILL = 8; // pixels

interface Props extends WithEditing {
  tool: Tool | null;
  setTool: (tool: Tool | null) => void;
  add: (adding: Adding, point?: Point) => void;
  /** The map's point under a point of the screen. */
  dropAt: (x: number, y: number) => Point | null;
}

interface Item {
  tool: Tool;
  label: string;
  colour?: string;
}

const idOf = (tool: Tool | null) =>
  JSON.stringify(tool?.kind === "add" ? [tool.list.listing.path, tool.name] : tool);

function shelvesOf({ editing }: WithEditing): { title: string; items: Item[] }[] {
  const { toolkit, schema, data, side } = editing;
  const colour = colourOf(data, toolkit, side);

  function itemsOf(list: ListTool): Item[] {
    const { look, bare } = list.listing;
    const brush = (value: string) => toolkit.brushes.find((one) => one.value === value)?.colour;
    const adding = (name: string, item?: ListTool["palette"][number]): Item => ({
      tool: { kind: "add", list, name, item },
      label: name,
      colour: look === "area" ? brush(item?.value ?? "") : look === "goal" ? undefined : colour,
    });
    const own = !list.palette.length || Object.keys(bare).length ? [adding(t(`new-${look}`))] : [];
    const ways = look === "province" ? (["border", "own", "home"] as const) : [];
    return [
      ...list.palette.map((item) => adding(item.label, item)),
      ...own,
      ...ways.map((kind) => ({ tool: { kind }, label: t(`tool-${kind}`) })),
    ];
  }

  const lists = toolkit.lists.filter(({ listing }) => listing.look);
  const shelves = lists.map((list) => ({
    title: schemaAt(schema, pathOfList(list, side))?.title ?? "",
    items: itemsOf(list),
  }));
  const brushes = toolkit.brushes.map(({ value, label, colour }): Item => ({
    tool: { kind: "paint", terrain: value },
    label,
    colour,
  }));
  if (toolkit.board === "grid") shelves.splice(1, 0, { title: t("terrain"), items: brushes });
  return toolkit.board === "provinces" ? shelves.reverse() : shelves;
}

export function Palette({ editing, tool, setTool, add, dropAt }: Props) {
  const [shelf, setShelf] = useState(0);
  const [ghost, setGhost] = useState<{ item: Item; x: number; y: number } | null>(null);
  const press = useRef<{ x: number; y: number; isDragged: boolean } | null>(null);
  const shelves = shelvesOf({ editing });

  function handlers(item: Item) {
    const adding = item.tool.kind === "add" && item.tool;
    function onClick() {
      if (press.current?.isDragged) return void (press.current = null);
      if (adding && !editing.board.kind) add(adding);
      else setTool(idOf(tool) === idOf(item.tool) ? null : item.tool);
    }
    if (!adding) return { onClick };
    return {
      onClick,
      onPointerDown({ clientX: x, clientY: y, pointerId, currentTarget }: PointerEvent) {
        press.current = { x, y, isDragged: false };
        (currentTarget as Element).setPointerCapture(pointerId);
      },
      onPointerMove({ clientX: x, clientY: y, buttons }: PointerEvent) {
        const held = buttons && press.current;
        if (held && (held.isDragged ||= Math.hypot(x - held.x, y - held.y) > STILL))
          setGhost({ item, x, y });
      },
      onPointerUp({ clientX: x, clientY: y }: PointerEvent) {
        const point = press.current?.isDragged && dropAt(x, y);
        setGhost(null);
        if (point) add(adding, point);
        setTimeout(() => (press.current = null)); // after the click, if one follows
      },
      onPointerCancel: () => setGhost((press.current = null)),
    };
  }

  const face = ({ label, colour }: Item) => (
    <>
      {colour && <span class="swatch" style={{ background: colour }} />}
      {label}
    </>
  );
  return (
    <section class="palette stack close" aria-label={t("palette")}>
      <div class="row spread">
        <SidePicker editing={editing} />
        {shelves.length > 1 && (
          <div class="segments">
            {shelves.map(({ title }, at) => (
              <button
                type="button"
                aria-pressed={at === shelf}
                onClick={() => (setShelf(at), setTool(null))}
              >
                {title}
              </button>
            ))}
          </div>
        )}
      </div>
      <div class="items">
        {shelves[shelf]?.items.map((item) => (
          <Chip key={idOf(item.tool)} pressed={idOf(tool) === idOf(item.tool)} {...handlers(item)}>
            {face(item)}
          </Chip>
        ))}
      </div>
      {ghost && (
        <span class="button chip ghost" style={{ left: ghost.x, top: ghost.y }}>
          {face(ghost.item)}
        </span>
      )}
    </section>
  );
}
