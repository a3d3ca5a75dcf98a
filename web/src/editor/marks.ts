/** Marks one line of the editor: where an error arose, or where a trace stands. */

import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

export type LineMark = { line: number; kind: "error" | "step" };

const setMark = StateEffect.define<DecorationSet>();

export const markedLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (marks, change) =>
    change.effects.find((effect) => effect.is(setMark))?.value ?? marks.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

export function markLine(view: EditorView, mark: LineMark | null): void {
  const { doc } = view.state;
  if (!mark || mark.line < 1 || mark.line > doc.lines) {
    if (view.state.field(markedLine).size) view.dispatch({ effects: setMark.of(Decoration.none) });
    return;
  }
  const { from } = doc.line(mark.line);
  const decoration = Decoration.line({ class: `cm-${mark.kind}Line` });
  view.dispatch({ effects: setMark.of(Decoration.set(decoration.range(from))) });

  // Only the editor scrolls. On a phone, moving the page would take the stepper from under the thumb.
  const { top, bottom } = view.lineBlockAt(from);
  const { scrollTop, clientHeight } = view.scrollDOM;
  if (top < scrollTop || bottom + view.documentPadding.top > scrollTop + clientHeight) {
    view.scrollDOM.scrollTop = top - clientHeight / 2;
  }
}
