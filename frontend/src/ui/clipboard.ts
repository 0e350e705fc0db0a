import { plainFault } from "../api/client";
import { t } from "./strings";
import { tell } from "./toast";

export async function copy(text: string) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page on the local network has no clipboard API, since it is not served over TLS.
    const focused = document.activeElement as HTMLElement | null;
    const area = Object.assign(document.createElement("textarea"), {
      value: text,
      className: "unseen",
    });
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    if (!isCopied) return tell([plainFault(t("not-copied"))]);
  }
  tell([], t("copied"));
}
