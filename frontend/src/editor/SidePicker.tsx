import { withValue } from "../forms/data";
import { Chip, IconButton } from "../ui/buttons";
import { Select } from "../ui/inputs";
import { t } from "../ui/strings";
import type { WithEditing } from "./editing";
import { colourOf, freeName, newMark, sidesOf } from "./scenario";

const MOST_CHIPS = 4;

/** Whose army is being built. */
export function SidePicker({ editing }: WithEditing) {
  const { data, toolkit, side, setSide, draft } = editing;
  const sides = sidesOf(data);
  function add() {
    const mark = newMark();
    draft.change(withValue(data, ["sides", mark], { name: freeName(t("new-side"), sides) }));
    setSide(mark);
  }
  return (
    <div class="row tight sides" role="group" aria-label={t("side")}>
      {sides.length > MOST_CHIPS ? (
        <Select
          aria-label={t("side")}
          value={side}
          onChange={setSide}
          options={sides.map(({ id, name }) => ({ value: id, label: name }))}
        />
      ) : (
        sides.map(({ id, name }) => (
          <Chip key={id} pressed={id === side} onClick={() => setSide(id)}>
            <span class="swatch" style={{ background: colourOf(data, toolkit, id) }} />
            {name}
          </Chip>
        ))
      )}
      <IconButton label={t("add-side")} onClick={add}>
        +
      </IconButton>
    </div>
  );
}
