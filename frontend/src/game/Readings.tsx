// What a player's post may mean: each order marked in his text, to be confirmed with a tap.

import { useState } from "preact/hooks";
import { post } from "../api/client";
import type { PostReadings } from "../api/types";
import { Act, Chip } from "../ui/buttons";
import { Fold } from "../ui/containers";
import { Check, Input, Labelled, Select } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { tell } from "../ui/toast";
import type { WithGame } from "./game";

const COLOURS = 4;

interface ReadingsProps extends WithGame {
  found: PostReadings;
  turn: number;
  isStale: boolean;
  onTaken: () => void;
  onRenamed: () => void;
}

export function Readings({ game, found, turn, isStale, onTaken, onRenamed }: ReadingsProps) {
  const [number, setNumber] = useState(0);
  const [leftOut, setLeftOut] = useState<string[]>([]);
  const reading = found.readings[number] ?? found.readings[0];
  const kept = Object.entries(reading?.orders ?? {}).filter(([actor]) => !leftOut.includes(actor));

  async function confirm() {
    const given = { seat: found.seat, turn, orders: Object.fromEntries(kept), word: reading?.word };
    tell((await post("/games/{game}/orders", game.at, given)).faults, t("order-taken"));
    onTaken();
    game.reload();
  }
  const toggle = (actor: string) =>
    setLeftOut(
      leftOut.includes(actor) ? leftOut.filter((id) => id !== actor) : [...leftOut, actor],
    );

  return (
    <div class="readings">
      {reading ? (
        <>
          <p class="quoted">
            {reading.parts.map(({ text, order }) =>
              order === null ? text : <mark class={`read-${order % COLOURS}`}>{text}</mark>,
            )}
          </p>
          <ul class="read-orders">
            {Object.keys(reading.orders).map((actor, at) => (
              <li key={actor} class={`read-${at % COLOURS}`}>
                <Check checked={!leftOut.includes(actor)} onChange={() => toggle(actor)}>
                  <strong>{reading.lines[at]?.name}:</strong> {reading.lines[at]?.told}
                </Check>
              </li>
            ))}
          </ul>
          <Faults faults={reading.warnings} />
        </>
      ) : (
        <p class="empty">{t("no-readings")}</p>
      )}
      {found.refused.map((text) => (
        <p class="banner">{text}</p>
      ))}
      {reading && (
        <div class="row">
          <Act look="main" disabled={isStale || !kept.length} work={confirm}>
            {t("confirm-reading")}
          </Act>
          {found.readings.length > 1 &&
            found.readings.map((one, at) => (
              <Chip pressed={one === reading} onClick={() => setNumber(at)}>
                {t("reading", { number: at + 1 })}
              </Chip>
            ))}
        </div>
      )}
      <Fold title={t("nicknames")}>
        <Nicknames game={game} found={found} onRenamed={onRenamed} />
      </Fold>
    </div>
  );
}

function Nicknames({
  game,
  found,
  onRenamed,
}: Pick<ReadingsProps, "game" | "found" | "onRenamed">) {
  const pieces = Object.entries(found.names).map(([value, label]) => ({ value, label }));
  const [word, setWord] = useState("");
  const [piece, setPiece] = useState(pieces[0]?.value ?? "");
  async function store(word: string, piece: string | null) {
    await post("/games/{game}/nicknames", game.at, { seat: found.seat, word, piece });
    setWord("");
    onRenamed();
  }
  return (
    <>
      <p class="faint">{t("nicknames-help")}</p>
      <div class="row">
        {found.odd_words.map((one) => (
          <Chip pressed={one === word} onClick={() => setWord(one)}>
            {one}
          </Chip>
        ))}
      </div>
      <Labelled label={t("nickname")}>
        <Input value={word} onChange={setWord} maxlength={200} />
      </Labelled>
      <Labelled label={t("nickname-means")}>
        <Select options={pieces} value={piece} onChange={setPiece} />
      </Labelled>
      <div>
        <Act disabled={!word.trim()} work={() => store(word, piece)}>
          {t("remember")}
        </Act>
      </div>
      {Object.entries(found.nicknames).map(([one, id]) => (
        <div class="row" key={one}>
          <span>
            {one} → {found.names[id]}
          </span>
          <Act look="quiet" work={() => store(one, null)}>
            {t("forget")}
          </Act>
        </div>
      ))}
    </>
  );
}
