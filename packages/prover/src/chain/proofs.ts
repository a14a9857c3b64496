import type { ProofRecord } from "@priority-tree/client";
import { chooseTreeSize, DEFAULT_WINDOW, rollingHash } from "@priority-tree/tree";
import { arrivedSize, trimPoint } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { readHashes } from "../store/operations.ts";
import type { Range } from "../store/tables.ts";
import { loadTree } from "../store/tree-store.ts";
import type { Chain, Reading } from "./chain.ts";
import { gone, RequestRefused } from "./refusal.ts";

export const MAX_PROOF_OPERATIONS = 10_000;
/** A proof of finalized operations is rebuilt from the store, at a cost that grows with `treeSize`. */
export const MAX_REBUILT_LEAVES = 100_000;

/** A proof with full paths. Only inside the chain's task. */
export async function proveRange(
  chain: Chain,
  reading: Reading,
  range: Range,
  askedSize?: number,
): Promise<ProofRecord> {
  const { record } = reading;
  const { from, to } = range;
  const { startIndex, treeSize: importedSize } = record.origin;
  checkRange(record, range);

  const window = chain.adapter.window ?? DEFAULT_WINDOW;
  const first = Math.max(from, startIndex);
  const legacyHashes = await readHashes(reading, { from, to: Math.min(to, startIndex) });
  if (first >= to) {
    const empty = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [], root: `0x${"0".repeat(64)}` as const };
    return { ...empty, from, to, legacyHashes, priorityOperationsHash: rollingHash(legacyHashes), canExpire: false };
  }

  const retained = first >= trimPoint(record);
  const onGateway = retained ? arrivedSize(record, to) : undefined;
  const treeSize =
    askedSize ??
    onGateway ??
    chooseTreeSize({ to, totalOperations: record.checkedOperations, startIndex, importedSize, window });
  const largest =
    Math.min(record.checkedOperations, retained ? Number.POSITIVE_INFINITY : first + MAX_REBUILT_LEAVES) - startIndex;
  if (treeSize < to - startIndex || treeSize > largest) {
    throw new RequestRefused(
      "unprovable",
      `treeSize ${treeSize} does not serve this range. Ask for one from ${to - startIndex} to ${largest}.`,
    );
  }
  const tree = retained
    ? await chain.trees.take(reading, record)
    : await loadTree(reading, startIndex, first, startIndex + treeSize);
  const proof = tree.prove(first, to, treeSize);
  return {
    ...proof,
    from,
    to,
    root: tree.rootAt(treeSize),
    legacyHashes,
    priorityOperationsHash: rollingHash([...legacyHashes, ...proof.itemHashes]),
    canExpire: treeSize !== onGateway && treeSize % window !== 0,
  };
}

function checkRange(record: ChainRecord, { from, to }: Range): void {
  if (from > to) throw new RequestRefused("bad_request", `from (${from}) is past to (${to}). The range is [from, to).`);
  if (to - from > MAX_PROOF_OPERATIONS) {
    throw new RequestRefused(
      "bad_request",
      `A proof covers ${MAX_PROOF_OPERATIONS} operations at most, not ${to - from}. Split the range.`,
    );
  }
  if (from < record.firstStoredOperation) throw gone("Operation", from, record.firstStoredOperation);
  if (to > record.checkedOperations) {
    throw new RequestRefused(
      "not_confirmed",
      `The range ends at ${to}, and operations are known up to ${record.checkedOperations}. Try again later.`,
    );
  }
}
