import { isolateHistory } from "@codemirror/commands";
import { Annotation } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import type { RefObject } from "preact";
import { useId, useImperativeHandle, useLayoutEffect, useRef } from "preact/hooks";
import { type LineMark, markLine } from "./marks";
import { setup } from "./setup";
import "./editor.css";

export type EditorHandle = { goTo(line: number): void };

type Props = {
  code: string;
  onChange(code: string): void;
  label: string;
  mark?: LineMark | null;
  handle?: RefObject<EditorHandle | null>;
};

const fromOutside = Annotation.define<true>();

/** A Python editor. A new `code` from outside becomes one edit, which Ctrl+Z undoes. */
export function Editor({ code, onChange, label, mark = null, handle }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(null);
  const latest = useRef(onChange);
  latest.current = onChange;
  const help = useId();

  useLayoutEffect(() => {
    const editor = new EditorView({
      parent: parent.current as HTMLElement,
      doc: code,
      extensions: [
        setup,
        EditorView.contentAttributes.of({
          "aria-label": label,
          "aria-describedby": help,
          tabindex: "0",
        }),
        EditorView.updateListener.of(({ transactions, state }) => {
          if (transactions.some((edit) => edit.docChanged && !edit.annotation(fromOutside))) {
            latest.current(state.doc.toString());
          }
        }),
      ],
    });
    view.current = editor;
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    if (view.current) replaceText(view.current, code);
  }, [code]);

  useLayoutEffect(() => {
    if (view.current) markLine(view.current, mark);
  }, [mark?.line, mark?.kind]);

  useImperativeHandle(handle ?? null, () => ({
    goTo(line) {
      if (!view.current) return;
      const { doc } = view.current.state;
      const anchor = doc.line(Math.min(line, doc.lines)).to;
      view.current.dispatch({ selection: { anchor }, scrollIntoView: true });
      view.current.focus();
    },
  }));

  return (
    <div class="editor">
      <div class="editor-text" ref={parent} />
      <p class="editor-help" id={help}>
        Tab indents. To leave the editor, press Esc and then Tab.
      </p>
    </div>
  );
}

/** Changes only the part that differs, so that the cursor and the scroll position stay put. */
function replaceText(view: EditorView, code: string): void {
  const before = view.state.doc.toString();
  const after = view.state.toText(code).toString();
  if (before === after) return;
  let from = 0;
  while (before[from] === after[from]) from++;
  const room = Math.min(before.length, after.length) - from;
  let tail = 0;
  while (tail < room && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  view.dispatch({
    changes: { from, to: before.length - tail, insert: after.slice(from, after.length - tail) },
    annotations: [fromOutside.of(true), isolateHistory.of("full")],
  });
}
