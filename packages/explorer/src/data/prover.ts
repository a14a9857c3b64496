import type { ErrorCode } from "@priority-tree/client";
import { ProverApiError, ProverClient } from "@priority-tree/client";

/** The prover that served this page. */
export const prover = new ProverClient({
  url: new URL(".", `${location.origin}${location.pathname}`).href,
  // A request on a dead connection holds up the next one for this long.
  timeout: 15_000,
});

/** The client's advice on a prover that does not answer is for whoever runs it. A visitor can only wait. */
export function wordsFor(error: Error): string {
  const isSilent = error instanceof ProverApiError && error.code === "unavailable" && error.status !== 503;
  return isSilent ? "The prover does not answer. Try again in a while." : error.message;
}

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof ProverApiError && codes.includes(error.code);
}
