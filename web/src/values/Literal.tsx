/** Python literals, laid out for reading. */

import { faithful } from "../ui/format";

const STRING = String.raw`'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"`;
const LONG_FLOATS = new RegExp(String.raw`${STRING}|(\d+\.\d{6,}(?:e[+-]?\d+)?)`, "g");
const STRUCTURE = new RegExp(String.raw`${STRING}|(?<=[\])}]), (?=[[({'"]|\d+:)|[[\](){}]`, "g");

/** Shortens long floats to about six significant digits. */
function rounded(text: string): string {
  return text.replace(LONG_FLOATS, (match, float?: string) => {
    if (!float) return match;
    const short = faithful(Number(float));
    return /[.e]/.test(short) ? short : `${short}.0`;
  });
}

/** Puts each row of a nested value on a line of its own, unless it has very many. */
function inRows(text: string): string {
  let depth = 0;
  const rows = text.replace(STRUCTURE, (match) => {
    // A dict takes a line for each key.
    if (match === ", " && depth > 1 && text.startsWith("{")) return match;
    if (match === ", ") return `,\n${" ".repeat(Math.max(depth, 0))}`;
    if ("[({".includes(match)) depth++;
    else if ("])}".includes(match)) depth--;
    return match;
  });
  const lines = rows.split("\n").length;
  return lines > 24 || (lines > 6 && text.length / lines < 12) ? text : rows;
}

/** A value, laid out in the same way as the one that it stands `beside`. */
export function Literal({ text, beside = text }: { text: string; beside?: string }) {
  const short = Math.max(text.length, beside.length) <= 40;
  return (
    <code class="literal">
      {(short ? text : inRows(text)).split("\n").map((line) => (
        <span>{line}</span>
      ))}
    </code>
  );
}

/** A call's arguments, one `name = value` to a row, and what it returns if that is given. */
export function Arguments({ input, result }: { input: Record<string, string>; result?: string }) {
  const short = result && rounded(result);
  return (
    <dl class="arguments">
      {Object.entries(input).map(([name, text]) => (
        <div key={name}>
          <dt>{name} =</dt>
          <dd>
            <Literal text={text} />
          </dd>
        </div>
      ))}
      {short && (
        <div class="returns">
          <dt>{short === result ? "gives" : "gives about"}</dt>
          <dd>
            <Literal text={short} />
          </dd>
        </div>
      )}
    </dl>
  );
}
