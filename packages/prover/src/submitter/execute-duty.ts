import type { WaitingFor } from "@priority-tree/client";
import type { Address, Hex } from "viem";
import { isSameBatch, MAX_BATCH_OPERATIONS } from "../chain/batch-queue.ts";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { healthOf, progressOf, settlesOn } from "../chain/progress.ts";
import { arrivedSize, DEFAULT_WINDOW, proveRange } from "../chain/proofs.ts";
import type { Network } from "../rpc/network.ts";
import { type AttemptSummary, readUnminedOfChain } from "../store/attempts.ts";
import { readBatches, readWaiting, updateBatch, updateBatches } from "../store/batches.ts";
import type { LayerName, PutBatch } from "../store/tables.ts";
import { unixTime } from "../timing.ts";
import type { Duty, Intent, Mined, Slot } from "./duty.ts";
import { longestPassing, simulate } from "./simulate.ts";

const MOST_BATCHES = 256;

/** Sends the longest run of waiting batches that passes simulation, while this layer settles. */
export class ExecuteDuty implements Duty {
  readonly kind = "execute";
  readonly lease: Lease;
  readonly layer: LayerName;
  readonly #network: Network;
  readonly #executor: Address;
  /** Lowered when the node's limits prove tighter than the usual ones. */
  #mostBatches = MOST_BATCHES;

  constructor(lease: Lease, layer: LayerName, network: Network, executor: Address) {
    this.lease = lease;
    this.layer = layer;
    this.#network = network;
    this.#executor = executor;
  }

  async plan(): Promise<Intent | "idle" | "later"> {
    const { chain, record } = this.lease;
    if (healthOf(record).state !== "live" || record.recheckBatches || !settlesOn(record, this.layer)) return "idle";
    const { waiting, unmined } = await chain.peek(async (reading) => ({
      waiting: await readWaiting(reading, progressOf(record).lastBatch, this.#mostBatches),
      unmined: await readUnminedOfChain(reading),
    }));
    const batches = this.#fitting(waiting);
    if (batches.length === 0) return "idle";
    // We cannot cancel what an earlier key signed, so it gets time to be mined. If both are sent, the later one reverts.
    const patience = Date.now() - this.#network.resendAfter;
    if (
      unmined.some(
        ({ signer, duty, signedAt }) => signer !== this.#executor && duty === "execute" && signedAt > patience,
      )
    )
      return "later";

    const { passed, failure } = await longestPassing(batches.length, (count) => this.#try(batches.slice(0, count)));
    const blocked =
      batches[(passed?.covers?.toBatch ?? (batches[0] as PutBatch).number) - (batches[0] as PutBatch).number];
    if (blocked && failure)
      await this.#note(
        blocked,
        /not proven/i.test(failure) ? "verifier" : "revert",
        `The simulation fails: ${failure}.`,
      );
    return passed ?? "later";
  }

  async review({ last }: Slot): Promise<"wanted" | "outdated" | "obsolete"> {
    const { chain, record } = this.lease;
    const batches = await chain.peek((reading) => readBatches(reading, { from: last.fromBatch, to: last.toBatch }));
    // A batch that was put again is `queued`, even if it has the same number.
    const intact =
      batches.length === last.toBatch - last.fromBatch && batches.every(({ status }) => status === "submitted");
    if (!intact || !settlesOn(record, this.layer) || progressOf(record).lastBatch >= last.fromBatch) return "obsolete";
    const window = chain.adapter.window ?? DEFAULT_WINDOW;
    const size = record.checkedOperations - record.origin.startIndex;
    const known = this.layer === "gateway" || last.treeSize % window === 0 || size - last.treeSize < window;
    return known && batches.length <= this.#mostBatches ? "wanted" : "outdated";
  }

  async signed(
    change: Change,
    { hash, fromBatch: from, toBatch: to, cancels, attempt }: AttemptSummary,
  ): Promise<void> {
    if (cancels) return;
    const news = (await readBatches(change, { from, to })).some(({ status }) => status !== "submitted");
    const calm = attempt === 0 ? { waitingFor: null, reason: null, submittedAt: unixTime() } : {};
    await updateBatches(change, { from, to }, { status: "submitted", transactionHash: hash, ...calm });
    if (news) change.events.push({ type: "submitted", from, to });
  }

  async settled(change: Change, { attempts }: Slot, mined: Mined | undefined): Promise<void> {
    const hashes = new Set<Hex | null>(attempts.map(({ hash }) => hash));
    const numbers = {
      from: Math.min(...attempts.map((one) => one.fromBatch)),
      to: Math.max(...attempts.map((one) => one.toBatch)),
    };
    const ours = (await readBatches(change, numbers)).filter(
      ({ status, transactionHash }) => status === "submitted" && hashes.has(transactionHash),
    );
    const winner = mined?.succeeded && !mined.attempt.cancels ? mined : undefined;
    const done = ours.filter(({ number }) => winner && number < winner.attempt.toBatch);
    const weight = ({ from, to }: PutBatch): number => Math.max(1, to - from);
    const gasPerWeight = (winner?.gasUsed ?? 0) / done.reduce((sum, batch) => sum + weight(batch), 0);
    for (const batch of ours) {
      const outcome = done.includes(batch)
        ? { transactionHash: winner?.attempt.hash, gasUsed: Math.round(gasPerWeight * weight(batch)) }
        : { transactionHash: null, status: "queued" as const };
      await updateBatch(change, batch.number, { ...outcome, waitingFor: null, reason: null });
    }
    if (winner) this.#mostBatches = Math.min(MOST_BATCHES, this.#mostBatches + 1);
  }

  async hold(waitingFor: WaitingFor, reason: string): Promise<void> {
    const { chain, record } = this.lease;
    if (!settlesOn(record, this.layer)) return;
    const [first] = await chain.peek((reading) => readWaiting(reading, progressOf(record).lastBatch, 1));
    if (first) await this.#note(first, waitingFor, reason);
  }

  shrink({ last }: Slot): boolean {
    const count = last.toBatch - last.fromBatch;
    this.#mostBatches = Math.ceil(count / 2);
    return count > 1;
  }

  /** The leading batches that one transaction can hold, and whose operations this layer knows. */
  #fitting(waiting: PutBatch[]): PutBatch[] {
    const start = waiting[0]?.from ?? 0;
    const known = (to: number): boolean =>
      to === start || this.layer === "l1" || arrivedSize(this.lease.record, to) !== undefined;
    return waiting.filter(({ to }) => to - start <= MAX_BATCH_OPERATIONS && known(to));
  }

