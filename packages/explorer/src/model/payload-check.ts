import type { BatchRecord, ChainStatus, PayloadRecord } from "@priority-tree/client";

const VERIFY = "verify(uint256,bytes32,(uint64,uint64,bytes32,bytes32)[],bytes)(bool)";

/**
 * The command that asks L1's verifier about a payload. `batches` are those that it covers and the one before, as far as
 * the prover has them. Undefined for another rollup's contract, and if the parent is known neither there nor to the inbox.
 */
export function verifyCommand(chain: ChainStatus, payload: PayloadRecord, batches: BatchRecord[]): string | undefined {
  const { firstBatch, lastBatch, data, adapter } = payload;
  if (adapter) return undefined;
  const before = batches.find(({ number }) => number === firstBatch - 1);
  const covered = batches.filter(({ number }) => number >= firstBatch).sort((a, b) => a.number - b.number);
  const isNext = firstBatch === chain.lastBatch + 1 && chain.settlement === "l1";
  if (covered.length !== lastBatch + 1 - firstBatch || !(before || isNext)) return undefined;
  // An open hatch answers only its own calls, so the verifier behind it is asked.
  const holder = chain.hatches?.find(({ layer }) => layer === "l1")?.address ?? chain.address;

  // The reader may paste this into a shell, so only hex and digits get in.
  const hashes = batches.flatMap(({ priorityOperationsHash, commitment }) => [priorityOperationsHash, commitment]);
  if (![chain.address, holder, data, ...hashes].every((value) => /^0x[0-9a-f]+$/i.test(value))) return undefined;
  const tuples = covered.map(
    (it) => `(${Number(it.number)},${Number(it.operationCount)},${it.priorityOperationsHash},${it.commitment})`,
  );
  const verifier = `$(cast call ${holder} "verifier()(address)")`;
  const parent = before?.commitment ?? `$(cast call ${chain.address} "lastBatchCommitment()(bytes32)")`;
  return `cast call ${verifier} "${VERIFY}" ${Number(chain.l2ChainId)} ${parent} "[${tuples}]" ${data}`;
}
