// An army from a spreadsheet's file, or from the lines of a post.

import { useState } from "preact/hooks";
import { post } from "../api/client";
import { upload } from "../api/files";
import type { ListTool } from "../api/types";
import { withValue } from "../forms/data";
import { Button, FileButton } from "../ui/buttons";
import { Dialog } from "../ui/containers";
import { useAction } from "../ui/hooks";
import { Check, Input, Labelled, TextArea } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { good, tell } from "../ui/toast";
import type { Editing, WithEditing } from "./editing";
import { linedUp } from "./lineUp";
import { isOfSides, keyOfList, pathOfList, removed, sheetsOf } from "./scenario";

export async function importRoster(
  editing: Editing,
  list: ListTool,
  file: File,
  { sheet = "", replaces = false } = {},
) {
  const { draft, toolkit } = editing;
  await draft.save(); // the server reads the rows under the draft's own rules and sides
  const asked = { file: await upload(file), of: keyOfList(list), sheet: sheet || null };
  const { read, warnings } = await post("/drafts/{draft}/roster", editing.at, asked);
  // A lone side that the draft lacks is the one in hand, under another name.
  const named = [...new Set(Object.values(read.sides))];
  const isInHand = !isOfSides(list) || (named.length === 1 && named[0]! in read.new_sides);
  const sideOf = (id: string) => (!isInHand && read.sides[id]) || editing.side;

  let data = draft.now.data;
  for (const side of replaces ? new Set(Object.keys(read.rows).map(sideOf)) : []) {
    data = sheetsOf(data, list, side).reduce(
      (rest, { path }) => removed(rest, toolkit, path),
      data,
    );
  }
  for (const [mark, name] of Object.entries(isInHand ? {} : read.new_sides))
    data = withValue(data, ["sides", mark], { name });
  for (const [mark, row] of Object.entries(read.rows))
    data = withValue(data, [...pathOfList(list, sideOf(mark)), mark], row);
  draft.change(linedUp(data, toolkit, editing.board));
  tell([good(t("roster-read", { count: Object.keys(read.rows).length })), ...warnings]);
}

export function RosterDialog({
  editing,
  list,
  onClose,
}: WithEditing & { list: ListTool; onClose: () => void }) {
  const [text, setText] = useState("");
  const [sheet, setSheet] = useState("");
  const [replaces, setReplaces] = useState(false);
  const action = useAction();
  const read = (file?: File) =>
    file && action.run(() => importRoster(editing, list, file, { sheet, replaces }).then(onClose));
  return (
    <Dialog title={t("roster")} onClose={onClose}>
      <Check checked={replaces} onChange={setReplaces}>
        {t("roster-replace")}
      </Check>
      <Labelled label={t("roster-sheet")}>
        <Input value={sheet} onChange={setSheet} />
      </Labelled>
      <div>
        <FileButton look="main" accept=".xlsx,.ods,.csv,.tsv,.txt" onFiles={([file]) => read(file)}>
          {t("roster-file")}
        </FileButton>
      </div>
      <Labelled label={t("roster-paste")}>
        <TextArea rows={5} value={text} onChange={setText} />
      </Labelled>
      <div>
        <Button
          disabled={!text.trim()}
          busy={action.busy}
          onClick={() => read(new File([text], "post.txt"))}
        >
          {t("roster-lines")}
        </Button>
      </div>
      <Faults lines faults={action.faults} />
    </Dialog>
  );
}
