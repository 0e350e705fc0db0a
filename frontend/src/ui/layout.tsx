// The layout around every page.

import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Refusal } from "../api/client";
import { Button } from "./buttons";
import { Faults } from "./reports";
import { language, speak, t } from "./strings";

export const href = (...parts: string[]) => `#/${parts.map(encodeURIComponent).join("/")}`;

export function go(...parts: string[]) {
  location.hash = href(...parts);
}

export function Bar({
  title,
  home = true,
  children,
}: {
  title?: string;
  home?: boolean;
  children?: ComponentChildren;
}) {
  useEffect(() => void (document.title = title ? `${title} · ${t("name")}` : t("name")), [title]);
  const other = language === "ru" ? "en" : "ru";
  const translate = () => void speak(other).then(() => dispatchEvent(new Event("languagechange")));
  const mark = <img src="/icon.svg" alt="" width="30" height="30" />;
  return (
    <header class="bar">
      {home ? (
        <a class="logo" href="#/" aria-label={t("all-games")} title={t("all-games")}>
          {mark}
        </a>
      ) : (
        mark
      )}
      <h1>{title ?? t("name")}</h1>
      <div class="row tools">{children}</div>
      <Button look="quiet" lang={other} title={t("other-language")} onClick={translate}>
        {other.toUpperCase()}
      </Button>
    </header>
  );
}

interface TroubleProps {
  refusal?: Refusal;
  home?: boolean;
  retry?: () => void;
  children?: ComponentChildren;
}

export function Trouble({ refusal, home = false, retry, children }: TroubleProps) {
  return (
    <>
      <Bar home={home} />
      <main class="notice stack">
        {refusal && <h2>{t("cannot-open")}</h2>}
        <Faults faults={refusal?.faults} />
        {children}
        {retry && (
          <div>
            <Button onClick={retry}>{t("retry")}</Button>
          </div>
        )}
      </main>
    </>
  );
}
