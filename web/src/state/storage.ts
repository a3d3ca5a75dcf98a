/** The browser's storage, which may be switched off or full. */

const PREFIX = "scratchwork.1/";

export function read<Value>(key: string): Value | null {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or removes it if null. Says whether that worked. */
export function write(key: string, value: unknown): boolean {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

export function keysUnder(start: string): string[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX + start))
      .map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Text that no other tab or request will pick. `crypto.randomUUID` would need HTTPS. */
export const uniqueText = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
