// Where a new battle starts from: a blank, an example, a saved scenario, an earlier game or a file.

import { type Refusal, get, post, remove } from "../api/client";
import { uploads } from "../api/files";
import type { NewDraft } from "../api/types";
import { Act, FileButton } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { Bar, Trouble, go, href } from "../ui/layout";
import { Faults, Waiting } from "../ui/reports";
import { moment, t } from "../ui/strings";
import { tell } from "../ui/toast";
import { migrateBrowserDraft } from "./browserDraft";

export async function beginDraft(from: NewDraft) {
  go("build", (await post("/drafts", {}, from)).id);
}

export function NewGame() {
  const systems = useLoad(() => get("/systems", {}), []);
  const drafts = useLoad(async () => {
    await migrateBrowserDraft().catch((refusal: Refusal) => tell(refusal.faults));
    return get("/drafts", {});
  }, []);
  const action = useAction();
  if (systems.refusal) return <Trouble refusal={systems.refusal} retry={systems.reload} home />;
  const open = (files: File[]) =>
    action.run(async () => beginDraft({ files: await uploads(files) }));
  return (
    <>
      <Bar title={t("new-game")} />
      <main class="sheet stack roomy">
        <p class="lead">{t("new-help")}</p>
        {!systems.data && <Waiting />}
        <div class="shelf">
          {systems.data?.map(({ name: system, title, about, examples }) => (
            <Card title={title} look="system">
              <p class="faint grow">{about}</p>
              <div class="stack close">
                {examples.map(({ value, label }) => (
                  <Act look="listed" work={() => beginDraft({ system, example: String(value) })}>
                    {label}
                  </Act>
                ))}
                <Act look="main" work={() => beginDraft({ system })}>
                  {t("from-blank")}
                </Act>
              </div>
            </Card>
          ))}
        </div>
        <Faults faults={drafts.refusal?.faults} />
        {drafts.data && drafts.data.length > 0 && (
          <Card title={t("your-scenarios")}>
            <ul class="rows">
              {drafts.data.map(({ id, title, system, changed }) => (
                <li key={id} class="row">
                  <span class="grow">
                    <a href={href("build", id)}>{title || system}</a>{" "}
                    <small class="faint">
                      {system} · {moment(changed)}
                    </small>
                  </span>
                  <Act look="small" work={() => beginDraft({ draft: id })}>
                    {t("make-copy")}
                  </Act>
                  <Act
                    look="quiet small"
                    confirm={t("delete-sure", { name: title || system })}
                    work={() => remove("/drafts/{draft}", { draft: id }).then(drafts.reload)}
                  >
                    {t("delete")}
                  </Act>
                </li>
              ))}
            </ul>
          </Card>
        )}
        <Fold title={t("from-game")}>
          <EarlierGames />
        </Fold>
        <div>
          <FileButton multiple onFiles={open}>
            {t("open-scenario")}
          </FileButton>
        </div>
        <Faults lines faults={action.faults} />
      </main>
    </>
  );
}

function EarlierGames() {
  const { data } = useLoad(() => get("/table", {}), []);
  const games = data?.cards.filter((card) => card.kind === "game" && !card.copy_of);
  if (!games) return <Waiting />;
  return (
    <>
      {!games.length && <p class="faint">{t("no-games")}</p>}
      {games.map(({ name, title, about }) => (
        <Act look="listed" work={() => beginDraft({ game: name })}>
          {title} · {about}
        </Act>
      ))}
    </>
  );
}
