import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { read, write } from "../state/storage";

const [LEAST, MOST] = [15, 85];

/** Sets how much of its parent's height the editor takes, by dragging or with the arrow keys. */
export function Splitter() {
  const bar = useRef<HTMLHRElement>(null);
  const [share, setShare] = useState(() => read<number>("split"));
  const frame = () => bar.current?.parentElement as HTMLElement;

  useLayoutEffect(() => {
    frame().style.setProperty("--split", share === null ? "" : `${share}%`);
    frame().classList.toggle("split", share !== null);
    write("split", share);
  }, [share]);

  function moveTo(y: number) {
    const editor = bar.current?.previousElementSibling as HTMLElement;
    const percent = (100 * (y - editor.getBoundingClientRect().top)) / frame().clientHeight;
    setShare(Math.round(Math.min(MOST, Math.max(LEAST, percent)) * 10) / 10);
  }

  return (
    <hr
      ref={bar}
      class="splitter"
      tabIndex={0}
      aria-label="Height of the editor"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share ?? 50}
      title="Drag to resize, or double-click to fit the code"
      onDblClick={() => setShare(null)}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) moveTo(event.clientY);
      }}
      onKeyDown={(event) => {
        const by = { ArrowUp: -40, ArrowDown: 40 }[event.key];
        if (!by) return;
        event.preventDefault();
        moveTo(event.currentTarget.getBoundingClientRect().top + by);
      }}
    />
  );
}
