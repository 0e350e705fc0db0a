// The pieces that every page is made of.

import { html, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/preact-htm.js";
import { useAction, useId, useLoad, useSvg } from "./hooks.js";
import { t } from "./strings.js";

// The second half of a double click is dropped: it could land on the button that replaces this.
export function Button({ onClick, look = "", busy = false, disabled = false, children, ...rest }) {
  const press = (event) => event.detail < 2 && !busy && onClick?.(event);
  return html`<button type="button" class=${look} disabled=${disabled} aria-busy=${busy}
    onClick=${press} ...${rest}>${children}</button>`;
}

// A button that does something on the server, and says so if it is refused.
export function Act({ work, confirm: question, children, ...rest }) {
  const action = useAction();
  async function press() {
    if (question && !confirm(question)) return;
    await action.run(work);
  }
  useEffect(() => tell(action.faults), [action.faults]);
  return html`<${Button} onClick=${press} busy=${action.busy} ...${rest}>${children}<//>`;
}

export function FileButton({ onFiles, accept, multiple = false, look = "", children }) {
  function chosen({ target }) {
    onFiles([...target.files]);
    target.value = "";
  }
  return html`<label class="button ${look}">${children}
    <input class="unseen" type="file" accept=${accept} multiple=${multiple} onChange=${chosen} />
  </label>`;
}

export function Labelled({ label, hint, children }) {
  return html`<label class="labelled"><span>${label}</span>${children}
    ${hint && html`<small>${hint}</small>`}</label>`;
}

export function Select({ value, options, onChange, ...rest }) {
  const at = options.findIndex((option) => same(option.value, value));
  return html`<select value=${at} onChange=${(e) => onChange(options[e.target.value].value)} ...${rest}>
    ${options.map((option, index) => html`<option value=${index}>${option.label}</option>`)}
  </select>`;
}

export function Check({ checked, onChange, children, ...rest }) {
  return html`<label class="check"><input type="checkbox" checked=${checked}
    onChange=${(e) => onChange(e.target.checked)} ...${rest} /><span>${children}</span></label>`;
}

export const Input = ({ onChange, ...rest }) =>
  html`<input onInput=${(e) => onChange(e.target.value)} ...${rest} />`;

export const TextArea = ({ onChange, ...rest }) =>
  html`<textarea onInput=${(e) => onChange(e.target.value)} ...${rest} />`;

export function Tabs({ tabs, current, onChange, children }) {
  const id = useId();
  function step(event) {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    const at = (tabs.findIndex(([key]) => key === current) + by + tabs.length) % tabs.length;
    onChange(tabs[at][0]);
    event.currentTarget.children[at].focus();
  }
  return html`
    <div class="tabs" role="tablist" onKeyDown=${step}>
      ${tabs.map(([key, label]) => html`<button type="button" role="tab" id="${id}-${key}"
        aria-selected=${key === current} tabindex=${key === current ? 0 : -1}
        onClick=${() => onChange(key)}>${label}</button>`)}
    </div>
    <div class="stack" role="tabpanel" aria-labelledby="${id}-${current}">${children}</div>`;
}

export function Card({ title, look = "", aside, children }) {
  return html`<section class="card stack ${look}" aria-label=${title}>
    ${title && html`<header class="row spread"><h2>${title}</h2>${aside}</header>`}${children}
  </section>`;
}

// Its contents are made only once it is open.
export function Fold({ title, open = false, look = "", children }) {
  const [isOpen, setOpen] = useState(open);
  useEffect(() => void (open && setOpen(true)), [open]);
  return html`<details class="fold ${look}" open=${isOpen} onToggle=${(e) => setOpen(e.target.open)}>
    <summary>${title}</summary>${isOpen && html`<div class="stack">${children}</div>`}
  </details>`;
}

export function Dialog({ title, onClose, children }) {
  const element = useRef();
  useLayoutEffect(() => element.current.showModal(), []);
  return html`<dialog ref=${element} aria-label=${title} onClose=${onClose}>
    <header class="row spread"><h2>${title}</h2>
      <${Button} look="quiet" aria-label=${t("close")} onClick=${() => element.current.close()}>✕<//>
    </header>
    <div class="stack">${children}</div>
  </dialog>`;
}

export function Faults({ faults, brief = false }) {
  if (!faults?.length) return null;
  const line = (fault) =>
    fault.line ? t("at-line", { line: fault.line, text: fault.text }) : fault.full;
  return html`<ul class="faults" role="alert">
    ${faults.map((fault) => html`<li class=${fault.kind}>${brief ? fault.text : line(fault)}</li>`)}
  </ul>`;
}

// The server has escaped all of users' text in it, and the page's policy runs no inline script.
export const Post = ({ html: markup }) =>
  html`<div class="post" dangerouslySetInnerHTML=${{ __html: markup }} />`;

export function Svg({ svg, alt, look = "" }) {
  const address = useSvg(svg);
  return address && html`<img class=${look} src=${address} alt=${alt} />`;
}

export const Waiting = ({ text }) => html`<p class="waiting" role="status">${text ?? t("loading")}</p>`;

// A report that is fetched when it comes into view: rules, odds, luck.
export function Report({ load, inputs = [], waiting, delay = 0 }) {
  const { data, refusal, loading } = useLoad(load, inputs, delay);
  if (loading) return html`<${Waiting} text=${waiting} />`;
  if (refusal) return html`<${Faults} faults=${refusal.faults} />`;
  return html`<${Post} html=${data.html} /><${Svg} look="chart" svg=${data.chart} alt=${t("chart")} />`;
}

let show = () => {};

// Shows a word of success, or faults, at the edge of the screen.
export function tell(news) {
  const faults = typeof news === "string" ? [{ kind: "good", full: news }] : (news ?? []);
  if (faults.length) show(faults);
}

export function Toast() {
  const [faults, setFaults] = useState([]);
  show = setFaults;
  useEffect(() => {
    if (!faults.length || faults.some((fault) => fault.kind !== "good")) return;
    const timer = setTimeout(() => setFaults([]), 3000);
    return () => clearTimeout(timer);
  }, [faults]);
  return html`<div class="toast" role="status">${faults.length > 0 && html`<div class="row">
    <${Faults} faults=${faults} />
    <${Button} look="quiet" aria-label=${t("close")} onClick=${() => setFaults([])}>✕<//>
  </div>`}</div>`;
}

export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A page on the local network has no clipboard API, since it is not served over TLS.
    const focused = document.activeElement;
    const area = Object.assign(document.createElement("textarea"), { value: text });
    area.className = "unseen";
    (document.querySelector("dialog[open]") ?? document.body).append(area);
    area.select();
    const isCopied = document.execCommand("copy");
    area.remove();
    focused?.focus();
    if (!isCopied) return tell([{ kind: "illegal", full: t("not-copied") }]);
  }
  tell(t("copied"));
}
