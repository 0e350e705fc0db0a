// The GM's entries and edits between turns, and what an assistant may enter.

import { get, post } from "../api/client";
import { uploads } from "../api/files";
import type { Upload } from "../api/types";
import { type Path, asMapping, withValue } from "../forms/data";
import { EntryChooser, EntryForm, Undo } from "../forms/entries";
import { ValueEditor } from "../forms/ValueEditor";
import { Act, FileButton } from "../ui/buttons";
import { Card, Fold } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { Faults, Post, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { type Game, type WithGame, cellsOf, panelOf } from "./game";
import { NarrationField, useNarration } from "./Narration";
import { Amendments } from "./Orders";

const useForms = (game: Game) =>
  useLoad(() => get("/games/{game}/entries", game.at), [panelOf(game).step]).data;

const enter = (game: Game, entry: unknown, files: Upload[] = []) =>
  game.change(
    (step) => post("/games/{game}/entries", game.at, { step, entry, files }),
    t("entered"),
  );

export function Changes({ game }: WithGame) {
  const { board, at } = game;
  const { step, drafting, earlier_narration: earlier } = panelOf(game);
  const forms = useForms(game);
  const cells = cellsOf(game.map);
  const sentence = (path: Path, rule: unknown) => <Sentence game={game} path={path} rule={rule} />;
  const undo = (
    <Fold title={t("undo")}>
      <Undo
        send={(why) =>
          game.change(() => post("/games/{game}/undo", at, { step, why }), t("undone"))
        }
      />
    </Fold>
  );
  if (board.closed)
    return (
      <>
        <p class="empty">{t("is-closed")}</p>
        {undo}
      </>
    );
  return (
    <>
      <Card title={t("entry")}>
        {forms && (
          <EntryChooser
            forms={forms}
            send={(entry) => enter(game, entry)}
            extras={{ cells, sentence }}
          />
        )}
        <AddPack game={game} />
      </Card>
      <Amendments game={game} />
      <Fold title={t("edit")}>
        <ValueEditor
          load={() => get("/games/{game}/edit", at)}
          step={step}
          cells={cells}
          send={(edit) =>
            game.change(() => post("/games/{game}/edit", at, { step, ...edit }), t("saved"))
          }
        />
      </Fold>
      {!drafting && (
        <Fold
          title={t(board.last_turn ? "narration-of" : "narration-start", { turn: board.last_turn })}
          open={Boolean(earlier)}
        >
          <LastNarration key={board.last_turn} game={game} />
        </Fold>
      )}
      {undo}
      <Fold title={t("close-game")}>
        <p class="faint">{t("close-help")}</p>
        <div>
          <Act
            confirm={t("close-sure")}
            work={() => game.change(() => post("/games/{game}/close", at, { step }))}
          >
            {t("close-game")}
          </Act>
        </div>
      </Fold>
    </>
  );
}

function Sentence({ game, path, rule }: WithGame & { path: Path; rule: unknown }) {
  const home = !path.length ? "ruling" : path.includes("events") ? "event" : "ability";
  const asked = { rule: withValue(asMapping(rule), ["why"], undefined), home } as const;
  const { data } = useLoad(() => post("/games/{game}/sentence", game.at, asked), [asked], 200);
  return <p class={data?.sentence ? "told" : "faint"}>{data?.sentence ?? t("no-sentence")}</p>;
}

function AddPack({ game }: WithGame) {
  const action = useAction();
  async function add(chosen: File[]) {
    const files = await uploads(chosen);
    await enter(game, { packs: files.map(({ name }) => name) }, files);
  }
  return (
    <>
      <div>
        <FileButton
          look="small"
          multiple
          accept=".yaml,.yml"
          onFiles={(chosen) => action.run(() => add(chosen))}
        >
          {t("add-pack")}
        </FileButton>
      </div>
      <Faults lines faults={action.faults} />
    </>
  );
}

export function UndoneEntries({ game }: WithGame) {
  const { undone_entries: told, is_replay: isReplay } = panelOf(game);
  const redo = () =>
    game.change((step) => post("/games/{game}/redo", game.at, { step }), t("entered"));
  if (!told.trim()) return null;
  return (
    <Fold title={t("undone-entries")} open={isReplay}>
      <Post html={told} />
      <div>
        <Act work={redo}>{t("redo")}</Act>
      </div>
    </Fold>
  );
}

function LastNarration({ game }: WithGame) {
  const narration = useNarration(game, game.board.last_turn);
  const save = () =>
    narration.send((body) => post("/games/{game}/narration", game.at, body), t("saved"));
  return (
    <>
      <NarrationField game={game} narration={narration} />
      <div>
        <Act look="main" work={save}>
          {t("save")}
        </Act>
      </div>
    </>
  );
}

export function Live({ game }: WithGame) {
  const forms = useForms(game);
  return (
    <>
      {panelOf(game).waiting ? (
        <Card look="urgent" title={t("live-results")}>
          <Awaited game={game} />
        </Card>
      ) : (
        <p class="empty">{t("nothing-awaited")}</p>
      )}
      {forms && forms.forms.length > 0 && (
        <Card title={t("entry")}>
          <EntryChooser forms={forms} send={(entry) => enter(game, entry)} />
        </Card>
      )}
    </>
  );
}

export function Awaited({ game }: WithGame) {
  const forms = useForms(game);
  if (!forms) return <Waiting />;
  const awaited = forms.forms.filter((form) => form.awaited);
  return (
    <>
      {!awaited.length && <p class="faint">{t("results-in")}</p>}
      {awaited.map((entry) => (
        <Fold key={entry.title} title={entry.title} open={awaited.length === 1}>
          <EntryForm entry={entry} forms={forms} send={(typed) => enter(game, typed)} />
        </Fold>
      ))}
      <ul class="rows">
        {forms.forms
          .filter((form) => form.is_withdrawal)
          .map(({ title, filled }) => (
            <li key={title} class="row spread unbroken">
              <span>{title}</span>
              <Act look="small" work={() => enter(game, filled)}>
                {t("mend")}
              </Act>
            </li>
          ))}
      </ul>
    </>
  );
}
