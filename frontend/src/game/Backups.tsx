// Backups: where they go, what has gone wrong with them, and the way back from them.

import { useState } from "preact/hooks";
import { type Refusal, get, post, put } from "../api/client";
import { Act } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useLoad } from "../ui/hooks";
import { Input, Labelled } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { moment, t } from "../ui/strings";
import { good, tell } from "../ui/toast";

interface Refreshing {
  /** What is shown is loaded again when this changes. */
  subject: unknown;
  then: () => void;
}

export const isDamage = (refusal: Refusal | null) =>
  refusal?.faults[0]?.code === "fault-game-damaged";

interface RestoreProps {
  name: string;
  version?: string;
  then: () => void;
  look?: string;
  confirm?: string | false;
}

export function Restore({ name, version, then, look = "main", confirm }: RestoreProps) {
  async function restore() {
    const { lines, warnings } = await post("/backups/restore", {}, { name, version });
    tell([...lines.slice(0, 1).map(good), ...warnings]);
    then();
  }
  return (
    <div>
      <Act look={look} work={restore} confirm={confirm}>
        {t("restore")}
      </Act>
    </div>
  );
}

export function BackupTroubles({ only, subject, then }: Refreshing & { only?: string }) {
  const { data, reload } = useLoad(() => get("/backups/troubles", {}), [subject]);
  return (
    <>
      {data
        ?.filter(({ name }) => !only || name === only)
        .map(({ name, warnings }) => (
          <div class="stack close" key={name}>
            <Faults
              faults={warnings.map((fault) =>
                only ? fault : { ...fault, text: `${name}: ${fault.text}` },
              )}
            />
            {warnings.some(({ code }) => code === "backup-behind") && (
              <Restore name={name} then={() => (reload(), then())} />
            )}
          </div>
        ))}
    </>
  );
}

export function Backups({ subject, then }: Refreshing) {
  const { data, reload } = useLoad(() => get("/backups", {}), [subject]);
  const [folder, setFolder] = useState<string | null>(null);
  if (!data) return null;
  const refresh = () => (reload(), then());
  async function save() {
    tell((await put("/backups/second-folder", {}, { folder })).warnings, t("saved"));
    setFolder(null);
    refresh();
  }
  function listed(state: string) {
    const versions = data!.versions.filter((one) => one.state === state);
    return (
      versions.length > 0 && (
        <Fold title={t(`backups-${state}`)}>
          <ul class="rows">
            {versions.map(({ id, name, standing, changed }) => (
              <li key={id} class="row spread">
                <span>
                  <strong>{name}</strong>{" "}
                  <small class="faint">
                    {standing} · {moment(changed)}
                  </small>
                </span>
                <Restore
                  name={name}
                  look="small"
                  then={refresh}
                  version={id}
                  confirm={state === "earlier" && t("restore-sure", { name })}
                />
              </li>
            ))}
          </ul>
        </Fold>
      )
    );
  }
  return (
    <Card title={t("backups")}>
      <p class="faint">{t("backups-help")}</p>
      <Labelled label={t("second-folder")} hint={t("second-folder-hint")}>
        <Input value={folder ?? data.second_folder ?? ""} onChange={setFolder} spellcheck={false} />
      </Labelled>
      <div>
        <Act disabled={folder === null} work={save}>
          {t("save")}
        </Act>
      </div>
      {listed("deleted")}
      {listed("earlier")}
    </Card>
  );
}
