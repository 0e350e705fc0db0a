// A form made from a JSON Schema, with each error beside its field.

import { useState } from "preact/hooks";
import { Button, IconButton } from "../ui/buttons";
import { Fold } from "../ui/containers";
import { Input, Select } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { t } from "../ui/strings";
import { Control } from "./controls";
import { type Key, asList, asMapping, asText, isMapping, orNothing, own, withValue } from "./data";
import { RuleField } from "./RuleField";
import { type FieldProps, choicesOf, faultsUnder, fits, isChips, isGroup, wordsOf } from "./schema";

const FEW_KEYS = 8; // a record of more shows only those that it has, and offers the rest

interface TitledProps extends FieldProps {
  title: string;
  isRequired?: boolean;
  open?: boolean;
  onRemove?: () => void;
}

export function Field(props: TitledProps) {
  const { schema, value, path, form, title, onRemove } = props;
  if (schema.anyOf && fits(schema, value)) return <Either {...props} />;
  const faults = faultsUnder(form, path);
  const look = faults.length ? "at-fault" : "";
  const isRule = schema["x-rule"] !== undefined && Boolean(form.menus?.length);
  if (schema["x-rule"] === "" || (isGroup(schema) && fits(schema, value))) {
    return (
      <Fold title={title} open={props.open || faults.length > 0} look={look}>
        {isRule ? <RuleField {...props} /> : <Group {...props} />}
        {onRemove && (
          <div class="row end">
            <Button look="quiet small" onClick={onRemove}>
              {t("remove", { name: title })}
            </Button>
          </div>
        )}
      </Fold>
    );
  }
  if (isRule) return <RuleField {...props} />;
  const about = form.options?.[String(path[0])]?.find((option) => option.value === value)?.about;
  const isWide =
    ["name", "title", "why"].includes(String(path.at(-1))) ||
    isChips(schema) ||
    about !== undefined;
  return (
    <div class={`field ${look} ${isWide ? "wide" : ""}`}>
      <span
        class={props.isRequired ? "required" : ""}
        title={props.isRequired ? t("required") : undefined}
      >
        {title}
      </span>
      <div class="row tight unbroken">
        <Control {...props} label={title} />
        {onRemove && (
          <IconButton label={t("remove", { name: title })} onClick={onRemove}>
            ✕
          </IconButton>
        )}
      </div>
      {about && <small class="faint">{about}</small>}
      <Faults faults={faults} />
    </div>
  );
}

/** The fields of a record, a mapping or a list. `hidden` keys are some other form's. */
export function Group(props: FieldProps & { hidden?: string[] }) {
  const { schema, path, form } = props;
  const Kind = schema.properties
    ? RecordFields
    : schema.type === "object"
      ? MappingFields
      : ListFields;
  return (
    <>
      <Faults
        faults={faultsUnder(form, path).filter((fault) => fault.path.length === path.length)}
      />
      <Kind {...props} />
    </>
  );
}

/** A change that leaves an inherited record with nothing of its own takes it out. */
function inner({ value, set, path, form, inherited }: FieldProps, key: Key) {
  function change(item: unknown) {
    const changed = withValue(value, [key], item);
    set(inherited === undefined ? changed : orNothing(changed));
  }
  return {
    key,
    value: own(value, key),
    set: change,
    path: [...path, key],
    form,
    inherited: own(inherited, key),
  };
}

function RecordFields(props: FieldProps & { hidden?: string[] }) {
  const { schema, value, path, form, inherited, hidden = [] } = props;
  const [touched, setTouched] = useState<string[]>([]);
  const fields = schema.properties ?? {};
  const known = Object.keys(fields).filter((key) => !hidden.includes(key));
  const strays = Object.keys(asMapping(value)).filter(
    (key) => !own(fields, key) && !hidden.includes(key),
  );
  const isInherited = (key: string) => asList(own(inherited, key) || null).length > 0;
  const isShown = (key: string) =>
    known.length <= FEW_KEYS ||
    [...(schema.required ?? []), ...(schema["x-shown"] ?? []), "name", ...touched].includes(key) ||
    own(value, key) !== undefined ||
    isInherited(key) ||
    (!path.length && form.options?.[key]) ||
    faultsUnder(form, [...path, key]).length > 0;
  const rest = known.filter((key) => !isShown(key));
  const keep = (key = "") => void (touched.includes(key) || setTouched([...touched, key]));

  function field(key: string) {
    const of = fields[key] ?? {};
    const place = inner(props, key);
    const set = (item: unknown) => (keep(key), place.set(item)); // an emptied field must not vanish
    const isRequired = schema.required?.includes(key);
    const remove = own(fields, key) ? undefined : () => place.set(undefined);
    const open = (isRequired && !path.length) || touched.includes(key);
    return (
      <Field
        {...place}
        set={set}
        schema={of}
        title={of.title ?? key}
        isRequired={isRequired}
        open={open}
        onRemove={remove}
      />
    );
  }

  // The name, then the main keys in their own order, then the rest, and groups last.
  const main = ["name", "title", ...(schema["x-shown"] ?? [])];
  const rank = (key: string) =>
    (main.includes(key) ? main.indexOf(key) : main.length) +
    (isGroup(fields[key] ?? {}) ? main.length + 1 : 0);
  const shown = [...known.filter(isShown), ...strays].sort((one, other) => rank(one) - rank(other));
  const more = rest.map((key) => ({ value: key, label: fields[key]?.title ?? key }));
  return (
    <>
      <div class="fields">{shown.map(field)}</div>
      {more.length > 0 && (
        <Select<string | undefined>
          class="adding"
          aria-label={t("add-field")}
          value={undefined}
          onChange={keep}
          options={[
            { value: undefined, label: t("add-field") },
            ...more.sort((a, b) => a.label.localeCompare(b.label)),
          ]}
        />
      )}
    </>
  );
}

