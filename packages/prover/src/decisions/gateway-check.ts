// Holds what a Gateway's inbox was told, and what it executed, against L1. No messenger's word counts here.
import { optionName } from "@priority-tree/rpc";
import type { Hex } from "viem";
import type { ExecutedBatch } from "../adapters/adapter.ts";
import type { Doubt, ExecutionCounters, GatewayCheck, HeldCheckpoint, HeldEntry, Problem } from "./records.ts";

/** L1's inbox at one block. The two functions give undefined where the leaves cannot be had. */
export interface L1Witness extends ExecutionCounters {
  epoch: number;
  settling: boolean;
  /** The commitment that L1 left with, or null if it knew none. Undefined until it has been read. */
  parent?: Hex | null;
  startIndex: number;
  /** The size that the tree began with. L1 never had a smaller one. */
  importedSize: number;
  totalOperations: number;
  rootAt(treeSize: number): Promise<Hex | undefined>;
  rollingHashOf(range: { from: number; to: number }): Promise<Hex | undefined>;
}

type MinedBatch = ExecutedBatch & { blockNumber: number };

/** What the Gateway has executed in L1's epoch, beyond `vouchedIn`. */
export interface Unchecked {
  batches: Iterable<MinedBatch> | AsyncIterable<MinedBatch>;
  reached: ExecutionCounters;
}

export const NOTHING_CHECKED: GatewayCheck = { entries: [], checkpoints: [] };

const ahead = (finding: string): Doubt => ({ kind: "ahead", finding });
const forged = (finding: string): Doubt => ({ kind: "forged", finding });

/** How far the chain has truly come in this epoch. */
export function vouchedIn({ vouched }: GatewayCheck, epoch: number, l1: ExecutionCounters): ExecutionCounters {
  const { firstUnexecuted, lastBatch } = vouched?.epoch === epoch && vouched.lastBatch > l1.lastBatch ? vouched : l1;
  return { firstUnexecuted, lastBatch };
}

/** No doubt is permanent: each is worked out anew, and goes once its cause is gone. */
export async function judgeGateway(
  before: GatewayCheck,
  l1: L1Witness,
  unchecked: Unchecked | undefined,
): Promise<GatewayCheck> {
  const entries = before.entries.filter(({ epoch }) => epoch >= l1.epoch);
  const ofEntries = entries.map((entry) => doubtOfEntry(entry, l1));
  const isEntryFalse = ofEntries.some((doubt) => doubt?.kind === "forged");
  const start = vouchedIn(isEntryFalse ? NOTHING_CHECKED : before, l1.epoch, l1);
  const batches = unchecked && !isEntryFalse ? await followBatches(start, unchecked, l1) : undefined;
  const { kept, ofCheckpoints } = await siftCheckpoints(before.checkpoints, l1);

  const doubts = [...ofEntries, ...ofCheckpoints, batches?.doubt].filter((doubt) => doubt !== undefined);
  const doubt = doubts.find(({ kind }) => kind === "forged") ?? doubts[0];
  // While all peaks are true, so is a batch whose leaves cannot be had: the Gateway checked it against them.
  const isExposed = ({ block }: { block: number }): boolean =>
    kept.some(({ holds, blockNumber }) => !holds && blockNumber <= block);
  const shown = batches?.unseen.find(isExposed)?.before ?? batches?.shown;
  const { firstUnexecuted, lastBatch } = (doubt ? shown : unchecked?.reached) ?? start;
  return {
    entries,
    checkpoints: kept,
    vouched: l1.settling ? before.vouched : { epoch: l1.epoch, firstUnexecuted, lastBatch },
    doubt: doubt?.kind === "ahead" && before.doubt?.lasts ? { ...doubt, lasts: true } : doubt,
  };
}

function doubtOfEntry({ epoch, firstUnexecuted, lastBatch, parent }: HeldEntry, l1: L1Witness): Doubt | undefined {
  if (epoch > l1.epoch) return ahead(`The Gateway has opened epoch ${epoch}, and L1 shows only epoch ${l1.epoch}.`);
  if (l1.settling) return undefined;
  if (firstUnexecuted !== l1.firstUnexecuted || lastBatch !== l1.lastBatch) {
    return forged(
      `The Gateway's entry is false: it has head ${firstUnexecuted} and last batch ${lastBatch}, and L1 left with ${l1.firstUnexecuted} and ${l1.lastBatch}.`,
    );
  }
  if (parent === undefined || parent === "ignored" || l1.parent === undefined || parent === l1.parent) return undefined;
  return forged(
    `The Gateway's entry is false: as the commitment of batch ${lastBatch} it has ${parent ?? "none"}, and L1 left with ${l1.parent ?? "none"}.`,
  );
}

