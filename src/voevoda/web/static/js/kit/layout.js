// The layout around every page.

import { html, useEffect } from "../../vendor/preact-htm.js";
import { Button, Faults } from "./components.js";
import { language, speak, t } from "./strings.js";

export const href = (...parts) => `#/${parts.map(encodeURIComponent).join("/")}`;
export const go = (...parts) => (location.hash = href(...parts));

export function Bar({ title, home = true, children }) {
  useEffect(() => void (document.title = title ? `${title} · ${t("name")}` : t("name")), [title]);
  const other = language === "ru" ? "en" : "ru";
  async function translate() {
    await speak(other);
    dispatchEvent(new Event("languagechosen"));
  }
  const mark = html`<img src="/icon.svg" alt="" width="30" height="30" />`;
  return html`<header class="bar">
    ${home ? html`<a class="mark" href="#/" aria-label=${t("all-games")} title=${t("all-games")}>${mark}</a>` : mark}
    <h1>${title ?? t("name")}</h1>
    <div class="row tools">${children}</div>
    <${Button} look="quiet" lang=${other} aria-label=${t("other-language")} onClick=${translate}>
      ${other.toUpperCase()}
    <//>
  </header>`;
}

export function Trouble({ refusal, home = false, retry, remedy, children }) {
  return html`<${Bar} home=${home} />
    <main class="notice stack">
      ${children ?? html`<h2>${t("cannot-open")}</h2><${Faults} faults=${refusal.faults} brief />`}
      ${remedy && html`<div>${remedy}</div>`}
      ${retry && html`<div><${Button} onClick=${retry}>${t("retry")}<//></div>`}
    </main>`;
}
