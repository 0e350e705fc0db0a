// One side: its name and colour, its lists, and whatever else its system asks of it.

import { Colour, Text } from "../forms/controls";
import { Group } from "../forms/Fields";
import { faultsUnder } from "../forms/schema";
import { Button } from "../ui/buttons";
import { Fold } from "../ui/containers";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt } from "./editing";
import { Grid } from "./Grid";
import { colourOf, isOfSides, keyOfList, removed, sidesOf } from "./scenario";

export function ArmiesTab({ editing }: WithEditing) {
  const { data, toolkit, draft, form } = editing;
  const side = sidesOf(data).find(({ id }) => id === editing.side);
  const general = (
    <Faults faults={faultsUnder(form, ["sides"]).filter(({ path }) => path.length === 1)} />
  );
  if (!side)
    return (
      <>
        {general}
        <p class="empty">{t("no-sides")}</p>
      </>
    );

  const lists = toolkit.lists.filter(isOfSides);
  const whole = fieldAt(editing, side.path);
  const hidden = ["name", "colour", ...lists.map(keyOfList)];
  const hasFaults =
    editing.sketch.pieces.length > 0 &&
    faultsUnder(form, side.path).some(({ path }) => !hidden.includes(String(path[2])));
  const remove = () =>
    confirm(t("delete-sure", { name: side.name })) &&
    draft.change(removed(data, toolkit, side.path));
  return (
    <>
      {general}
      <div class="row unbroken side-name">
        {whole.schema.properties?.colour && (
          <Colour
            {...fieldAt(editing, [...side.path, "colour"])}
            label={t("side-colour")}
            usual={colourOf(data, toolkit, side.id)}
          />
        )}
        <Text
          {...fieldAt(editing, [...side.path, "name"])}
          label={t("side-name")}
          usual={side.name}
        />
      </div>
      {lists.map((list) => (
        <Grid key={`${side.id} ${keyOfList(list)}`} editing={editing} list={list} />
      ))}
      <Fold title={t("side-more")} open={hasFaults} look={hasFaults ? "at-fault" : ""}>
        <Group key={side.id} {...whole} hidden={hidden} />
        <div class="row end">
          <Button look="quiet small" onClick={remove}>
            {t("side-remove")}
          </Button>
        </div>
      </Fold>
    </>
  );
}