/** `shown` is as far as no batch contradicts L1's leaves. `unseen` are those on the way that had none to be compared with. */
async function followBatches(
  start: ExecutionCounters,
  { batches }: Unchecked,
  l1: L1Witness,
): Promise<{ shown: ExecutionCounters; unseen: { block: number; before: ExecutionCounters }[]; doubt?: Doubt }> {
  let shown = start;
  const unseen = [];
  for await (const { number, from, to, priorityOperationsHash, blockNumber } of batches) {
    const what = `The Gateway's batch ${number}, of operations [${from}, ${to}),`;
    if (to > l1.totalOperations)
      return { shown, unseen, doubt: ahead(`${what} goes beyond the ${l1.totalOperations} that L1 shows.`) };
    const hash = await l1.rollingHashOf({ from, to });
    if (hash && hash !== priorityOperationsHash)
      return { shown, unseen, doubt: { ...forged(`${what} holds others than L1's.`), batch: number } };
    if (!hash || number !== shown.lastBatch + 1) unseen.push({ block: blockNumber, before: shown });
    shown = { firstUnexecuted: to, lastBatch: number };
  }
  return { shown, unseen };
}

/** Of the true ones only the largest is kept: a reorg of L1 that makes any of them false makes that one false too. */
async function siftCheckpoints(
  checkpoints: HeldCheckpoint[],
  l1: L1Witness,
): Promise<{ kept: HeldCheckpoint[]; ofCheckpoints: Doubt[] }> {
  const [kept, ofCheckpoints]: [HeldCheckpoint[], Doubt[]] = [[], []];
  let largest: HeldCheckpoint | undefined;
  for (const checkpoint of checkpoints.toSorted((a, b) => a.treeSize - b.treeSize)) {
    const outcome = checkpoint.holds ? "holds" : await weighCheckpoint(checkpoint, l1);
    if (outcome === "holds") largest = { ...checkpoint, holds: true };
    else if (outcome !== "unknown") {
      kept.push(checkpoint);
      ofCheckpoints.push(outcome);
    }
  }
  return { kept: largest ? [...kept, largest] : kept, ofCheckpoints };
}

async function weighCheckpoint(
  { startIndex, treeSize, root, blockNumber }: HeldCheckpoint,
  l1: L1Witness,
): Promise<Doubt | "holds" | "unknown"> {
  const what = `The Gateway's checkpoint of ${startIndex + treeSize} operations, in its block ${blockNumber},`;
  if (startIndex !== l1.startIndex)
    return forged(`${what} is false: its tree starts at index ${startIndex}, and L1's at ${l1.startIndex}.`);
  if (treeSize < l1.importedSize) return forged(`${what} is false: L1 never had so few.`);
  if (startIndex + treeSize > l1.totalOperations)
    return ahead(`${what} goes beyond the ${l1.totalOperations} that L1 shows.`);
  const expected = await l1.rootAt(treeSize);
  if (expected === undefined) return "unknown";
  return expected === root
    ? "holds"
    : forged(`${what} is false: it has the root ${root}, and L1's leaves give ${expected}.`);
}

export function problemOfDoubt({ kind, finding }: Doubt): Problem {
  if (kind === "ahead") {
    const causes = "Either L1's node is behind, or the message is false or from a block that a reorg undid.";
    const cure = `Wait for the node, or add another with ${optionName("rpcUrls")}; if it is in sync, see gateway_ahead in the runbook.`;
    return { code: "gateway_ahead", message: `${finding} ${causes} ${cure}` };
  }
  const causes = "A message was forged, or carried from a block that a reorg undid.";
  const cure = "Stop whoever executes there, and see gateway_forged in the runbook.";
  return { code: "gateway_forged", message: `${finding} ${causes} ${cure}` };
}
