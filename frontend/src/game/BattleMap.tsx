// A game's map: what each tap means there, and the marks and arrows of orders.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { post } from "../api/client";
import type { MapData, OrderRow, Token } from "../api/types";
import { isPair, same } from "../forms/data";
import {
  type Point,
  distance,
  keyOf,
  nearest,
  pixelOf,
  pointAt,
  sized,
  spotFinder,
} from "../map/geometry";
import { LiveMap, type Stop } from "../map/LiveMap";
import { Arrow, Outline, Shapes } from "../map/shapes";
import { Tokens } from "../map/Tokens";
import type { Viewport } from "../map/useViewport";
import { useLoad } from "../ui/hooks";
import { t } from "../ui/strings";
import { type WithGame, allOrders } from "./game";
import type { ReplayFrame } from "./replay";
import type { Composing } from "./useComposer";

const MOST_CHANCES = 8;
const KEY_STEP = 30; // pixels between the keyboard's stops on open ground

interface Props extends WithGame {
  composer: Composing;
  inspected: string | null;
  inspect: (id: string | null) => void;
  frame: ReplayFrame | null;
  stopReplay: () => void;
  tools: ComponentChildren;
}

function usePlaces(map: MapData) {
  return useMemo(() => {
    const tokens = new Map(map.tokens.map((token) => [token.id, token]));
    const spots = new Map(map.spots.toReversed().map((spot) => [keyOf(spot.pick), spot]));
    const tokenOf = (pick: unknown) => tokens.get(pick as string);
    const pixel = (pick: unknown): Point | undefined =>
      (tokenOf(pick) ?? spots.get(keyOf(pick)))?.at ??
      (isPair(pick) && map.frame ? pixelOf(map.frame, pick) : undefined);
    const still = map.tokens.map((token) => ({ token, at: token.at }));
    return {
      tokenOf,
      spotOf: (pick: unknown) => spots.get(keyOf(pick)),
      pixel,
      under: spotFinder(map.spots),
      still,
    };
  }, [map]);
}

