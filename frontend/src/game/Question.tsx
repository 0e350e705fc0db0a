// One field of an order's form, or the fields of one list.

import type { ComponentChildren } from "preact";
import type { FormField, MapData } from "../api/types";
import { Figure, Place } from "../forms/controls";
import { same } from "../forms/data";
import { Outline, Shapes } from "../map/shapes";
import { Chip, IconButton } from "../ui/buttons";
import { Select } from "../ui/inputs";
import { t } from "../ui/strings";
import type { Composing } from "./useComposer";

const MOST_BUTTONS = 12; // more options than this go in a list
const LONGEST_SLIDER = 100;

interface Props {
  fields: FormField[];
  composer: Composing;
  children?: ComponentChildren;
}

interface AnswerProps {
  field: FormField;
  typed: unknown;
  set: (value: unknown) => void;
}

export function Question({ fields, composer, children }: Props) {
  const field = fields.at(-1)!;
  const first = fields[0]!;
  const about = field.options.find(({ value }) => same(value, field.value))?.about;
  const set = (value: unknown) => composer.answer(field.key, value ?? null);
  return (
    <fieldset
      class={field.value === null && !field.optional ? "owed" : ""}
      onFocusIn={() => composer.focus(field.key)}
    >
      <legend>{first.prompt}</legend>
      <div class="answer">
        {field.diagram && <Diagram field={field} diagram={field.diagram} set={set} />}
        <div class="stack close grow">
          {fields.length > 1 && (
            <div class="row tight">
              {fields.slice(0, -1).map((earlier) => (
                <Chip pressed onClick={() => composer.answer(earlier.key, null)}>
                  {earlier.options.find(({ value }) => same(value, earlier.value))?.label}
                </Chip>
              ))}
            </div>
          )}
          {fields.length > 1 && field.prompt !== first.prompt && (
            <small class="faint">{field.prompt}</small>
          )}
          <Answer field={field} typed={composer.answers[field.key]} set={set} />
          {about && <p class="faint">{about}</p>}
          {children}
        </div>
      </div>
    </fieldset>
  );
}

function Answer({ field, typed, set }: AnswerProps) {
  const { kind, options, prompt } = field;
  if (kind === "point") {
    return (
      <div class="row">
        <Place label={prompt} value={typed} set={set} />
        <span class="faint">{t("or-tap")}</span>
      </div>
    );
  }
  if (!options.length) return <Amount field={field} typed={typed} set={set} />;
  if (options.length > MOST_BUTTONS || kind === "cell") {
    const listed = options.map(({ value, label, note }) => ({
      value,
      label: note ? `${label} (${note})` : label,
    }));
    const unset = { value: null, label: kind === "cell" ? t("tap-a-cell") : "—" };
    return (
      <Select aria-label={prompt} options={[unset, ...listed]} value={field.value} onChange={set} />
    );
  }
  return (
    <div class="row tight">
      {options.map(({ value, label, note }) => (
        <Chip
          pressed={same(value, field.value)}
          onClick={() => set(same(value, field.value) ? null : value)}
        >
          {label} {note && <small>{note}</small>}
        </Chip>
      ))}
    </div>
  );
}

function Amount({ field, typed, set }: AnswerProps) {
  const [least = 0, most = 0] = field.bounds;
  if (most - least > LONGEST_SLIDER)
    return <Figure label={field.prompt} value={typed} usual={`${least} … ${most}`} set={set} />;
  const isLegal = typeof typed === "number" && typed >= least && typed <= most;
  const value = isLegal ? typed : (field.value as number | null);
  const slide = (event: { currentTarget: HTMLInputElement }) => set(+event.currentTarget.value);
  return (
    <div class={`row unbroken slider ${value === null ? "unset" : ""}`}>
      <input
        type="range"
        aria-label={field.prompt}
        min={least}
        max={most}
        value={value ?? Math.max(least, Math.min(0, most))}
        onInput={slide}
        onClick={slide}
      />
      <output>{value ?? "—"}</output>
      {field.optional && (
        <IconButton
          label={t("remove", { name: field.prompt })}
          disabled={value === null}
          onClick={() => set(null)}
        >
          ✕
        </IconButton>
      )}
    </div>
  );
}

/** The buttons beside it give the same answers to a keyboard. */
function Diagram({
  field,
  diagram,
  set,
}: {
  field: FormField;
  diagram: MapData;
  set: (value: unknown) => void;
}) {
  const offered = diagram.spots.filter((spot) =>
    field.options.some(({ value }) => value === spot.pick),
  );
  return (
    <svg class="diagram" viewBox={`0 -2 ${diagram.width} ${diagram.height + 4}`} aria-hidden="true">
      <Shapes shapes={diagram.ground} />
      {offered.map((spot) => (
        <g onClick={() => set(spot.pick === field.value ? null : spot.pick)}>
          <Outline spot={spot} look={spot.pick === field.value ? "aimed" : "offered"} />
        </g>
      ))}
    </svg>
  );
}
