/** The controls that the labs share. */

import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useState } from "preact/hooks";

type EntryProps = {
  label: string;
  value: string;
  /** Returns a sentence if it refuses the text. */
  onCommit(text: string): string | undefined;
  class?: string;
  maxLength?: number;
};

/** A field whose text applies on Enter or on leaving it. Escape puts the old text back. */
function Entry({ label, value, onCommit, class: extra = "", maxLength }: EntryProps) {
  const [typed, setTyped] = useState<string>();
  const [refusal, setRefusal] = useState<string>();
  const id = useId();

  function forget() {
    setTyped(undefined);
    setRefusal(undefined);
  }

  function commit() {
    if (typed === undefined) return;
    const reason = onCommit(typed);
    if (reason) setRefusal(reason);
    else forget();
  }

  useLayoutEffect(forget, [value]);
  return (
    <>
      <input
        class={`input ${extra}`}
        aria-label={label}
        aria-invalid={!!refusal}
        aria-describedby={refusal && id}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        maxLength={maxLength}
        value={typed ?? value}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onBlur={commit}
        onKeyDown={({ key }) => (key === "Enter" ? commit() : key === "Escape" && forget())}
      />
      {refusal && (
        <p class="small wrong" role="alert" id={id}>
          {refusal}
        </p>
      )}
    </>
  );
}

type TextProps = Omit<EntryProps, "onCommit"> & { onChange(text: string): void };

export function TextField({ onChange, ...rest }: TextProps) {
  return (
    <div class="lab-control">
      <span aria-hidden="true">{rest.label}</span>
      <Entry {...rest} onCommit={(text) => void onChange(text)} />
    </div>
  );
}

type SliderProps = {
  label: string;
  value: number;
  min: number;
  max: number;
  /** Without one, only whole numbers will do. */
  step?: number;
  onChange(value: number): void;
};

export function Slider({ label, value, min, max, step, onChange }: SliderProps) {
  const id = useId();

  function commit(text: string) {
    const number = text.trim() ? Number(text.replace("−", "-")) : NaN;
    if (!(number >= min && number <= max && (step || Number.isInteger(number)))) {
      const kind = step ? "a number, such as 0.5," : "a whole number";
      return `Type ${kind} from ${min} to ${max}.`;
    }
    onChange(number);
    return undefined;
  }

  return (
    <div class="lab-control lab-slider">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={min}
        max={max}
        step={step}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <Entry label={`${label}, exact value`} value={String(value)} onCommit={commit} />
    </div>
  );
}

type ChoiceProps<Value> = {
  label: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  onChange(value: NoInfer<Value>): void;
};

/** A few options side by side. */
export function Choice<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const name = useId();
  return (
    <fieldset class="lab-control">
      <legend>{label}</legend>
      <div class="lab-choice">
        {options.map(([option, text]) => (
          <label key={text}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>({ label, options, value, onChange }: ChoiceProps<Value>) {
  const id = useId();
  return (
    <div class="lab-control">
      <label for={id}>{label}</label>
      <select
        id={id}
        class="input"
        value={options.findIndex(([option]) => option === value)}
        onChange={({ currentTarget }) => {
          const chosen = options[currentTarget.selectedIndex];
          if (chosen) onChange(chosen[0]);
        }}
      >
        {options.map(([, text], index) => (
          <option key={text} value={index}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

type SwitchProps = {
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
  children: ComponentChildren;
};

export function Switch({ on, disabled, onChange, children }: SwitchProps) {
  return (
    <button
      type="button"
      class="lab-switch"
      role="switch"
      aria-checked={on}
      disabled={disabled}
      onClick={() => onChange(!on)}
    >
      {children}
    </button>
  );
}
