import { useLocation } from "preact-iso";
import { classApi } from "../api/classes";
import { Confirm } from "../ui/Confirm";
import { ChallengeLink, Meter } from "../ui/course";
import { moment } from "../ui/format";
import { Icon } from "../ui/Icon";
import { Empty } from "../ui/states";
import type { ClassProps } from "./ClassPage";
import { TeacherSees } from "./JoinPage";

export function MemberView({ group, challenges }: ClassProps) {
  const { route } = useLocation();
  return (
    <div class="page stack loose">
      <div class="stack">
        <p class="label">Taught by {group.teacher}</p>
        <h1>{group.name}</h1>
        <TeacherSees notice={group.notice} />
      </div>
      {group.assignments.length === 0 && <Empty title="No assignments yet" />}
      {group.assignments.map(({ id, title, due_at, withhold, accepted, challenges: slugs }) => (
        <section class="chapter" key={id}>
          <div class="stack tight">
            <h2>{title}</h2>
            <p class="soft">
              Due {moment(due_at)}.{withhold && " Solutions open then."}
            </p>
            <Meter solved={Object.keys(accepted).length} total={slugs.length} />
          </div>
          <ul class="plain stack">
            {challenges
              .filter(({ slug }) => slugs.includes(slug))
              .map((challenge) => (
                <li class="row" key={challenge.slug}>
                  <ChallengeLink to={challenge} />
                  <Standing at={accepted[challenge.slug]} due={due_at} status={challenge.status} />
                </li>
              ))}
          </ul>
        </section>
      ))}
      <div>
        <Confirm
          label="Leave this class…"
          title={`Leave ${group.name}?`}
          yes="Leave the class"
          act={() =>
            classApi(group.id)
              .leave()
              .then(() => route("/classes"))
          }
        >
          <p>You keep your account and your work, and the teacher no longer sees them.</p>
        </Confirm>
      </div>
    </div>
  );
}

function Standing({ at, due, status }: { at?: string; due: string; status: string }) {
  if (!at) {
    const text = status === "solved" ? "An imported solve doesn't count: run it here" : "To do";
    return <span class="push small soft">{text}</span>;
  }
  return (
    <span class="push small right">
      <Icon name="tick" /> {moment(at)}
      {new Date(at) > new Date(due) && <span class="wrong"> (late)</span>}
    </span>
  );
}
