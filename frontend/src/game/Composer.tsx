// The form of one unit's order, and the bar that hands it in.

import { useEffect, useRef, useState } from "preact/hooks";
import { type Body, post } from "../api/client";
import type { FormField } from "../api/types";
import { same } from "../forms/data";
import { Button, IconButton } from "../ui/buttons";
import { Card } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { Check } from "../ui/inputs";
import { Faults, Post, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import { grouped } from "./answers";
import type { WithGame } from "./game";
import { PieceFigures } from "./PieceCard";
import { Question } from "./Question";
import type { Composing } from "./useComposer";

const MORE = "_more";

export function Composer({
  game,
  composer,
  onSent,
}: WithGame & { composer: Composing; onSent: () => void }) {
  const { form } = composer;
  const row = composer.row!;
  const action = useAction();
  const heading = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest(".map")) heading.current?.focus({ preventScroll: true });
  }, [row.actor]);
  const given = form?.ok ? { seat: row.holder, orders: { [row.actor]: form.order } } : null;

  async function handIn() {
    const taken = await post("/games/{game}/orders", game.at, {
      ...given,
      turn: game.board.last_turn + 1,
    });
    tell(taken.faults);
    composer.choose(null);
    onSent();
    game.reload();
  }

  const fields = form?.fields ?? [];
  const more = fields.find((field) => field.key === MORE);
  const slider = fields.findLast((field) => field.kind === "number" && form?.comparable);
  const odds = given && <OrderOdds game={game} given={given} comparable={form?.comparable} />;
  const question = (group: FormField[]) => (
    <Question key={group[0]!.key} fields={group} composer={composer}>
      {group[0] === slider && odds}
    </Question>
  );
  const isOnMap = Boolean(form?.reach.picks.length || form?.reach.ground);
  const note = [row.stage, row.told && t("order-now", { order: row.told })]
    .filter(Boolean)
    .join(" · ");
  return (
    <Card
      look="composer"
      title={row.name}
      aside={
        <Button look="quiet" onClick={() => composer.choose(null)}>
          {t("all-orders")}
        </Button>
      }
    >
      {form && <PieceFigures key={row.actor} game={game} id={row.actor} />}
      {form?.situation.map((line) => (
        <p class="banner urgent">{line}</p>
      ))}
      <p ref={heading} tabindex={-1} class="faint">
        {note || t(isOnMap ? "compose-on-map" : "compose-help")}
      </p>
      {form?.is_unlike_the_order && <p class="banner">{t("order-unlike")}</p>}
      <div class="stack questions" aria-busy={composer.loading}>
        {grouped(fields.filter((field) => field !== more)).map(question)}
        {more && (
          <Check
            checked={Boolean(composer.answers[MORE])}
            onChange={(on) => composer.answer(MORE, on || null)}
          >
            {more.prompt}
          </Check>
        )}
        {!form && !composer.refusal && <Waiting />}
      </div>
      {!slider && odds}
      <div class={`sending ${given ? "ready" : ""}`}>
        <div class="stack close grow">
          {form?.told && (
            <p class="told">
              <strong>{row.name}:</strong> {form.told}
            </p>
          )}
          <Faults
            faults={[...(composer.refusal?.faults ?? form?.faults ?? []), ...action.faults]}
          />
        </div>
        {Object.keys(composer.answers).length > 0 && (
          <IconButton label={t("order-clear")} onClick={composer.clear}>
            ↺
          </IconButton>
        )}
        <Button
          look="main"
          disabled={!given || composer.loading}
          busy={action.busy}
          onClick={() => action.run(handIn)}
        >
          {t("hand-in")}
        </Button>
      </div>
    </Card>
  );
}

type Given = Body<"/games/{game}/orders/check", "post">;

export function OrderOdds({
  game,
  given,
  comparable = false,
}: WithGame & { given: Given; comparable?: boolean }) {
  const [compared, setCompared] = useState<Given | null>(null);
  const compare = same(compared, given);
  const odds = useLoad(
    () => post("/games/{game}/orders/odds", game.at, { ...given, compare }),
    [given, compare],
    200,
  );
  if (odds.refusal && !odds.loading) return <p class="faint odds">{odds.refusal.message}</p>;
  if (!odds.data) return <Waiting text={t("counting")} />;
  return (
    <div class="odds stack close" aria-busy={odds.loading}>
      <Post html={odds.data.html} />
      {comparable && !compare && (
        <div>
          <Button look="small" onClick={() => setCompared(given)}>
            {t("best-split")}
          </Button>
        </div>
      )}
    </div>
  );
}
