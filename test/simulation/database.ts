// What the provers share, and what outlives a restart: each key's attempts, and each rollup's record and batches.

import { memoryStore } from "@priority-tree/sender";
import { size } from "viem";
import { payloadOf, usablePayloads } from "../../packages/prover/src/decisions/payloads.ts";
import { progressOf } from "../../packages/prover/src/decisions/progress.ts";
import { waitOf } from "../../packages/prover/src/decisions/waits.ts";
import { encodeRun, endOf, hatchOf, inboxOf, MESSENGER, proofOf } from "./contracts.ts";

export function emptyDatabase(rollups, { shared }) {
  return {
    attempts: { l1: memoryStore({ shared }), gateway: memoryStore({ shared }) },
    rollups: rollups.map(({ layer }, id) => new StoredRollup(id, layer)),
  };
}

/** It is the prover's `BatchStore`, and does the watcher's part. */
class StoredRollup {
  batches = [];
  /** By the batch at which each ends. Its data stands in for its hash. */
  payloads = [];
  readThrough = { l1: -1, gateway: -1 };
  readAt = { l1: 0, gateway: 0 };
  #executedBy = [];

  constructor(id, layer) {
    Object.assign(this, { id, layer });
    const unread = { address: inboxOf(id), state: "syncing", cursor: { lastBatch: 0, firstUnexecuted: 0 } };
    const layers = layer === "l1" ? { l1: unread } : { l1: unread, gateway: { ...unread, chainId: 2 } };
    this.record = { origin: { startIndex: 0 }, checkedOperations: 0, firstStoredOperation: 0, ...layers };
  }

  seal(putAt) {
    const number = this.batches.length + 1;
    this.batches.push({ number, from: endOf(number - 1), to: endOf(number), status: "queued", putAt });
    this.record = { ...this.record, checkedOperations: endOf(number) };
  }

  /** The batches that wait with no payload, or a refused one, as a sequencer would find them. */
  get unproven() {
    const { lastBatch } = progressOf(this.record);
    const payloads = usablePayloads(this.payloads.filter(Boolean), lastBatch);
    return this.batches.slice(lastBatch).filter(({ number }) => payloadOf(number, payloads)?.refusal !== null);
  }

  prove(firstBatch, lastBatch, isWrong) {
    const hash = proofOf(firstBatch, lastBatch, isWrong);
    this.payloads[lastBatch] = { firstBatch, lastBatch, size: size(hash), hash, refusal: null };
  }

  /** True if the block changes anything. */
  watch(layer, { number, state }) {
    const before = this.record[layer];
    if (!before) return false;
    const { executedBy, due, quota } = state.rollups[this.id];
    const cursor = { blockNumber: number, lastBatch: executedBy.length, firstUnexecuted: endOf(executedBy.length) };
    const read = { ...before, state: "live", cursor, finalized: cursor, ...this.#move(layer, state), seen: state };
    this.record = { ...this.record, [layer]: read };
    this.readThrough[layer] = number;
    if (layer === this.layer) {
      this.#executedBy = executedBy;
      this.record.hatches = {
        [layer]: { address: hatchOf(this.id), inbox: inboxOf(this.id), due, quota, reports: [] },
      };
    }
    return before.seen !== state;
  }

  /** What `readStoredFacts` would give. `timeOf(batch, block)` is when the chain, as of that block, executed it. */
  facts(timeOf) {
    const totalOperations = this.record.checkedOperations;
    const record = { ...this.record, l1: { ...this.record.l1, cursor: { ...this.record.l1.cursor, totalOperations } } };
    const { lastBatch, firstUnexecuted } = progressOf(record);
    const [next, readThrough] = [this.batches[lastBatch], this.readThrough[this.layer]];
    const lastWithOperations = endOf(lastBatch - 1) === firstUnexecuted ? lastBatch - 1 : lastBatch;
    return {
      record,
      nextBatch: Math.max(lastBatch, this.batches.length) + 1,
      waiting: next && { ...waitOf(record, next, true), putAt: next.putAt },
      oldest: { requestedAt: this.batches.find(({ to }) => to > firstUnexecuted)?.putAt },
      executedAt: { batch: timeOf(lastBatch, readThrough), operation: timeOf(lastWithOperations, readThrough) },
    };
  }

  #move(layer, { sent, known }) {
    if (this.layer === "l1") return {};
    const link = { chainId: layer === "l1" ? 2 : 1, inbox: inboxOf(this.id), messenger: MESSENGER };
    if (layer === "gateway") return { move: { epoch: 1, link, settling: true, sentSize: known }, arrivals: [known] };
    return { move: { epoch: 1, link, settling: false, sentSize: sent.size, lastSentBlock: sent.block } };
  }

  #rows = ({ from, to }) => this.batches.slice(Math.max(0, from - 1), Math.max(0, to - 1));
  queue = async (lastBatch, limit) => {
    const payloads = this.payloads.filter((it) => it.lastBatch > lastBatch && it.firstBatch <= lastBatch + limit);
    const end = Math.max(lastBatch + limit, payloads.at(-1)?.lastBatch ?? 0);
    return { payloads, waiting: this.batches.slice(lastBatch, end) };
  };
  payloadData = async ({ lastBatch, hash }) => (this.payloads[lastBatch].hash === hash ? hash : undefined);
  refuse = async (_, payload, refusal) => {
    if (await this.payloadData(payload)) this.payloads[payload.lastBatch] = { ...payload, refusal };
  };
  nextOperation = async () => endOf(this.batches.length);
  signersOf = async () => [];
  encode = async (batches) => ({ data: encodeRun(batches), treeSize: 0 });
  read = async (_, numbers) => this.#rows(numbers);
  sent = async (numbers) => ({
    record: this.record,
    batches: this.#rows(numbers),
    executedBy: this.#executedBy[numbers.from - 1],
  });
  update = async (_, numbers, fields) => {
    for (const batch of this.#rows(numbers)) this.batches[batch.number - 1] = { ...batch, ...fields };
  };
}
