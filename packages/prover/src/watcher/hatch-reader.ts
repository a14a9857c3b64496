import { priorityInboxAbi as abi, readCurrentQuota, readHatchState } from "@priority-tree/client";
import { findHatch, ROLES, readStatus, unlessMissing } from "@priority-tree/protocol";
import type { View } from "@priority-tree/rpc";
import { type Address, zeroHash } from "viem";
import { decidingReports, mostPressing } from "../decisions/hatch.ts";
import type { HatchRecord, ReportRecord } from "../decisions/records.ts";

/** What never changes in a hatch. */
export type HatchTerms = Pick<HatchRecord, "address" | "inbox" | "grace" | "step" | "maxDelay" | "quota">;

export interface HatchReading {
  hatch: HatchRecord;
  /** The reports that decide an operation's deadline. Empty if the record holds all. */
  deciding: ReportRecord[];
}

/** `known` is the hatch that the inbox had before. It stays one for as long as it is the verifier. */
export async function readHatchTerms(view: View, inbox: Address, known?: HatchTerms): Promise<HatchTerms | undefined> {
  const verifier = known?.inbox === inbox && (await view.read(inbox)({ abi, functionName: "verifier" }));
  const isSame = verifier && verifier.toLowerCase() === known.address;
  const hatch = isSame ? known : await findHatch((address) => view.read(address), inbox);
  if (!hatch) return undefined;
  const { address, grace, step, maxDelay, quota } = hatch;
  return { address: address.toLowerCase() as Address, inbox, grace, step, ...(maxDelay && { maxDelay }), quota };
}

/** The hatch at the view's head. */
export async function readHatchRecord(view: View, terms: HatchTerms): Promise<HatchReading> {
  const readInbox = view.read(terms.inbox);
  const [{ due, reports: standing }, { firstUnexecuted, lastBatch }, hasRole] = await Promise.all([
    readHatchState(view.read(terms.address)),
    readStatus(readInbox),
    readInbox({ abi, functionName: "hasRole", args: [ROLES.EXECUTOR_ROLE, terms.address] }),
  ]);
  const all = standing.map(({ index, reportedAt, head }) => ({ index, reportedAt, head }));
  const reports = mostPressing(terms, all, firstUnexecuted, view.head.timestamp);
  const hatch: HatchRecord = { ...terms, due, reports, unkept: all.length - reports.length };
  if (!hasRole) hatch.lacksRole = true;
  if (all.length > 0) hatch.time = view.head.timestamp;
  const deciding = hatch.unkept > 0 ? decidingReports(terms, all, firstUnexecuted) : [];
  if (firstUnexecuted >= due) return { hatch, deciding };

  const [currentQuota, commitment = zeroHash] = await Promise.all([
    readCurrentQuota(view.read(terms.address), terms),
    // An inbox of release 1 keeps no commitment.
    unlessMissing(readInbox({ abi, functionName: "lastBatchCommitment" })),
  ]);
  return { hatch: { ...hatch, currentQuota, parent: { batch: lastBatch, commitment } }, deciding };
}
