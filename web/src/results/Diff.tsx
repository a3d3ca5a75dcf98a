import { diffArrays } from "diff";
import { tokensByLine } from "../editor/python";
import { Line } from "../ui/Listing";

const lines = (code: string) => code.trimEnd().split(/\r\n?|\n/);

/** Earlier code against what is in the editor, line by line. */
export function Diff({ before, after }: { before: string; after: string }) {
  const [earlier, later] = [lines(before), lines(after)];
  const [old, now] = [tokensByLine(earlier.join("\n")), tokensByLine(later.join("\n"))];
  let [inOld, inNow] = [0, 0];
  const rows = diffArrays(earlier, later).flatMap(({ value, added, removed }) =>
    value.map(() => {
      if (added) return { Tag: "ins", tokens: now[inNow++] } as const;
      if (!removed) inNow++;
      return { Tag: removed ? "del" : "span", tokens: old[inOld++] } as const;
    }),
  );
  return (
    <div class="stack tight">
      <p class="small soft">
        {rows.every(({ Tag }) => Tag === "span")
          ? "This is the code in the editor."
          : "Lines marked − are only in this version, and lines marked + only in the editor."}
      </p>
      <pre class="listing diff">
        {rows.map(({ Tag, tokens = [] }) => (
          <Tag>
            <Line tokens={tokens} />
          </Tag>
        ))}
      </pre>
    </div>
  );
}
