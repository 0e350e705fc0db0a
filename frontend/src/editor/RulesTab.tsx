// The GM's own abilities and events, and the system's options and tables with their origins.

import { useState } from "preact/hooks";
import type { HouseRule } from "../api/types";
import { type Path, orNothing, valueAt, withValue } from "../forms/data";
import { Field } from "../forms/Fields";
import { RuleField } from "../forms/RuleField";
import { faultsUnder } from "../forms/schema";
import { Button } from "../ui/buttons";
import { Fold } from "../ui/containers";
import { t } from "../ui/strings";
import { type WithEditing, fieldAt } from "./editing";
import { freeName, newMark, removed, sheetsAt } from "./scenario";

const OWN_RULES = ["abilities", "events"];

export function RulesTab({ editing }: WithEditing) {
  const { toolkit, form } = editing;
  const rules = toolkit.house_rules.filter(({ name }) => !OWN_RULES.includes(name));
  const listed = (isTable: boolean) => {
    const own = rules.filter((rule) => rule.is_table === isTable);
    const isAtFault = own.some(({ name }) => faultsUnder(form, ["house_rules", name]).length);
    return (
      own.length > 0 && (
        <Fold title={t(isTable ? "rule-tables" : "rule-options")} open={isAtFault}>
          {own.map((rule) => (
            <Rule key={rule.name} editing={editing} rule={rule} />
          ))}
        </Fold>
      )
    );
  };
  return (
    <>
      {toolkit.menus.length > 0 && (
        <>
          <OwnRules editing={editing} kind="ability" paths={[["house_rules", "abilities"]]} />
          <OwnRules
            editing={editing}
            kind="event"
            paths={[["events"], ["house_rules", "events"]]}
          />
        </>
      )}
      {listed(false)}
      {listed(true)}
      <Fold title={t("rulings")}>
        {toolkit.rulings.map(({ origin, meaning }) => (
          <p class="faint">
            <Origin origin={origin} /> {meaning}
          </p>
        ))}
      </Fold>
    </>
  );
}

/** New ones go under the first of the `paths`. */
function OwnRules({
  editing,
  kind,
  paths,
}: WithEditing & { kind: "ability" | "event"; paths: Path[] }) {
  const { data, toolkit, draft, form } = editing;
  const [fresh, setFresh] = useState("");
  const rules = paths.flatMap((path) => sheetsAt(data, path));
  function add() {
    const mark = newMark();
    draft.change(
      withValue(data, [...paths[0]!, mark], { name: freeName(t(`new-${kind}`), rules) }),
    );
    setFresh(mark);
  }
  const remove = (path: Path) =>
    draft.change(
      kind === "ability" ? removed(data, toolkit, path) : withValue(data, path, undefined),
    );
  return (
    <section class="stack close">
      <header class="row spread">
        <h3>{t(`own-${kind}`)}</h3>
        <Button look="small" onClick={add}>
          {t(`add-${kind}`)}
        </Button>
      </header>
      {!rules.length && <p class="faint">{t(`own-${kind}-help`)}</p>}
      {rules.map(({ id, name, path, values }) => {
        const isAtFault = faultsUnder(form, path).length > 0;
        return (
          <Fold
            key={id}
            look={`own-rule ${isAtFault ? "at-fault" : ""}`}
            open={id === fresh || isAtFault}
            title={
              <>
                {name}
                {form.sentence?.(path, values)}
              </>
            }
          >
            <RuleField
              {...fieldAt(editing, path)}
              schema={{ "x-rule": "" }}
              form={{ ...form, sentence: undefined }}
            />
            <div class="row end">
              <Button look="quiet small" onClick={() => remove(path)}>
                {t("remove", { name })}
              </Button>
            </div>
          </Fold>
        );
      })}
    </section>
  );
}

function Rule({
  editing,
  rule: { name, meaning, origin, usual },
}: WithEditing & { rule: HouseRule }) {
  const field = fieldAt(editing, ["house_rules", name]);
  const isOwn = valueAt(editing.data, field.path) !== undefined;
  return (
    <div class="rule">
      <Field
        {...field}
        set={(value) => field.set(orNothing(value))}
        title={field.schema.title ?? name}
        inherited={usual}
      />
      <p>
        <Origin origin={isOwn ? "yours" : origin} /> {meaning}{" "}
        {isOwn && (
          <Button look="link" onClick={() => field.set(undefined)}>
            {t("rule-reset")}
          </Button>
        )}
      </p>
    </div>
  );
}

const Origin = ({ origin }: { origin: string }) => (
  <span class={`tag ${origin}`}>{t(`origin-${origin}`)}</span>
);
