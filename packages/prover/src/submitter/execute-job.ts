import type { WaitingFor } from "@priority-tree/client";
import { type Clock, unixTime } from "@priority-tree/rpc";
import type { Attempt, PendingTransaction, Receipt, Request } from "@priority-tree/sender";
import { DEFAULT_WINDOW } from "@priority-tree/tree";
import type { Hex } from "viem";
import type { Change } from "../chain/chain.ts";
import type { PutBatch } from "../decisions/batches.ts";
import * as execution from "../decisions/execution.ts";
import type { Payload } from "../decisions/payloads.ts";
import { progressOf, settlesOn } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import type { Wait } from "../decisions/route.ts";
import type { BatchStore } from "./batch-store.ts";
import { ChainJob } from "./job.ts";
import { Trial, type TrialParts } from "./trial.ts";

const ORDINARY_WAITS: WaitingFor[] = ["verifier", "cancellation", "quota", "hatch", "checkpoint"];

const only = (number: number): { from: number; to: number } => ({ from: number, to: number + 1 });

/** Sends the longest run of waiting batches that passes simulation, while this layer settles. */
export class ExecuteJob extends ChainJob {
  readonly #parts: TrialParts;
  readonly #store: BatchStore;
  /** In resend periods since the job began. */
  readonly #now: () => number;
  #limits = execution.USUAL_LIMITS;
  /** The batches of the last request. */
  #planned: PutBatch[] = [];
  /** The batch whose simulation reverts, and the node's head when it first did. */
  #reverting: { number: number; block: number } | undefined;

  constructor(parts: TrialParts, clock: Clock) {
    super("execute", parts);
    const startedAt = clock.now();
    this.#parts = parts;
    this.#store = parts.store;
    this.#now = () => (clock.now() - startedAt) / this.network.resendAfter;
  }

