// Finds out whose link this is, and shows his page.

import { html, render, useEffect, useState } from "../vendor/preact-htm.js";
import { get, signIn } from "./kit/api.js";
import { Trouble } from "./kit/layout.js";
import { useLoad } from "./kit/hooks.js";
import { recall, remember } from "./kit/storage.js";
import { Toast, Waiting } from "./kit/components.js";
import { language, speak, t } from "./kit/strings.js";
import { Builder } from "./pages/builder.js";
import { Campaign, NewCampaign } from "./pages/campaign.js";
import { GamePage } from "./pages/game.js";
import { Home, NewGame } from "./pages/home.js";
import { Printout } from "./pages/print.js";

// A player's token stays in the address, so that a bookmark works. The GM's leaves it, since his
// screen is often shown to others.
async function whoAmI(token) {
  signIn(token);
  if (!token) return null;
  const me = await get("/me");
  if (me.role === "gm" && location.hash.startsWith("#k=")) {
    remember("gm", token);
    location.replace("#/");
  }
  return { ...me, token };
}

function gmPage(me) {
  const [page, name, sheet] = location.hash.slice(2).split("/").map(decodeURIComponent);
  if (page === "new") return html`<${NewGame} />`;
  if (page === "build") return html`<${Builder} />`;
  if (page === "found") return html`<${NewCampaign} />`;
  if (page === "campaigns") return html`<${Campaign} key=${name} name=${name} />`;
  if (page === "games" && sheet) return html`<${Printout} name=${name} sheet=${sheet} />`;
  if (page === "games") return html`<${GamePage} key=${name} name=${name} me=${me} />`;
  return html`<${Home} />`;
}

function Page() {
  const token = location.hash.match(/^#k=([\w-]*)/)?.[1] ?? recall("gm");
  const { data: me, refusal, loading, reload } = useLoad(() => whoAmI(token), [token]);
  if (loading) return html`<${Waiting} />`;
  if (refusal) return html`<${Trouble} refusal=${refusal} retry=${reload} />`;
  if (!me) return html`<${Trouble}><h2>${t("no-link")}</h2><p>${t("no-link-help")}</p><//>`;
  return me.role === "gm" ? gmPage(me) : html`<${GamePage} key=${token} name=${me.game} me=${me} />`;
}

function App() {
  const [, redraw] = useState(0);
  useEffect(() => {
    for (const event of ["hashchange", "languagechosen"]) {
      addEventListener(event, () => redraw((n) => n + 1));
    }
  }, []);
  return html`<${Page} key=${language} /><${Toast} />`;
}

await speak();
render(html`<${App} />`, document.getElementById("app"));
