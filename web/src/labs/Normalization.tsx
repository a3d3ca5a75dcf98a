import { useState } from "preact/hooks";
import { type Api, api, call } from "../api/client";
import { Tabs } from "../ui/Tabs";
import { Choice, Slider } from "./controls";
import { FeatureView } from "./Feature";
import { Bench, Guide, Stage, type Step } from "./frame";
import { MatrixLab } from "./Matrix";
import { isSwapped, NO_SWAPS, type Part, PartPicker, type Picks, swapsOf } from "./parts";
import { fixed } from "./plots";
import { useLab, useSettings } from "./useLab";

const VIEWS = ["One feature", "Batch norm and layer norm"] as const;
const DATA_SETS = [
  ["shifted", "Shifted"],
  ["wide", "Wide"],
  ["outlier", "Outlier"],
  ["constant", "Constant"],
] as const;
const MODES = [
  [true, "Training"],
  [false, "Inference"],
] as const;

export type Settings = Required<Omit<Api["FeatureRequest"], "code" | "mistakes">>;
const OPENING: Settings = { data: "shifted", size: 6, training: true, gamma: 1, beta: 0 };

const send = (body: Settings & typeof NO_SWAPS) =>
  call(api.POST("/api/labs/normalization/feature", { body }));

export function Normalization({ parts }: Api["LabPage"]) {
  const [view, setView] = useState<(typeof VIEWS)[number]>(VIEWS[0]);
  const [picks, onPick] = useState<Picks>({});
  return (
    <Tabs label="Views" tabs={VIEWS} current={view} onSelect={setView}>
      {view === VIEWS[0] ? (
        <FeatureLab
          parts={parts.filter(({ slug }) => slug === "batch-norm")}
          picks={picks}
          onPick={onPick}
        />
      ) : (
        <MatrixLab parts={parts} picks={picks} onPick={onPick} />
      )}
    </Tabs>
  );
}

export type ViewProps = { parts: Part[]; picks: Picks; onPick(picks: Picks): void };

function FeatureLab({ parts, picks, onPick }: ViewProps) {
  const [settings, change] = useSettings(OPENING);
  const [wanted, select] = useState(1);
  const { data, size, training, gamma, beta } = settings;
  const swaps = swapsOf(parts, picks);
  const live = useLab(send, { ...settings, ...swaps });
  const reference = useLab(send, isSwapped(swaps) ? { ...settings, ...NO_SWAPS } : null);

  const step = (title: string, some: Partial<Settings>, text: string): Step => ({
    title,
    text,
    setUp: () => change({ ...OPENING, ...some }),
  });
  const steps = [
    step(
      "Centre and scale",
      { data: "wide" },
      "Switch between the first three data sets. However x lies, z has a mean of 0 and a standard deviation just under 1.",
    ),
    step(
      "Stretch and flip",
      { gamma: -2, beta: 3 },
      "Gamma stretches z, and mirrors it when negative. Beta moves it. Set gamma to 0, and every example lands on beta.",
    ),
    step(
      "Add an outlier",
      { data: "outlier" },
      "One far value drags the mean and swells the variance, so all the others huddle together in z.",
    ),
    step(
      "Take away the spread",
      { data: "constant", beta: 2 },
      "In a constant batch every x equals the mean, so z is 0 and y = beta, whatever gamma is. Only eps keeps the denominator above 0.",
    ),
    step(
      "Freeze the statistics",
      { training: false },
      "Move the batch size. At inference no dot moves when another joins, and z is no longer centred exactly. Then try the same in training.",
    ),
  ];

  const controls = (
    <>
      <Choice
        label="Data set"
        options={DATA_SETS}
        value={data}
        onChange={(data) => change({ data })}
      />
      <Choice
        label="Mode"
        options={MODES}
        value={training}
        onChange={(training) => change({ training })}
      />
      <Slider
        label="Batch size"
        min={4}
        max={8}
        value={size}
        onChange={(size) => change({ size })}
      />
      <Slider
        label="Gamma"
        min={-3}
        max={3}
        step={0.1}
        value={gamma}
        onChange={(gamma) => change({ gamma })}
      />
      <Slider
        label="Beta"
        min={-4}
        max={4}
        step={0.1}
        value={beta}
        onChange={(beta) => change({ beta })}
      />
      <Slider label="Example" min={1} max={size} value={Math.min(wanted, size)} onChange={select} />
    </>
  );

  return (
    <div class="stack lab-view">
      <Guide steps={steps} />
      <Bench
        controls={controls}
        code={<PartPicker parts={parts} picks={picks} onChange={onPick} />}
      >
        <Stage
          live={live}
          parts={parts}
          describe={({ x, z, y }, { size }) => {
            const at = Math.min(wanted, size) - 1;
            const [a, b, c] = [x, z, y].map(({ values }) => fixed(values[at], 3));
            const { mean, std } = y.measured;
            return `Example ${at + 1}: x is ${a}, z is ${b}, y is ${c}. The outputs have mean ${fixed(mean, 3)} and standard deviation ${fixed(std, 3)}.`;
          }}
        >
          {(result, request) => (
            <FeatureView
              result={result}
              reference={isSwapped(request) ? reference.shown?.reply.result : null}
              settings={request}
              selected={Math.min(wanted, request.size) - 1}
              onSelect={(at) => select(at + 1)}
            />
          )}
        </Stage>
      </Bench>
    </div>
  );
}
