import type { View } from "@priority-tree/rpc";
import { DEFAULT_WINDOW } from "@priority-tree/tree";
import type { Hex } from "viem";
import type { ChainRecord, Mark } from "../decisions/records.ts";
import { readChain } from "../store/chain-record.ts";
import { verifyStoredTree } from "../store/rebuild.ts";
import type { Store } from "../store/store.ts";
import type { Scope } from "../store/tables.ts";
import { loadTree } from "../store/tree-store.ts";
import { deepReorg } from "../watcher/faults.ts";
import { readState, type Source } from "../watcher/source.ts";
import { failed, type Outcome, ok, warning } from "./report.ts";

/** The stored root, the one rebuilt from the stored leaves, and the contract's must be the same. */
export function checkRoots(store: Store, source: Source): Promise<Outcome> {
  const chain = source.origin.l2ChainId;
  // This connection is ours alone, so it may wait for a node. The node is asked last, and so is not behind the store.
  return store.read(async (db) => {
    const { record } = await readChain({ db, chain });
    await verifyStoredTree({ db, chain }, record);
    await source.network.poll();
    return compareWithContract({ db, chain }, record, source, source.network.view as View);
  });
}

async function compareWithContract(scope: Scope, record: ChainRecord, source: Source, view: View): Promise<Outcome> {
  const { cursor, finalized } = record.l1;
  const { startIndex } = record.origin;
  if (view.head.number < finalized.blockNumber) {
    return failed(
      `The node is at block ${view.head.number}, and the database has block ${finalized.blockNumber} as finalized.`,
      "Wait for the node to sync; if the chain was reset, start with a new database.",
    );
  }
  const stands = async ({ blockNumber, blockHash }: Mark): Promise<boolean> =>
    blockNumber <= view.head.number && (blockHash === null || view.isCanonical(blockNumber, blockHash));
  if (!(await stands(finalized))) throw deepReorg(finalized.blockNumber);
  const current = await stands(cursor);

  const vouched = await readVouched(source, view, (current ? cursor : finalized).totalOperations - startIndex);
  if (!vouched || startIndex + vouched.treeSize < record.firstStoredOperation) {
    return warning(
      "The stored and the rebuilt root agree, but the contract no longer knows a size that the database has.",
      "Let the prover catch up, and check again.",
    );
  }
  const end = startIndex + vouched.treeSize;
  const root = (await loadTree(scope, startIndex, end, end)).root();
  if (root !== vouched.root) {
    return failed(
      `At ${end} operations the database has the root ${root}, and the contract has ${vouched.root}.`,
      "Restore the database, or start a new one.",
    );
  }
  const agreement = `The contract, the store and its leaves agree on the root ${root} at ${end} operations`;
  return current
    ? ok(`${agreement}.`)
    : warning(
        `${agreement}, but block ${cursor.blockNumber} is not on the node's chain.`,
        "A running prover undoes a reorg by itself.",
      );
}

/** The contract's root for the largest size up to `size` that it still knows. */
async function readVouched(
  source: Source,
  view: View,
  size: number,
): Promise<{ treeSize: number; root: Hex } | undefined> {
  const { adapter, address, origin } = source;
  const { totalOperations, root } = await readState(source, view);
  const behind = totalOperations - (origin.startIndex ?? 0) - size;
  if (behind <= 0) return { treeSize: size, root };
  const window = adapter.window ?? DEFAULT_WINDOW;
  const treeSize = behind < window ? size : size - (size % window);
  if (!adapter.readRootAt || treeSize < (origin.treeSize ?? 0)) return undefined;
  return { treeSize, root: await adapter.readRootAt(view.read(address), treeSize) };
}
