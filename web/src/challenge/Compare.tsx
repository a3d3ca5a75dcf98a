import { useState } from "preact/hooks";
import { challengeApi } from "../api/challenge";
import { useResource } from "../api/hooks";
import { duration, plural } from "../ui/format";
import { Listing } from "../ui/Listing";
import { Failed } from "../ui/states";
import type { Bench } from "./useBench";

/** The learner's code beside the reference, with the CPU time of each. */
export function Compare({ bench, reference }: { bench: Bench; reference: string }) {
  const current = () => ({ code: bench.draft.code.peek() });
  const [timed, setTimed] = useState(current);
  const { data, error } = useResource(
    () => challengeApi(bench.challenge.slug).time(timed.code),
    [timed],
  );
  const longest = Math.max(data?.learner ?? 0, data?.reference ?? 0);
  const side = (title: string, code: string, seconds?: number | null) => (
    <div class="stack tight">
      <div class="row">
        <h3>{title}</h3>
        <span class="small push">
          {seconds === null ? "did not finish" : seconds === undefined ? "…" : duration(seconds)}
        </span>
      </div>
      <div class="time-bar" style={{ width: `${(100 * (seconds ?? 0)) / (longest || 1)}%` }} />
      <Listing code={code} />
    </div>
  );
  return (
    <div class="stack">
      <Failed error={error} />
      <div class="beside">
        {side("Yours", timed.code, data?.learner)}
        {side("The reference", reference, data?.reference)}
      </div>
      <p class="small soft">
        {data && `CPU time on ${plural(data.cases, "public case")}. `}
        The reference is written to be read, and speed earns no marks.{" "}
        <button type="button" class="link" onClick={() => setTimed(current())}>
          Time the editor's code again
        </button>
      </p>
    </div>
  );
}
