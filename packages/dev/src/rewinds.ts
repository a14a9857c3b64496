// A test that rewinds both chains sets L1's clock back, so its next request can be the very operation that L2 has just
// lost. To the prover and the sequencer nothing has then changed. Only L1's node can tell that it was requested again.
import { decodeReceipt, type OperationRecord, type OperationResult, priorityInboxAbi } from "@priority-tree/client";
import type { SequencerOptions } from "@priority-tree/sequencer";
import { type Address, createPublicClient, formatLog, type Hex, http, testActions, zeroHash } from "viem";
import { runOnAnvil } from "./l2.ts";

export interface RewindableL2 extends Required<Pick<SequencerOptions, "execute" | "rollback" | "hasWork">> {
  /** `knownOperations` is how many operations the prover knows. */
  head(knownOperations: number): Promise<{ number: number; commitment: Hex }>;
  /** Whether the record is of a run that L2 has lost. */
  isStale(operation: OperationRecord): Promise<boolean>;
}

/**
 * Runs operations on L2, and again if L2 has lost them and L1 gets them anew. A loss alone is no reason: between a
 * fixture's two rewinds, L1 still has what the test is about to remove.
 */
export async function rewindableL2(l1Url: string, inbox: Address, l2Url: string): Promise<RewindableL2> {
  const l1 = createPublicClient({ transport: http(l1Url) }).extend(testActions({ mode: "anvil" }));
  const l2 = runOnAnvil(l2Url);
  const newFilter = (): Promise<Hex> => l1.request({ method: "eth_newFilter", params: [{ address: inbox }] });
  let filter = await newFilter();
  /** The latest run of each operation, by its hash. */
  const runs = new Map<Hex, { batch: number; result?: OperationResult; isLost?: boolean }>();
  let last = 0;
  let firstLost = Infinity;

  async function readRequests(): Promise<void> {
    // Anvil drops a filter that is not read for some minutes, as when the machine sleeps.
    const logs = await l1.request({ method: "eth_getFilterChanges", params: [filter] }).catch(async () => {
      filter = await newFilter();
      return [];
    });
    const events = logs.flatMap((log) => (typeof log === "string" || log.removed ? [] : [formatLog(log)]));
    for (const { hash } of decodeReceipt({ logs: events }, inbox)) {
      const run = runs.get(hash);
      const transaction = run?.result?.transactionHash;
      if (!run || !transaction || (await l2.has(transaction))) continue;
      run.isLost = true;
      if (run.batch <= last) firstLost = Math.min(firstLost, run.batch);
      // The block may be the same as before too. Until another follows, the prover takes L1's node for one that lags.
      await l1.mine({ blocks: 1 });
    }
  }

  // A filter gives each log once, so a second reader must wait for what the first finds.
  let reading = Promise.resolve();
  const catchUp = (): Promise<void> => (reading = reading.then(readRequests, readRequests));

  return {
    hasWork: l2.hasWork,

    async execute(batch) {
      const outcome = await l2.execute(batch);
      for (const [at, { hash }] of batch.operations.entries())
        runs.set(hash, { batch: batch.number, result: outcome.results?.[at] });
      last = batch.number;
      return outcome;
    },

    async rollback(number) {
      await l2.rollback(number);
      last = Math.min(last, number - 1);
      if (number <= firstLost) firstLost = Infinity;
    },

    async head(knownOperations) {
      await catchUp();
      if (firstLost > last) return { number: last, commitment: zeroHash };
      // While the prover has operations that the rewind removed, the sequencer would run those again too.
      const total = await l1.readContract({ address: inbox, abi: priorityInboxAbi, functionName: "totalOperations" });
      return { number: knownOperations <= total ? firstLost - 1 : last, commitment: zeroHash };
    },

    async isStale({ hash, result }) {
      await catchUp();
      const run = runs.get(hash);
      if (!run || !result) return run?.isLost ?? false;
      return (
        run.isLost || result.transactionHash !== run.result?.transactionHash || result.status !== run.result?.status
      );
    },
  };
}
