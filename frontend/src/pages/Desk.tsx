// The GM's first page: across all his games, what waits for him, who is late and what is due.

import { useState } from "preact/hooks";
import { get, now, post, put } from "../api/client";
import type { FileSummary } from "../api/types";
import { BackupTroubles, Backups, Restore } from "../game/Backups";
import { span } from "../game/Deadline";
import { Sharing, useSharing } from "../game/Links";
import { Act, IconButton } from "../ui/buttons";
import { Card, Dialog, Fold } from "../ui/containers";
import { useInterval, useLoad } from "../ui/hooks";
import { Input, Labelled } from "../ui/inputs";
import { Bar, Trouble, href } from "../ui/layout";
import { Waiting } from "../ui/reports";
import { moment, someOf, t } from "../ui/strings";
import { tell } from "../ui/toast";
import { beginDraft } from "./NewGame";

const SHELVES = ["yours", "late", "due", "running", "over", "copies", "archive"] as const;
const FOLDED = ["copies", "archive"];
const MOST_NAMED = 5;

function shelfOf(card: FileSummary): (typeof SHELVES)[number] {
  if (card.archived) return "archive";
  if (card.copy_of) return "copies";
  if (card.waits || card.kind === "unreadable") return "yours";
  return card.over ? "over" : card.late ? "late" : card.due ? "due" : "running";
}

export function Desk() {
  const { data, refusal, reload } = useLoad(() => get("/table", {}), []);
  const [opened, open] = useState<FileSummary | null>(null);
  const sharing = useSharing();
  useInterval(reload, 20_000);
  if (!data) return refusal ? <Trouble refusal={refusal} retry={reload} /> : <Waiting />;
  const signOut = () =>
    post("/table/sign-out-others", {}, null).then(() => tell([], t("signed-out")));
  const files = data.cards.map(({ name, changed }) => [name, changed]);

  function shelf(name: (typeof SHELVES)[number]) {
    const cards = data!.cards.filter((card) => shelfOf(card) === name);
    if (name === "due" || name === "late") cards.sort((one, other) => one.due! - other.due!);
    const list = (
      <div class="shelf">
        {cards.map((card) => (
          <Shelved key={card.name} card={card} reload={reload} open={() => open(card)} />
        ))}
      </div>
    );
    const title = (
      <>
        {t(`shelf-${name}`)} <span class="tag">{cards.length}</span>
      </>
    );
    if (!cards.length) return null;
    return FOLDED.includes(name) ? (
      <Fold title={title}>{list}</Fold>
    ) : (
      <section class={`stack ${name}`} style={{ "--cards": cards.length }}>
        <h2>{title}</h2>
        {list}
      </section>
    );
  }

  return (
    <>
      <Bar home={false} />
      <main class="sheet stack roomy">
        <div class="row spread">
          <h2 class="display">{t("your-games")}</h2>
          <div class="row">
            <a class="button main" href={href("new")}>
              {t("new-game")}
            </a>
            <a class="button" href={href("found")}>
              {t("new-campaign")}
            </a>
          </div>
        </div>
        <BackupTroubles subject={files} then={reload} />
        {data.cards.length ? (
          <div class="shelves">{SHELVES.map(shelf)}</div>
        ) : (
          <p class="empty">{t("no-games")}</p>
        )}
        <div class="pair">
          <Card title={t("this-table")}>
            <Sharing sharing={sharing} />
            <p class="faint">{t("folder", { folder: data.folder })}</p>
            <div>
              <Act look="small" work={signOut}>
                {t("sign-out-others")}
              </Act>
            </div>
          </Card>
          <Backups subject={files} then={reload} />
        </div>
        {opened && <FileDialog card={opened} onClose={() => (open(null), reload())} />}
      </main>
    </>
  );
}

function Shelved({
  card,
  reload,
  open,
}: {
  card: FileSummary;
  reload: () => void;
  open: () => void;
}) {
  const isReadable = card.kind !== "unreadable";
  const names = someOf(card.owing, MOST_NAMED);
  return (
    <article class={`card stack close shelved ${isReadable ? "" : "at-fault"}`}>
      <header class="row spread top">
        <h3>
          {isReadable ? <a href={href(`${card.kind}s`, card.name)}>{card.title}</a> : card.title}
        </h3>
        <IconButton label={t("file-menu", { name: card.title })} onClick={open}>
          ⋯
        </IconButton>
      </header>
      <p class="faint">{card.about}</p>
      {card.standing && (
        <p>
          <span class={`tag ${card.waits ? "missing" : card.over ? "" : "given"}`}>
            {card.standing}
          </span>
        </p>
      )}
      {names && (
        <p class={card.late ? "late" : ""}>
          {t(card.late ? "who-is-late" : "who-owes", { names })}
        </p>
      )}
      {card.due && (
        <p class="faint">
          {t("due-at", { time: moment(card.due) })}{" "}
          {card.due > now() && `· ${t("time-left", { time: span(card.due - now()) })}`}
        </p>
      )}
      {card.copy_of && (
        <p class="banner">{t("copy-of", { name: card.name, original: card.copy_of })}</p>
      )}
      {card.restorable && <Restore name={card.name} then={reload} />}
      <small class="faint">{t("changed-at", { time: moment(card.changed) })}</small>
    </article>
  );
}

function FileDialog({ card, onClose }: { card: FileSummary; onClose: () => void }) {
  const [title, setTitle] = useState(card.title);
  const change = (body: { title?: string; archived?: boolean }) =>
    put("/table/{file}", { file: card.name }, body).then(onClose);
  return (
    <Dialog title={card.title} onClose={onClose}>
      {card.kind !== "unreadable" && (
        <Labelled label={t("title")} hint={t("file-name", { name: card.name })}>
          <Input value={title} onChange={setTitle} maxlength={200} />
        </Labelled>
      )}
      <div class="row">
        {card.kind !== "unreadable" && (
          <Act
            look="main"
            disabled={!title.trim() || title === card.title}
            work={() => change({ title })}
          >
            {t("rename")}
          </Act>
        )}
        <Act work={() => change({ archived: !card.archived })}>
          {t(card.archived ? "unarchive" : "archive")}
        </Act>
        {card.kind === "game" && (
          <Act work={() => beginDraft({ game: card.name })}>{t("build-again")}</Act>
        )}
      </div>
    </Dialog>
  );
}
