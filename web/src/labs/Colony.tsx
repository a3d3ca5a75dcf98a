/** The penguins on two of their measurements, over a rule's decision regions. */

import type { Api } from "../api/client";
import { Plot, type Scale } from "./plots";

export const SPECIES = ["Adélie", "Chinstrap", "Gentoo"];
export const MEASURES = [
  ["bill_length_mm", "Bill length (mm)"],
  ["bill_depth_mm", "Bill depth (mm)"],
  ["flipper_length_mm", "Flipper length (mm)"],
  ["body_mass_g", "Body mass (g)"],
] as const;
export type Measure = (typeof MEASURES)[number][0];

// Each species has a shape too, so that colour is never the only clue.
const SHAPES = [
  "M-4 0a4 4 0 108 0a4 4 0 10-8 0",
  "M0-4.8L4.6 3.6H-4.6z",
  "M-3.6-3.6h7.2v7.2h-7.2z",
];

export function Species({ id }: { id: number }) {
  return (
    <span class="lab-species" data-species={id}>
      <svg class="lab-plot" width={12} height={12} viewBox="-6 -6 12 12" aria-hidden="true">
        <path class="bird" d={SHAPES[id]} />
      </svg>
      {SPECIES[id]}
    </span>
  );
}

type Props = {
  colony: Api["Colony"];
  rows: number;
  across: Measure;
  up: Measure;
  verdicts: Api["Verdicts"];
  chosen: number;
  onChoose(bird: number): void;
};

export function Regions({ colony, rows, across, up, verdicts, chosen, onChoose }: Props) {
  const axis = (measure: Measure) => ({
    domain: colony.ranges[measure] ?? [],
    title: MEASURES.find(([key]) => key === measure)?.[1],
  });
  return (
    <>
      <p class="row small">
        {SPECIES.map((name, id) => (
          <Species key={name} id={id} />
        ))}
      </p>
      <Plot
        label={`Decision regions, with ${rows} training birds and ${colony.held_out.length} held-out ones`}
        height={(width) => Math.max(300, 0.6 * width)}
        left={38}
        x={axis(across)}
        y={axis(up)}
      >
        {(x, y) => {
          const at = (bird: Api["Bird"]) => `translate(${x(bird[across])} ${y(bird[up])})`;
          return (
            <>
              {SPECIES.map((name, id) => (
                <path
                  key={name}
                  class="region"
                  data-species={id}
                  d={outline(verdicts.regions, id, x, y)}
                />
              ))}
              {colony.pool.slice(0, rows).map((bird) => (
                <path
                  key={bird.row}
                  class="bird"
                  data-species={bird.species}
                  d={SHAPES[bird.species]}
                  transform={at(bird)}
                />
              ))}
              {colony.held_out.map((bird, index) => (
                <g
                  key={bird.row}
                  data-species={bird.species}
                  transform={at(bird)}
                  onPointerDown={() => onChoose(index)}
                >
                  <circle class="target" r={9} />
                  <path class="bird held" d={SHAPES[bird.species]} />
                  {verdicts.predicted[index] !== bird.species && (
                    <path class="missed" d="M-6 6L6-6" />
                  )}
                  {index === chosen && <circle class="outline" r={10} />}
                </g>
              ))}
            </>
          );
        }}
      </Plot>
    </>
  );
}

/** A rectangle for each run of one species' cells in a row of the grid. */
function outline(grid: string[], species: number, x: Scale, y: Scale): string {
  const [left = 0, right = 0] = x.range();
  const [bottom = 0, top = 0] = y.range();
  const height = (bottom - top) / grid.length;
  return grid
    .flatMap((cells, row) => {
      const width = (right - left) / cells.length;
      return [...cells.matchAll(new RegExp(`${species}+`, "g"))].map(({ index, 0: run }) => {
        const length = run.length * width;
        return `M${left + index * width} ${top + row * height}h${length}v${height}h${-length}z`;
      });
    })
    .join("");
}
