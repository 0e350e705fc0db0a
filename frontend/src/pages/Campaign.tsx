// A campaign's ledger.

import { useState } from "preact/hooks";
import { get, post } from "../api/client";
import { download } from "../api/files";
import type { CampaignBoard, Fault } from "../api/types";
import { Figure } from "../forms/controls";
import { EntryChooser, Undo } from "../forms/entries";
import { ValueEditor } from "../forms/ValueEditor";
import { Restore, isDamage } from "../game/Backups";
import { CopyPost } from "../game/Posting";
import { Viewers } from "../game/Viewers";
import { Act, Button } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { Check, Input, Labelled, Select } from "../ui/inputs";
import { Bar, Trouble, href } from "../ui/layout";
import { Faults, Post, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { good, tell } from "../ui/toast";
import { beginDraft } from "./NewGame";

export function Campaign({ ledger }: { ledger: string }) {
  const at = { ledger };
  const [viewer, setViewer] = useState<string | null>(null);
  const [days, setDays] = useState<unknown>(undefined);
  const {
    data: board,
    refusal,
    reload,
  } = useLoad(() => get("/campaigns/{ledger}/board", { ledger, as: viewer }), [viewer]);
  const forms = useLoad(() => get("/campaigns/{ledger}/entries", at), [board?.step]).data;
  if (refusal && (!board || isDamage(refusal))) {
    return (
      <Trouble refusal={refusal} retry={reload} home>
        {isDamage(refusal) && <Restore name={ledger} then={reload} />}
      </Trouble>
    );
  }
  if (!board) return <Waiting />;

  async function change(sent: Promise<{ lines: string[]; warnings: Fault[] }>) {
    const { lines, warnings } = await sent.finally(reload);
    tell([...lines.map(good), ...warnings], t("saved"));
  }

  const { step } = board;
  const viewers = board.viewers.map(({ value, label }) => ({ id: String(value), name: label }));
  const reader = viewers.find(({ id }) => id === viewer);
  const isDays = days === undefined || Number.isInteger(days);
  return (
    <>
      <Bar title={board.title}>
        <Viewers viewers={viewers} value={viewer} onChange={setViewer} />
      </Bar>
      <main class="ledger">
        <div class="card">
          <Post html={board.html} />
        </div>
        <div class="stack">
          {board.warnings.length > 0 && (
            <Card look="urgent" title={t("campaign-behind")}>
              <Faults faults={board.warnings} />
              <div>
                <Act
                  look="main"
                  work={() => change(post("/campaigns/{ledger}/sync", at, { step }))}
                >
                  {t("campaign-sync")}
                </Act>
              </div>
            </Card>
          )}
          <Card title={t("campaign-battles")}>
            <ul class="rows">
              {board.battles.map(({ value, label, note }) => (
                <li class="row spread">
                  <a href={href("games", String(value))}>{label}</a>
                  <span class="tag">{t(`battle-${note}`)}</span>
                </li>
              ))}
            </ul>
            <Fold title={t("battle-new")}>
              <NewBattle ledger={ledger} board={board} />
            </Fold>
          </Card>
          <Card title={t("campaign-time")}>
            <Labelled label={t("campaign-days")}>
              <Figure label={t("campaign-days")} isPositive value={days} set={setDays} />
            </Labelled>
            {!isDays && <p class="banner">{t("want-whole")}</p>}
            <div>
              <Act
                disabled={!isDays}
                work={() =>
                  change(post("/campaigns/{ledger}/pass", at, { step, days: days as number }))
                }
              >
                {t("campaign-pass")}
              </Act>
            </div>
          </Card>
          <Card title={t("entry")}>
            {forms && (
              <EntryChooser
                forms={forms}
                send={(entry) => change(post("/campaigns/{ledger}/entries", at, { step, entry }))}
              />
            )}
          </Card>
          <Card title={reader ? t("private-post", { name: reader.name }) : t("public-post")}>
            <CopyPost
              load={(format) =>
                get("/campaigns/{ledger}/post", { ledger, format, as: viewer ?? "public" })
              }
              inputs={[viewer, step]}
            />
          </Card>
          <Fold title={t("edit")}>
            <ValueEditor
              load={() => get("/campaigns/{ledger}/edit", at)}
              step={step}
              send={(edit) => change(post("/campaigns/{ledger}/edit", at, { step, ...edit }))}
            />
          </Fold>
          <Fold title={t("undo")}>
            <Undo send={(why) => change(post("/campaigns/{ledger}/undo", at, { step, why }))} />
          </Fold>
          <Fold title={t("secret-ledger")}>
            <p class="banner">{t("secret-ledger-help")}</p>
            <div>
              <Act work={() => download("/campaigns/{ledger}/file", at)}>{t("get-ledger")}</Act>
            </div>
          </Fold>
        </div>
      </main>
    </>
  );
}

function NewBattle({ ledger, board }: { ledger: string; board: CampaignBoard }) {
  const [title, setTitle] = useState("");
  const [system, setSystem] = useState(board.systems[0]?.value);
  const [forces, setForces] = useState<string[]>([]);
  const action = useAction();
  const tick = (id: string, isOn: boolean) => (
    setForces(isOn ? [...forces, id] : forces.filter((other) => other !== id)),
    action.clear()
  );
  const begin = () => beginDraft({ ledger, title, forces, system: String(system) });
  return (
    <>
      <Labelled label={t("title")}>
        <Input value={title} onChange={setTitle} maxlength={200} />
      </Labelled>
      <Labelled label={t("battle-rules")}>
        <Select options={board.systems} value={system} onChange={setSystem} />
      </Labelled>
      <fieldset>
        <legend>{t("battle-forces")}</legend>
        {board.forces.map(({ value, label, note }) => (
          <Check
            checked={forces.includes(String(value))}
            onChange={(isOn) => tick(String(value), isOn)}
          >
            {label}{" "}
            <small class="faint">
              {board.viewers.find((faction) => faction.value === note)?.label}
            </small>
          </Check>
        ))}
      </fieldset>
      <Faults faults={action.faults} />
      <div>
        <Button look="main" busy={action.busy} onClick={() => action.run(begin)}>
          {t("battle-edit")}
        </Button>
      </div>
    </>
  );
}
