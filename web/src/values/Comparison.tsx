import type { Api } from "../api/client";
import { plural } from "../ui/format";
import { decode, subscript } from "./decode";
import { HeatMaps } from "./HeatMaps";
import { Literal } from "./Literal";
import { NumberLine } from "./NumberLine";
import { isOff, type Marks, markAt, marksWithin, nearest, type Part, parts } from "./parts";
import { Row } from "./Row";
import "./values.css";

const MOST_PARTS = 4;

/** The expected value beside the learner's, as text and as pictures. */
export function Comparison({ result }: { result: Api["Case"] }) {
  const { expected_text: expected, got_text: got, difference, passed } = result;
  return (
    <>
      <dl class="sides">
        <div>
          <dt class="label">Expected</dt>
          <dd>
            <Literal text={expected} beside={got ?? ""} />
          </dd>
        </div>
        <div data-passed={String(passed)}>
          <dt class="label">Yours</dt>
          <dd>
            {got ? (
              <Literal text={got} beside={expected} />
            ) : (
              <span class="soft">Nothing came back.</span>
            )}
          </dd>
        </div>
      </dl>
      {got !== null && <Pictures result={result} marks={difference ?? {}} />}
    </>
  );
}

function Pictures({ result, marks }: { result: Api["Case"]; marks: Marks }) {
  if (result.got === null && result.got_text !== "None") {
    return <p class="small soft">Your result is too large to draw.</p>;
  }
  const whole = parts(decode(result.expected), decode(result.got));
  const all = whole.some(isOff) ? whole.filter(isOff) : whole;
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
      {Math.min(all.length, MOST_PARTS) < whole.length && (
        <p class="small soft">
          Abridged to {Math.min(all.length, MOST_PARTS)} of the result's{" "}
          {plural(whole.length, "part")}
          {all.length < whole.length && ", leaving out those that agree"}.
        </p>
      )}
    </>
  );
}
