import type { ErrorCode } from "@priority-tree/client";
import { optionName } from "@priority-tree/rpc";

/** A request that cannot be served as asked. The message names the cause and the cure. */
export class RequestRefused extends Error {
  override readonly name = "RequestRefused";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

export function notCaughtUp(problem?: string): RequestRefused {
  return new RequestRefused("unavailable", problem ?? "The prover has not caught up with the chain. Try again later.");
}

export function gone(what: "Operation" | "Batch", asked: number, first: number): RequestRefused {
  if (asked >= first)
    return new RequestRefused("gone", `${what} ${asked} has executed, and no log says which operations it took.`);
  const cure = `A new database started with ${optionName("fullHistory")} holds all that the node has.`;
  return new RequestRefused("gone", `${what} ${asked} lies before this store's first record, ${first}. ${cure}`);
}
