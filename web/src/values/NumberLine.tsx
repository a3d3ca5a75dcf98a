import { scaleLinear } from "d3-scale";
import { figure } from "../ui/format";
import { useWidth } from "../ui/useWidth";
import { differ } from "./parts";

/** Two numbers on a line through zero, with their gap and ratio, which often give the slip away. */
export function NumberLine({ expected, got }: { expected: number; got: number }) {
  const [ref, width] = useWidth();
  const off = differ(expected, got);
  const ends = [0, expected, got].filter(Number.isFinite);
  const [low, high] = [Math.min(...ends), Math.max(...ends)];
  const x = scaleLinear(low === high ? [-1, 1] : [low, high], [8, Math.max(width - 8, 8)]);
  const label = (name: string, value: number, y: number) => {
    const at = Number.isFinite(value) ? x(value) : 8;
    return (
      <text x={at} y={y} text-anchor={at > width / 2 ? "end" : "start"}>
        {name} {figure(value)}
      </text>
    );
  };
  return (
    <div ref={ref} class="stack tight">
      <svg
        class="plot"
        height={54}
        role="img"
        aria-label={`Expected ${figure(expected)}, yours ${figure(got)}`}
      >
        <g transform="translate(0 27)" data-off={off}>
          <line class="gridline" x2="100%" />
          <line class="axis" x1={x(0)} x2={x(0)} y1={-7} y2={7} />
          {ends.length === 3 && <line class="gap" x1={x(expected)} x2={x(got)} />}
          {Number.isFinite(expected) && <circle class="expected" cx={x(expected)} r={5.5} />}
          {Number.isFinite(got) && <circle class="got" cx={x(got)} r={3.2} />}
          {label("expected", expected, -13)}
          {label("yours", got, 21)}
        </g>
      </svg>
      {off && ends.length === 3 && (
        <p class="small soft">
          Yours is {figure(Math.abs(got - expected), 4)} too {got > expected ? "high" : "low"}
          {expected !== 0 && got !== 0 && `, or ${figure(got / expected)} times the expected value`}
          .
        </p>
      )}
    </div>
  );
}
