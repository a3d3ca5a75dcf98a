import type { ComponentChildren } from "preact";

const BATCH = [-1.5, -0.9, -0.2, 0.3, 1, 1.3];
const FLOCKS = [
  [96, 84],
  [190, 80],
  [205, 32],
];
const SCATTER = [
  [0, 0],
  [-22, 8],
  [18, -9],
  [-9, -14],
  [27, 9],
  [6, 16],
];

const DRAWINGS: Record<string, ComponentChildren> = {
  normalization: (
    <>
      <path class="axis" d="M110 8V112" />
      {BATCH.map((z, row) => (
        <g key={z} transform={`translate(0 ${20 + 16 * row})`}>
          <path class="level" d={`M${110 + 22 * z} 0H${225 + 34 * z}`} />
          <circle class="ghost" cx={225 + 34 * z} r={4.5} />
          <circle class="dot" cx={110 + 22 * z} r={4.5} />
        </g>
      ))}
    </>
  ),
  formula: (
    <>
      <path
        class="curve"
        d="M50 70Q87 20 123 70Q160 20 197 70Q233 20 270 70M50 70Q123 -20 197 70"
      />
      {["x", "μ", "σ", "z"].map((name, at) => (
        <g key={name} transform={`translate(${50 + 73.3 * at} 70)`}>
          <circle class="dot" r={5} />
          <text y={30} text-anchor="middle">
            {name}
          </text>
        </g>
      ))}
    </>
  ),
  penguins: (
    <>
      <path class="axis" d="M142 112V50L105 8M142 50L275 66" />
      {FLOCKS.map(([x = 0, y = 0], species) => (
        <g key={x} data-species={species}>
          {SCATTER.map(([across = 0, down = 0]) => (
            <circle key={across} class="bird" cx={x + across} cy={y + down} r={4} />
          ))}
        </g>
      ))}
    </>
  ),
  gpt: (
    <>
      <path class="curve" d="M250 74Q150 -25 55 74M250 74Q200 15 150 74M250 74Q175 -3 102 74" />
      <text x={36} y={98} textLength={236}>
        And the king said unto
      </text>
    </>
  ),
};

/** A lab's picture on the index page. */
export function Emblem({ lab }: { lab: string }) {
  return (
    <svg class="lab-plot lab-emblem" viewBox="0 0 320 120" aria-hidden="true">
      {DRAWINGS[lab]}
    </svg>
  );
}
