/** What a press of Run found: the verdict, the examples, and the hidden tests. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Api } from "../api/client";
import { Icon } from "../ui/Icon";
import { Message } from "../ui/Prose";
import { CaseView, ErrorNote, type GoToLine, Printed, sameError } from "./CaseView";
import { PassMark, VerdictName } from "./verdicts";
import "./results.css";

export type Attempt = { code: string; run: Api["Run"] | null; submission: Api["Submission"] };

const passes = (tests: { passed: boolean | null }[]) => tests.filter((t) => t.passed).length;

export const score = ({ tests }: Api["Submission"]) =>
  tests.some(({ passed }) => passed !== null)
    ? `${passes(tests)} of ${tests.length} hidden tests passed`
    : "No test was reached";

/** The error to lead with. A public case may quote the exception, which a hidden one may not. */
export function leadingError({ run, submission }: Attempt): Api["Error"] | null {
  const { error, counterexample } = submission;
  const fuller = [counterexample?.error, run?.error].find((each) => sameError(each, error));
  return (error && fuller) ?? error;
}

type Props = {
  attempt: Attempt;
  goTo?: GoToLine;
  /** What can be done with a case. */
  actions?(result: Api["Case"]): ComponentChildren;
  children?: ComponentChildren;
};

export function Report({ attempt, goTo, actions, children }: Props) {
  const { run, submission } = attempt;
  const { verdict, mistake, counterexample, tests } = submission;
  const error = leadingError(attempt);
  const reached = run?.cases.some(({ passed }) => passed !== null);
  return (
    <div class="stack report">
      <div class="row verdict">
        <h2>
          <VerdictName verdict={verdict} />
        </h2>
        <p class="soft">{score(submission)}</p>
        <span class="tally push" aria-hidden="true">
          {tests.map(({ passed }) => (
            <i data-passed={String(passed)} />
          ))}
        </span>
      </div>
      {children}
      {error && <ErrorNote error={error} goTo={goTo} />}
      {mistake && (
        <div class="notice diagnosis" data-tone="note">
          <p class="label">This looks like a known mistake</p>
          <p>
            <Message text={mistake.message} />
          </p>
        </div>
      )}
      {counterexample && (
        <section class="stack" aria-label="A failing input">
          <div class="row">
            <h3>A small input that fails</h3>
            <div class="row push">{actions?.(counterexample)}</div>
          </div>
          <CaseView result={counterexample} goTo={goTo} shown={error} />
        </section>
      )}
      {run && <Printed text={run.printed} label="Printed as your code loaded" />}
      {run && reached && (
        <section aria-label="Your code on the examples">
          <h3>
            Examples{" "}
            <span class="count">
              {passes(run.cases)} / {run.cases.length}
            </span>
          </h3>
          {run.cases.map((result, at) => (
            <ExampleResult key={at} number={at + 1} result={result}>
              <CaseView result={{ ...result, printed: "" }} goTo={goTo}>
                <div class="row">{actions?.(result)}</div>
              </CaseView>
            </ExampleResult>
          ))}
        </section>
      )}
      {tests.some(({ passed }) => passed !== null) && (
        <section aria-label="Hidden tests">
          <h3>
            Hidden tests{" "}
            <span class="count">
              {passes(tests)} / {tests.length}
            </span>
          </h3>
          <ul class="plain tests">
            {tests.map(({ name, passed }) => (
              <li>
                <PassMark passed={passed} /> {name}
              </li>
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}

type ExampleProps = { number: number; result: Api["Case"]; children: ComponentChildren };

/** The pictures wait until they are asked for, but what was printed is never folded away. */
function ExampleResult({ number, result, children }: ExampleProps) {
  const [open, setOpen] = useState(false);
  return (
    <div class="example-result">
      <details onToggle={(event) => setOpen(event.currentTarget.open)}>
        <summary>
          <PassMark passed={result.passed} /> Example {number}
          <code class="soft">
            {Object.entries(result.input_text)
              .map(([name, text]) => `${name}=${text}`)
              .join(", ")
              .slice(0, 120)}
          </code>
          <Icon name="right" />
        </summary>
        {open && children}
      </details>
      <Printed text={result.printed} />
    </div>
  );
}
