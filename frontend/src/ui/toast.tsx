// A word of success, or faults, at the edge of the screen.

import { useEffect, useState } from "preact/hooks";
import { plainFault } from "../api/client";
import type { Fault } from "../api/types";
import { Faults } from "./reports";
import { t } from "./strings";

let show: (faults: Fault[]) => void = () => {};

export const good = (text: string) => plainFault(text, "good");

/** The faults if there are any, and otherwise the good news. */
export function tell(faults: Fault[], otherwise?: string) {
  if (faults.length || otherwise) show(faults.length ? faults : [good(otherwise ?? "")]);
}

export function Toast() {
  const [faults, setFaults] = useState<Fault[]>([]);
  show = setFaults;
  const isGood = faults.every((fault) => fault.kind === "good");
  useEffect(() => {
    const timer = faults.length && isGood ? setTimeout(() => setFaults([]), 3000) : undefined;
    return () => clearTimeout(timer);
  }, [faults]);
  return (
    <div class="toast" role="status">
      {faults.length > 0 && (
        <div class={`row ${isGood ? "passing" : ""}`}>
          <Faults faults={faults} />
          {!isGood && (
            <button
              type="button"
              class="quiet"
              aria-label={t("close")}
              onClick={() => setFaults([])}
            >
              ✕
            </button>
          )}
        </div>
      )}
    </div>
  );
}
