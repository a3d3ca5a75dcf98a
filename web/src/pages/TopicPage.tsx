import { type Api, api, call } from "../api/client";
import { useResource } from "../api/hooks";
import { ChallengeList, LabList, Meter } from "../ui/course";
import { LoadedPage, useTitle } from "../ui/states";

export function TopicPage({ slug }: { slug: string }) {
  return <Topic key={slug} slug={slug} />;
}

function Topic({ slug }: { slug: string }) {
  const topic = useResource(() =>
    call(api.GET("/api/topics/{topic}", { params: { path: { topic: slug } } })),
  );
  useTitle(topic.data?.title);
  return <LoadedPage from={topic}>{(data) => <Sections {...data} />}</LoadedPage>;
}

function Sections({ title, challenges, groundwork, labs }: Api["Topic"]) {
  const solved = challenges.filter(({ status }) => status === "solved").length;
  return (
    <div class="page stack loose">
      <div class="stack tight">
        <p class="label">Topic</p>
        <h1>{title}</h1>
      </div>
      {challenges.length > 0 && (
        <section class="chapter">
          <div class="stack tight">
            <h2>Challenges</h2>
            <Meter solved={solved} total={challenges.length} />
          </div>
          <ChallengeList challenges={challenges} />
        </section>
      )}
      {labs.length > 0 && (
        <section class="chapter">
          <div class="stack tight">
            <h2>Labs</h2>
            <p class="soft">Move the numbers and watch what happens.</p>
          </div>
          <div>
            <LabList labs={labs} />
          </div>
        </section>
      )}
      {groundwork.length > 0 && (
        <section class="chapter">
          <div class="stack tight">
            <h2>Groundwork</h2>
            <p class="soft">Challenges from other topics that lead here.</p>
          </div>
          <ChallengeList challenges={groundwork} />
        </section>
      )}
    </div>
  );
}
