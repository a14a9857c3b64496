import { once } from "node:events";
import { rollingHash } from "@priority-tree/tree";
import { keccak256 } from "viem";
import { signBatches } from "../support/signatures.ts";
import { until } from "../support/until.ts";

/** The sequencer ends a call after this long, and makes another. */
export const PROOF_TIMEOUT_MS = 1000;

/** What becomes of a batch's first proof, by its number. */
const FATES = ["outOfOrder", "late", "aggregated", "prompt", "wrong", "never"];
export const TROUBLES = ["late", "outOfOrder", "aggregated", "wrong", "never"];

/** The proving system of the drill's L2. Until it is told to `behave`, its proofs meet each trouble in turn. */
export function proofsOf(l2, world, dice) {
  /** By commitment: the batches that got a proof of their own, and the fate that each has met. */
  const [proven, troubles] = [new Set(), new Map()];
  let behaves = false;
  const commitmentOf = (number) => l2.batches[number - 1]?.commitment;

  /** Of a batch that a new database had no record of, L2 may hold another commitment than the chain. */
  async function parentOf(number, refused) {
    const executions = refused ? await world.executions() : [];
    return executions.find((it) => Number(it.number) === number - 1)?.commitment ?? commitmentOf(number - 1);
  }

  async function proofOf({ number, commitment, firstUnproven, refused }, fate) {
    let firstBatch = number;
    // Now and then it leaves out a batch that waits for it, or takes in one that has a proof or has executed.
    if (!behaves && dice.oneIn(8)) firstBatch = Math.max(1, number - dice.below(3));
    else if (number > firstUnproven && FATES[(number - 1) % FATES.length] === "aggregated") firstBatch--;
    const batches = l2.batches.slice(firstBatch - 1, number).map(({ hashes, commitment }, at) => ({
      number: firstBatch + at,
      operationCount: hashes.length,
      priorityOperationsHash: rollingHash(hashes),
      commitment,
    }));
    const parent = fate === "wrong" ? keccak256(commitment) : await parentOf(firstBatch, refused);
    proven.add(commitment);
    return { data: await signBatches(batches, parent), firstBatch };
  }

  /** What a proof waits for is the drill's own progress, so it meets the same trouble on a slow machine. */
  async function prove(batch, signal) {
    const { number, commitment } = batch;
    const fate = FATES[number % FATES.length];
    const isDue = {
      outOfOrder: () => l2.batches.slice(number).some((later) => proven.has(later.commitment)),
      late: () => commitmentOf(number + 2),
      aggregated: () => commitmentOf(number + 1),
    }[fate];
    const isPrompt = () => behaves || troubles.has(commitment);
    await until(() => signal.aborted || isPrompt() || !isDue || isDue());
    if (signal.aborted) return undefined;
    if (isPrompt()) return proofOf(batch);
    troubles.set(commitment, fate);
    if (fate === "never") await once(signal, "abort");
    return fate === "aggregated" || fate === "never" ? undefined : proofOf(batch, fate);
  }

  /** How many of the batches that executed on this layer met each trouble. A layer that is not there has none. */
  async function troublesOn(inbox) {
    const met = (await world.executions(inbox ? [inbox] : []))
      .filter(({ commitment }) => troubles.get(commitment) !== "aggregated" || !proven.has(commitment))
      .map(({ commitment }) => troubles.get(commitment));
    return Object.fromEntries(TROUBLES.map((name) => [name, met.filter((it) => it === name).length]));
  }

  return {
    prove,
    troublesOn,
    hasMetAll: async (inbox) => Object.values(await troublesOn(inbox)).every((count) => count > 0),
    behave: () => (behaves = true),
  };
}
