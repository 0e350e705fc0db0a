import type { ButtonHTMLAttributes, ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { useAction } from "./hooks";
import { tell } from "./toast";

type Plain = Omit<ButtonHTMLAttributes<HTMLButtonElement>, "onClick">;

interface ButtonProps extends Plain {
  look?: string;
  busy?: boolean;
  onClick?: () => void;
}

/** The second half of a double click is dropped: it could land on the button that replaces this. */
export function Button({ onClick, look = "", busy = false, ...rest }: ButtonProps) {
  const press = (event: MouseEvent) => event.detail < 2 && !busy && onClick?.();
  return <button type="button" class={look} aria-busy={busy} onClick={press} {...rest} />;
}

/** A sign alone. It may be pressed many times quickly. */
export function IconButton({
  label,
  ...rest
}: { label: string } & ButtonHTMLAttributes<HTMLButtonElement>) {
  return <button type="button" class="quiet icon" aria-label={label} title={label} {...rest} />;
}

export function Chip({
  pressed,
  ...rest
}: { pressed: boolean } & ButtonHTMLAttributes<HTMLButtonElement>) {
  return <button type="button" class="chip" aria-pressed={pressed} {...rest} />;
}

interface ActProps extends Omit<ButtonProps, "busy" | "onClick"> {
  work: () => Promise<unknown>;
  confirm?: string | false;
}

/** A button that does something on the server, and says so if it is refused. */
export function Act({ work, confirm: question, ...rest }: ActProps) {
  const action = useAction();
  useEffect(() => tell(action.faults), [action.faults]);
  const press = () => (!question || confirm(question)) && action.run(work);
  return <Button onClick={press} busy={action.busy} {...rest} />;
}

interface FileButtonProps {
  onFiles: (files: File[]) => void;
  accept?: string;
  multiple?: boolean;
  look?: string;
  children: ComponentChildren;
}

export function FileButton({ onFiles, accept, multiple, look = "", children }: FileButtonProps) {
  function chosen(input: HTMLInputElement) {
    if (input.files?.length) onFiles([...input.files]);
    input.value = "";
  }
  return (
    <label class={`button ${look}`}>
      {children}
      <input
        class="unseen"
        type="file"
        accept={accept}
        multiple={multiple}
        onChange={(event) => chosen(event.currentTarget)}
      />
    </label>
  );
}
