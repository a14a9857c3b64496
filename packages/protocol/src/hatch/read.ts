// Typed reads of an escape hatch.
import { escapeHatchAbi as abi, priorityInboxAbi } from "@priority-tree/client";
import { type Read, rpcErrorIn } from "@priority-tree/rpc";
import { type Address, isAddressEqual, zeroAddress } from "viem";
import { unlessMissing } from "../contracts/open.ts";
import type { HatchClock } from "./clock.ts";

/** Reads any contract of one chain, such as `(address) => view.read(address)`. */
export type ReadAt = (address: Address) => Read;

/** What a hatch was deployed with. None of it ever changes. Times are in seconds. */
export interface HatchSettings extends HatchClock {
  address: Address;
  inbox: Address;
  /** The rollup's own verifier, which the hatch wraps. */
  verifier: Address;
  /** The quota that it opens with. */
  quota: number;
}

/** The quota of the moment. */
export interface CurrentQuota {
  operations: number;
  /** When it halves if nothing executes. Absent if it does not. */
  halvesAt?: number;
}

/** The report of an operation that is still pending. */
export interface StandingReport {
  index: number;
  reportedAt: number;
  /** The head of the queue when the report was made. */
  head: number;
  /** When the hatch can open if no more operations execute. */
  opensAt: number;
}

export interface HatchState {
  /** The hatch is open while its inbox settles with a head below this index. */
  due: number;
  /** By rising index. */
  reports: StandingReport[];
}

/** Undefined if the contract at `address` does not answer as a hatch does. Any trouble of the node throws. */
export async function readHatchSettings(readAt: ReadAt, address: Address): Promise<HatchSettings | undefined> {
  if (address === zeroAddress) return undefined;
  const read = readAt(address);
  try {
    const quota = await read({ abi, functionName: "quota" });
    const [inbox, verifier, grace, step, maxDelay] = await Promise.all([
      read({ abi, functionName: "inbox" }),
      read({ abi, functionName: "verifier" }),
      read({ abi, functionName: "grace" }),
      read({ abi, functionName: "step" }),
      unlessMissing(read({ abi, functionName: "maxDelay" })),
    ]);
    return {
      address,
      inbox,
      verifier,
      grace,
      step,
      quota,
      ...(maxDelay !== undefined && { maxDelay: Number(maxDelay) }),
    };
  } catch (error) {
    // A contract that is no hatch reverts, or answers with what cannot be decoded.
    const failure = rpcErrorIn(error);
    if (failure && failure.refusal !== "reverted") throw error;
    return undefined;
  }
}

/** The hatch that is this inbox's verifier, on L1 or on a Gateway. One that serves another inbox does not count. */
export async function findHatch(readAt: ReadAt, inbox: Address): Promise<HatchSettings | undefined> {
  const verifier = await readAt(inbox)({ abi: priorityInboxAbi, functionName: "verifier" });
  const hatch = await readHatchSettings(readAt, verifier);
  return hatch && isAddressEqual(hatch.inbox, inbox) ? hatch : undefined;
}

/**
 * `read` is bound to the hatch. It takes one call for each 256 reports, and no logs. `tail` is for a hatch whose code or
 * storage is in doubt, and whose list might never end: no page from there on is read.
 */
export async function readHatchState(read: Read, tail = Number.POSITIVE_INFINITY): Promise<HatchState> {
  const [due, reports] = await Promise.all([read({ abi, functionName: "due" }), readReports(read, tail)]);
  return { due: Number(due), reports };
}

/** `read` is bound to the hatch. */
export async function readCurrentQuota(
  read: Read,
  { quota, maxDelay }: Pick<HatchSettings, "quota" | "maxDelay">,
): Promise<CurrentQuota> {
  if (maxDelay === undefined) return { operations: quota };
  const [operations, halvesAt] = await read({ abi, functionName: "currentQuota" });
  return { operations: Number(operations), ...(halvesAt > 0n && { halvesAt: Number(halvesAt) }) };
}

async function readReports(read: Read, tail: number): Promise<StandingReport[]> {
  const reports: StandingReport[] = [];
  for (let from = 0n; ; ) {
    const [page, next] = await read({ abi, functionName: "standingReports", args: [from] });
    for (const { index, reportedAt, head, opensAt } of page) {
      reports.push({
        index: Number(index),
        reportedAt: Number(reportedAt),
        head: Number(head),
        opensAt: Number(opensAt),
      });
    }
    if (next <= from || next >= tail) return reports;
    from = next;
  }
}
