// Sheets to print and cut up: QR codes, order slips and battle cards.

import { html } from "../../vendor/preact-htm.js";
import { QrCode, Sharing, placesOf, useSharing } from "../game/links.js";
import { gamePath, get } from "../kit/api.js";
import { Bar, Trouble, href } from "../kit/layout.js";
import { useLoad } from "../kit/hooks.js";
import { Button, Post, Waiting } from "../kit/components.js";
import { t } from "../kit/strings.js";

export function Printout({ name, sheet }) {
  const { data: board, refusal, reload } = useLoad(() => get(`${gamePath(name)}/board`), [name]);
  const Sheet = { links: LinkSheet, slips: Slips }[sheet] ?? Cards;
  if (refusal) return html`<${Trouble} refusal=${refusal} retry=${reload} home />`;
  if (!board) return html`<${Waiting} />`;
  return html`<${Bar} title=${board.title}>
      <a class="button" href=${href("games", name)}>${t("back-to-game")}</a>
      <${Button} look="main" onClick=${() => print()}>${t("print")}<//>
    <//>
    <main class="sheet stack"><${Sheet} name=${name} board=${board} /></main>`;
}

function LinkSheet({ name, board }) {
  const sharing = useSharing();
  const { data: places } = useLoad(() => placesOf(name, board), []);
  return html`<div class="stack unprinted"><${Sharing} sharing=${sharing} />
      ${places?.some((place) => !place.token && place.role === "player") && html`<p class="banner">${t("links-left-out")}</p>`}
    </div>
    <div class="cutouts">${places?.filter((place) => place.token).map((place) => {
      const url = `${sharing.site}/#k=${place.token}`;
      return html`<section class="cutout centred"><small>${board.title}</small><h2>${place.name}</h2>
        <${QrCode} url=${url} /><code>${url}</code><small>${t(place.role === "spectator" ? "role-spectator-note" : "keep-secret")}</small></section>`;
    })}</div>`;
}

function Slips({ board }) {
  const holders = [...new Map(board.orders.map((order) => [order.holder, order.holder_name]))];
  if (!holders.length) return html`<p class="empty">${t("game-over")}</p>`;
  return html`<div class="cutouts wide">${holders.map(([seat, name]) => html`<section class="cutout">
    <small>${board.title} · ${t("orders-for", { turn: board.last_turn + 1 })}</small><h2>${name}</h2>
    ${board.orders.filter((order) => order.holder === seat).map((order) => html`<p class="blank">${order.name}:</p><p class="blank" />`)}
    <p class="blank">${t("word")}:</p>
  </section>`)}</div>`;
}

function Cards({ name, board }) {
  const { data: cards } = useLoad(() => get(`${gamePath(name)}/cards`), []);
  if (cards?.length === 0) return html`<p class="empty">${t("no-cards")}</p>`;
  return html`<div class="cutouts wide">${cards?.map((card) => html`<section class="cutout">
    <small>${board.title}</small><${Post} html=${card.html} />
  </section>`)}</div>`;
}
