import { useMemo } from "preact/hooks";
import { type Token, tokensByLine } from "../editor/python";

/** A long line wraps to the right of its indentation, so that the blocks still show. */
export function Line({ tokens }: { tokens: Token[] }) {
  const indentation = tokens[0]?.text.search(/\S|$/) ?? 0;
  return (
    <span class="line" style={{ "--hang": `${Math.min(indentation + 2, 22)}ch` }}>
      {tokens.map(({ text, style }) => (style ? <span class={style}>{text}</span> : text))}
      {"\n"}
    </span>
  );
}

export function Python({ code }: { code: string }) {
  const lines = useMemo(() => tokensByLine(code.trimEnd()), [code]);
  return (
    <>
      {lines.map((tokens) => (
        <Line tokens={tokens} />
      ))}
    </>
  );
}

/** Python to read. */
export function Listing({ code }: { code: string }) {
  return (
    <pre class="listing">
      <code>
        <Python code={code} />
      </code>
    </pre>
  );
}
