import type { Hex } from "viem";
import { causeOf, ProverError } from "../errors.ts";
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
  return causeOf(error, RpcError);
}

/** The node's own trouble, which no change to the request would cure. */
export function isOutage(error: unknown): boolean {
  const refusal = rpcErrorIn(error)?.refusal;
  return refusal === "unreachable" || refusal === "rate-limited" || refusal === "unknown-block";
}

/** Undefined if the node answers that it has no such thing. */
export async function unlessUnsupported<T>(call: Promise<T>): Promise<T | undefined> {
  try {
    return await call;
  } catch (error) {
    const refusal = rpcErrorIn(error)?.refusal;
    if (refusal === "unreachable" || refusal === "rate-limited") throw error;
    return undefined;
  }
}
