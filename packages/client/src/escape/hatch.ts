// Typed reads of an escape hatch.
import {
  type Abi,
  type Address,
  type ContractFunctionArgs,
  type ContractFunctionName,
  type ContractFunctionReturnType,
  isAddressEqual,
  zeroAddress,
} from "viem";
import { escapeHatchAbi as abi, priorityInboxAbi } from "../generated/abis.ts";
import type { HatchClock } from "./clock.ts";

/** viem's `readContract`, bound to one contract. */
type Read = <const A extends Abi, Name extends ContractFunctionName<A, "pure" | "view">>(call: {
  abi: A;
  functionName: Name;
  args?: ContractFunctionArgs<A, "pure" | "view", Name>;
}) => Promise<ContractFunctionReturnType<A, "pure" | "view", Name>>;

/** Whether a read failed for the node's sake. Otherwise the contract reverted, or gave what cannot be decoded. */
type IsNodeFailure = (error: unknown) => boolean;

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
export async function readHatchAt(
  readAt: ReadAt,
  address: Address,
  isNodeFailure: IsNodeFailure,
): Promise<HatchSettings | undefined> {
  if (address === zeroAddress) return undefined;
  const asMissing = (error: unknown): undefined => {
    if (isNodeFailure(error)) throw error;
  };
  const read = readAt(address);
  try {
    const quota = await read({ abi, functionName: "quota" });
    const [inbox, verifier, grace, step, maxDelay] = await Promise.all([
      read({ abi, functionName: "inbox" }),
      read({ abi, functionName: "verifier" }),
      read({ abi, functionName: "grace" }),
      read({ abi, functionName: "step" }),
      read({ abi, functionName: "maxDelay" }).catch(asMissing),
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
    return asMissing(error);
  }
}

/** The hatch that is this inbox's verifier, on L1 or on a Gateway. One that serves another inbox does not count. */
export async function readHatchOf(
  readAt: ReadAt,
  inbox: Address,
  isNodeFailure: IsNodeFailure,
): Promise<HatchSettings | undefined> {
  const verifier = await readAt(inbox)({ abi: priorityInboxAbi, functionName: "verifier" });
  const hatch = await readHatchAt(readAt, verifier, isNodeFailure);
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
