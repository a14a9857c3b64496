// The client's reads of a hatch, over our own nodes, whose refusals are told apart already.
import { type HatchSettings, type ReadAt, readHatchAt, readHatchOf } from "@priority-tree/client";
import { rpcErrorIn } from "@priority-tree/rpc";
import type { Address } from "viem";

function isNodeFailure(error: unknown): boolean {
  const failure = rpcErrorIn(error);
  return failure !== undefined && failure.refusal !== "reverted";
}

/** Undefined if the contract at `address` does not answer as a hatch does. Any trouble of the node throws. */
export function readHatchSettings(readAt: ReadAt, address: Address): Promise<HatchSettings | undefined> {
  return readHatchAt(readAt, address, isNodeFailure);
}

/** The hatch that is this inbox's verifier, on L1 or on a Gateway. */
export function findHatch(readAt: ReadAt, inbox: Address): Promise<HatchSettings | undefined> {
  return readHatchOf(readAt, inbox, isNodeFailure);
}
