// Secret links, and the network that they work on.
//
// The server keeps only hashes, so the links that this browser issued are remembered here.

import { html, useEffect, useState } from "../../vendor/preact-htm.js";
import { gamePath, get, post, postForText, put } from "../kit/api.js";
import { href } from "../kit/layout.js";
import { useLoad, useRemembered } from "../kit/hooks.js";
import { recall, remember } from "../kit/storage.js";
import { Act, Button, Card, Check, Dialog, Faults, Select, Svg, copy, tell } from "../kit/components.js";
import { t } from "../kit/strings.js";

export function useSharing() {
  const loaded = useLoad(() => get("/sharing"), []);
  const [chosen, choose] = useRemembered("address", null);
  useEffect(() => {
    const timer = setInterval(loaded.reload, 10_000); // the computer may change networks
    return () => clearInterval(timer);
  }, []);
  const urls = loaded.data?.urls ?? [];
  return { ...loaded, choose, site: urls.includes(chosen) ? chosen : (urls[0] ?? location.origin) };
}

export function Sharing({ sharing }) {
  if (!sharing.data) return null;
  const { switchable, on, urls } = sharing.data;
  const flip = (wanted) => put("/sharing", { on: wanted }).then(sharing.reload, (refusal) => tell(refusal.faults));
  return html`
    ${switchable && html`<${Check} role="switch" checked=${on} onChange=${flip}>${t("share")}<//>`}
    <p class="faint">${!on ? t("share-off") : urls.length ? t("share-on", { url: sharing.site }) : t("share-no-network")}</p>
    ${urls.length > 1 && html`<${Select} aria-label=${t("share-address")} value=${sharing.site} onChange=${sharing.choose}
      options=${urls.map((url) => ({ value: url, label: url }))} />`}`;
}

// Every place that a link can be given for, with its token if this browser knows it.
export async function placesOf(name, board) {
  const given = await get(`${gamePath(name)}/links`);
  const players = board.backstage.viewers.map(({ id, name, side }) => {
    const of = board.backstage.viewers.find((other) => other.id === side);
    return { role: "player", seat: id, name, note: id === side ? "" : of.name };
  });
  const others = ["spectator", "assistant"].map((role) => ({ role, seat: null, name: t(`role-${role}`), note: t(`role-${role}-note`) }));
  return [...players, ...others].map((place) => {
    const link = given.find(({ role, viewer }) => role === place.role && viewer === (place.seat ?? "public"));
    return { ...place, isGiven: Boolean(link), token: link && recall(`link:${link.mark}`) };
  });
}

async function issue(name, { role, seat }) {
  const { token, mark } = await post(`${gamePath(name)}/links`, { role, seat });
  remember(`link:${mark}`, token);
}

export function Links({ game }) {
  const sharing = useSharing();
  const places = useLoad(() => placesOf(game.name, game.board), [game.board.backstage.viewers]);
  const [shown, setShown] = useState(null);
  const urlOf = (place) => `${sharing.site}/#k=${place.token}`;
  const renew = (place) => async () => (await issue(game.name, place), places.reload());
  const revoke = ({ role, seat }) => async () => (await post(`${game.path}/links/revoke`, { role, seat }), places.reload());
  async function issueAll() {
    for (const place of places.data) if (!place.isGiven && place.role !== "assistant") await issue(game.name, place);
    places.reload();
  }

  const row = (place) => html`<li key=${place.role + place.seat} class="stack close" aria-label=${place.name}>
    <div><strong>${place.name}</strong> <small class="faint">${place.note}</small></div>
    ${place.token && html`<input class="code" readonly aria-label=${t("link-of", place)} value=${urlOf(place)} onFocus=${(e) => e.target.select()} />`}
    ${place.isGiven && !place.token && html`<small class="faint">${t("link-elsewhere")}</small>`}
    <div class="row tight">
      ${place.token && html`<${Button} look="small" onClick=${() => copy(urlOf(place))}>${t("copy")}<//>
        <${Button} look="small" onClick=${() => setShown(place)}>${t("qr")}<//>`}
      ${place.isGiven
        ? html`<${Act} look="quiet small" confirm=${t("link-replace-sure", place)} work=${renew(place)}>${t("link-replace")}<//>
            <${Act} look="quiet small" confirm=${t("link-revoke-sure", place)} work=${revoke(place)}>${t("link-revoke")}<//>`
        : html`<${Act} look="small" work=${renew(place)}>${t("link-issue")}<//>`}
    </div></li>`;

  return html`<${Card} title=${t("links")}>
      <${Sharing} sharing=${sharing} />
      <div class="row">
        ${places.data?.some((p) => !p.isGiven && p.role === "player") && html`<${Act} look="main" work=${issueAll}>${t("links-issue-all")}<//>`}
        ${places.data?.some((p) => p.token) && html`<a class="button" href=${href("games", game.name, "links")}>${t("print-links")}</a>`}
      </div>
      <${Faults} faults=${places.refusal?.faults} brief />
      <ul class="rows">${places.data?.map(row)}</ul>
    <//>
    ${shown && html`<${Dialog} title=${shown.name} onClose=${() => setShown(null)}><${QrCode} url=${urlOf(shown)} /><//>`}`;
}

export function QrCode({ url }) {
  const { data } = useLoad(() => postForText("/qr", { text: url }), [url]);
  return html`<${Svg} look="qr" svg=${data} alt=${t("qr")} />`;
}
