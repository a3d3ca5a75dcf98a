import type { Api } from "../api/client";
import { ChallengeLink, challengePath, StatusMark } from "../ui/course";
import { Listing } from "../ui/Listing";
import { Prose } from "../ui/Prose";
import { Arguments } from "../values/Literal";
import type { Input } from "./useBench";

const SHORT_DRIVER = 20;

type Props = { challenge: Api["ChallengePage"]; onTry(input: Input): void };

export function Statement({ challenge, onTry }: Props) {
  const { opening, problem, examples, constraints, driver, blocks, prerequisites } = challenge;
  return (
    <div class="sections">
      {opening && <Prose html={opening} class="opening" />}
      {prerequisites.length > 0 && (
        <p class="row small">
          <span class="label">Builds on</span>
          {prerequisites.map((each) => (
            <span>
              <ChallengeLink to={each} />{" "}
              {each.status === "solved" && <StatusMark status="solved" />}
            </span>
          ))}
        </p>
      )}
      <section class="stack">
        <h2>The problem</h2>
        <Prose html={problem} />
        {blocks.length > 0 && (
          <p class="notice small">
            Yours to call, solved or not:{" "}
            {blocks.map(({ slug, title, entry }, at) => (
              <>
                {at > 0 && ", "}
                <code>{entry}</code> from <a href={challengePath(slug)}>{title}</a>
              </>
            ))}
            .
          </p>
        )}
        {driver && (
          <details class="driver" open={driver.split("\n").length <= SHORT_DRIVER}>
            <summary>How the tests call your code</summary>
            <Listing code={driver} />
          </details>
        )}
      </section>
      {examples.length > 0 && (
        <section class="stack">
          <h2>Examples</h2>
          {examples.map(({ input_text, expected_text, remark }, at) => (
            <div class="example stack tight">
              <div class="row">
                <h3 class="label">Example {at + 1}</h3>
                <button type="button" class="link small push" onClick={() => onTry(input_text)}>
                  Try it<span class="unseen">: example {at + 1}</span>
                </button>
              </div>
              <div class="listing">
                <Arguments input={input_text} result={expected_text} />
              </div>
              <Prose html={remark} class="remark" />
            </div>
          ))}
        </section>
      )}
      {constraints.length > 0 && (
        <section class="stack">
          <h2>Constraints</h2>
          <Prose html={`<ul>${constraints.map((html) => `<li>${html}</li>`).join("")}</ul>`} />
        </section>
      )}
    </div>
  );
}