  async plan(): Promise<Request | "idle" | "later"> {
    const { record } = this.lease;
    const readThrough = this.lease.readThrough[this.layer];
    if (!execution.mayExecute(record, this.layer)) return "idle";
    const snapshot = await this.#snapshot(record);
    const { waiting } = snapshot;
    const first = waiting[0] as PutBatch;
    const plan = execution.planExecution(snapshot, this.#limits, this.#now());
    if (plan.rest) {
      if (plan.wait) await this.#note(first, plan.wait);
      return plan.rest;
    }
    // We cannot cancel what an earlier key signed, so it gets time to be mined. If both are sent, the later one reverts.
    if (
      this.#now() < 1 &&
      (await this.#store.signersOf(first.number)).some((key) => key !== this.signer.address.toLowerCase())
    )
      return "later";

    const { passed, wait, revert, cleared = [] } = await new Trial(this.#parts, snapshot, plan).run();
    if (passed) [this.#planned, this.#reverting] = [waiting.slice(0, passed.count), undefined];
    for (const payload of cleared) await this.#noteRefusal(payload, null);
    const blocked = waiting[passed?.count ?? 0];
    if (wait && blocked) await this.#note(blocked, wait);
    if (revert && (await this.#revertsForGood(first, readThrough))) {
      if (revert.refused) await this.#noteRefusal(revert.refused, revert.reason);
      await this.#note(first, { waitingFor: "revert", reason: revert.reason });
    }
    return passed?.request ?? "later";
  }

  async review(transaction: PendingTransaction, isTooLarge: boolean): Promise<"wanted" | "obsolete" | Request> {
    const { last } = transaction;
    if (isTooLarge) this.#limits = execution.afterTooLarge(this.#limits, last);
    const sent = await this.#store.sent(last.work);
    const window = this.lease.chain.adapter.window ?? DEFAULT_WINDOW;
    const snapshot = { ...sent, ...(await this.#snapshot(sent.record)), window };
    const review = execution.reviewExecution(snapshot, this.#limits, transaction);
    if (review !== "outdated") return review;
    // Its replacement could hold further batches.
    if (sent.record.pause) return "obsolete";
    const request = await this.plan();
    return typeof request === "object" && request.work?.from === last.work.from ? request : "wanted";
  }

  override async wants(change: Change, transaction?: PendingTransaction): Promise<boolean> {
    if (!(await super.wants(change, transaction))) return false;
    if (transaction) return execution.areSentBy(transaction, await this.#store.read(change, transaction.last.work));
    const from = this.#planned[0]?.number ?? 0;
    return execution.areUnchanged(
      this.#planned,
      await this.#store.read(change, { from, to: from + this.#planned.length }),
    );
  }

  async signed(change: Change, attempt: Attempt): Promise<void> {
    if (attempt.cancels) return;
    const { from, to } = attempt.work;
    const isNews = (await this.#store.read(change, { from, to })).some(({ status }) => status !== "submitted");
    const calm = attempt.attempt === 0 ? { waitingFor: null, reason: null, submittedAt: unixTime() } : {};
    await this.#store.update(change, { from, to }, { status: "submitted", ...execution.sentIn(attempt), ...calm });
    if (isNews) change.events.push({ type: "submitted", from, to });
  }

  async settled(change: Change, transaction: PendingTransaction, receipt: Receipt | undefined): Promise<void> {
    const works = transaction.attempts.map(({ work }) => work);
    const numbers = { from: Math.min(...works.map(({ from }) => from)), to: Math.max(...works.map(({ to }) => to)) };
    const success = receipt?.succeeded && !receipt.attempt.cancels ? receipt : undefined;
    for (const [number, fields] of execution.settleBatches(
      await this.#store.read(change, numbers),
      transaction,
      success,
    ))
      await this.#store.update(change, only(number), fields);
    if (success) this.#limits = execution.afterExecution(this.#limits);
  }

  async giveUp({ last }: PendingTransaction, refusal: string): Promise<void> {
    const [batch] = (await this.#store.sent(last.work)).batches;
    this.#limits = { ...this.#limits, tooLarge: batch && { batch, refusal, at: this.#now() } };
  }

  async wait(wait: Wait): Promise<void> {
    const { record } = this.lease;
    if (!settlesOn(record, this.layer)) return;
    const [first] = (await this.#store.queue(progressOf(record).lastBatch, 1)).waiting;
    if (first) await this.#note(first, wait);
  }

  async #snapshot(record: ChainRecord): Promise<execution.Snapshot> {
    const { permissionless, adapter } = this.lease.chain;
    const queue = await this.#store.queue(progressOf(record).lastBatch, execution.batchesToRead(record, this.#limits));
    return { record, layer: this.layer, permissionless, executionTarget: adapter.executionTarget, ...queue };
  }

  /** The node may be ahead of the watcher, with the batch executed by someone else or its proof outdated. That is no alarm. */
  async #revertsForGood({ number }: PutBatch, readThrough: number): Promise<boolean> {
    if (this.#reverting?.number === number) return readThrough >= this.#reverting.block;
    this.#reverting = { number, block: Number(await this.network.rpc.request<Hex>("eth_blockNumber")) };
    return false;
  }

  async #noteRefusal(payload: Payload, refusal: string | null): Promise<void> {
    if (payload.refusal !== refusal) await this.write((change) => this.#store.refuse(change, payload, refusal));
  }

  async #note(batch: PutBatch, { waitingFor, reason }: Wait): Promise<void> {
    if (batch.waitingFor === waitingFor && batch.reason === reason) return;
    const level = ORDINARY_WAITS.includes(waitingFor) ? "info" : "warn";
    this.lease.chain.log(level, `Batch ${batch.number} waits. ${reason}`, { waitingFor });
    await this.write(async (change) => {
      if (execution.areUnchanged([batch], await this.#store.read(change, only(batch.number))))
        await this.#store.update(change, only(batch.number), { waitingFor, reason });
    });
  }
}
