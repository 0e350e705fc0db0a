// What a player's page opens on: what has changed since he last looked, and what he owes.

import { Button, IconButton } from "../ui/buttons";
import { useRemembered } from "../ui/hooks";
import { moment, someOf, t } from "../ui/strings";
import type { WithGame } from "./game";

const MOST_REMEMBERED = 200;
const MOST_NAMED = 4;

export function Briefing({
  game,
  watch,
  order,
}: WithGame & { watch: () => void; order: (actor: string) => void }) {
  const { board } = game;
  const [seen, setSeen] = useRemembered<string[]>(`seen:${game.at.game}:${board.viewer.id}`, []);
  const news = board.news.filter(({ key }) => !seen.includes(key));
  const owed = board.locked ? [] : board.orders.filter(({ status }) => status === "missing");
  if (!news.length) return null;
  const read = () => setSeen([...seen, ...news.map(({ key }) => key)].slice(-MOST_REMEMBERED));
  const names = someOf(
    owed.map(({ name }) => name),
    MOST_NAMED,
  );
  return (
    <section class="briefing" aria-label={t("news")} role="status">
      <div class="grow">
        {news.map(({ text }) => (
          <p>
            <strong>{text}</strong>
          </p>
        ))}
        {owed.length > 0 && (
          <p>
            {t("you-owe", { names })} {board.due && t("owed-by", { time: moment(board.due.at) })}
          </p>
        )}
      </div>
      <div class="row tight">
        {news.some((item) => item.is_turn) && (
          <Button look="main small" onClick={() => (read(), watch())}>
            {t("watch")}
          </Button>
        )}
        {owed[0] && (
          <Button look="small" onClick={() => (read(), order(owed[0]!.actor))}>
            {t("to-orders")}
          </Button>
        )}
      </div>
      <IconButton label={t("news-read")} onClick={read}>
        ✕
      </IconButton>
    </section>
  );
}
