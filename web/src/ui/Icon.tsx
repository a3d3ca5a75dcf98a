const PATHS = {
  tick: "M2.5 9l3.5 4c2-4.5 4.5-7.5 7.5-10",
  cross: "M3.5 3.5l9 9M12.5 3.5l-9 9",
  dash: "M4.5 8h7",
  pencil: "M2.5 13.5l.8-3.3 7.7-7.7 2.5 2.5-7.7 7.7z",
  play: "M4.5 2.8v10.4L13 8z",
  left: "M10 3L5 8l5 5",
  right: "M6 3l5 5-5 5",
  start: "M12 3L7 8l5 5M4 3v10",
  end: "M4 3l5 5-5 5M12 3v10",
  arrow: "M2.5 8h11M9.5 4l4 4-4 4",
  undo: "M5.5 2.5l-3 3 3 3M2.5 5.5h7a4 4 0 010 8H6",
  theme: "M13.5 9.5A6 6 0 116.5 2.5a5 5 0 007 7z",
};

export type IconName = keyof typeof PATHS;

/** Decoration, unless it has a `label`. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class="icon" viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}
