// The gas of each step of a move, for the benchmark and for the test that gates it.
import { id } from "ethers";
import { Gateway, RELAYED } from "../support/contracts/gateway.ts";
import { PROVEN } from "../support/contracts/proven.ts";
import { EMPTY_PROOF, inventCommitment, mined, Rollup, startChain } from "../support/contracts/rollup.ts";

export const BACKLOGS = [10, 10_000, 3_200_000];
export const MESSENGERS = { relayed: RELAYED, proven: PROVEN };

/** A request's time goes into a peak, and so decides where a proven checkpoint lies in the storage trie. */
const TIME_OF_REQUEST = 4_000_000_000;

/** Whole transactions of a chain's first round trip, with `pending` operations imported and one empty batch on the Gateway. */
export async function measureMoves(pending, messengers, startL1 = startChain) {
  const commitment = inventCommitment(pending, 0);
  const rollup = await Rollup.deploy(await startL1(1), { commitment });
  const gateway = await Gateway.deploy(rollup, await startChain(505), { messengers });
  await rollup.inbox.setLastBatchCommitment(0, id("genesis"));

  const entry = await gateway.enter();
  const arrival = await mined(entry.deliver());
  await rollup.chain.rpc("evm_setNextBlockTimestamp", TIME_OF_REQUEST);
  await rollup.request();
  const checkpoint = await gateway.checkpoint();
  const merge = await mined(checkpoint.deliver());
  const [[batch]] = await rollup.plan([0], gateway.inbox);
  await gateway.inbox
    .connect(gateway.chain.executor)
    .executeBatches([{ ...batch, commitment: id("away") }], EMPTY_PROOF);
  const exit = await gateway.leave(1);
  const record = await mined(exit.deliver());
  const resume = await mined(rollup.inbox.resume());

  const receipts = {
    enter: entry.receipt,
    arrival,
    checkpoint: checkpoint.receipt,
    "checkpoint's arrival": merge,
    leave: exit.receipt,
    "record's arrival": record,
    resume,
  };
  const gas = Object.fromEntries(Object.entries(receipts).map(([step, { gasUsed }]) => [step, Number(gasUsed)]));
  return { pending, peaks: commitment.peaks.length, gas };
}

/** The same request, at the same position, before and after `enter`. */
export async function measureRequest(pending, startL1 = startChain) {
  const commitment = inventCommitment(pending, 0);
  const gas = {};
  for (const where of ["home", "away"]) {
    const rollup = await Rollup.deploy(await startL1(1), { commitment });
    if (where === "away") await (await Gateway.deploy(rollup, await startChain(505))).enter();
    gas[where] = Number((await rollup.request(1, `0x${"ab".repeat(100)}`))[0].gasUsed);
  }
  return gas;
}

/** A peak costs a cold read and a place in the message on L1, and a new slot on the Gateway. Nothing else grows. */
const GAS_PER_PEAK = { arrival: 26_000, other: 5_000 };

/** The steps that cost more over `base` than their further peaks explain. */
export function stepsOverBudget(base, measured) {
  const peaks = measured.peaks - base.peaks;
  return Object.keys(base.gas).filter(
    (step) => measured.gas[step] - base.gas[step] > peaks * GAS_PER_PEAK[step === "arrival" ? "arrival" : "other"],
  );
}

/** The most that proofs may add to a step: a new slot to send, and a header and two short proofs to relay. */
const PROVEN_EXTRA = { send: 25_000, relay: 160_000 };

/** The steps that cost more than that over the same step through the relayed messenger. */
export function stepsTooDearProven(relayed, proven) {
  return Object.keys(relayed.gas).filter(
    (step) => proven.gas[step] - relayed.gas[step] > PROVEN_EXTRA[step.endsWith("arrival") ? "relay" : "send"],
  );
}
