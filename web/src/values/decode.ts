/** Python values, read from the API's encoding of them. */

export type Key = number | string;
export type Container = { type: "list" | "tuple" | "dict"; entries: [Key, Value][] };
/** Anything else is kept as its Python spelling. */
export type Value = number | string | Container;

const FLOATS: Record<string, number> = { inf: Infinity, "-inf": -Infinity, nan: NaN };

export function decode(encoded: unknown): Value {
  if (typeof encoded === "number") return encoded;
  if (typeof encoded === "string") return JSON.stringify(encoded);
  if (typeof encoded === "boolean") return encoded ? "True" : "False";
  if (encoded === null || encoded === undefined) return "None";
  if (Array.isArray(encoded)) return sequence("list", encoded);

  const fields = Object.entries(encoded);
  const [tag, content] = (fields.length === 1 && fields[0]) || [];
  switch (tag) {
    case "$float":
      return FLOATS[content] ?? NaN;
    case "$tuple":
      return sequence("tuple", content);
    case "$bytes":
      return `bytes.fromhex("${content}")`;
    case "$other":
      return `<${content}>`;
    case "$dict":
      return dict(content);
    default:
      return dict(fields);
  }
}

function sequence(type: "list" | "tuple", items: unknown[]): Container {
  return { type, entries: items.map((item, index) => [index, decode(item)]) };
}

function dict(pairs: [unknown, unknown][]): Container {
  const key = (raw: unknown) =>
    typeof raw === "string" || typeof raw === "number" ? raw : spell(decode(raw), String);
  return { type: "dict", entries: pairs.map(([raw, value]) => [key(raw), decode(value)]) };
}

export const isContainer = (value: Value | undefined): value is Container =>
  typeof value === "object";

export function spell(value: Value, number: (value: number) => string): string {
  if (typeof value === "number") return number(value);
  if (typeof value === "string") return value;
  const items = value.entries.map(([key, item]) =>
    value.type === "dict" ? `${JSON.stringify(key)}: ${spell(item, number)}` : spell(item, number),
  );
  if (value.type === "tuple") return `(${items.join(", ")}${items.length === 1 ? "," : ""})`;
  return value.type === "list" ? `[${items.join(", ")}]` : `{${items.join(", ")}}`;
}

export const subscript = (path: Key[]) => path.map((key) => `[${JSON.stringify(key)}]`).join("");
