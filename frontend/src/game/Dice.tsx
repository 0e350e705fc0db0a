// Checking the dice, luck and, for the GM, the odds of the battle.

import { useState } from "preact/hooks";
import { plainFault, get, post } from "../api/client";
import { download } from "../api/files";
import type { Fault } from "../api/types";
import { Act, Button } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useAction } from "../ui/hooks";
import { Labelled, TextArea } from "../ui/inputs";
import { Faults, Report } from "../ui/reports";
import { t } from "../ui/strings";
import type { WithGame } from "./game";

export function Dice({ game }: WithGame) {
  const { board, me } = game;
  const whose = { ...game.at, as: game.shown.as };
  const shared = { inputs: [whose, board.last_turn], waiting: t("counting") };
  return (
    <>
      {me.role === "gm" && !board.verdict && (
        <Fold title={t("battle-odds")}>
          <Report load={(signal) => get("/games/{game}/odds", whose, signal)} {...shared} />
        </Fold>
      )}
      <Proof key={board.last_turn} game={game} />
      <Fold title={t("luck")}>
        <Report load={() => get("/games/{game}/luck", whose)} {...shared} />
      </Fold>
    </>
  );
}

function Proof({ game }: WithGame) {
  const [pasted, setPasted] = useState("");
  const [found, setFound] = useState<Fault[]>([]);
  const action = useAction();
  async function check() {
    setFound([]);
    const hashes = pasted.split("\n").filter((line) => line.trim());
    const { passed, proven, lines } = await post(
      "/games/{game}/check",
      { ...game.at, as: game.shown.as },
      { hashes },
    );
    // A check that proved no die has not failed, but must not look like a success.
    setFound(
      lines.map((line) => plainFault(line, !passed ? "illegal" : proven ? "good" : "warning")),
    );
  }
  return (
    <Card title={t("proof")}>
      <p class="faint">{t("proof-help")}</p>
      <Labelled label={t("proof-hash")}>
        <TextArea class="code" rows={3} spellcheck={false} value={pasted} onChange={setPasted} />
      </Labelled>
      <div class="row">
        <Button look="main" busy={action.busy} onClick={() => action.run(check)}>
          {t("proof-check")}
        </Button>
        <Act work={() => download("/games/{game}/export", game.at, "export.json")}>
          {t("proof-export")}
        </Act>
      </div>
      <Faults faults={[...action.faults, ...found]} />
    </Card>
  );
}
