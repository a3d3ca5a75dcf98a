import { useMemo } from "preact/hooks";
import { type Token, tokensByLine } from "../editor/python";

export function Tokens({ tokens }: { tokens: Token[] }) {
  return <>{tokens.map(({ text, style }) => (style ? <span class={style}>{text}</span> : text))}</>;
}

export function Python({ code }: { code: string }) {
  const lines = useMemo(() => tokensByLine(code.trimEnd()), [code]);
  return (
    <>
      {lines.map((tokens, index) => (
        <>
          {index > 0 && "\n"}
          <Tokens tokens={tokens} />
        </>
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