export function BattleMap({ game, composer, inspected, inspect, frame, stopReplay, tools }: Props) {
  const { map, board, pictures } = game;
  const { row, form } = composer;
  const places = usePlaces(map);
  const viewport = useRef<Viewport>(null);
  const waiting = useRef<[Point, number] | null>(null);
  const rows = new Map(composer.open.map((order) => [order.actor, order]));
  const sideOf = new Map(allOrders(board).map((order) => [order.actor, order.side]));
  // Until the order has been begun, a tap on a friend turns to him, as on a chessboard.
  const turnsTo = (pick: unknown) =>
    !composer.isChanged &&
    rows.has(pick as string) &&
    (!row || sideOf.get(pick as string) === row.side);
  const offered = new Map(
    (form?.reach.picks ?? []).filter((pick) => !turnsTo(pick)).map((pick) => [keyOf(pick), pick]),
  );
  const from = row && places.pixel(row.actor);
  const targets = [...offered.values()].flatMap((pick) => places.tokenOf(pick) ?? []);
  const { chances, about } = useChances(game, composer, targets, from);

  function tap(point: Point, reach: number) {
    if (frame) stopReplay();
    if (row && composer.loading) return void (waiting.current = [point, reach]);
    const token = nearest(map.tokens, point, ({ radius }) => Math.max(radius + 4, reach));
    const spots = places.under(point);
    const cell = spots.find((spot) => isPair(spot.pick));
    const piece = token ?? (cell && map.tokens.find(({ at }) => places.under(at).includes(cell)));
    const id =
      piece?.id ??
      (spots.find((spot) => typeof spot.pick === "string")?.pick as string | undefined);
    const pick = [id, ...spots.map((spot) => spot.pick)].find((one) => offered.has(keyOf(one)));
    inspect(null);
    if (id === row?.actor && row) return composer.isChanged ? undefined : composer.choose(null);
    if (id && turnsTo(id)) return composer.choose(id);
    if (pick !== undefined) return composer.tap(pick);
    if (form?.reach.ground && map.frame && !piece) return composer.tap(pointAt(map.frame, point));
    if (id && rows.has(id) && !composer.isChanged) return composer.choose(id);
    if (id) return inspect(id === inspected ? null : id);
    if (!composer.isChanged) composer.choose(null);
  }

  // A quick second tap comes before the form that says what it means.
  useEffect(() => {
    const held = !composer.loading && waiting.current;
    if (held) waiting.current = null;
    if (held) tap(...held);
  });
  useEffect(() => void (from && viewport.current?.reveal(from)), [row?.actor]);
  useEffect(() => void (frame?.focus && viewport.current?.reveal(frame.focus)), [frame]);

  function stops(): Stop[] {
    const chanceOf = (id: string) => (chances.has(id) ? `, ${chances.get(id)}` : "");
    const named = map.spots.filter(
      ({ pick }) => offered.has(keyOf(pick)) || (!map.tokens.length && typeof pick === "string"),
    );
    const steps = [-3, -2, -1, 0, 1, 2, 3].map((count) => count * KEY_STEP);
    const ground =
      form?.reach.ground && from
        ? steps.flatMap((x) => steps.map((y): Point => [from[0] + x, from[1] + y]))
        : [];
    return [
      ...map.tokens.map(({ at, name, id }) => ({ at, name: name + chanceOf(id) })),
      ...named.filter(
        (spot) => !isPair(spot.pick) || !nearest(map.tokens, spot.at, ({ radius }) => radius),
      ),
      ...ground.map((at) => ({ at, name: pointAt(map.frame!, at).join("; ") })),
    ];
  }

  function arrows({ actor, side }: OrderRow, aims: unknown[], look: string) {
    let start = places.pixel(actor);
    const isPiece = (aim: unknown) => Boolean(places.tokenOf(aim));
    return [...aims.filter((aim) => !isPiece(aim)), ...aims.filter(isPiece)].map((aim) => {
      const [begins, end] = [start, places.pixel(aim)];
      if (!isPiece(aim)) start = end ?? start; // a blow is struck from where the move ends
      const kind = !isPiece(aim) ? "move" : sideOf.get(aim as string) === side ? "help" : "strike";
      return (
        begins &&
        end && (
          <Arrow from={begins} to={end} look={`${kind} ${look}`} gap={isPiece(aim) ? 19 : 10} />
        )
      );
    });
  }

  const ring = (token: Token | undefined, look: string) =>
    token && (
      <Outline
        spot={{ at: token.at, points: [], radius: token.radius + 5, pick: token.id }}
        look={look}
      />
    );
  const isChosen = (pick: unknown) => form?.fields.some((field) => same(field.value, pick));
  const [x0 = 0, y0 = 0, x1 = 0, y1 = 0] = form?.reach.ground ?? [];
  const range = form?.reach.ground &&
    map.frame && {
      at: pixelOf(map.frame, [(x0 + x1) / 2, (y0 + y1) / 2]),
      radius: Math.abs((x1 - x0) / 2 / map.frame.step[0]),
    };
  const bounds = useMemo(() => sized(map.width, map.height), [map]);
  const hasOrders =
    Boolean(row) || (!board.is_draft && board.orders.some((order) => order.aims.length));
  return (
    <LiveMap
      {...{ bounds, pictures, stops, viewport, tools }}
      note={about && t("chance-help", { about })}
      ground={map.ground}
      onTap={tap}
      onKey={(key) => key === "Escape" && (inspect(null), composer.choose(null))}
    >
      {!frame && (
        <g class={hasOrders ? "trail past" : "trail"}>
          <Shapes shapes={map.trail} />
        </g>
      )}
      {range && <Outline spot={{ ...range, points: [], pick: "" }} look="range" />}
      {[...offered.values()].map((pick) => {
        const spot = !places.tokenOf(pick) && places.spotOf(pick);
        return (
          spot && (
            <Outline key={keyOf(pick)} spot={spot} look={isChosen(pick) ? "chosen" : "reach"} />
          )
        );
      })}
      {!frame &&
        !board.is_draft &&
        allOrders(board).map((order) => order !== row && arrows(order, order.aims, "given"))}
      {row && form && arrows(row, form.aims, "planned")}
      {!frame &&
        !row &&
        composer.open.map(
          (order) => order.status === "missing" && ring(places.tokenOf(order.actor), "owing"),
        )}
      {ring(places.tokenOf(row?.actor), "acting")}
      {ring(places.tokenOf(inspected), "inspected")}
      {targets.map((token) => ring(token, isChosen(token.id) ? "target aimed" : "target"))}
      <Tokens placed={frame?.placed ?? places.still} pictures={pictures} />
      <Shapes shapes={map.overlay} />
      {frame?.strikes.map(({ from: start, to }, at) => (
        <g key={`${frame.step} ${at}`} class="blow">
          {start && <Arrow from={start} to={to} look="strike planned" />}
          <circle cx={to[0]} cy={to[1]} r={23} />
        </g>
      ))}
      {targets.map(
        ({ id, at: [x, y] }) =>
          chances.has(id) && (
            <g
              class={`chance ${isChosen(id) ? "aimed" : ""}`}
              data-chance={id}
              transform={`translate(${x} ${y})`}
            >
              <circle r={15.5} />
              <text y={3.8}>{chances.get(id)}</text>
            </g>
          ),
      )}
    </LiveMap>
  );
}

/** Of the nearest targets, by id. */
function useChances(
  game: WithGame["game"],
  { row, form }: Composing,
  targets: Token[],
  from?: Point,
) {
  const near = from
    ? targets.toSorted((one, other) => distance(one.at, from) - distance(other.at, from))
    : [];
  const asked = row &&
    form &&
    near.length > 0 && {
      seat: row.holder,
      actor: row.actor,
      answers: form.answers,
      targets: near.slice(0, MOST_CHANCES).map(({ id }) => id),
    };
  const { data, loading } = useLoad(
    () => (asked ? post("/games/{game}/form/chances", game.at, asked) : null),
    [asked],
  );
  const percent = (chance: number) => t("percent", { value: Math.round(100 * chance) });
  const found = loading ? [] : (data ?? []);
  const chances = new Map(found.map(({ target, chance }) => [target, percent(chance)]));
  return { chances, about: found[0]?.about };
}
