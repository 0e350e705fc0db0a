// A scenario's house rules: each with its origin, and only the changes kept.

import { html } from "../../vendor/preact-htm.js";
import { Button, Fold } from "../kit/components.js";
import { t } from "../kit/strings.js";
import { difference, overlaid, own, withValue } from "./data.js";
import { Field } from "./schema.js";

export function HouseRules({ toolkit, value, set, form }) {
  const { options, tables, rulings } = toolkit.rules;
  const schemas = toolkit.form.properties.house_rules.properties;

  function rule(name, about, usual, isTable) {
    const typed = own(value, name);
    const change = (next) => {
      const rules = withValue(value, [name], isTable ? difference(usual, next) : next);
      set(Object.keys(rules).length ? rules : undefined);
    };
    return html`<div class="rule" key=${name}>
      <${Field} schema=${schemas[name]} title=${schemas[name].title} path=${["house_rules", name]} form=${form}
        value=${isTable ? overlaid(usual, typed) : typed} set=${change} />
      <p><${Origin} origin=${typed === undefined ? about.origin : "yours"} /> ${about.meaning}
        ${typed !== undefined && html` <${Button} look="link" onClick=${() => change(undefined)}>${t("rule-reset")}<//>`}
      </p>
    </div>`;
  }

  return html`
    ${Object.entries(options).map(([name, about]) => rule(name, about, about.value, false))}
    ${Object.entries(tables).map(([name, about]) => rule(name, about, about.rows, true))}
    <${Fold} title=${t("rulings")}>
      ${Object.values(rulings).map((about) => html`<p class="faint"><${Origin} origin=${about.origin} /> ${about.meaning}</p>`)}
    <//>`;
}

const Origin = ({ origin }) => html`<span class="tag ${origin}">${t(`origin-${origin}`)}</span>`;
