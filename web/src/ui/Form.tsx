import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useAction } from "../api/hooks";
import { Failed } from "./states";

type FormProps = {
  submit: string;
  /** Gets the fields by name. A sentence that it returns is shown as the outcome. */
  act(fields: Record<string, string>): Promise<unknown>;
  beside?: ComponentChildren;
  children?: ComponentChildren;
};

export function Form({ submit, act, beside, children }: FormProps) {
  const action = useAction(async (form: HTMLFormElement) => {
    const outcome = await act(Object.fromEntries(new FormData(form)) as Record<string, string>);
    if (typeof outcome !== "string") return null;
    form.reset();
    return outcome;
  });
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (!action.busy) action.start(event.currentTarget);
      }}
    >
      {children}
      <Failed error={action.error} />
      <div class="row">
        <button type="submit" class="button primary" aria-disabled={action.busy}>
          {submit}
        </button>
        {beside}
        <span class="right" role="status">
          {action.data}
        </span>
      </div>
    </form>
  );
}

type FieldProps = {
  label: string;
  name: string;
  help?: string;
  type?: "text" | "password" | "datetime-local";
  autocomplete?: string;
  defaultValue?: string;
};

export function Field({ label, help, type = "text", ...input }: FieldProps) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        {...input}
        type={type as "text"}
        id={id}
        class="input"
        required
        autocapitalize="off"
        aria-describedby={help && `${id}-help`}
      />
      {help && (
        <p id={`${id}-help`} class="small soft">
          {help}
        </p>
      )}
    </div>
  );
}
