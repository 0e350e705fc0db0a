// One of the GM's own rules, or a slot of one, composed from menus.

import { useState } from "preact/hooks";
import type { Menu, MenuKey } from "../api/types";
import { IconButton } from "../ui/buttons";
import { type Choice, Input, Select } from "../ui/inputs";
import { Faults } from "../ui/reports";
import { capitalised, t } from "../ui/strings";
import { Choose, Figure, Place, Text } from "./controls";
import {
  type Mapping,
  type Path,
  asList,
  asMapping,
  asText,
  isList,
  isMapping,
  isPair,
  orNothing,
  own,
  withValue,
} from "./data";
import { Group } from "./Fields";
import { type FieldProps, type Form, faultsUnder } from "./schema";

const MAIN_SLOTS = ["name", "when", "to", "if", "do"];
const ORDERED_SLOTS = ["target", "range"];
const TYPED = Symbol("typed");

interface PartProps {
  menu: Menu;
  value: unknown;
  set: (value: unknown) => void;
  path: Path;
  form: Form;
  label: string;
}

const menuOf = (form: Form, number: number | null) => form.menus![number ?? 0]!;

export function RuleField(props: FieldProps & { title?: string }) {
  const slot = props.schema["x-rule"];
  const key = menuOf(props.form, 0).keys.find((one) => one.key === slot);
  return key ? <Slot {...props} slot={key} /> : <Rule {...props} />;
}

function Rule({ value, set, path, form }: FieldProps) {
  const [added, setAdded] = useState<string[]>([]);
  const slots = menuOf(form, 0).keys;
  const usual = [
    ...MAIN_SLOTS,
    ...(asList(own(value, "when")).includes("ordered") ? ORDERED_SLOTS : []),
    ...added,
  ];
  const isShown = ({ key }: MenuKey) =>
    usual.includes(key) || own(value, key) != null || faultsUnder(form, [...path, key]).length > 0;
  const more = slots
    .filter((slot) => !isShown(slot))
    .map(({ key, title }) => ({ value: key, label: title }));
  return (
    <>
      {form.sentence?.(path, value)}
      <Faults
        faults={faultsUnder(form, path).filter((fault) => fault.path.length === path.length)}
      />
      {slots.filter(isShown).map((slot) => (
        <Slot
          key={slot.key}
          slot={slot}
          value={own(value, slot.key)}
          set={(item) => set(withValue(value, [slot.key], item))}
          path={[...path, slot.key]}
          form={form}
        />
      ))}
      <Select
        class="adding"
        aria-label={t("rule-more")}
        value=""
        onChange={(key) => setAdded([...added, key])}
        options={[{ value: "", label: t("rule-more") }, ...more]}
      />
    </>
  );
}

function Slot({
  slot,
  value,
  set,
  path,
  form,
}: Omit<PartProps, "menu" | "label"> & { slot: MenuKey }) {
  const faults = faultsUnder(form, path);
  const unset = ["when", "to", "if", "do"].includes(slot.key) ? t(`unset-${slot.key}`) : undefined;
  return (
    <div class={`slot wide ${faults.length ? "at-fault" : ""}`}>
      <span>{slot.title}</span>
      <div class="stack close">
        <Items
          menu={menuOf(form, slot.menu)}
          value={value}
          set={set}
          path={path}
          form={form}
          label={slot.title}
          unset={unset}
        />
        <Faults faults={faults} />
      </div>
    </div>
  );
}

/** One value, or where the menu allows it a list of them. */
function Items(props: PartProps & { unset?: string }) {
  const { menu, value, set, label } = props;
  const [isAdding, setAdding] = useState(false);
  const isOnePlace = menu.input === "place" && isPair(value);
  const items = isOnePlace || !isList(value) ? (value == null ? [] : [value]) : value;
  const rows = items.length && !isAdding ? items : [...items, undefined];
  function change(at: number, item: unknown) {
    const changed = rows.with(at, item).filter((one) => one !== undefined);
    setAdding(false);
    set(changed.length > 1 ? changed : changed[0]);
  }
  return (
    <div class="stack close grow">
      {rows.map((item, at) => (
        <div class="row tight unbroken top">
          <Item
            {...props}
            value={item}
            set={(next) => change(at, next)}
            unset={at ? undefined : props.unset}
          />
          {menu.many && item !== undefined && at === rows.length - 1 && !isMapping(item) && (
            <IconButton label={t("add-another", { name: label })} onClick={() => setAdding(true)}>
              +
            </IconButton>
          )}
        </div>
      ))}
      {menu.many && isMapping(rows.at(-1)) && menu.keys.some((key) => key.beside.length) && (
        <div>
          <button type="button" class="link" onClick={() => setAdding(true)}>
            {t("add-effect")}
          </button>
        </div>
      )}
    </div>
  );
}

