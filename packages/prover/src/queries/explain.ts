import type { BatchRecord, Explanation, OperationRecord, WaitingFor } from "@priority-tree/client";
import type { Chain, Reading } from "../chain/chain.ts";
import { healthOf } from "../chain/progress.ts";
import { RequestRefused } from "../chain/refusal.ts";
import { readTimeOfPassing } from "../store/events.ts";
import { unixTime } from "../timing.ts";
import { readBatchRecord } from "./batches.ts";
import { readOperationPage } from "./operations.ts";

const WAITS: Record<WaitingFor, string> = {
  confirmations: "its L1 block to be confirmed",
  sequencer: "the sequencer to seal it into a batch",
  earlier_batch: "an earlier batch to execute",
  verifier: "the verifier to call the batch proven",
  checkpoint: "a checkpoint to reach the Gateway",
  move: "the chain to finish its move between L1 and the Gateway",
  signer: "a signature from the executor's key",
  funds: "the executor to be funded",
  revert: "the contract to accept the batch",
  submission: "the prover to send it",
  inclusion: "its transaction to be mined",
  stuck_transaction: "a stuck transaction",
  cancellation: "an earlier transaction to be cancelled",
  finality: "that block to be finalized",
  halt: "the halted chain to be cured",
};

export async function explainOperation(chain: Chain, reading: Reading, index: number): Promise<Explanation> {
  const { record } = reading;
  const [operation] = (await readOperationPage(reading, { from: index, to: index + 1, unconfirmed: true })).operations;
  if (!operation) {
    const message = `Operation ${index} is not known: the next one will be ${record.checkedOperations}. If it was just requested, try again after its block.`;
    throw new RequestRefused("not_found", message);
  }
  const batch = operation.batch === undefined ? undefined : await readBatchRecord(chain, reading, operation.batch);
  const { state, problem } = healthOf(record);
  // Expiry is in the chain's time, which on a development chain can be far ahead of the clock.
  const now = Math.max(unixTime(), chain.networks.l1.view?.head.timestamp ?? 0);
  return {
    ...explain(operation, batch, now, state === "halted" ? problem?.message : undefined),
    confirmedAt: operation.status === "seen" ? undefined : await readTimeOfPassing(reading, "confirmed", index),
    finalizedAt:
      batch && operation.status === "finalized"
        ? await readTimeOfPassing(reading, "finalized", batch.number)
        : undefined,
  };
}

export function explain(
  operation: OperationRecord,
  batch: BatchRecord | undefined,
  now: number,
  halt?: string,
): Explanation {
  const { index, status, blockNumber, expirationTimestamp: expiry } = operation;
  const pending = status !== "executed" && status !== "finalized";
  const inBatch = batch ? ` in batch ${batch.number}` : "";
  const [place, usual] = (
    {
      seen: [`was requested in block ${blockNumber}`, "confirmations"],
      confirmed: ["is confirmed", "sequencer"],
      batched: [`is${inBatch}`, batch?.waitingFor],
      executed: [`was executed${inBatch}`, "finality"],
      finalized: [`was executed${inBatch}, and that is final`, undefined],
    } as const
  )[status];
  const waitingFor = halt && pending ? "halt" : usual;
  const detail = waitingFor === "halt" ? halt : pending ? batch?.reason : undefined;
  const expired = pending && expiry !== undefined && now > expiry;
  const sentences = [
    `Operation ${index} ${place}${waitingFor ? `, and waits for ${WAITS[waitingFor]}` : ""}.`,
    detail,
    expired &&
      `It is past its expiry of ${new Date(expiry * 1000).toISOString().replace(".000", "")}, but will still execute.`,
  ];
  return { operation, batch, waitingFor, expired, sentence: sentences.filter(Boolean).join(" ") };
}
