// What the server says: faults, posts and charts.

import { useEffect, useState } from "preact/hooks";
import type { Fault } from "../api/types";
import { useLoad } from "./hooks";
import { t } from "./strings";

/** With `lines`, each says which line of the typed text it is about. */
export function Faults({ faults, lines = false }: { faults?: Fault[]; lines?: boolean }) {
  if (!faults?.length) return null;
  const told = new Map(
    faults.map(({ line, text, kind }) => [
      lines && line ? t("at-line", { line, text }) : text,
      kind,
    ]),
  );
  return (
    <div class="faults" role="alert">
      {[...told].map(([text, kind]) => (
        <p class={kind}>{text}</p>
      ))}
    </div>
  );
}

/** The server has escaped all of users' text in it, and the page's policy runs no inline script. */
export function Post({ html }: { html: string }) {
  return <div class="post" dangerouslySetInnerHTML={{ __html: html }} />;
}

/** Shown as an image, in which nothing can run. */
export function Svg({ svg, alt, look }: { svg?: string | null; alt: string; look: string }) {
  const [address, setAddress] = useState("");
  useEffect(() => {
    const made = svg ? URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) : "";
    setAddress(made);
    return () => setTimeout(() => URL.revokeObjectURL(made), 5000);
  }, [svg]);
  return address ? <img class={look} src={address} alt={alt} /> : null;
}

export function Waiting({ text }: { text?: string }) {
  return (
    <p class="waiting" role="status">
      {text ?? t("loading")}
    </p>
  );
}

interface ReportProps {
  load: (signal: AbortSignal) => Promise<{ html: string; chart?: string | null }>;
  inputs?: unknown[];
  waiting?: string;
  delay?: number;
}

/** It is fetched when it comes into view: rules, odds, luck. */
export function Report({ load, inputs = [], waiting, delay }: ReportProps) {
  const { data, refusal, loading } = useLoad(load, inputs, delay);
  if (refusal && !loading) return <Faults faults={refusal.faults} />;
  if (loading || !data) return <Waiting text={waiting} />;
  return (
    <>
      <Post html={data.html} />
      <Svg look="chart" svg={data.chart} alt={t("chart")} />
    </>
  );
}
