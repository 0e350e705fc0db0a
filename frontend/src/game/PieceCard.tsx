// A piece's card: its portrait, its figures and the rules that it holds.

import { get } from "../api/client";
import { IconButton } from "../ui/buttons";
import { Card } from "../ui/containers";
import { useLoad } from "../ui/hooks";
import { t } from "../ui/strings";
import type { WithGame } from "./game";

export function PieceFigures({ game, id }: WithGame & { id: string }) {
  const { data: card } = useLoad(
    () => get("/games/{game}/card", { ...game.shown, piece: id }),
    [id, game.shown, game.board.html],
  );
  if (!card || !(card.figures.length || card.rules.length || card.portrait)) return null;
  const portrait = card.portrait && game.pictures.get(card.portrait);
  return (
    <div class="piece">
      {portrait && <img src={portrait.src} alt="" />}
      <div class="stack close grow">
        <dl>
          {card.figures.map(([name, value]) => (
            <div>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        {card.rules.map(({ text, detail }) => (
          <p>
            {text} <small class="faint">{detail}</small>
          </p>
        ))}
      </div>
    </div>
  );
}

export function PieceCard({ game, id, onClose }: WithGame & { id: string; onClose: () => void }) {
  const name = [...game.map.tokens, ...game.map.spots].find(
    (one) => ("id" in one ? one.id : one.pick) === id,
  )?.name;
  if (!name) return null;
  return (
    <Card
      look="inspected"
      title={name}
      aside={
        <IconButton label={t("close")} onClick={onClose}>
          ✕
        </IconButton>
      }
    >
      <PieceFigures key={id} game={game} id={id} />
    </Card>
  );
}
