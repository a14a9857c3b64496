import type { ChainStatus } from "@priority-tree/client";
import { contentsOf, endOf, type SealedBatch } from "./batch.ts";
import { ChainMoved, historyGone, SequencerError } from "./errors.ts";
import { Ledger } from "./ledger.ts";
import type { SequencerSettings } from "./options.ts";
import { demandUnmoved, findBatch, oldestBatch } from "./reads.ts";

/** Starts a new journal. Batches that L2 has run and that are not final go into it, so that a reorg can undo them too. */
export async function begin(settings: SequencerSettings, status: ChainStatus): Promise<Ledger> {
  const { l1ChainId, l2ChainId, storeId, nextBatch, finalizedBatch } = status;
  const first =
    settings.firstBatch === "next" ? nextBatch : (settings.firstBatch ?? (await oldestBatch(settings, status)));
  if (first > nextBatch) {
    const message = `firstBatch is ${first}, and the prover's next batch is ${nextBatch}. Put the batches between them, or roll L2 back.`;
    throw new SequencerError("prover_behind", message);
  }
  const shown = async (number: number): Promise<SealedBatch> => {
    const batch = await findBatch(settings, number);
    if (batch && batch.status !== "invalid") return contentsOf(batch);
    await demandUnmoved(settings, status);
    throw number > status.lastBatch ? new ChainMoved() : historyGone(`The prover has no record of batch ${number}.`);
  };

  const [final, last] = [Math.min(finalizedBatch, first - 1), first - 1];
  const batches: SealedBatch[] = [];
  for (let number = final + 1; number <= last; number++) batches.push(await shown(number));
  const nextOperation = first === nextBatch ? status.nextOperation : (await shown(first)).from;
  if (batches.some((batch, at) => endOf(batch) !== (batches[at + 1]?.from ?? nextOperation))) throw new ChainMoved();

  // The journal may be new because one was lost, and L2 must not run an operation twice.
  const needsRollback = first < nextBatch || typeof settings.firstBatch === "number";
  const position = { l1ChainId, l2ChainId, final, delivered: last, storeId, last, nextOperation, needsRollback };
  settings.log(`The journal is new, and starts at batch ${first}`);
  const base = await findBatch(settings, final);
  return Ledger.create(settings.journal, position, base ? [contentsOf(base), ...batches] : batches);
}
