// Entries and amendments: forms that are filled in and sent.

import { useState } from "preact/hooks";
import type { SchemaForm, SchemaForms } from "../api/types";
import { Button } from "../ui/buttons";
import { useAction } from "../ui/hooks";
import { Input, Labelled, Select } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { type Mapping, own } from "./data";
import { Group } from "./Fields";
import type { Form, Schema } from "./schema";

interface EntryProps {
  forms: SchemaForms;
  send: (entry: Mapping) => Promise<unknown>;
  /** What the page adds to the server's description. */
  extras?: Partial<Form>;
}

export function EntryForm({
  entry,
  forms,
  send,
  extras,
  verb,
}: EntryProps & { entry: SchemaForm; verb?: string }) {
  const [value, setValue] = useState(entry.filled);
  const [round, setRound] = useState(0);
  const action = useAction();
  const schema: Schema = entry.form;
  // The first is what its title stands for. An awaited result can't be one that is taken back.
  const hidden = [...Object.keys(entry.filled).slice(0, 1), ...(entry.awaited ? ["cancel"] : [])];
  const stray = action.faults.filter(
    ({ path: [key] }) =>
      key !== undefined && (!own(schema.properties, key) || hidden.includes(String(key))),
  );
  const form: Form = {
    ...forms,
    ...extras,
    faults: action.faults,
    options: entry.options,
    list: (name) => forms.lists[name] ?? [],
  };
  async function submit() {
    await send(value);
    setValue(entry.filled);
    setRound(round + 1);
  }
  const change = (changed: unknown) => (setValue(changed as Mapping), action.clear());
  return (
    <>
      {entry.key === "do" && value.do !== undefined && form.sentence?.([], value)}
      <Group
        key={round}
        schema={schema}
        value={value}
        set={change}
        path={[]}
        form={form}
        hidden={hidden}
      />
      <Faults faults={stray} />
      <div>
        <Button look="main" busy={action.busy} onClick={() => action.run(submit)}>
          {verb ?? t("enter")}
        </Button>
      </div>
    </>
  );
}

export function EntryChooser(props: EntryProps) {
  const [key, setKey] = useState("");
  const entries = props.forms.forms.filter((form) => !form.awaited && !form.is_withdrawal);
  const entry = entries.find((form) => form.key === key);
  const options = [
    { value: "", label: t("choose-entry") },
    ...entries.map((form) => ({ value: form.key, label: form.title })),
  ];
  return (
    <>
      <Select
        aria-label={t("entry")}
        options={options}
        value={entry ? key : ""}
        onChange={setKey}
      />
      {entry && <EntryForm key={key} entry={entry} {...props} />}
    </>
  );
}

export function Why({ value, onChange }: { value: string; onChange: (why: string) => void }) {
  return (
    <Labelled label={t("why")} hint={t("why-hint")}>
      <Input value={value} onChange={onChange} maxlength={200} />
    </Labelled>
  );
}

export function Undo({ send }: { send: (why: string) => Promise<unknown> }) {
  const [why, setWhy] = useState("");
  const action = useAction();
  const submit = () => send(why).then(() => setWhy(""));
  return (
    <>
      <p class="faint">{t("undo-help")}</p>
      <Why value={why} onChange={setWhy} />
      <Faults faults={action.faults} />
      <div>
        <Button look="main" busy={action.busy} onClick={() => action.run(submit)}>
          {t("undo-now")}
        </Button>
      </div>
    </>
  );
}
