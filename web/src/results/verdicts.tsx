import type { Api } from "../api/client";
import { Icon } from "../ui/Icon";

export const VERDICTS: Record<Api["Verdict"], string> = {
  accepted: "Accepted",
  wrong_answer: "Wrong answer",
  runtime_error: "Runtime error",
  syntax_error: "Syntax error",
  not_allowed: "Not allowed",
  time_limit: "Time limit",
  memory_limit: "Memory limit",
  output_limit: "Output limit",
};

export function PassMark({ passed }: { passed: boolean | null }) {
  if (passed === null) return <Icon name="dash" label="Not reached" />;
  return (
    <span class={passed ? "right" : "wrong"}>
      <Icon name={passed ? "tick" : "cross"} label={passed ? "Passed" : "Failed"} />
    </span>
  );
}

export function VerdictName({ verdict }: { verdict: Api["Verdict"] }) {
  const accepted = verdict === "accepted";
  return (
    <span class={`verdict-name ${accepted ? "right" : "wrong"}`}>
      <Icon name={accepted ? "tick" : "cross"} /> {VERDICTS[verdict]}
    </span>
  );
}
