import { BaseError, CallExecutionError } from "viem";

/** How nodes say that the contract's own code failed. */
const CONTRACT_FAILURE = /revert|out of ?gas|invalid opcode|vm exception|vm execution error/i;

/**
 * Whether a read failed for the node's sake, and so says nothing about the contract. viem's own verdict will not do:
 * it takes each internal error for a revert, and wallets give that code to all of a node's errors.
 */
export function isNodeFailure(error: unknown): boolean {
  if (!(error instanceof BaseError)) return true;
  // Without a failed call, the contract has answered with what cannot be decoded.
  const call = error.walk((cause) => cause instanceof CallExecutionError) as CallExecutionError | null;
  if (!call) return false;
  const { data } = call.walk() as { data?: unknown };
  return !CONTRACT_FAILURE.test(`${call.details} ${JSON.stringify(data)}`);
}
