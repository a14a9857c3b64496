// Starts a journal from the prover's records.

import type { ChainStatus } from "@priority-tree/client";
import { contentsOf, endOf, type SealedBatch } from "./batch.ts";
import { startOfJournal } from "./decisions/head.ts";
import { ChainMoved, SequencerError } from "./errors.ts";
import { readHead } from "./l2.ts";
import { Ledger } from "./ledger.ts";
import type { SequencerSettings } from "./options.ts";
import type { LedgerPosition } from "./position.ts";
import { demandHistory, findBatch } from "./reads.ts";

/** A journal that cannot start stays new, so that `firstBatch` is still read. */
export async function begin(settings: SequencerSettings, status: ChainStatus): Promise<Ledger> {
  const head = await readHead(settings);
  const shown = head?.number ? await findBatch(settings, head.number) : undefined;
  const { first, isStated } = startOfJournal(settings.firstBatch, { head, shown }, status);
  if (isStated && first > status.nextBatch) {
    const message = `firstBatch is ${first}, and the prover's next batch is ${status.nextBatch}. Put the batches between them, or set it to ${status.nextBatch} to undo them.`;
    throw new SequencerError("prover_behind", message);
  }
  const { position, batches } = await recordsBefore(settings, first, status);
  const ledger = await Ledger.create(settings.journal, { ...position, needsRollback: isStated }, batches);
  settings.log(`The journal is new, and starts at batch ${first}`);
  return ledger;
}

/** The journal of an L2 that has run the prover's batches before `first`. It has those that a reorg can still undo. */
export async function recordsBefore(
  settings: SequencerSettings,
  first: number,
  status: ChainStatus,
): Promise<{ position: LedgerPosition; batches: SealedBatch[] }> {
  const { l1ChainId, l2ChainId, storeId, nextBatch, finalizedBatch } = status;
  await demandHistory(settings, first, status);
  const shown = async (number: number): Promise<SealedBatch> => {
    const batch = await findBatch(settings, number);
    if (batch && batch.status !== "invalid") return contentsOf(batch);
    await demandHistory(settings, number, status);
    throw new ChainMoved();
  };

  const [final, last] = [Math.min(finalizedBatch, first - 1), first - 1];
  const batches: SealedBatch[] = [];
  for (let number = final + 1; number <= last; number++) batches.push(await shown(number));
  const nextOperation = first === nextBatch ? status.nextOperation : (await shown(first)).from;
  if (batches.some((batch, at) => endOf(batch) !== (batches[at + 1]?.from ?? nextOperation))) throw new ChainMoved();

  const base = await findBatch(settings, final);
  return {
    position: { l1ChainId, l2ChainId, final, delivered: final, storeId, last, nextOperation, needsRollback: false },
    batches: base ? [contentsOf(base), ...batches] : batches,
  };
}
