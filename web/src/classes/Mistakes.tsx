import { classApi, workPath } from "../api/classes";
import type { Api } from "../api/client";
import { useResource } from "../api/hooks";
import { ChallengeLink } from "../ui/course";
import { plural } from "../ui/format";
import { Message } from "../ui/Prose";
import { Empty, Loaded } from "../ui/states";

export function Mistakes({ group }: { group: Api["Class"] }) {
  return (
    <Loaded from={useResource(classApi(group.id).mistakes)}>
      {(challenges) =>
        challenges.length === 0 ? (
          <Empty title="No mistakes diagnosed yet">
            <p>When a member's code matches a known mistake, it is counted here.</p>
          </Empty>
        ) : (
          <div class="stack loose">
            {challenges.map((challenge) => (
              <section class="chapter" key={challenge.slug}>
                <h2>
                  <ChallengeLink to={challenge} />
                </h2>
                <ol class="plain stack">
                  {challenge.mistakes.map((mistake) => (
                    <Mistake key={mistake.id} {...{ group, mistake }} slug={challenge.slug} />
                  ))}
                </ol>
              </section>
            ))}
          </div>
        )
      }
    </Loaded>
  );
}

type Props = { group: Api["Class"]; slug: string; mistake: Api["ClassMistake"] };

function Mistake({ group, slug, mistake }: Props) {
  const { message, learners, submissions, example_member, example_submission } = mistake;
  return (
    <li class="stack tight">
      <p class="row small">
        <span class="meter" aria-hidden="true">
          <span>
            <span style={{ width: `${(100 * learners) / group.members}%` }} />
          </span>
        </span>
        <strong>{plural(learners, "learner")}</strong>
        <span class="soft">{plural(submissions, "submission")}</span>
        <a href={`${workPath(group.id, example_member, slug)}?submission=${example_submission}`}>
          See an example
        </a>
      </p>
      <p>
        <Message text={message} />
      </p>
    </li>
  );
}