function Item(props: PartProps & { unset?: string }) {
  const { menu, value, set, path, form, label } = props;
  const [isTyping, setTyping] = useState(false);
  if (menu.input === "counters") return <Counters {...props} />;
  if (menu.input === "sheet" && isMapping(value)) {
    const schema = form.newcomer?.anyOf?.[0] ?? form.newcomer ?? {};
    return (
      <div class="stack grow">
        <Group schema={schema} value={value} set={set} path={path} form={{ ...form, faults: [] }} />
      </div>
    );
  }
  if (isMapping(value)) return <Keys {...props} value={value} />;
  if (menu.input === "truth") {
    return (
      <Choose
        label={label}
        value={value}
        set={set}
        offered={[
          { value: true, label: t("yes") },
          { value: false, label: t("no") },
        ]}
      />
    );
  }
  const named: Choice<unknown>[] = [
    ...menu.words.map((word) => ({ value: word.value, label: capitalised(word.label) })),
    ...menu.lists
      .flatMap((name) => form.list?.(name, []) ?? [])
      .map((one) => ({ ...one, group: t("by-name") })),
  ];
  const keys = keyChoices(
    menu.keys.filter((key) => !key.beside.length && !isBare(key, menu, form)),
    named.length > 0,
  );
  const isNamed = named.some((one) => one.value === value);
  const typed =
    menu.input &&
    menu.input !== "sheet" &&
    (!named.length || isTyping || (value != null && !isNamed));
  function choose(chosen: unknown) {
    setTyping(chosen === TYPED && menu.input !== "sheet");
    if (chosen === TYPED) set(menu.input === "sheet" ? {} : undefined);
    else set(isMapping(chosen) ? { [asText(chosen.key)]: null } : chosen);
  }
  const typing =
    menu.input && named.length ? [{ value: TYPED, label: t(`typed-${menu.input}`) }] : [];
  const stray = value != null && !isNamed && !typed ? [{ value, label: asText(value) }] : [];
  const options = [
    { value: undefined, label: typed ? "⋯" : (props.unset ?? "—") },
    ...named,
    ...stray,
    ...typing,
    ...keys,
  ];
  const list = (
    <Select
      class={typed ? "narrow" : ""}
      aria-label={typed ? t("other-way", { name: label }) : label}
      options={options}
      value={typed ? undefined : (value ?? undefined)}
      onChange={choose}
    />
  );
  if (!typed) return list;
  return (
    <>
      {menu.input === "place" ? (
        <Place label={label} value={value} set={set} cells={form.cells} />
      ) : menu.input === "number" ? (
        <Figure label={label} value={value} set={set} />
      ) : (
        <Text label={label} value={value} set={set} usual={menu.example} />
      )}
      {options.length > 1 && list}
    </>
  );
}

/** A key that takes no value of its own is among the words already. */
const isBare = (key: MenuKey, menu: Menu, form: Form) =>
  menuOf(form, key.menu).input === "truth" && menu.words.some((word) => word.value === key.key);

function keyChoices(keys: MenuKey[], isAfterWords: boolean): Choice<unknown>[] {
  const group = (key: MenuKey) =>
    key.is_figure ? t("figures") : isAfterWords ? t("with-details") : undefined;
  return keys
    .map((key) => ({ value: { key: key.key }, label: `${key.title}…`, group: group(key) }))
    .sort(
      (a, b) =>
        Number(a.group === t("figures")) - Number(b.group === t("figures")) ||
        a.label.localeCompare(b.label),
    );
}

function Keys({ menu, value, set, path, form, label }: PartProps & { value: Mapping }) {
  const present = Object.keys(value);
  const hasOptions = menu.keys.some((key) => key.beside.length);
  const fits = ({ key, beside }: MenuKey) =>
    !present.includes(key) &&
    (!hasOptions || beside.some((other) => other === "*" || present.includes(other)));
  const more = keyChoices(menu.keys.filter(fits), false);
  const add = (chosen: unknown) => {
    const key = menu.keys.find((one) => one.key === own(chosen, "key"));
    if (key) set({ ...value, [key.key]: menuOf(form, key.menu).input === "truth" ? true : null });
  };
  return (
    <div class="stack close keys grow">
      {present.map((name) => {
        const key = menu.keys.find((one) => one.key === name);
        const title = key?.title ?? name;
        const change = (item: unknown) => set({ ...value, [name]: item ?? null });
        return (
          <div key={name} class="key">
            <strong>{title}</strong>
            {key && (
              <Items
                menu={menuOf(form, key.menu)}
                value={value[name]}
                set={change}
                path={[...path, name]}
                form={form}
                label={title}
              />
            )}
            <IconButton
              label={t("remove", { name: title })}
              onClick={() => set(orNothing(withValue(value, [name], undefined)))}
            >
              ✕
            </IconButton>
          </div>
        );
      })}
      {more.length > 0 && (
        <Select
          class="adding"
          aria-label={t("refine", { name: label })}
          value={undefined}
          onChange={add}
          options={[{ value: undefined, label: t("refine-short") }, ...more]}
        />
      )}
    </div>
  );
}

function Counters({ menu, value, set, path, form }: PartProps) {
  const counters = Object.entries(asMapping(value));
  const rows: [string, unknown][] = counters.length ? counters : [["", null]];
  const change = (at: number, row: [string, unknown]) =>
    set(Object.fromEntries(rows.with(at, row)));
  return (
    <div class="stack close grow">
      {rows.map(([name, item], at) => (
        <div class="row tight unbroken top">
          <Input
            aria-label={t("counter-name")}
            placeholder={t("counter-name")}
            value={name}
            onChange={(next) => change(at, [next, item])}
          />
          <Item
            menu={menuOf(form, menu.item)}
            value={item}
            set={(next) => change(at, [name, next ?? null])}
            path={path}
            form={form}
            label={name || t("counter-name")}
          />
        </div>
      ))}
    </div>
  );
}
