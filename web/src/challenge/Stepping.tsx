import { ErrorNote } from "../results/CaseView";
import { Stepper } from "../results/Stepper";
import { Empty, Failed } from "../ui/states";
import { Comparison } from "../values/Comparison";
import { Arguments } from "../values/Literal";
import type { Bench } from "./useBench";

export function Stepping({ bench }: { bench: Bench }) {
  const { trace, input, draft, step, goTo } = bench;
  const record = () => bench.stepThrough(input);
  const choose = (
    <button type="button" class="button" onClick={() => bench.show("Own input")}>
      Choose the input
    </button>
  );
  if (!trace.data) {
    return (
      <div class="stack">
        <Failed error={trace.error} />
        <Empty title={trace.busy ? "Recording…" : "Watch your code run"}>
          <p>Go forward and back a line at a time, and see each variable as it changes.</p>
          <div class="row">
            <button type="button" class="button primary" onClick={record}>
              Record a run
            </button>
            {choose}
          </div>
        </Empty>
      </div>
    );
  }
  const { code, run } = trace.data;
  const steps = run.steps ?? [];
  const at = Math.min(step, steps.length - 1);
  const result = run.cases[0];
  return (
    <div class="stack outcome" aria-busy={trace.busy}>
      {code !== draft.code.value && (
        <p class="notice">You have changed the code since this was recorded.</p>
      )}
      {steps.length > 0 && (
        <Stepper code={code} run={run} steps={steps} at={at} onMove={bench.setStep} />
      )}
      {run.error && <ErrorNote error={run.error} goTo={goTo} />}
      {result?.got_text && at === steps.length - 1 && <Comparison result={result} />}
      <h3 class="label">Recorded on</h3>
      <Arguments input={trace.data.input} />
      <div class="row">
        <button type="button" class="button" onClick={record}>
          Record again
        </button>
        {choose}
      </div>
    </div>
  );
}