  async #try(batches: PutBatch[]): Promise<(Intent & { failure?: undefined }) | { failure: string }> {
    const { chain, record } = this.lease;
    const [first, last] = [batches[0] as PutBatch, batches.at(-1) as PutBatch];
    const proof = await chain.read((reading) => proveRange(chain, reading, { from: first.from, to: last.to }));
    const data = chain.adapter.encodeExecution?.(batches, proof, record.origin) as Hex;
    const call = { to: record[this.layer]?.address as Address, data, value: 0n };
    const simulation = await simulate(this.#network, this.#executor, call, chain.adapter.errors ?? []);
    if (simulation.failure !== undefined) return simulation;

    const numbers = { from: first.number, to: last.number + 1 };
    return {
      ...call,
      gas: simulation.gas,
      covers: { fromBatch: numbers.from, toBatch: numbers.to, treeSize: proof.treeSize },
      // The sequencer may have withdrawn a batch since we read it.
      async claim(change) {
        const now = await readBatches(change, numbers);
        return (
          now.length === batches.length &&
          now.every((batch, at) => batch.status !== "invalid" && isSameBatch(batch, batches[at] as PutBatch))
        );
      },
    };
  }

  async #note(batch: PutBatch, waitingFor: WaitingFor, reason: string): Promise<void> {
    if (batch.waitingFor === waitingFor && batch.reason === reason) return;
    this.lease.chain.log(waitingFor === "verifier" ? "info" : "warn", `Batch ${batch.number} waits. ${reason}`, {
      waitingFor,
    });
    await this.lease.write(async (change) => {
      const [now] = await readBatches(change, { from: batch.number, to: batch.number + 1 });
      if (now && now.status !== "invalid" && isSameBatch(now, batch))
        await updateBatch(change, batch.number, { waitingFor, reason });
    });
  }
}
