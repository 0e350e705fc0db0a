// Orders typed or pasted as words, with how they are read.

import { useState } from "preact/hooks";
import { get, post } from "../api/client";
import { Button } from "../ui/buttons";
import { Dialog, Fold } from "../ui/containers";
import { useAction, useLoad, useRemembered } from "../ui/hooks";
import { Labelled, Select, TextArea } from "../ui/inputs";
import { Faults, Report } from "../ui/reports";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import { OrderOdds } from "./Composer";
import { type Bot, type WithGame, bots } from "./game";
import { Readings } from "./Readings";

export function InWords({
  game,
  seat,
  name,
  onClose,
}: WithGame & { seat: string; name: string; onClose: () => void }) {
  const [turn] = useState(game.board.last_turn + 1); // the turn that was being written for
  const [text, setText] = useRemembered(`words:${game.at.game}:${seat}`, "");
  const [bot, setBot] = useState<Bot>("default");
  const action = useAction();
  const reading = useLoad(
    () => (text.trim() ? post("/games/{game}/orders/check", game.at, { seat, text }) : null),
    [text],
    400,
  );
  const read = text.trim() ? reading.data : null;
  // What the strict grammar refuses may still be a post with orders in it.
  const isLoose = read?.ok === false;
  const [asked, setAsked] = useState(0);
  const loose = useLoad(
    () => (isLoose ? post("/games/{game}/orders/read", game.at, { seat, text }) : null),
    [read, asked],
  );
  const found = isLoose ? loose.data : null;
  const hasReadings = Boolean(found?.readings.length);

  async function handIn() {
    const taken = await post("/games/{game}/orders", game.at, { seat, text, turn });
    setText("");
    onClose();
    tell(taken.faults, t("order-taken"));
    game.reload();
  }
  const askBot = async () =>
    setText((await post("/games/{game}/draft", game.at, { seat, bot })).text);

  return (
    <Dialog title={t("words-of", { name })} onClose={onClose}>
      <Labelled label={t("words-label")}>
        <TextArea
          rows={6}
          value={text}
          onChange={(typed) => (setText(typed), action.clear())}
          autofocus
          autocapitalize="off"
        />
      </Labelled>
      {game.me.role === "gm" && (
        <div class="row unbroken">
          <Select aria-label={t("bot")} options={bots()} value={bot} onChange={setBot} />
          <Button busy={action.busy} onClick={() => action.run(askBot)}>
            {t("bot-draft")}
          </Button>
        </div>
      )}
      {found && (
        <Readings
          key={text}
          {...{ game, found, turn }}
          isStale={reading.loading || loose.loading}
          onTaken={() => (setText(""), onClose())}
          onRenamed={() => setAsked(asked + 1)}
        />
      )}
      {read && !hasReadings && read.echoes.length > 0 && (
        <div>
          <h3>{t("read-as")}</h3>
          <ul class="echoes">
            {read.echoes.map((echo) => (
              <li>{echo.read}</li>
            ))}
          </ul>
        </div>
      )}
      {!hasReadings && !(isLoose && loose.loading) && (
        <Faults
          lines
          faults={action.faults.length ? action.faults : (reading.refusal?.faults ?? read?.faults)}
        />
      )}
      {read?.ok && !reading.loading && <OrderOdds game={game} given={{ seat, text }} />}
      {!hasReadings && (
        <div>
          <Button
            look="main"
            disabled={!text.trim()}
            busy={action.busy}
            onClick={() => action.run(handIn)}
          >
            {t("hand-in")}
          </Button>
        </div>
      )}
      <Fold title={t("words-help")}>
        <Report load={() => get("/games/{game}/words", game.at)} />
      </Fold>
    </Dialog>
  );
}
