// Which payloads can be used, and the runs of batches that they allow.
//
// A batch has at most one payload that ends at it. Others may overlap that one, and all are kept: proofs come in any
// order, and a late one must not take away another that the chain needs.
import type { BatchRecord } from "@priority-tree/client";
import { LAYERS } from "@priority-tree/rpc";
import type { Hex } from "viem";
import { fits, type Situation, type Wait } from "./route.ts";

/** A payload without its data. It covers the batches from `firstBatch` to `lastBatch`, both included. */
export interface Payload {
  firstBatch: number;
  lastBatch: number;
  size: number;
  hash: Hex;
  /** How the contract refused it when it was last tried. */
  refusal: string | null;
}

/** The leading `count` of the waiting batches, and the payloads that they go with, in order. */
export interface Run {
  count: number;
  payloads: Payload[];
}

export function batchesInWords({ firstBatch, lastBatch }: Pick<Payload, "firstBatch" | "lastBatch">): string {
  return firstBatch === lastBatch ? `batch ${lastBatch}` : `batches ${firstBatch} to ${lastBatch}`;
}

/** Some of its batches have executed without it. That is never stored, so a reorg of that execution brings it back. */
export function isOvertaken(
  { firstBatch, lastBatch }: Pick<Payload, "firstBatch" | "lastBatch">,
  head: number,
): boolean {
  return firstBatch <= head && head < lastBatch;
}

/**
 * Leaves out those that are overtaken, or will be once all that can has executed. So the first batch that cannot go
 * never seems to have a good payload, and its sequencer makes one. `head` is the last batch to have executed, and
 * `payloads` ascend by their ends.
 */
export function usablePayloads(payloads: readonly Payload[], head: number): Payload[] {
  const ends = new Set([head]);
  let reach = head;
  for (const { firstBatch, lastBatch, refusal } of payloads) {
    if (refusal !== null || !ends.has(firstBatch - 1)) continue;
    ends.add(lastBatch);
    reach = lastBatch;
  }
  return payloads.filter((payload) => !isOvertaken(payload, head) && !isOvertaken(payload, reach));
}

/** The one to show for a batch. */
export function payloadOf(number: number, usable: readonly Payload[]): Payload | undefined {
  const covering = usable.filter(({ firstBatch, lastBatch }) => firstBatch <= number && number <= lastBatch);
  return covering.find(({ refusal }) => refusal === null) ?? covering[0];
}

export function summaryOf({
  firstBatch,
  lastBatch,
  size,
  hash,
  refusal,
}: Payload): NonNullable<BatchRecord["payload"]> {
  return { firstBatch, lastBatch, size, hash, refused: refusal !== null, reason: refusal ?? undefined };
}

/** Every run from batch `first` whose payloads lie end to end, shortest first. `payloads` ascend by their ends. */
export function coveredRuns(first: number, payloads: readonly Payload[]): Run[] {
  const byEnd = new Map<number, Payload[]>([[first - 1, []]]);
  const runs: Run[] = [];
  for (const payload of payloads) {
    const before = byEnd.get(payload.firstBatch - 1);
    if (!before) continue;
    const run = { count: payload.lastBatch + 1 - first, payloads: [...before, payload] };
    byEnd.set(payload.lastBatch, run.payloads);
    runs.push(run);
  }
  return runs;
}

type Bounds = { least: number; most: number };

export function bareRuns({ least, most }: Bounds): Run[] {
  return Array.from({ length: most - least + 1 }, (_, at) => ({ count: least + at, payloads: [] }));
}

/**
 * The runs to try with payloads, shortest first, or why there is none. A run is cut only where a payload ends, so the
 * shortest may have more than `most` batches. A refused payload is tried again if nothing else can go, since the fault
 * may be the verifier's.
 */
export function payloadRuns(
  { layer, waiting, known }: Pick<Situation, "layer" | "waiting" | "known">,
  payloads: readonly Payload[],
  { least, most }: Bounds,
): { runs: Run[]; wait?: Wait } {
  const first = waiting[0]?.number ?? 0;
  const covered = coveredRuns(first, payloads).filter(({ count }) => count <= waiting.length);
  const enough = covered.filter(({ count }) => count >= least);
  if (enough.length === 0) {
    const reason = `Batch ${first + (covered.at(-1)?.count ?? 0)} has no payload. The sequencer must put one.`;
    return { runs: [], wait: { waitingFor: "verifier", reason } };
  }
  const span = (run: Run | undefined): string =>
    batchesInWords({ firstBatch: first, lastBatch: first + (run?.count ?? 0) - 1 });
  const fitting = enough.filter((run) => fits(layer, waiting.slice(0, run.count), run.payloads));
  if (fitting.length === 0) {
    const reason = `A transaction on ${LAYERS[layer].name} has no room for ${span(enough[0])} with what was put as payload. Put smaller payloads, or seal smaller batches.`;
    return { runs: [], wait: { waitingFor: "revert", reason } };
  }
  const ready = fitting.filter(({ count }) => count <= known);
  if (ready.length === 0) {
    const reason = `The payloads take ${span(fitting[0])} at once, and the Gateway lacks some of those operations.`;
    return { runs: [], wait: { waitingFor: "checkpoint", reason } };
  }
  const unrefused = ready.filter((run) => run.payloads.every(({ refusal }) => refusal === null));
  const runs = unrefused.length > 0 ? unrefused : ready;
  return { runs: runs.filter(({ count }, at) => at === 0 || count <= most) };
}
