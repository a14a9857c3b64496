// Where to read again from: after a reorg, and after logs that turned out short or wrong.

import type { LayerName, View } from "@priority-tree/rpc";
import type { Reading } from "../chain/chain.ts";
import type { ReadOrder } from "../decisions/following.ts";
import type { LayerRecord, Mark } from "../decisions/records.ts";
import { END } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";
import { markAt, readMarks } from "../store/marks.ts";
import { readPlace } from "../store/operations.ts";
import { deepReorg, NodeBehind } from "./faults.ts";
import { loggedCounters, readState, type Source } from "./source.ts";

type Peek = <T>(work: (reading: Reading) => Promise<T>) => Promise<T>;

/** Where the next step starts, if not at the cursor. */
export async function findRollback(
  peek: Peek,
  source: Source,
  view: View,
  { base, repair, rewound }: ReadOrder,
): Promise<Mark | undefined> {
  const fork = await findFork(peek, source, view, base, rewound);
  const mark = repair && (await peek((reading) => findRepair(reading, source.network.layer, base, repair)));
  if (!mark || (fork && fork.blockNumber <= mark.blockNumber)) return fork;
  // A reorg between two steps of a long sync leaves the cursor on the new fork, and older marks on the old one.
  return (await findFork(peek, source, view, { ...base, cursor: mark }, true)) ?? mark;
}

/**
 * The newest mark that is still on the node's chain, or undefined if the cursor is. A node whose head is behind the
 * cursor is taken to lag, unless what it has differs from what we hold there, or `rewound` says that the chain shrank.
 */
async function findFork(
  peek: Peek,
  source: Source,
  view: View,
  layer: LayerRecord,
  rewound: boolean,
): Promise<Mark | undefined> {
  const { head } = view;
  const { cursor, finalized } = layer;
  const isThere = async ({ blockNumber, blockHash }: Mark): Promise<boolean> =>
    blockNumber <= head.number && (blockHash === null || (await view.isCanonical(blockNumber, blockHash)));
  // One wrong block must not undo anything, so a mark falls only at the second reply against it.
  const stands = async (mark: Mark): Promise<boolean> => (await isThere(mark)) || isThere(mark);
  if (await stands(cursor)) return undefined;

  const highest = Math.min(head.number, cursor.blockNumber);
  const marks = await peek((reading) => readMarks(reading, source.network.layer, highest, END));
  const candidates = [...marks.filter((mark) => mark.blockNumber > finalized.blockNumber), finalized];
  if (head.number < cursor.blockNumber && !rewound) {
    const newest = candidates[0] as Mark;
    const state = head.number >= finalized.blockNumber ? await readState(source, view) : undefined;
    if (!state || (loggedCounters(source).every((name) => newest[name] === state[name]) && (await stands(newest)))) {
      throw new NodeBehind(source.network.rpc.label, head.number, cursor.blockNumber);
    }
  }
  for (const mark of candidates) if (await stands(mark)) return mark;
  throw deepReorg(finalized.blockNumber);
}

/**
 * Steps that end before the head are stored although their last logs may be missing. After a mismatch, those not yet
 * final are undone, and final ones are read again from the last log of the kind that is short. With `thorough`, a
 * conflict also undoes all that a reorg could have changed, and every leaf that no root has vouched for.
 */
async function findRepair(
  reading: Reading,
  name: LayerName,
  layer: LayerRecord,
  { kind, thorough }: NonNullable<ReadOrder["repair"]>,
): Promise<Mark | undefined> {
  const { cursor, finalized, verifiedBlock } = layer;
  const deep = thorough && kind === "conflict";
  if (verifiedBlock >= finalized.blockNumber) {
    if (!deep && verifiedBlock === cursor.blockNumber) return undefined;
    const verified = deep ? undefined : await markAt(reading, name, verifiedBlock);
    return verified && verified.blockNumber > finalized.blockNumber ? verified : finalized;
  }

  const totalOperations =
    deep && name === "l1"
      ? Math.min(finalized.totalOperations, reading.record.checkedOperations)
      : finalized.totalOperations;
  const [execution] = await readExecutions(reading, { from: finalized.lastBatch, to: finalized.lastBatch + 1 });
  const lastBatchBlock = execution?.layer === name ? execution.blockNumber : 0;
  const lastOperationBlock = (await readPlace(reading, totalOperations - 1))?.blockNumber ?? 0;
  const before = (kind === "batches" || name === "gateway" ? lastBatchBlock : lastOperationBlock) - 1;
  return {
    ...finalized,
    totalOperations,
    blockNumber: Math.max(verifiedBlock, Math.min(before, finalized.blockNumber)),
    blockHash: null,
  };
}
