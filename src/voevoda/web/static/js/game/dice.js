// Checking the dice, luck and, for the GM, the odds of the battle.

import { html, useState } from "../../vendor/preact-htm.js";
import { download, get, post } from "../kit/api.js";
import { useAction } from "../kit/hooks.js";
import { Act, Button, Card, Faults, Fold, Labelled, Report, TextArea } from "../kit/components.js";
import { t } from "../kit/strings.js";

export function Dice({ game }) {
  const { board, path, me } = game;
  const query = { as: game.query.as };
  const inputs = [query, board.last_turn];
  return html`
    ${me.role === "gm" && !board.verdict && html`<${Fold} title=${t("battle-odds")}>
      <${Report} load=${(signal) => get(`${path}/odds`, query, signal)} inputs=${inputs} waiting=${t("counting")} /><//>`}
    <${Proof} key=${board.last_turn} game=${game} query=${query} />
    <${Fold} title=${t("luck")}><${Report} load=${() => get(`${path}/luck`, query)} inputs=${inputs} waiting=${t("counting")} /><//>`;
}

// A check that proved no die has not failed, but must not look like a success.
const kindOf = ({ passed, proven }) => (!passed ? "illegal" : proven === 0 ? "warning" : "good");

function Proof({ game, query }) {
  const [pasted, setPasted] = useState("");
  const [checked, setChecked] = useState(null);
  const action = useAction();
  async function check() {
    setChecked(null);
    setChecked(await post(`${game.path}/check`, { hashes: pasted.split("\n").filter((line) => line.trim()) }, query));
  }
  return html`<${Card} title=${t("proof")}>
    <p class="faint">${t("proof-help")}</p>
    <${Labelled} label=${t("proof-hash")}><${TextArea} class="code" rows="3" spellcheck=${false} value=${pasted} onChange=${setPasted} /><//>
    <div class="row">
      <${Button} look="main" busy=${action.busy} onClick=${() => action.run(check)}>${t("proof-check")}<//>
      <${Act} work=${() => download(`${game.path}/export`, {}, "export.json")}>${t("proof-export")}<//>
    </div>
    <${Faults} faults=${action.faults} brief />
    ${checked && html`<${Faults} faults=${checked.lines.map((full) => ({ full, kind: kindOf(checked) }))} />`}
  <//>`;
}
