import { priorityInboxAbi as abi } from "@priority-tree/client";
import { findHatch, readHatchState, readStatus, unlessMissing } from "@priority-tree/protocol";
import type { View } from "@priority-tree/rpc";
import { type Address, zeroHash } from "viem";
import { mostPressing } from "../decisions/hatch.ts";
import type { HatchRecord } from "../decisions/records.ts";

/** What never changes in a hatch. */
export type HatchTerms = Pick<HatchRecord, "address" | "inbox" | "grace" | "step" | "quota">;

/** `known` is the hatch that the inbox had before. It stays one for as long as it is the verifier. */
export async function readHatchTerms(view: View, inbox: Address, known?: HatchTerms): Promise<HatchTerms | undefined> {
  const verifier = known?.inbox === inbox && (await view.read(inbox)({ abi, functionName: "verifier" }));
  const isSame = verifier && verifier.toLowerCase() === known.address;
  const hatch = isSame ? known : await findHatch((address) => view.read(address), inbox);
  if (!hatch) return undefined;
  const { address, grace, step, quota } = hatch;
  return { address: address.toLowerCase() as Address, inbox, grace, step, quota };
}

/** The hatch at the view's head. */
export async function readHatchRecord(view: View, terms: HatchTerms): Promise<HatchRecord> {
  const readInbox = view.read(terms.inbox);
  const [{ due, reports: all }, { firstUnexecuted, lastBatch }] = await Promise.all([
    readHatchState(view.read(terms.address)),
    readStatus(readInbox),
  ]);
  const reports = mostPressing(terms, all, firstUnexecuted, view.head.timestamp).map(({ index, reportedAt, head }) => ({
    index,
    reportedAt,
    head,
  }));
  const hatch: HatchRecord = { ...terms, due, reports, unkept: all.length - reports.length };
  if (all.length > 0) hatch.time = view.head.timestamp;
  if (firstUnexecuted >= due) return hatch;

  // An inbox of release 1 keeps no commitment.
  const commitment = (await unlessMissing(readInbox({ abi, functionName: "lastBatchCommitment" }))) ?? zeroHash;
  return { ...hatch, parent: { batch: lastBatch, commitment } };
}
