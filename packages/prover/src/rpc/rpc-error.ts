import type { Hex } from "viem";
import { ProverError } from "../errors.ts";
import type { Refusal } from "./refusal.ts";

/** A failed call. It keeps no cause: client libraries put the whole URL in theirs. */
export class RpcError extends ProverError {
  override readonly name = "RpcError";
  readonly refusal: Refusal;
  // viem looks for these three when it decodes a revert.
  readonly details: string;
  readonly code: number | undefined;
  readonly data: Hex | undefined;

  constructor(message: string, refusal: Refusal, reply: { details?: string; code?: number; data?: Hex } = {}) {
    super(message, { temporary: refusal !== "reverted" });
    this.refusal = refusal;
    this.details = reply.details ?? message;
    this.code = reply.code;
    this.data = reply.data;
  }
}

/** Finds our error inside the ones that viem wraps around it. */
export function rpcErrorIn(error: unknown): RpcError | undefined {
  for (let cause = error; cause instanceof Error; cause = cause.cause) if (cause instanceof RpcError) return cause;
  return undefined;
}

/** The node's own trouble, which no change to the request would cure. */
export function isOutage(error: unknown): boolean {
  const refusal = rpcErrorIn(error)?.refusal;
  return refusal === "unreachable" || refusal === "rate-limited" || refusal === "unknown-block";
}
