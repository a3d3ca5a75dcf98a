import { useId } from "preact/hooks";
import { CaseView, ErrorNote, Printed } from "../results/CaseView";
import { VerdictName } from "../results/verdicts";
import { Icon } from "../ui/Icon";
import { Failed } from "../ui/states";
import type { Bench } from "./useBench";

/** Runs the learner's code and the reference on arguments that the learner types. */
export function OwnInput({ bench }: { bench: Bench }) {
  const { challenge, input, setInput, trial, attempt } = bench;
  const id = useId();
  const failing = attempt.data?.submission.counterexample?.input_text;
  const sources = challenge.examples.map(
    ({ input_text }, at) => [`Example ${at + 1}`, input_text] as const,
  );
  const start = (event: Event) => {
    event.preventDefault();
    trial.start(input);
  };
  return (
    <div class="stack">
      <form
        class="stack"
        onSubmit={start}
        onKeyDown={(event) => {
          if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) start(event);
        }}
      >
        <div class="row small soft">
          Start from
          {[...sources, ...(failing ? [["The failing input", failing] as const] : [])].map(
            ([name, source]) => (
              <button
                type="button"
                class="chip"
                aria-pressed={source === input}
                onClick={() => setInput(source)}
              >
                {name}
              </button>
            ),
          )}
        </div>
        <div class="own-input">
          {challenge.parameters.map(({ name, default: fallback }) => (
            <div key={name}>
              <label for={id + name}>{name}</label>
              <textarea
                id={id + name}
                class="input"
                rows={1}
                spellcheck={false}
                autocapitalize="off"
                placeholder={fallback ?? undefined}
                value={input[name] ?? ""}
                onInput={(event) => setInput({ ...input, [name]: event.currentTarget.value })}
              />
            </div>
          ))}
        </div>
        <div class="row">
          <button type="submit" class="button" aria-busy={trial.busy}>
            <Icon name="play" /> Try this input
          </button>
          <button type="button" class="button" onClick={() => bench.stepThrough(input)}>
            Step through it
          </button>
          <span class="small soft">Write each argument as a Python literal.</span>
        </div>
      </form>
      <Failed error={trial.error} retry={() => trial.start(input)} />
      <Outcome bench={bench} />
    </div>
  );
}

function Outcome({ bench: { trial, goTo } }: { bench: Bench }) {
  const run = trial.data?.run;
  const result = run?.cases[0];
  return (
    <div class="stack outcome" aria-busy={trial.busy}>
      <p role="status">
        {run?.verdict === "accepted" ? (
          <strong class="right">
            <Icon name="tick" /> Your code agrees with the reference on this input
          </strong>
        ) : (
          run && (
            <strong>
              <VerdictName verdict={run.verdict} />
            </strong>
          )
        )}
      </p>
      {run?.error && <ErrorNote error={run.error} goTo={goTo} />}
      {run && <Printed text={run.printed} label="Printed as your code loaded" />}
      {result && <CaseView result={result} goTo={goTo} shown={run.error} hideInput />}
    </div>
  );
}
