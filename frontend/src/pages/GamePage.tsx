// Loads a game, and keeps it fresh.

import { useEffect, useRef, useState } from "preact/hooks";
import { get, request } from "../api/client";
import { follow } from "../api/follow";
import type { MapData, Me } from "../api/types";
import { same } from "../forms/data";
import { Restore, isDamage } from "../game/Backups";
import type { Game } from "../game/game";
import { Table } from "../game/Table";
import { usePictures } from "../map/pictures";
import { useLoad } from "../ui/hooks";
import { Trouble } from "../ui/layout";
import { Waiting } from "../ui/reports";
import { tell } from "../ui/toast";

export function GamePage({ name, me }: { name: string; me: Me }) {
  const at = { game: name };
  const now: Game["shown"] = { ...at, as: null, turn: null };
  const [shown, setShown] = useState(now);
  const [isOnline, setOnline] = useState(true);
  const last = useRef<{ subject: string; map: MapData }>();
  const pictures = usePictures(
    (key) => request("get", "/games/{game}/picture", { ...at, key }),
    name,
  );
  const { data, refusal, reload } = useLoad(async () => {
    const board = await get("/games/{game}/board", shown);
    // Most changes are orders, which leave the map as it was. Whatever moves it is in the story.
    const subject = JSON.stringify([shown, board.html]);
    if (last.current?.subject !== subject)
      last.current = { subject, map: await get("/games/{game}/scene", shown) };
    return { board, map: last.current.map, shown };
  }, [shown]);
  useEffect(() => follow(name, reload, setOnline), []);
  // An undo or an entry may take away the turn or the seat that is being looked at.
  const isLost = refusal?.status === 422 && !same(shown, now);
  useEffect(() => void (isLost && setShown(now)), [isLost]);

  const isShut = refusal && !isLost && (!data || [401, 403, 404].includes(refusal.status));
  if (refusal && (isShut || isDamage(refusal))) {
    return (
      <Trouble refusal={refusal} home={me.role === "gm"} retry={reload}>
        {isDamage(refusal) && me.role === "gm" && <Restore name={name} then={reload} />}
      </Trouble>
    );
  }
  if (!data) return <Waiting />;

  const change: Game["change"] = async (send, news) => {
    try {
      const answer = await send(data.board.backstage?.step ?? 0);
      tell(answer?.warnings ?? [], news);
      return answer;
    } finally {
      reload();
    }
  };
  return (
    <Table
      game={{ ...data, me, at, pictures, reload, change }}
      isOnline={isOnline}
      look={(to) => setShown({ ...shown, ...to })}
    />
  );
}
