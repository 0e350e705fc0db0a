// Secret links, and the network that they work on.
//
// The server keeps only hashes, so the links that this browser issued are remembered here.

import { useState } from "preact/hooks";
import { type Body, type Refusal, get, post, put, request } from "../api/client";
import type { Board } from "../api/types";
import { Act, Button } from "../ui/buttons";
import { copy } from "../ui/clipboard";
import { Card, Dialog } from "../ui/containers";
import { useInterval, useLoad, useRemembered, useWindowEvent } from "../ui/hooks";
import { Check, Select } from "../ui/inputs";
import { href } from "../ui/layout";
import { Faults, Svg } from "../ui/reports";
import { recall, remember } from "../ui/storage";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import type { WithGame } from "./game";

interface Holder {
  role: Body<"/games/{game}/links", "post">["role"];
  seat: string | null;
  name: string;
  note: string;
  isGiven?: boolean;
  token?: string | null;
}

export function useSharing() {
  const loaded = useLoad(() => get("/sharing", {}), []);
  const [chosen, choose] = useRemembered("address", "");
  useInterval(loaded.reload, 10_000); // the computer may change networks
  const urls = loaded.data?.urls ?? [];
  return { ...loaded, choose, site: urls.includes(chosen) ? chosen : (urls[0] ?? location.origin) };
}

export function Sharing({ sharing }: { sharing: ReturnType<typeof useSharing> }) {
  if (!sharing.data) return null;
  const { switchable, on, urls } = sharing.data;
  const flip = (wanted: boolean) =>
    void put("/sharing", {}, { on: wanted }).then(sharing.reload, (refusal: Refusal) =>
      tell(refusal.faults),
    );
  return (
    <>
      {switchable && (
        <Check role="switch" checked={on} onChange={flip}>
          {t("share")}
        </Check>
      )}
      <p class="faint">
        {!on
          ? t("share-off")
          : urls.length
            ? t("share-on", { url: sharing.site })
            : t("share-no-network")}
      </p>
      {urls.length > 1 && (
        <Select
          aria-label={t("share-address")}
          value={sharing.site}
          onChange={sharing.choose}
          options={urls.map((url) => ({ value: url, label: url }))}
        />
      )}
    </>
  );
}

/** Everyone who can be given a link, with its token if this browser knows it. Another page may replace one. */
export function useHolders(game: string, board: Board) {
  const viewers = board.backstage?.viewers ?? [];
  const loaded = useLoad(() => get("/games/{game}/links", { game }), [viewers]);
  useInterval(loaded.reload, 3000);
  useWindowEvent("storage", loaded.reload);
  const sideOf = (id: string, side: string | null) =>
    id === side ? "" : (viewers.find((other) => other.id === side)?.name ?? "");
  const all: Holder[] = [
    ...viewers.map(({ id, name, side }) => ({
      role: "player" as const,
      seat: id,
      name,
      note: sideOf(id, side),
    })),
    ...(["spectator", "assistant"] as const).map((role) => ({
      role,
      seat: null,
      name: t(`role-${role}`),
      note: t(`role-${role}-note`),
    })),
  ];
  const holders = all.map((holder): Holder => {
    const link = loaded.data?.find(
      ({ role, viewer }) => role === holder.role && viewer === (holder.seat ?? "public"),
    );
    return {
      ...holder,
      isGiven: Boolean(link),
      token: link && recall<string | null>(`link:${link.mark}`, null),
    };
  });
  return { ...loaded, holders: loaded.data ? holders : [] };
}

export function Links({ game }: WithGame) {
  const sharing = useSharing();
  const { holders, refusal, reload } = useHolders(game.at.game, game.board);
  const [shown, setShown] = useState<Holder | null>(null);
  const urlOf = (holder: Holder) => `${sharing.site}/#k=${holder.token}`;
  async function issue(...chosen: Holder[]) {
    for (const { role, seat } of chosen) {
      const { token, mark } = await post("/games/{game}/links", game.at, { role, seat });
      remember(`link:${mark}`, token);
    }
    reload();
  }
  const revoke = ({ role, seat }: Holder) =>
    post("/games/{game}/links/revoke", game.at, { role, seat }).then(reload);
  const without = holders.filter((holder) => !holder.isGiven && holder.role !== "assistant");

  const row = (holder: Holder, { name } = holder) => (
    <li key={`${holder.role} ${holder.seat}`} class="stack close">
      <div>
        <strong>{name}</strong> <small class="faint">{holder.note}</small>
      </div>
      {holder.token && (
        <input
          class="code"
          readonly
          aria-label={t("link-of", { name })}
          value={urlOf(holder)}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      {holder.isGiven && !holder.token && <small class="faint">{t("link-elsewhere")}</small>}
      <div class="row tight">
        {holder.token && (
          <Act look="small" work={() => copy(urlOf(holder))}>
            {t("copy")}
          </Act>
        )}
        {holder.token && (
          <Button look="small" onClick={() => setShown(holder)}>
            {t("qr")}
          </Button>
        )}
        {holder.isGiven ? (
          <>
            <Act
              look="quiet small"
              confirm={t("link-replace-sure", { name })}
              work={() => issue(holder)}
            >
              {t("link-replace")}
            </Act>
            <Act
              look="quiet small"
              confirm={t("link-revoke-sure", { name })}
              work={() => revoke(holder)}
            >
              {t("link-revoke")}
            </Act>
          </>
        ) : (
          <Act look="small" work={() => issue(holder)}>
            {t("link-issue")}
          </Act>
        )}
      </div>
    </li>
  );

  return (
    <Card title={t("links")}>
      <Sharing sharing={sharing} />
      <div class="row">
        {without.some(({ role }) => role === "player") && (
          <Act look="main" work={() => issue(...without)}>
            {t("links-issue-all")}
          </Act>
        )}
        {holders.some(({ token }) => token) && (
          <a class="button" href={href("games", game.at.game, "links")}>
            {t("print-links")}
          </a>
        )}
      </div>
      <Faults faults={refusal?.faults} />
      <ul class="rows">{holders.map((holder) => row(holder))}</ul>
      {shown && (
        <Dialog title={shown.name} onClose={() => setShown(null)}>
          <QrCode url={urlOf(shown)} />
        </Dialog>
      )}
    </Card>
  );
}

export function QrCode({ url }: { url: string }) {
  const { data } = useLoad(
    async () => (await request("post", "/qr", {}, { text: url })).text(),
    [url],
  );
  return <Svg look="qr" svg={data} alt={t("qr")} />;
}
