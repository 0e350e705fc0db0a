// Sheets to print and cut up: QR codes, order slips and battle cards.

import { get } from "../api/client";
import type { Board } from "../api/types";
import { holdersOf } from "../game/game";
import { QrCode, Sharing, useHolders, useSharing } from "../game/Links";
import { Button } from "../ui/buttons";
import { useLoad } from "../ui/hooks";
import { Bar, Trouble, href } from "../ui/layout";
import { Post, Waiting } from "../ui/reports";
import { t } from "../ui/strings";

interface SheetProps {
  game: string;
  board: Board;
}

export function Printout({ game, sheet }: { game: string; sheet: string }) {
  const {
    data: board,
    refusal,
    reload,
  } = useLoad(() => get("/games/{game}/board", { game }), [game]);
  const Sheet = sheet === "links" ? LinkSheet : sheet === "slips" ? Slips : Cards;
  if (refusal) return <Trouble refusal={refusal} retry={reload} home />;
  if (!board) return <Waiting />;
  return (
    <>
      <Bar title={board.title}>
        <a class="button" href={href("games", game)}>
          {t("back-to-game")}
        </a>
        <Button look="main" onClick={() => print()}>
          {t("print")}
        </Button>
      </Bar>
      <main class="sheet stack">
        <Sheet game={game} board={board} />
      </main>
    </>
  );
}

function LinkSheet({ game, board }: SheetProps) {
  const sharing = useSharing();
  const { holders } = useHolders(game, board);
  return (
    <>
      <div class="stack unprinted">
        <Sharing sharing={sharing} />
        {holders.some(({ token, role }) => !token && role === "player") && (
          <p class="banner">{t("links-left-out")}</p>
        )}
      </div>
      <div class="cutouts">
        {holders
          .filter(({ token }) => token)
          .map(({ token, name, role }) => (
            <section key={token} class="cutout centred">
              <small>{board.title}</small>
              <h2>{name}</h2>
              <QrCode url={`${sharing.site}/#k=${token}`} />
              <code>{`${sharing.site}/#k=${token}`}</code>
              <small>{t(role === "spectator" ? "role-spectator-note" : "keep-secret")}</small>
            </section>
          ))}
      </div>
    </>
  );
}

function Slips({ board }: SheetProps) {
  const holders = holdersOf(board.orders);
  if (!holders.length) return <p class="empty">{t("game-over")}</p>;
  return (
    <div class="cutouts wide">
      {holders.map(([seat, name]) => (
        <section class="cutout">
          <small>
            {board.title} · {t("orders-for", { turn: board.last_turn + 1 })}
          </small>
          <h2>{name}</h2>
          {board.orders
            .filter((order) => order.holder === seat)
            .map((order) => (
              <>
                <p class="blank">{order.name}:</p>
                <p class="blank" />
              </>
            ))}
          <p class="blank">{t("word")}:</p>
        </section>
      ))}
    </div>
  );
}

function Cards({ game, board }: SheetProps) {
  const { data: cards } = useLoad(() => get("/games/{game}/cards", { game }), []);
  if (cards?.length === 0) return <p class="empty">{t("no-cards")}</p>;
  return (
    <div class="cutouts wide">
      {cards?.map((card) => (
        <section class="cutout">
          <small>{board.title}</small>
          <Post html={card.html} />
        </section>
      ))}
    </div>
  );
}
