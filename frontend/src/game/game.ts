// What every part of a game's page is given.

import type { Board, Fault, GmPanel, MapData, Me, OrderRow } from "../api/types";
import type { Pictures } from "../map/pictures";
import { t } from "../ui/strings";

export interface Game {
  me: Me;
  board: Board;
  map: MapData;
  pictures: Pictures;
  /** The parameters that name the game. */
  at: { game: string };
  /** And those that say whose view of which turn is shown. */
  shown: { game: string; as: string | null; turn: number | null };
  reload: () => void;
  /** Sends a change with the step that this page has seen, so that it can't be made twice. */
  change: <T extends { warnings: Fault[] } | null>(
    send: (step: number) => Promise<T>,
    news?: string,
  ) => Promise<T>;
}

export interface WithGame {
  game: Game;
}

/** Only for the parts that the GM or his assistant sees. */
export const panelOf = (game: Game): GmPanel => game.board.backstage!;

export const allOrders = (board: Board): OrderRow[] => [...board.orders, ...board.optional_orders];

export const isOver = (board: Board) => Boolean(board.verdict) || board.closed;

export const holdersOf = (orders: OrderRow[]) => [
  ...new Map(orders.map((order) => [order.holder, order.holder_name])),
];

export type Bot = "default" | "strong" | "random";

export const bots = () =>
  (["default", "strong", "random"] as Bot[]).map((value) => ({ value, label: t(`bot-${value}`) }));

export const cellsOf = (map: MapData) => map.spots.filter((spot) => Array.isArray(spot.pick));
