// The GM words the sentences of his game's posts his own way.

import { useState } from "preact/hooks";
import { get, post } from "../api/client";
import { Act, Button } from "../ui/buttons";
import { useLoad } from "../ui/hooks";
import { Input, Labelled, TextArea } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import type { WithGame } from "./game";

export function Wordings({ game }: WithGame) {
  const [search, setSearch] = useState("");
  const [edited, setEdited] = useState<string | null>(null);
  const [text, setText] = useState("");
  const [saved, setSaved] = useState(0);
  const { data, refusal } = useLoad(
    () => get("/games/{game}/wordings", game.at),
    [game.board.html, saved],
  );
  async function store(example: string, text: string) {
    await post("/games/{game}/wordings", game.at, { example, text });
    setEdited(null);
    setSaved(saved + 1);
  }
  const rows = (data ?? []).filter(({ example, own }) =>
    `${example} ${own ?? ""}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  return (
    <>
      <p class="faint">{t("wordings-help")}</p>
      <Labelled label={t("wordings-search")}>
        <Input value={search} onChange={setSearch} />
      </Labelled>
      <Faults faults={refusal?.faults} />
      {rows.map(({ example, own }) =>
        example === edited ? (
          <div key={example} class="wording">
            <Labelled label={t("wording-own")} hint={example}>
              <TextArea rows={2} value={text} onChange={setText} autofocus />
            </Labelled>
            <div class="row">
              <Act work={() => store(example, text)}>{t("save")}</Act>
              {own && <Act work={() => store(example, "")}>{t("wording-usual")}</Act>}
              <Button onClick={() => setEdited(null)}>{t("close")}</Button>
            </div>
          </div>
        ) : (
          <button
            key={example}
            type="button"
            class="wording"
            onClick={() => (setEdited(example), setText(own ?? example))}
          >
            {own ? <b>{own}</b> : example}
          </button>
        ),
      )}
    </>
  );
}
