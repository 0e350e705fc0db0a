// Taking a game out of the table: the post for a forum, pictures, files and printouts.

import type { ComponentChildren } from "preact";
import { get } from "../api/client";
import { download } from "../api/files";
import { Act, Button } from "../ui/buttons";
import { copy } from "../ui/clipboard";
import { Card } from "../ui/containers";
import { useLoad, useRemembered } from "../ui/hooks";
import { Select } from "../ui/inputs";
import { href } from "../ui/layout";
import { Faults } from "../ui/reports";
import { recall } from "../ui/storage";
import { t } from "../ui/strings";
import type { Game, WithGame } from "./game";

const FORMATS = ["bbcode", "mybb", "dm", "telegram", "discord", "vk", "markdown", "html"] as const;

interface CopyProps {
  load: (format: string) => Promise<{ parts: string[]; details: string[] }>;
  inputs: unknown[];
  children?: ComponentChildren;
}

/** The post is fetched beforehand, since Safari lets a page copy only during the click itself. */
export function CopyPost({ load, inputs, children }: CopyProps) {
  const [format, setFormat] = useRemembered<string>("format", FORMATS[0]);
  const { data, refusal, loading } = useLoad(() => load(format), [format, inputs]);
  const parts = data?.parts ?? [""];
  const details = data?.details ?? [];
  return (
    <>
      <Select
        aria-label={t("format")}
        value={format}
        onChange={setFormat}
        options={FORMATS.map((value) => ({ value, label: t(`format-${value}`) }))}
      />
      <div class="row">
        {parts.map((part, at) => (
          <Button disabled={loading || Boolean(refusal)} onClick={() => void copy(part)}>
            {parts.length > 1
              ? t("copy-part", { part: at + 1, parts: parts.length })
              : t("copy-post")}
          </Button>
        ))}
        {children}
        {details.map((part, at) => (
          <Button disabled={loading} onClick={() => void copy(part)}>
            {details.length > 1
              ? t("copy-details-part", { part: at + 1, parts: details.length })
              : t("copy-details")}
          </Button>
        ))}
      </div>
      <Faults faults={refusal?.faults} />
    </>
  );
}

// The GM's own view holds secrets, so what he takes out is the public's unless he looks as a side.
const outward = ({ me, shown }: Game) => ({
  ...shown,
  as: shown.as ?? (me.role === "gm" ? "public" : me.viewer),
});

export function Posting({ game }: WithGame) {
  const whose = outward(game);
  return (
    <Card
      title={
        whose.as === "public"
          ? t("public-post")
          : t("private-post", { name: game.board.viewer.name })
      }
    >
      <CopyPost
        load={(format) => get("/games/{game}/post", { ...whose, format })}
        inputs={[whose, game.board]}
      >
        <Act work={() => download("/games/{game}/map", whose)}>{t("get-map")}</Act>
      </CopyPost>
    </Card>
  );
}

export function Downloads({ game }: WithGame) {
  const { at, shown } = game;
  const whose = outward(game);
  const packet = () =>
    download("/games/{game}/packet", {
      ...at,
      turn: shown.turn,
      format: recall("format", FORMATS[0]),
    });
  return (
    <>
      <div class="row">
        <Act work={() => download("/games/{game}/map", whose)}>{t("get-map")}</Act>
        <Act work={() => download("/games/{game}/chronicle", { ...at, as: whose.as })}>
          {t("get-chronicle")}
        </Act>
        <Act work={() => download("/games/{game}/spreadsheet", whose)}>{t("get-rosters")}</Act>
        <Act work={() => download("/games/{game}/spreadsheet", { ...whose, losses: true })}>
          {t("get-losses")}
        </Act>
      </div>
      {game.me.role === "gm" && (
        <>
          <p class="faint">{t("secret-files")}</p>
          <div class="row">
            <Act work={packet}>{t("get-packet")}</Act>
            <Act work={() => download("/games/{game}/file", at)}>{t("get-file")}</Act>
            <a class="button" href={href("games", at.game, "slips")}>
              {t("print-slips")}
            </a>
            <a class="button" href={href("games", at.game, "cards")}>
              {t("print-cards")}
            </a>
          </div>
        </>
      )}
    </>
  );
}
