/** One thing that a page reads from the prover. Times are the browser's, in milliseconds. */
export interface Source {
  /** What it shows is no newer than this. Unset while nothing says that it has changed. */
  asOf?: number;
  /** Its last request had no answer. */
  failed?: boolean;
  /** Seconds for which the prover itself had not read the chain. Infinite if it never has. */
  lag?: number;
}

export interface Freshness {
  /** The age of the oldest fact on the page. Unset if there is none yet. */
  seconds?: number;
  /** The prover does not answer, or too slowly. */
  stale: boolean;
  /** The prover or its node is lost, so the page cannot vouch for what it shows. */
  doubtful: boolean;
}

/** Three polls may be slow, and the page is still grey within 10 s of the last answer. */
const STALE_SECONDS = 8;

export function freshnessOf(sources: Source[], now: number): Freshness {
  // A clock that was set back must not make old facts look new.
  const ages = sources.flatMap(({ asOf }) => (asOf === undefined ? [] : [Math.abs(now - asOf) / 1000]));
  const age = Math.max(0, ...ages);
  const seconds = Math.floor(age + Math.max(0, ...sources.map(({ lag = 0 }) => lag)));
  const stale = sources.some(({ failed }) => failed) || age >= STALE_SECONDS;
  return { seconds: ages.length > 0 ? seconds : undefined, stale, doubtful: stale || seconds >= STALE_SECONDS };
}
