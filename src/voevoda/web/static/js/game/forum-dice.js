// Dice rolled elsewhere: the roll that is needed, and those that are in.

import { html, useState } from "../../vendor/preact-htm.js";
import { useAction } from "../kit/hooks.js";
import { Button, Card, Faults, Input, Labelled, TextArea, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

export function ForumDice({ game }) {
  const [text, setText] = useState("");
  const action = useAction();
  async function send() {
    try {
      const { echoes, warnings } = await game.change("dice", { text });
      tell([...echoes.map((full) => ({ kind: "good", full })), ...warnings]);
      setText("");
    } catch (refusal) {
      // The lines above a bad one have been taken, and must not be sent again.
      setText(text.split("\n").slice((refusal.faults?.[0].line ?? 1) - 1).join("\n"));
      throw refusal;
    }
  }
  return html`<${Card} look="urgent" title=${t("dice-wanted")}>
    <p class="told">${game.board.backstage.dice_wanted}</p>
    <${Labelled} label=${t("dice-label")} hint=${t("dice-hint")}><${TextArea} rows="3" value=${text} onChange=${setText} /><//>
    <${Faults} faults=${action.faults} brief />
    <div><${Button} look="main" disabled=${!text.trim()} busy=${action.busy} onClick=${() => action.run(send)}>${t("enter")}<//></div>
  <//>`;
}

export function EnteredDice({ game }) {
  const rolls = game.board.backstage.entered_dice;
  const [typed, setTyped] = useState({});
  const action = useAction();
  if (!rolls.length) return null;
  const changed = rolls.filter(({ name, faces }) => name in typed && typed[name] !== faces.join(" "));
  const isNumbers = changed.every(({ name }) => /^[\d\s,;+]*$/.test(typed[name]));
  async function save() {
    const faces = changed.map(({ name }) => [name, (typed[name].match(/\d+/g) ?? []).map(Number)]);
    await game.change("dice/correct", { faces: Object.fromEntries(faces) }, t("saved"));
    setTyped({});
  }
  return html`<${Card} title=${t("dice-entered")}>
    <p class="faint">${t("dice-entered-help")}</p>
    <div class="fields">${rolls.map(({ name, what, faces }) => html`<${Labelled} key=${name} label=${what}>
      <${Input} value=${typed[name] ?? faces.join(" ")} onChange=${(text) => setTyped({ ...typed, [name]: text })} /><//>`)}</div>
    ${!isNumbers && html`<p class="banner">${t("dice-numbers")}</p>`}
    <${Faults} faults=${action.faults} brief />
    <div><${Button} disabled=${!changed.length || !isNumbers} busy=${action.busy} onClick=${() => action.run(save)}>${t("dice-correct")}<//></div>
  <//>`;
}
