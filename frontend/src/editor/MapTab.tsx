// The map's size and picture, and the lists of what stands on it.

import { useState } from "preact/hooks";
import { post } from "../api/client";
import { uploads } from "../api/files";
import type { Upload } from "../api/types";
import { asMapping, orNothing, valueAt, withValue } from "../forms/data";
import { Field, Group } from "../forms/Fields";
import { faultsUnder } from "../forms/schema";
import { Button, FileButton } from "../ui/buttons";
import { Dialog } from "../ui/containers";
import { useAction, useLoad } from "../ui/hooks";
import { Select } from "../ui/inputs";
import { Faults, Waiting } from "../ui/reports";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt } from "./editing";
import { Grid } from "./Grid";
import { isOfSides } from "./scenario";

export function MapTab({ editing }: WithEditing) {
  const { toolkit, form } = editing;
  const [files, setFiles] = useState<Upload[] | null>(null);
  const reading = useAction();
  const map = fieldAt(editing, ["map"]);
  const labels = fieldAt(editing, ["house_rules", "cell_labels"]);
  const isGrid = toolkit.board === "grid";
  return (
    <>
      <Group
        {...map}
        set={(value) => map.set(orNothing(value))}
        schema={{ ...map.schema, required: [] }}
        hidden={["terrain"]}
      />
      <Faults faults={faultsUnder(form, ["map", "terrain"]).slice(0, 3)} />
      {isGrid && labels.schema.title && (
        <Field
          {...labels}
          title={labels.schema.title}
          schema={{
            ...labels.schema,
            oneOf: labels.schema.oneOf?.map((word) => ({
              ...word,
              title: t(`labels-${String(word.const)}`),
            })),
          }}
        />
      )}
      {isGrid && (
        <div>
          <FileButton
            multiple
            accept=".tmx,.tmj,.json,.tsx,.tsj,.xml"
            onFiles={(chosen) => reading.run(async () => setFiles(await uploads(chosen)))}
          >
            {t("tiled")}
          </FileButton>
        </div>
      )}
      <Faults faults={reading.faults} />
      {toolkit.lists
        .filter((list) => !isOfSides(list) && list.listing.look)
        .map((list) => (
          <Grid key={list.listing.path} editing={editing} list={list} />
        ))}
      {files && <TiledDialog editing={editing} files={files} onClose={() => setFiles(null)} />}
    </>
  );
}

function TiledDialog({
  editing,
  files,
  onClose,
}: WithEditing & { files: Upload[]; onClose: () => void }) {
  const { data, draft, toolkit } = editing;
  const [legend, setLegend] = useState<Record<string, string>>({});
  const {
    data: read,
    refusal,
    loading,
  } = useLoad(() => post("/drafts/{draft}/map", editing.at, { files, legend }), [legend]);
  function apply() {
    const path = ["house_rules", "terrain"];
    const terrain = orNothing({
      ...asMapping(valueAt(read!.keys, path)),
      ...asMapping(valueAt(data, path)),
    });
    const changed = { ...data, map: { ...asMapping(data.map), ...asMapping(read!.keys.map) } };
    draft.change(terrain ? withValue(changed, path, terrain) : changed);
    onClose();
  }
  function choose(tile: number, terrain: string) {
    const others = Object.entries(legend).filter(([key]) => key !== String(tile));
    setLegend(Object.fromEntries(terrain ? [...others, [String(tile), terrain]] : others));
  }
  return (
    <Dialog title={t("tiled")} onClose={onClose}>
      <p class="faint">{t("tiled-help")}</p>
      <Faults faults={refusal?.faults ?? read?.warnings} />
      {!read && !refusal && <Waiting />}
      <div class="fields roomy">
        {read?.legend.map(({ tile, name, hexes, terrain, is_new: isNew }) => (
          <label class="labelled" key={tile}>
            <span>{t("tiled-tile", { name, hexes })}</span>
            <Select
              value={legend[tile] ?? (isNew ? "" : terrain)}
              onChange={(chosen) => choose(tile, chosen)}
              options={[
                { value: "", label: t(isNew ? "tiled-new" : "tiled-guess") },
                ...toolkit.brushes,
              ]}
            />
          </label>
        ))}
      </div>
      <div>
        <Button look="main" disabled={!read || loading || Boolean(refusal)} onClick={apply}>
          {t("tiled-apply")}
        </Button>
      </div>
    </Dialog>
  );
}
