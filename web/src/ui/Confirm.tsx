import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Form } from "./Form";

type Props = {
  /** The button that opens the question. */
  label: ComponentChildren;
  class?: string;
  title: string;
  /** The button that says yes. */
  yes: string;
  act(fields: Record<string, string>): Promise<unknown>;
  children: ComponentChildren;
};

/** A button that asks first. */
export function Confirm(props: Props) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class={props.class ?? "button"} onClick={() => setOpen(true)}>
        {props.label}
      </button>
      {open && <Question {...props} onClose={() => setOpen(false)} />}
    </>
  );
}

function Question({ title, yes, act, children, onClose }: Props & { onClose(): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={onClose}>
      <Form
        submit={yes}
        act={(fields) => act(fields).then(close)}
        beside={
          <button type="button" class="button" onClick={close}>
            Cancel
          </button>
        }
      >
        <h2 id={id}>{title}</h2>
        {children}
      </Form>
    </dialog>
  );
}
