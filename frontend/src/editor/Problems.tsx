// What stands between a draft and its game. Each problem leads to its field or its token.

import { useState } from "preact/hooks";
import type { Fault } from "../api/types";
import { Button } from "../ui/buttons";
import { t } from "../ui/strings";
import { type WithEditing, titleOf } from "./editing";
import { linedUp, trimmed } from "./lineUp";

const MOST_LISTED = 30;

/** An empty list is work yet to do, and no mistake. */
export const isTodo = ({ code }: Fault) => code === "web-empty-list";

export function Problems({
  editing,
  isChecked,
  show,
}: WithEditing & { isChecked: boolean; show: (fault: Fault) => void }) {
  const { data, toolkit, board, sketch, faults, draft } = editing;
  const [isOpen, setOpen] = useState(false);
  const inside = trimmed(data, toolkit, board);
  const isStray =
    board.kind !== "provinces" && (inside !== data || sketch.pieces.some((piece) => piece.isAside));
  const textOf = ({ path, line, text }: Fault) => {
    const told = [titleOf(editing, path), text].filter(Boolean).join(": ");
    return line ? t("at-line", { line, text: told }) : told;
  };
  return (
    <section class="problems stack close" aria-label={t("problems")} role="status">
      {!faults.length && (
        <p class={isChecked ? "good" : ""}>{t(isChecked ? "no-problems" : "loading")}</p>
      )}
      {faults.slice(0, isOpen ? MOST_LISTED : 1).map((fault, at) => (
        <div class="row tight unbroken">
          <button
            type="button"
            class={`grow ${isTodo(fault) ? "todo" : fault.kind}`}
            onClick={() => show(fault)}
          >
            {textOf(fault)}
          </button>
          {!at && faults.length > 1 && (
            <Button look="quiet small" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
              {t("problems-more", { count: faults.length - 1 })}
            </Button>
          )}
        </div>
      ))}
      {isStray && (
        <div class="row tight unbroken">
          <p class="grow warning">{t("off-the-map")}</p>
          <Button look="small" onClick={() => draft.change(linedUp(inside, toolkit, board))}>
            {t("line-up")}
          </Button>
        </div>
      )}
    </section>
  );
}
