// The whole sheet of the piece that is chosen on the map or in a grid.

import { useEffect, useRef } from "preact/hooks";
import { withValue } from "../forms/data";
import { Group } from "../forms/Fields";
import { Button, IconButton } from "../ui/buttons";
import { Card } from "../ui/containers";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt } from "./editing";
import { linedUp } from "./lineUp";
import { freeName, kindOf, newMark, removed, sheetsOf, toolAt } from "./scenario";

export function Inspector({ editing }: WithEditing) {
  const { data, toolkit, board, draft, selected, select } = editing;
  const holder = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest(".map"))
      holder.current?.scrollIntoView({ block: "nearest" });
  }, [selected]);
  const list = selected && toolAt(toolkit, selected);
  const sheet = list && sheetsOf(data, list).find(({ id }) => id === selected.at(-1));
  if (!list || !sheet) return null;

  const field = fieldAt(editing, selected);
  const { columns, place, facing } = list.listing;
  const placed = board.kind ? [place, facing ?? ""] : [];
  const schema = {
    ...field.schema,
    "x-shown": [...columns, ...placed, "traits", "token", "portrait"],
  };
  // A seat has no name of its own, and goes by the one that its grid gives it.
  const hidden = schema.properties?.name ? [] : ["name"];
  function duplicate() {
    const path = [...selected!.slice(0, -1), newMark()];
    const copy = {
      ...sheet!.values,
      name: freeName(sheet!.name.replace(/ \d+$/, ""), sheetsOf(data, list!)),
    };
    draft.change(
      linedUp(withValue(data, path, withValue(copy, [place], undefined)), toolkit, board),
    );
    select(path);
  }
  return (
    <div ref={holder}>
      <Card
        look="inspected"
        title={sheet.name}
        aside={
          <IconButton label={t("close")} onClick={() => select(null)}>
            ✕
          </IconButton>
        }
      >
        <Group
          key={sheet.id}
          {...field}
          schema={schema}
          hidden={hidden}
          inherited={kindOf(list, sheet.values)?.figures}
        />
        <div class="row">
          <Button look="small" onClick={duplicate}>
            {t("make-copy")}
          </Button>
          <Button look="small" onClick={() => draft.change(removed(data, toolkit, selected))}>
            {t("delete")}
          </Button>
        </div>
      </Card>
    </div>
  );
}
