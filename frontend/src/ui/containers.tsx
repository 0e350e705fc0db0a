import type { ComponentChildren } from "preact";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./buttons";
import { t } from "./strings";

interface Holding {
  children?: ComponentChildren;
}

interface TabsProps<K> extends Holding {
  tabs: readonly K[];
  current: K;
  onChange: (tab: K) => void;
}

export function Tabs<K extends string>({ tabs, current, onChange, children }: TabsProps<K>) {
  const id = useId();
  function step(event: KeyboardEvent) {
    const by = { ArrowRight: 1, ArrowLeft: -1 }[event.key];
    if (!by) return;
    const next = tabs[(tabs.indexOf(current) + by + tabs.length) % tabs.length]!;
    onChange(next);
    document.getElementById(`${id}-${next}`)?.focus();
  }
  return (
    <>
      <div class="tabs" role="tablist" onKeyDown={step}>
        {tabs.map((key) => (
          <button
            type="button"
            role="tab"
            id={`${id}-${key}`}
            aria-selected={key === current}
            tabindex={key === current ? 0 : -1}
            onClick={() => onChange(key)}
          >
            {t(`tab-${key}`)}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={`${id}-${current}`}>
        {children}
      </div>
    </>
  );
}

export function Card({
  title,
  look = "",
  aside,
  children,
}: Holding & { title: string; look?: string; aside?: ComponentChildren }) {
  return (
    <section class={`card stack ${look}`}>
      <header class="row spread">
        <h2>{title}</h2>
        {aside}
      </header>
      {children}
    </section>
  );
}

/** Its contents are made only once it is open. */
export function Fold({
  title,
  open = false,
  look = "",
  children,
}: Holding & { title: ComponentChildren; open?: boolean; look?: string }) {
  const [isOpen, setOpen] = useState(open);
  useEffect(() => void (open && setOpen(true)), [open]);
  return (
    <details
      class={`fold ${look}`}
      open={isOpen}
      onToggle={(event) => setOpen(event.currentTarget.open)}
    >
      <summary>{title}</summary>
      {isOpen && <div class="stack">{children}</div>}
    </details>
  );
}

export function Dialog({
  title,
  onClose,
  children,
}: Holding & { title: string; onClose: () => void }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <header class="row spread">
        <h2>{title}</h2>
        <IconButton label={t("close")} onClick={() => element.current?.close()}>
          ✕
        </IconButton>
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
