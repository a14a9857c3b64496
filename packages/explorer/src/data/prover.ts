import type { ErrorCode } from "@priority-tree/client";
import { ProverApiError, ProverClient } from "@priority-tree/client";

/** The prover that served this page. */
export const prover = new ProverClient({
  url: new URL(".", `${location.origin}${location.pathname}`).href,
  // A request on a dead connection holds up the next one for this long.
  timeout: 15_000,
});

export function hasCode(error: unknown, ...codes: ErrorCode[]): boolean {
  return error instanceof ProverApiError && codes.includes(error.code);
}
