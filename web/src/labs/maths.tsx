/** Just enough MathML for formulas whose numbers change. */

import type { ComponentChildren } from "preact";

// Preact would drop an attribute that is `false`, and its types allow no string.
const UNSTRETCHED: object = { stretchy: "false" };

/** Symbols parted by spaces, as in `x_1 − μ`. `_` starts a subscript and `^` a superscript. */
export function Symbols({ of }: { of: string }) {
  return <>{of.split(" ").map(symbol)}</>;
}

function symbol(text: string): ComponentChildren {
  const [base = "", script] = text.split(/[_^]/);
  if (script) {
    const pair = [symbol(base), symbol(script)];
    return text.includes("_") ? <msub>{pair}</msub> : <msup>{pair}</msup>;
  }
  if (/\d/.test(text)) return <mn>{text}</mn>;
  if (/[()]/.test(text)) return <mo {...UNSTRETCHED}>{text}</mo>;
  return /\p{L}/u.test(text) ? <mi>{text}</mi> : <mo>{text}</mo>;
}

export function Fraction({ over, under, root }: { over: string; under: string; root?: boolean }) {
  const below = (
    <mrow>
      <Symbols of={under} />
    </mrow>
  );
  return (
    <mfrac>
      <mrow>
        <Symbols of={over} />
      </mrow>
      {root ? <msqrt>{below}</msqrt> : below}
    </mfrac>
  );
}

/** One piece of an equation. A narrow page breaks the line between pieces. */
export function Maths({ children }: { children: ComponentChildren }) {
  return <math displaystyle>{children}</math>;
}
