/** A finding before it is given its layer, and judged. */
export type Note = [code: string, message: string];

export function dateOf(unixSeconds: number): string {
  // A timelock takes any delay, and a `Date` ends in the year 275,760.
  return new Date(unixSeconds * 1000).toJSON() ?? "the far future";
}