function MappingFields(props: FieldProps) {
  const { schema, value, path, form, inherited } = props;
  const [typed, setTyped] = useState("");
  const [added, setAdded] = useState<string[]>([]);
  const item = schema.additionalProperties || {};
  const words = choicesOf(schema.propertyNames, path, form) ?? [];
  const keys = [
    ...new Set([...Object.keys({ ...asMapping(inherited), ...asMapping(value) }), ...added]),
  ];
  const free = words.filter((word) => !keys.includes(String(word.value)));
  const isClosed =
    schema.propertyNames?.oneOf ??
    schema.propertyNames?.["x-refers"] ??
    form.options?.[String(path[0])];

  function add(chosen: unknown) {
    const name = asText(chosen).trim();
    const key = name.replaceAll(".", " ").trim();
    if (!key) return;
    const isNamed = item["x-rule"] === "" || item.properties?.name;
    if ((isNamed || item.type === "object") && !keys.includes(key))
      inner(props, key).set(isNamed ? { name } : {});
    setAdded([...added, key]);
    setTyped("");
  }

  function row(key: string) {
    const place = inner(props, key);
    const title =
      asText(own(place.value, "name")) ||
      ([...words, ...wordsOf(schema.propertyNames)].find((word) => String(word.value) === key)
        ?.label ??
        key);
    const set = (next: unknown) => (
      added.includes(key) || setAdded([...added, key]),
      place.set(next)
    );
    const remove = () => (setAdded(added.filter((other) => other !== key)), place.set(undefined));
    const isOwn = own(inherited, key) === undefined;
    return (
      <Field
        {...place}
        set={set}
        schema={item}
        title={title}
        open={added.includes(key)}
        onRemove={isOwn ? remove : undefined}
      />
    );
  }

  return (
    <>
      <div class="fields">{keys.map(row)}</div>
      <div class="row">
        {free.length > 0 && (
          <Select
            class="adding"
            aria-label={t("add")}
            value={undefined}
            onChange={add}
            options={[{ value: undefined, label: t("add-one") }, ...free]}
          />
        )}
        {!isClosed && (
          <span class="row tight unbroken">
            <Input
              class="short"
              aria-label={t("new-name")}
              placeholder={t("new-name")}
              value={typed}
              onChange={setTyped}
              onKeyDown={(event) => event.key === "Enter" && add(typed)}
            />
            <Button onClick={() => add(typed)} disabled={!typed.trim()}>
              {t("add")}
            </Button>
          </span>
        )}
      </div>
    </>
  );
}

function ListFields({ schema, value, set, path, form, inherited }: FieldProps) {
  const items = asList(value ?? inherited ?? schema.prefixItems?.map(() => null));
  const remove = (at: number) =>
    set(items.length > 1 || inherited ? items.toSpliced(at, 1) : undefined);
  return (
    <>
      <div class="fields">
        {items.map((item, at) => (
          <Field
            schema={schema.prefixItems?.[at] ?? schema.items ?? {}}
            value={item}
            set={(next) => set(items.with(at, next ?? null))}
            path={[...path, at]}
            form={form}
            title={`№ ${at + 1}`}
            open
            onRemove={schema.items && (() => remove(at))}
          />
        ))}
      </div>
      {schema.items && (
        <div>
          <Button look="small" onClick={() => set([...items, null])}>
            {t("add")}
          </Button>
        </div>
      )}
    </>
  );
}

/** One of several shapes: titled ones are chosen from a list, and the rest by what is typed. */
function Either(props: TitledProps) {
  const { value, set, title } = props;
  const shapes = props.schema.anyOf ?? [];
  const [at, setAt] = useState(0);
  if (!shapes.every((shape) => shape.title)) {
    const group = shapes.find((shape) => isGroup(shape) && isMapping(value));
    const words = shapes.every((shape) => shape.oneOf) && {
      oneOf: shapes.flatMap((shape) => shape.oneOf ?? []),
    };
    return <Field {...props} schema={group ?? (words || {})} />;
  }
  const options = shapes.map((shape, index) => ({ value: index, label: shape.title ?? "" }));
  return (
    <div class="stack wide">
      <Select
        aria-label={title}
        options={options}
        value={at}
        onChange={(next) => (setAt(next), set(undefined))}
      />
      <Field {...props} key={at} schema={shapes[at] ?? {}} open />
    </div>
  );
}
