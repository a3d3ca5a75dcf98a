import type { Api } from "../api/client";
import { plural } from "../ui/format";
import { decode, subscript } from "./decode";
import { HeatMaps } from "./HeatMaps";
import { Literal, rounded } from "./Literal";
import { NumberLine } from "./NumberLine";
import { type Marks, markAt, marksWithin, nearest, type Part, parts } from "./parts";
import { Row } from "./Row";
import "./values.css";

const MOST_PARTS = 4;

/** The expected value beside the learner's, as text and as pictures. */
export function Comparison({ result }: { result: Api["Case"] }) {
  const { expected_text, got_text, difference, passed } = result;
  const short = [rounded(expected_text), rounded(got_text ?? "")] as const;
  // Rounding must not hide what went wrong.
  const [expected, got] = short[0] === short[1] && !passed ? [expected_text, got_text] : short;
  return (
    <>
      <dl class="sides">
        <div>
          <dt class="label">Expected</dt>
          <dd>
            <Literal text={expected} />
          </dd>
        </div>
        <div data-passed={String(passed)}>
          <dt class="label">Yours</dt>
          <dd>{got ? <Literal text={got} /> : <span class="soft">Nothing came back.</span>}</dd>
        </div>
      </dl>
      {got_text !== null && <Pictures result={result} marks={difference ?? {}} />}
    </>
  );
}

function Pictures({ result, marks }: { result: Api["Case"]; marks: Marks }) {
  if (result.got === null && result.got_text !== "None") {
    return <p class="small soft">Your result is too large to draw.</p>;
  }
  const all = parts(decode(result.expected), decode(result.got));
  const marked = all.flatMap(({ path }, at) => (markAt(path, marks) ? [at] : []));
  // A whole part that is missing or of the wrong shape has no one element to mark.
  const usable = result.difference?.kind === "value" || result.difference?.kind === "type";
  return (
    <>
      {nearest(all.length, MOST_PARTS, marked).map((at) => {
        const part = all[at] as Part;
        const own = usable ? marksWithin(part.path, marks) : {};
        return (
          <figure class="picture" key={at}>
            {part.path.length > 0 && (
              <figcaption>
                <code>result{subscript(part.path)}</code>
              </figcaption>
            )}
            {part.kind === "row" && <Row cells={part.cells} marks={own} />}
            {part.kind === "matrix" && <HeatMaps {...part} marks={own} />}
            {part.kind === "scalar" && <NumberLine {...part} />}
          </figure>
        );
      })}
      {all.length > MOST_PARTS && (
        <p class="small soft">
          Abridged: {MOST_PARTS} of the result's {plural(all.length, "part")} are drawn.
        </p>
      )}
    </>
  );
}
