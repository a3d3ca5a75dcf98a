/** The query that brings a guest back to this page after signing in. */
export const returnTo = (path: string) =>
  path === "/" || path.startsWith("/sign-") ? "" : `?next=${encodeURIComponent(path)}`;

/** Where to go after signing in. Anyone can write `next` into a link, so it must be a page here. */
export function destination(next = "/"): string {
  const url = URL.canParse(next, location.origin) && new URL(next, location.origin);
  return url && url.origin === location.origin ? url.href : "/";
}
