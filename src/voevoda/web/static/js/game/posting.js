// Taking a game out of the table: the post for a forum, pictures, files and printouts.

import { html } from "../../vendor/preact-htm.js";
import { download, get } from "../kit/api.js";
import { href } from "../kit/layout.js";
import { useLoad, useRemembered } from "../kit/hooks.js";
import { recall } from "../kit/storage.js";
import { Act, Button, Card, Faults, Select, copy } from "../kit/components.js";
import { t } from "../kit/strings.js";

const FORMATS = ["bbcode", "mybb", "dm", "telegram", "discord", "vk", "markdown", "html"];

// The post is fetched beforehand, since Safari lets a page copy only during the click itself.
export function CopyPost({ path, query, version, children }) {
  const [format, setFormat] = useRemembered("format", FORMATS[0]);
  const { data, refusal, loading } = useLoad(() => get(`${path}/post`, { ...query, format }), [query, format, version]);
  const parts = data?.parts ?? [""];
  return html`
    <${Select} aria-label=${t("format")} value=${format} onChange=${setFormat}
      options=${FORMATS.map((value) => ({ value, label: t(`format-${value}`) }))} />
    <div class="row">
      ${parts.map((part, at) => html`<${Button} disabled=${loading || Boolean(refusal)} onClick=${() => copy(part)}>
        ${parts.length > 1 ? t("copy-part", { part: at + 1, parts: parts.length }) : t("copy-post")}<//>`)}
      ${children}
    </div>
    <${Faults} faults=${refusal?.faults} brief />`;
}

// The GM's own view holds secrets, so what he takes out is the public's unless he looks as a side.
const outward = ({ me, query }) => ({ ...query, as: query.as ?? (me.role === "gm" ? "public" : me.viewer) });

export function Posting({ game }) {
  const { board, path } = game;
  const query = outward(game);
  const title = query.as === "public" ? t("public-post") : t("private-post", board.viewer);
  return html`<${Card} title=${title}>
    <${CopyPost} path=${path} query=${query} version=${board.html}>
      <${Act} work=${() => download(`${path}/map`, query)}>${t("get-map")}<//>
    <//>
  <//>`;
}

export function Downloads({ game }) {
  const { path, me, name } = game;
  const query = outward(game);
  const file = (route, more, label) => html`<${Act} work=${() => download(`${path}/${route}`, more())}>${label}<//>`;
  return html`<div class="row">
      ${file("map", () => query, t("get-map"))}
      ${file("chronicle", () => ({ as: query.as }), t("get-chronicle"))}
      ${file("spreadsheet", () => query, t("get-rosters"))}
      ${file("spreadsheet", () => ({ ...query, losses: true }), t("get-losses"))}
    </div>
    ${me.role === "gm" && html`<p class="faint">${t("secret-files")}</p>
      <div class="row">
        ${file("packet", () => ({ turn: query.turn, format: recall("format", FORMATS[0]) }), t("get-packet"))}
        ${file("file", () => ({}), t("get-file"))}
        <a class="button" href=${href("games", name, "slips")}>${t("print-slips")}</a>
        <a class="button" href=${href("games", name, "cards")}>${t("print-cards")}</a>
      </div>`}`;
}
