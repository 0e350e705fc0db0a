// The rest of a scenario: its title and conditions, its players and its files; and all of it as text.

import { get, post, remove } from "../api/client";
import { save, uploads } from "../api/files";
import { asText } from "../forms/data";
import { Group } from "../forms/Fields";
import { Act, Button, FileButton } from "../ui/buttons";
import { Fold } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { TextArea } from "../ui/inputs";
import { Faults, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt } from "./editing";
import { Grid } from "./Grid";
import { isOfSides, keyOfList } from "./scenario";

const ON_OTHER_TABS = ["rules", "sides", "map", "house_rules", "events", "turns", "dice"];
const OF_A_RUNNING_GAME = ["turn", "in_force"];

export function ScenarioTab({ editing }: WithEditing) {
  const lists = editing.toolkit.lists.filter((list) => !isOfSides(list));
  const whole = fieldAt(editing, []);
  const shown = Object.keys(whole.schema.properties ?? {});
  const unused = OF_A_RUNNING_GAME.filter((key) => !(key in editing.data));
  return (
    <>
      <Group
        {...whole}
        schema={{ ...whole.schema, "x-shown": shown }}
        hidden={[...ON_OTHER_TABS, ...unused, ...lists.map(keyOfList)]}
      />
      {lists
        .filter(({ listing }) => !listing.look)
        .map((list) => (
          <Grid key={list.listing.path} editing={editing} list={list} />
        ))}
      <Files editing={editing} />
    </>
  );
}

function Files({ editing: { draft, at } }: WithEditing) {
  const { files } = draft.saved;
  const action = useAction();
  async function add(chosen: File[]) {
    await post("/drafts/{draft}/files", at, { files: await uploads(chosen) });
    await draft.refresh();
  }
  return (
    <Fold title={t("files")} open={files.length > 0}>
      <p class="faint">{t("files-help")}</p>
      <div class="row tight">
        {files.map((name) => (
          <Act
            look="chip"
            aria-label={t("remove", { name })}
            confirm={t("delete-sure", { name })}
            work={() =>
              remove("/drafts/{draft}/files", { ...at, name }).then(() => draft.refresh())
            }
          >
            {name} ✕
          </Act>
        ))}
        <FileButton look="small" multiple onFiles={(chosen) => action.run(() => add(chosen))}>
          {t("add")}
        </FileButton>
      </div>
      <Faults faults={action.faults} />
    </Fold>
  );
}

export function TextTab({ editing: { draft, data, at, toolkit } }: WithEditing) {
  const isTyped = draft.now.text !== null;
  const made = useLoad(
    () => (isTyped ? null : get("/drafts/{draft}/text", at)),
    [isTyped, !isTyped && draft.saved.revision],
  );
  const text = draft.now.text ?? (made.loading || !draft.isSaved ? null : made.data?.text);
  if (text == null) return made.refusal ? <Faults faults={made.refusal.faults} /> : <Waiting />;
  return (
    <>
      <TextArea
        class="code tall"
        aria-label={t("tab-text")}
        spellcheck={false}
        wrap="off"
        value={text}
        onChange={(typed) => draft.change(data, "text", typed)}
      />
      <div>
        <Button
          onClick={() => save(new Blob([text]), `${asText(data.title) || toolkit.title}.yaml`)}
        >
          {t("get-scenario")}
        </Button>
      </div>
    </>
  );
}
