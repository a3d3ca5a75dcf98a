import type { Api } from "../api/client";
import { challengePath } from "../ui/course";
import { numero } from "../ui/format";
import "./home.css";

type Props = {
  challenges: Api["ChallengeSummary"][];
  tracks: Api["Track"][];
  solved: number;
  total: number;
};

/** The course on squared paper: a row to a track, and a square inked in for each solve. */
export function CourseMap({ challenges, tracks, solved, total }: Props) {
  return (
    <figure class="course-map">
      <figcaption>
        <strong>{solved}</strong> / {total} <span>solved</span>
      </figcaption>
      {/* The list of challenges offers the same links, so the keyboard need not cross these. */}
      <div aria-hidden="true">
        {tracks.map((track) => (
          <div key={track.slug}>
            <span>{track.title}</span>
            <div>
              {challenges
                .filter(({ slug }) => track.challenges.includes(slug))
                .map(({ slug, number, title, status }) => (
                  <a
                    href={challengePath(slug)}
                    title={`${numero(number)} ${title}`}
                    tabIndex={-1}
                    data-status={status}
                  >
                    {number ?? "·"}
                  </a>
                ))}
            </div>
          </div>
        ))}
      </div>
    </figure>
  );
}
