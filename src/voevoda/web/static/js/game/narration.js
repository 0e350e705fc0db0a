// The GM's own text for a turn. What he types stays in this browser until it is saved.

import { html } from "../../vendor/preact-htm.js";
import { useRemembered } from "../kit/hooks.js";
import { Button, Labelled, TextArea } from "../kit/components.js";
import { t } from "../kit/strings.js";

// `was` is the stored text that he began from, so that the server can tell if another page changed it.
export function useNarration(game, turn) {
  const stored = game.board.backstage.narration;
  const [kept, keep] = useRemembered(`narration:${game.name}`, null);
  const { text, was = stored } = kept?.turn === turn ? kept : { text: stored };
  async function send(route, news) {
    await game.change(route, { text, was }, news);
    keep(null);
  }
  return {
    text,
    send,
    rival: was === stored ? null : stored,
    type: (typed) => keep({ turn, text: typed, was }),
    choose: (chosen) => keep({ turn, text: chosen, was: stored }),
  };
}

export function NarrationField({ game, narration }) {
  const { text, rival, type, choose } = narration;
  const earlier = !text && game.board.backstage.earlier_narration;
  return html`<${Labelled} label=${t("narration")}><${TextArea} rows="4" value=${text} onChange=${type} /><//>
    ${rival !== null && html`<p class="banner">${t("narration-rival")}</p><p class="told quoted">${rival}</p>
      <div class="row"><${Button} onClick=${() => choose(rival)}>${t("narration-take")}<//>
        <${Button} onClick=${() => choose(text)}>${t("narration-mine")}<//></div>`}
    ${earlier && html`<p class="faint">${t("narration-earlier")}</p><p class="told quoted">${earlier}</p>
      <div><${Button} onClick=${() => choose(earlier)}>${t("narration-take")}<//></div>`}`;
}
