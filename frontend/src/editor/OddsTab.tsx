// Who would win, and how one number would change that.

import { useState } from "preact/hooks";
import { type Body, post } from "../api/client";
import { Figure } from "../forms/controls";
import { type Path, asMapping } from "../forms/data";
import { Button } from "../ui/buttons";
import { Card } from "../ui/containers";
import { Labelled, Select } from "../ui/inputs";
import { Report } from "../ui/reports";
import { t } from "../ui/strings";
import { type Editing, type WithEditing, titleOf } from "./editing";
import { kindOf, sheetsOf } from "./scenario";

const MOST_NUMBERS = 2000;

type Asked = Body<"/drafts/{draft}/odds", "post">;

const numbersIn = (data: unknown, path: Path): Path[] =>
  typeof data === "number"
    ? [path]
    : Object.entries(asMapping(data)).flatMap(([key, item]) => numbersIn(item, [...path, key]));

/** Those that are typed, and the main figures that a sheet has from its kind. */
function variables({ data, toolkit }: Editing): Path[] {
  const inherited = toolkit.lists.flatMap((list) =>
    sheetsOf(data, list).flatMap(({ path, values }) =>
      list.listing.columns
        .filter((key) => !(key in values) && typeof kindOf(list, values)?.figures[key] === "number")
        .map((key) => [...path, key]),
    ),
  );
  return [...inherited, ...numbersIn(data, [])].slice(0, MOST_NUMBERS);
}

export function OddsTab({ editing }: WithEditing) {
  const { draft, faults, at } = editing;
  const { revision } = draft.saved;
  const [typed, setTyped] = useState<Record<string, unknown>>({ want: 50 });
  const [path, setPath] = useState<Path | null>(null);
  const [asked, setAsked] = useState<[Asked, number] | null>(null);
  if (faults.some(({ kind }) => kind !== "warning")) return <p class="empty">{t("mend-first")}</p>;

  const options = variables(editing)
    .map((value) => ({ value, label: titleOf(editing, value) }))
    .sort((a, b) => a.label.localeCompare(b.label));
  const figure = (key: string) => (
    <Labelled label={t(`vary-${key}`)}>
      <Figure
        label={t(`vary-${key}`)}
        value={typed[key]}
        set={(value) => setTyped({ ...typed, [key]: value })}
      />
    </Labelled>
  );
  const { least, most, want } = typed;
  const isWhole = path && typeof least === "number" && typeof most === "number";
  const sweep = () =>
    isWhole &&
    setAsked([
      {
        vary: path.map(String),
        title: titleOf(editing, path),
        least,
        most,
        want: typeof want === "number" ? want : null,
      },
      revision,
    ]);
  const odds = (body: Asked) => (signal: AbortSignal) =>
    post("/drafts/{draft}/odds", at, body, signal);
  return (
    <>
      <Report load={odds({})} inputs={[revision]} delay={600} waiting={t("counting")} />
      <Card title={t("vary")}>
        <Labelled label={t("vary-path")}>
          <Select<Path | null>
            value={path}
            onChange={setPath}
            options={[{ value: null, label: "—" }, ...options]}
          />
        </Labelled>
        <div class="row unbroken">{["least", "most", "want"].map(figure)}</div>
        <div>
          <Button disabled={!isWhole} onClick={sweep}>
            {t("vary-run")}
          </Button>
        </div>
        {asked?.[1] === revision && (
          <Report load={odds(asked[0])} inputs={[asked]} waiting={t("counting")} />
        )}
      </Card>
    </>
  );
}
