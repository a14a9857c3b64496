import type { Hex } from "viem";
import { causeOf, ProverError } from "../errors.ts";
import type { Refusal } from "./refusal.ts";

interface Particulars {
  /** The node's own words, code and revert data. */
  details?: string;
  code?: number;
  data?: Hex;
  cure?: string;
  /** It must be redacted: client libraries put the whole URL in theirs. */
  cause?: Error;
}

/** A failed call. */
export class RpcError extends ProverError {
  override readonly name = "RpcError";
  readonly refusal: Refusal;
  // viem looks for these three when it decodes a revert.
  readonly details: string;
  readonly code: number | undefined;
  readonly data: Hex | undefined;

  constructor(finding: string, refusal: Refusal, { details, code, data, ...more }: Particulars = {}) {
    super(finding, { ...more, temporary: refusal !== "reverted" });
    this.refusal = refusal;
    this.details = details ?? this.message;
    this.code = code;
    this.data = data;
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
