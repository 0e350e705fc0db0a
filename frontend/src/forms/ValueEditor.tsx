// The GM's edit of stored values: he chooses whose, changes its fields, and says why.

import { useState } from "preact/hooks";
import type { EditForm, Spot } from "../api/types";
import { Button } from "../ui/buttons";
import { useAction, useLoad } from "../ui/hooks";
import { type Choice, Select } from "../ui/inputs";
import { Faults, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import {
  type Mapping,
  type Path,
  asMapping,
  changes,
  startsWith,
  valueAt,
  withValue,
} from "./data";
import { Why } from "./entries";
import { Group } from "./Fields";
import { type Schema, schemaAt } from "./schema";

interface Props {
  load: () => Promise<EditForm>;
  step: number;
  send: (edit: { values: Mapping; why: string }) => Promise<unknown>;
  cells?: Spot[];
}

export function ValueEditor({ load, step, send, cells }: Props) {
  const { data, refusal } = useLoad(load, [step]);
  const [owner, setOwner] = useState<Path | null>(null);
  const [edits, setEdits] = useState<[Path, unknown][]>([]);
  const [why, setWhy] = useState("");
  const action = useAction();
  if (!data) return refusal ? <Faults faults={refusal.faults} /> : <Waiting />;

  const root: Schema = data.form;
  const lists = Object.keys(root.properties ?? {}).filter(
    (key) => data.lists[key]?.length && schemaAt(root, [key, ""])?.properties,
  );
  const owners: Choice<Path | null>[] = lists.flatMap((key) =>
    data.lists[key]!.map(({ value, label }) => ({
      value: [key, String(value)],
      label,
      group: root.properties?.[key]?.title,
    })),
  );
  const hasOwnFields = Object.keys(root.properties ?? {}).some(
    (key) => key in data.values && !lists.includes(key),
  );
  const edited = edits.reduce(
    (values, [path, value]) => withValue(values, path, value),
    data.values,
  );
  const schema = schemaAt(root, owner ?? []) ?? {};
  const value = asMapping(valueAt(edited, owner ?? []));
  // What has no name is left to the command line.
  const hidden = Object.keys({ ...schema.properties, ...value }).filter(
    (key) =>
      !schema.properties?.[key] || !(key in value) || (!owner?.length && lists.includes(key)),
  );
  const form = { faults: action.faults, list: (name: string) => data.lists[name] ?? [], cells };
  function change(changed: unknown) {
    setEdits(changes(data!.values, withValue(edited, owner ?? [], changed)));
    action.clear();
  }
  async function submit() {
    await send({
      values: Object.fromEntries(edits.map(([path, item]) => [path.join("."), item])),
      why,
    });
    setEdits([]);
    setWhy("");
  }
  const options = [
    { value: null, label: t("edit-whose") },
    ...(hasOwnFields ? [{ value: [], label: t("edit-general") }] : []),
    ...owners,
  ];
  return (
    <>
      <Select aria-label={t("edit-whose")} options={options} value={owner} onChange={setOwner} />
      {owner && (
        <Group
          key={owner.join()}
          schema={{ ...schema, required: [] }}
          value={value}
          set={change}
          path={owner}
          form={form}
          hidden={hidden}
        />
      )}
      <Why value={why} onChange={setWhy} />
      <Faults
        faults={action.faults.filter((fault) => !owner?.length || !startsWith(fault.path, owner))}
      />
      <div>
        <Button
          look="main"
          busy={action.busy}
          disabled={!edits.length}
          onClick={() => action.run(submit)}
        >
          {t("edit-save")}
        </Button>
      </div>
    </>
  );
}
