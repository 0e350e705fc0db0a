// A draft's pieces as SVG. They are drawn from its data at once, with no word from the server.

import { useMemo } from "preact/hooks";
import { asList, asText, same } from "../forms/data";
import { faultsUnder } from "../forms/schema";
import type { Point } from "../map/geometry";
import { t } from "../ui/strings";
import type { Editing, WithEditing } from "./editing";
import { colourOf } from "./scenario";
import { type Piece, bordersOf, homeOf } from "./sketch";

export const RADIUS = 17;

const LONGEST_NAME = 12; // letters that fit under a piece, in a cell
const STONE = "#b9b4a9";
const GOLD = "#b8860b";

const shortened = (name: string, most = LONGEST_NAME) =>
  name.length > most ? `${name.slice(0, most - 3).trim()}…${name.slice(-2)}` : name;

function initials(name: string) {
  const [first = "", second = ""] = name.split(/\s+/);
  return first.charAt(0).toUpperCase() + (second.charAt(0) || first.charAt(1));
}

function inkOn(colour: string) {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(colour.slice(at, at + 2), 16),
  );
  return 0.299 * red + 0.587 * green + 0.114 * blue > 143 ? "#26221c" : "#fff";
}

export function Pieces({
  editing,
  carried,
}: WithEditing & { carried: { piece: Piece; to: Point } | null }) {
  const { sketch, data, toolkit, faults, selected, pictures } = editing;
  const still = useMemo(
    () => (
      <>
        {sketch.columns.map(({ side, box }) => (
          <g class="column" fill={colourOf(data, toolkit, side.id)}>
            <rect x={box.minX} y={0} width={box.maxX - box.minX} height={box.maxY} rx={12} />
            <text x={(box.minX + box.maxX) / 2} y={28}>
              {shortened(side.name, 24)}
            </text>
          </g>
        ))}
        {bordersOf(sketch.pieces).map(([one, other]) => (
          <line class="border" x1={one.at[0]} y1={one.at[1]} x2={other.at[0]} y2={other.at[1]} />
        ))}
        {sketch.pieces.map((piece) => (
          <Drawn
            key={piece.id}
            editing={editing}
            piece={piece}
            isLifted={piece.id === carried?.piece.id}
          />
        ))}
      </>
    ),
    [sketch, JSON.stringify(faults), selected, pictures, carried?.piece],
  );
  return (
    <>
      {still}
      {carried && (
        <Drawn editing={editing} piece={{ ...carried.piece, at: carried.to }} isLifted={false} />
      )}
    </>
  );
}

function Drawn({ editing, piece, isLifted }: WithEditing & { piece: Piece; isLifted: boolean }) {
  const {
    at: [x, y],
    tool,
    path,
  } = piece;
  const faults = faultsUnder(editing.form, path).filter(({ kind }) => kind !== "warning");
  const isProvince = tool.listing.look === "province";
  const isArmy = editing.board.kind === "provinces" && !isProvince;
  const isCrowded =
    isArmy ||
    (tool.listing.look !== "unit" &&
      editing.sketch.pieces.some(
        (other) => other.tool.listing.look === "unit" && same(other.at, piece.at),
      ));
  return (
    <g
      class={`sketched ${isLifted ? "lifted" : ""}`}
      transform={`translate(${x} ${y})`}
      data-piece={piece.name}
    >
      <title>{[piece.name, ...faults.map(({ text }) => text)].join("\n")}</title>
      {body(editing, piece)}
      {same(path, editing.selected) && (
        <circle class="mark acting" r={isProvince ? 30 : RADIUS + 6} />
      )}
      {!isCrowded && (
        <text class="name" y={isProvince ? 39 : 33}>
          {shortened(piece.name, isProvince ? 17 : LONGEST_NAME)}
        </text>
      )}
      {faults.length > 0 && (
        <g class="fault" transform="translate(16 -15)">
          <circle r={9} />
          <text y={4.5}>!</text>
        </g>
      )}
    </g>
  );
}

function body(
  { data, toolkit, board, pictures }: Editing,
  { tool: { listing }, values, colour, name, id, at, isAside }: Piece,
) {
  const radius = Number(values.radius ?? 1) * board.scale || RADIUS;
  const outline = (place: unknown, scale: number) =>
    board
      .cell(place)
      ?.points.map(
        (axis, index) =>
          (axis - board.pixel(place)![index % 2]!) * scale +
          board.pixel(place)![index % 2]! -
          at[index % 2]!,
      )
      .join(" ");
  if (listing.look === "area") {
    const fill = toolkit.brushes.find(({ value }) => value === values.kind)?.colour;
    return (
      <>
        <circle class="area" r={isAside ? RADIUS : radius} fill={fill ?? STONE} />
        <circle r={4} fill="#6f6652" />
      </>
    );
  }
  if (listing.look === "goal") {
    const cells =
      board.kind === "grid"
        ? asList(values[listing.place])
            .map((cell) => outline(cell, 0.9))
            .filter(Boolean)
        : null;
    return (
      <g class="goal" stroke={colour ?? GOLD}>
        {cells ? (
          cells.map((points) => <polygon points={points} />)
        ) : (
          <circle r={isAside ? RADIUS : radius} />
        )}
        <path d="M-3 12V-14l17 6-17 6" fill={colour ?? GOLD} />
      </g>
    );
  }
  if (listing.look === "wall") {
    return (
      <polygon
        class="wall"
        points={outline(values.at, 0.82) ?? "-20,-15 20,-15 20,15 -20,15"}
        fill={STONE}
        stroke={colour}
      />
    );
  }
  const fill = colour ?? "#fbf7ec";
  if (listing.look === "province") {
    const sign = homeOf(data, id) ? "♛" : values.castle ? "♜" : "";
    return (
      <>
        <circle class="disc" r={24} fill={fill} />
        <text class="sign" y={8} font-size={22} fill={inkOn(fill)}>
          {sign}
        </text>
      </>
    );
  }
  const facings = toolkit.grid?.facings ?? [];
  const facing = facings.indexOf(asText(values[listing.facing ?? ""]));
  const file = asText(values.token ?? values.portrait);
  const image = file && pictures.get(file);
  return (
    <>
      {facing >= 0 && (
        <polygon
          points="-9,-12 0,-26 9,-12"
          fill="#26221c"
          transform={`rotate(${(360 * facing) / facings.length})`}
        />
      )}
      <circle class="disc" r={RADIUS} fill={fill} />
      <text class="sign" y={5} font-size={14} fill={inkOn(fill)}>
        {initials(name === "…" ? t("unnamed") : name)}
      </text>
      {image && (
        <image
          class="round"
          href={image.src}
          x={-15}
          y={-15}
          width={30}
          height={30}
          preserveAspectRatio="xMidYMin slice"
        />
      )}
    </>
  );
}
