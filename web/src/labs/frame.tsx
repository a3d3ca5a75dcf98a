/** What every lab is made of: a guided path, controls beside a stage, and a spoken result. */

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Api } from "../api/client";
import { challengePath } from "../ui/course";
import { Message } from "../ui/Prose";
import { Failed, Loading } from "../ui/states";
import { type Part, runningText, type Swaps } from "./parts";
import type { Live } from "./useLab";

export type Step = { title: string; text: string; setUp(): void };

export function Guide({ steps }: { steps: Step[] }) {
  const [at, setAt] = useState<number>();
  const step = at === undefined ? undefined : steps[at];
  return (
    <section class="lab-guide" aria-label="Things to try">
      <ol class="plain">
        {steps.map(({ title, setUp }, index) => (
          <li key={title}>
            <button
              type="button"
              aria-current={index === at && "step"}
              onClick={() => {
                setAt(index);
                setUp();
              }}
            >
              <span class="numero">{index + 1}</span> {title}
            </button>
          </li>
        ))}
      </ol>
      <p aria-live="polite">
        <Message
          text={step?.text ?? "Things to try, in order. Each one sets the controls for you."}
        />
      </p>
    </section>
  );
}

type BenchProps = {
  controls: ComponentChildren;
  code: ComponentChildren;
  children: ComponentChildren;
};

export function Bench({ controls, code, children }: BenchProps) {
  return (
    <div class="lab-bench">
      <section class="stack lab-controls" aria-label="Controls">
        {controls}
      </section>
      {children}
      <div class="lab-code">{code}</div>
    </div>
  );
}

const SETTLE_MS = 400;

/** Speaks once the controls have come to rest, and not at every notch of a slider. */
export function Announce({ text }: { text: string }) {
  const [spoken, setSpoken] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSpoken(text), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return (
    <p class="unseen" role="status">
      {spoken}
    </p>
  );
}

export function FaultNotice({ fault, part }: { fault: Api["Fault"]; part?: Part }) {
  const place = [part && `\`${part.entry}\``, fault.line && `line ${fault.line}`].filter(Boolean);
  return (
    <div class="notice stack tight" data-tone="wrong" role="alert">
      <p>
        <strong>
          <Message text={`The code stopped${place.length ? ` in ${place.join(", ")}` : ""}.`} />
        </strong>{" "}
        {fault.type !== "UnusableResult" && `${fault.type}: `}
        <Message text={fault.message} />
      </p>
      {part && <a href={challengePath(part.slug)}>Open {part.title}</a>}
    </div>
  );
}

export function Printed({ text }: { text: string }) {
  if (!text) return null;
  return (
    <details class="lab-printed">
      <summary>What your code printed</summary>
      <pre class="scroll" tabIndex={0}>
        {text}
      </pre>
    </details>
  );
}

type Reply<Result> = { result: Result | null; fault: Api["Fault"] | null; printed: string };

type StageProps<Request, Result> = {
  live: Live<Request, Reply<Result>>;
  parts: Part[];
  describe(result: Result, request: Request): string;
  children(result: Result, request: Request): ComponentChildren;
};

/** Draws the newest result, under the name of the code that made it. */
export function Stage<Request extends Swaps, Result>(props: StageProps<Request, Result>) {
  const { live, parts, describe, children } = props;
  const { request, reply } = live.shown ?? {};
  const running = request ? runningText(parts, request) : "";
  const spoken = request && reply?.result && describe(reply.result, request);
  return (
    <section class="stack lab-stage" aria-label="Result" aria-busy={live.busy}>
      <Failed error={live.error} retry={live.retry} />
      {!reply && !live.error && <Loading />}
      {request && reply && (
        <>
          <p class="lab-running">
            <Message text={running} />
          </p>
          {reply.fault && (
            <FaultNotice
              fault={reply.fault}
              part={parts.find(({ slug }) => slug === reply.fault?.part)}
            />
          )}
          {reply.result && children(reply.result, request)}
          <Printed text={reply.printed} />
        </>
      )}
      <Announce text={spoken ? `${spoken} ${running.replaceAll("`", "")}` : ""} />
    </section>
  );
}

type PanelProps = { title: string; note?: ComponentChildren; children: ComponentChildren };

export function Panel({ title, note, children }: PanelProps) {
  return (
    <section class="sheet stack lab-panel">
      <h2>{title}</h2>
      {children}
      {note && <p class="small soft">{note}</p>}
    </section>
  );
}

/** A table that may be wider than a phone. */
export function Table({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <div class="scroll" tabIndex={0}>
      <table class="table lab-table" aria-label={label}>
        {children}
      </table>
    </div>
  );
}

export function Head({ columns }: { columns: string[] }) {
  return (
    <thead>
      <tr>{columns.map((text) => (text ? <th scope="col">{text}</th> : <td />))}</tr>
    </thead>
  );
}
