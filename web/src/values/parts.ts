/** Cuts an expected value and the learner's into pairs of parts that can each be drawn. */

import { type Container, isContainer, type Key, type Value } from "./decode";

export type Cell = { key: Key; expected?: Value; got?: Value };
export type Matrix = number[][];
export type Part = { path: Key[] } & (
  | { kind: "row"; cells: Cell[] }
  | { kind: "matrix"; expected: Matrix; got: Matrix }
  | { kind: "scalar"; expected: number; got: number }
);

/** The first and the worst differing element, as paths from the part that is being drawn. */
export type Marks = { first?: Key[]; worst?: Key[] };

export function parts(
  expected: Value | undefined,
  got: Value | undefined,
  path: Key[] = [],
): Part[] {
  if (typeof expected === "number" && typeof got === "number") {
    return [{ kind: "scalar", path, expected, got }];
  }
  if (!isContainer(expected)) return [];
  // A part that the learner left out is drawn as an empty one.
  if (got === undefined) return parts(expected, { type: expected.type, entries: [] }, path);
  if (!isContainer(got)) return [];

  // What the answer should be decides the picture: a tuple of two vectors is no matrix.
  const [wanted, given] = [asMatrix(expected), asMatrix(got)];
  if (expected.type === "list" && wanted?.some((row) => row.length > 0) && given) {
    return [{ kind: "matrix", path, expected: wanted, got: given }];
  }
  const cells = pair(expected, got);
  const nested = cells.some((cell) => isContainer(cell.expected) && !isRecord(cell.expected));
  if (nested) return cells.flatMap((cell) => parts(cell.expected, cell.got, [...path, cell.key]));
  return cells.length > 0 ? [{ kind: "row", path, cells }] : [];
}

function pair(expected: Container, got: Container): Cell[] {
  const cells = new Map<Key, Cell>();
  for (const [key, value] of expected.entries) cells.set(key, { key, expected: value });
  for (const [key, value] of got.entries) cells.set(key, { ...cells.get(key), key, got: value });
  return [...cells.values()];
}

/** A small tuple such as `(token, score)`, which reads best whole. */
const isRecord = ({ type, entries }: Container) =>
  type === "tuple" && entries.length <= 3 && !entries.some(([, item]) => isContainer(item));

function asMatrix({ type, entries }: Container): Matrix | null {
  if (type === "dict") return null;
  const rows: Matrix = [];
  for (const [, row] of entries) {
    if (!isContainer(row) || row.type === "dict") return null;
    const numbers = row.entries.map(([, item]) => item);
    if (!numbers.every((item) => typeof item === "number")) return null;
    rows.push(numbers);
  }
  return rows;
}

export function isOff(part: Part): boolean {
  if (part.kind === "scalar") return differ(part.expected, part.got);
  if (part.kind === "row") return part.cells.some(({ expected, got }) => differ(expected, got));
  const { expected, got } = part;
  const rowIsOff = (row: number[], i: number) =>
    row.length !== got[i]?.length || row.some((value, j) => differ(value, got[i]?.[j]));
  return expected.length !== got.length || expected.some(rowIsOff);
}

export function marksWithin(path: Key[], { first, worst }: Marks): Marks {
  const within = (mark?: Key[]) =>
    mark && path.every((key, at) => key === mark[at]) ? mark.slice(path.length) : undefined;
  return { first: within(first), worst: within(worst) };
}

/** "first", "worst", "first, worst" or nothing, for the element at `path`. */
export function markAt(path: Key[], marks: Marks): string {
  const { first, worst } = marksWithin(path, marks);
  return [first && "first", worst && "worst"].filter(Boolean).join(", ");
}

/** Up to `room` of the indices below `length`, in order, taking those nearest the marked ones. */
export function nearest(length: number, room: number, marked: (Key | undefined)[]): number[] {
  const centres = marked.filter((at): at is number => typeof at === "number" && at >= 0);
  const distance = (at: number) =>
    centres.length > 0 ? Math.min(...centres.map((centre) => Math.abs(centre - at))) : at;
  return Array.from({ length }, (_, at) => at)
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, room)
    .sort((a, b) => a - b);
}

/** Whether two elements look different. Only the judge knows the tolerance; this is for shading. */
export function differ(a: Value | undefined, b: Value | undefined): boolean {
  if (typeof a === "number" && typeof b === "number") {
    if (!Number.isFinite(a) || !Number.isFinite(b)) return a !== b;
    return Math.abs(a - b) > 1e-9 * Math.max(1, Math.abs(a));
  }
  if (isContainer(a) && isContainer(b)) return pair(a, b).some((c) => differ(c.expected, c.got));
  return a !== b;
}
