import type {
  ComponentChildren,
  InputHTMLAttributes,
  SelectHTMLAttributes,
  TextareaHTMLAttributes,
} from "preact";
import { same } from "../forms/data";

export interface Choice<T> {
  value: T;
  label: string;
  group?: string;
}

type Own<Attributes, T> = Omit<Attributes, "onChange" | "value"> & {
  value: T;
  onChange: (value: T) => void;
};

export function Labelled(props: { label: string; hint?: string; children: ComponentChildren }) {
  return (
    <label class="labelled">
      <span>{props.label}</span>
      {props.children}
      {props.hint && <small>{props.hint}</small>}
    </label>
  );
}

export function Select<T>({
  value,
  options,
  onChange,
  ...rest
}: Own<SelectHTMLAttributes<HTMLSelectElement>, T> & { options: Choice<T>[] }) {
  const at = options.findIndex((option) => same(option.value, value));
  const items = (group?: string) =>
    options.map(
      (option, index) => option.group === group && <option value={index}>{option.label}</option>,
    );
  function chosen(select: HTMLSelectElement) {
    const option = options[+select.value];
    select.value = String(at); // a menu that only adds things goes back to its title
    if (option) onChange(option.value);
  }
  return (
    <select value={at} onChange={(event) => chosen(event.currentTarget)} {...rest}>
      {[...new Set(options.map((option) => option.group))].map((group) =>
        group ? <optgroup label={group}>{items(group)}</optgroup> : items(),
      )}
    </select>
  );
}

interface CheckProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
  role?: "switch";
  children: ComponentChildren;
}

export function Check({ checked, onChange, role, children }: CheckProps) {
  return (
    <label class="check">
      <input
        type="checkbox"
        role={role}
        checked={checked}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{children}</span>
    </label>
  );
}

export function Input({ onChange, ...rest }: Own<InputHTMLAttributes<HTMLInputElement>, string>) {
  return (
    <input autocomplete="off" onInput={(event) => onChange(event.currentTarget.value)} {...rest} />
  );
}

export function TextArea({
  onChange,
  ...rest
}: Own<TextareaHTMLAttributes<HTMLTextAreaElement>, string>) {
  return <textarea onInput={(event) => onChange(event.currentTarget.value)} {...rest} />;
}
