// Dice rolled elsewhere: the roll that is needed, and those that are in.

import { useState } from "preact/hooks";
import { Refusal, post } from "../api/client";
import { Button } from "../ui/buttons";
import { Card } from "../ui/containers";
import { useAction } from "../ui/hooks";
import { Input, Labelled, TextArea } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { good, tell } from "../ui/toast";
import { type WithGame, panelOf } from "./game";

export function ForumDice({ game }: WithGame) {
  const [text, setText] = useState("");
  const action = useAction();
  async function send() {
    try {
      const { echoes, warnings } = await game.change((step) =>
        post("/games/{game}/dice", game.at, { step, text }),
      );
      tell([...echoes.map(good), ...warnings]);
      setText("");
    } catch (refusal) {
      // The lines above a bad one have been taken, and must not be sent again.
      const bad = (refusal instanceof Refusal && refusal.faults[0]?.line) || 1;
      setText(
        text
          .split("\n")
          .slice(bad - 1)
          .join("\n"),
      );
      throw refusal;
    }
  }
  return (
    <Card look="urgent" title={t("dice-wanted")}>
      <p class="told">{panelOf(game).dice_wanted}</p>
      <Labelled label={t("dice-label")} hint={t("dice-hint")}>
        <TextArea rows={3} value={text} onChange={setText} />
      </Labelled>
      <Faults faults={action.faults} />
      <div>
        <Button
          look="main"
          disabled={!text.trim()}
          busy={action.busy}
          onClick={() => action.run(send)}
        >
          {t("enter")}
        </Button>
      </div>
    </Card>
  );
}

export function EnteredDice({ game }: WithGame) {
  const rolls = panelOf(game).entered_dice;
  const [typed, setTyped] = useState<Record<string, string>>({});
  const action = useAction();
  if (!rolls.length) return null;
  const changed = Object.entries(typed).filter(([name, text]) =>
    rolls.some((roll) => roll.name === name && roll.faces.join(" ") !== text),
  );
  const isNumbers = changed.every(([, text]) => /^[\d\s,;+]*$/.test(text));
  async function save() {
    const faces = Object.fromEntries(
      changed.map(([name, text]) => [name, (text.match(/\d+/g) ?? []).map(Number)]),
    );
    await game.change(
      (step) => post("/games/{game}/dice/correct", game.at, { step, faces }),
      t("saved"),
    );
    setTyped({});
  }
  return (
    <Card title={t("dice-entered")}>
      <p class="faint">{t("dice-entered-help")}</p>
      <div class="fields">
        {rolls.map(({ name, what, faces }) => (
          <Labelled key={name} label={what}>
            <Input
              value={typed[name] ?? faces.join(" ")}
              onChange={(text) => setTyped({ ...typed, [name]: text })}
            />
          </Labelled>
        ))}
      </div>
      {!isNumbers && <p class="banner">{t("dice-numbers")}</p>}
      <Faults faults={action.faults} />
      <div>
        <Button
          disabled={!changed.length || !isNumbers}
          busy={action.busy}
          onClick={() => action.run(save)}
        >
          {t("dice-correct")}
        </Button>
      </div>
    </Card>
  );
}
