import { useState } from "preact/hooks";
import { type Api, api, call } from "../api/client";
import { Slider, TextField } from "./controls";
import { Bench, Guide, Panel, Stage } from "./frame";
import {
  isSwapped,
  NO_SWAPS,
  type Part,
  PartPicker,
  type Picks,
  type Swaps,
  swapsOf,
  whose,
} from "./parts";
import { useLab, useSettings } from "./useLab";
import { textOf, WritingView } from "./Writing";

const OPENING = { prompt: "And the king said", temperature: 0.7, seed: 1, length: 40 };
const MAX_SEED = 999;
const PATIENCE_MS = 2000;

const send = (body: typeof OPENING & Swaps) => call(api.POST("/api/labs/gpt/text", { body }));

export function Gpt({ parts, held_back }: Api["LabPage"]) {
  const solved = Object.fromEntries(held_back ? [] : parts.map(({ slug }) => [slug, "solution"]));
  const [settings, change] = useSettings(OPENING);
  const [picks, onPick] = useState<Picks>(solved);
  const swaps = swapsOf(parts, picks);
  const live = useLab(send, { ...settings, ...swaps }, PATIENCE_MS);
  const reference = useLab(
    send,
    isSwapped(swaps) ? { ...settings, ...NO_SWAPS } : null,
    PATIENCE_MS,
  );
  const { prompt, temperature, seed, length } = settings;

  const step = (title: string, some: Partial<typeof OPENING>, text: string, swap: Picks = {}) => ({
    title,
    text,
    setUp() {
      change({ ...OPENING, ...some });
      onPick({ ...solved, ...swap });
    },
  });
  const steps = [
    step(
      "Watch it choose",
      {},
      "Press any token that it wrote, to see what else it might have written, and where it looked.",
    ),
    step(
      "Cool it down",
      { temperature: 0 },
      "At temperature 0 the likeliest token always wins. The seed stops mattering, and the text tends to go in circles.",
    ),
    step(
      "Heat it up",
      { temperature: 1.8 },
      "Unlikely tokens now get their turn, and words begin to come apart.",
    ),
    step(
      "Forget a square root",
      {},
      "Attention no longer divides by √d, so each head stares at one token. Compare the text and the maps.",
      { attention: "mistake/not-scaled" },
    ),
    step(
      "Break layer norm",
      {},
      "Layer norm now divides by the variance. Nothing crashes, which is what makes such mistakes hard to find.",
      { "layer-norm": "mistake/no-square-root" },
    ),
  ];

  const controls = (
    <>
      <TextField
        label="Prompt"
        maxLength={200}
        value={prompt}
        onChange={(prompt) => change({ prompt })}
      />
      <Slider
        label="Temperature"
        min={0}
        max={2}
        step={0.05}
        value={temperature}
        onChange={(temperature) => change({ temperature })}
      />
      <Slider
        label="Seed"
        min={0}
        max={MAX_SEED}
        value={seed}
        onChange={(seed) => change({ seed })}
      />
      <Slider
        label="Tokens to write"
        min={1}
        max={64}
        value={length}
        onChange={(length) => change({ length })}
      />
      <button
        type="button"
        class="button primary"
        onClick={() => change({ seed: (seed + 1) % (MAX_SEED + 1) })}
      >
        Write another
      </button>
    </>
  );

  return (
    <>
      <Guide steps={steps} />
      {held_back && (
        <p class="notice" data-tone="note">
          {held_back}
        </p>
      )}
      <Bench
        controls={controls}
        code={<PartPicker parts={parts} picks={picks} onChange={onPick} />}
      >
        <Stage live={live} parts={parts} describe={(result) => `It wrote: ${textOf(result)}`}>
          {(result, request) => {
            const twin = reference.shown;
            const alike =
              JSON.stringify(twin?.request) === JSON.stringify({ ...request, ...NO_SWAPS });
            return (
              <WritingView
                result={result}
                reference={isSwapped(request) && alike ? twin?.reply.result : null}
              >
                <Diagram parts={parts} swaps={request} layers={result.attention.length} />
              </WritingView>
            );
          }}
        </Stage>
      </Bench>
      <p class="small soft">
        The model has about 206,000 weights. It learned from the King James Bible of 1611, and knows
        the sound of it, not the sense.
      </p>
    </>
  );
}

function Diagram({ parts, swaps, layers }: { parts: Part[]; swaps: Swaps; layers: number }) {
  const line = (title: string, slugs: string[]) => (
    <div class="lab-line">
      <p class="label">{title}</p>
      <ol class="plain">
        {slugs.map((slug) => (
          <li data-whose={whose(swaps, slug)}>
            <code>{parts.find((part) => part.slug === slug)?.entry}</code>{" "}
            <small>{whose(swaps, slug)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
  const own = Object.keys(swaps.code).length;
  return (
    <Panel
      title={`${own} of its ${parts.length} functions ${own === 1 ? "is" : "are"} yours`}
      note="A token enters as its embedding plus its position's. Keys and values are cached, so attention is called with one query."
    >
      <div class="lab-layers">
        <p class="numero">{layers} layers</p>
        {line("Look back, and add", ["layer-norm", "linear", "attention", "softmax", "linear"])}
        {line("Transform, and add", ["layer-norm", "linear", "gelu", "linear"])}
      </div>
      <div class="lab-last">
        {line("Choose a token", ["layer-norm", "linear", "top-k-sampling"])}
      </div>
    </Panel>
  );
}
