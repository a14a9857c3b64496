import type { WaitingFor } from "@priority-tree/client";
import type { Failure } from "@priority-tree/protocol";
import { simulate } from "@priority-tree/protocol";
import type { Call, LayerName, Network } from "@priority-tree/rpc";
import { unixTime } from "@priority-tree/rpc";
import type { Address, Hex } from "viem";
import { isSameBatch } from "../chain/batch-queue.ts";
import type { Change, Reading } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { arrivedSize, DEFAULT_WINDOW, proveRange } from "../chain/proofs.ts";
import { hatchOn, openHatch } from "../decisions/hatch.ts";
import { longestPassing } from "../decisions/longest-passing.ts";
import { healthOf, progressOf, settlesOn } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { type Route, routeOf, TOO_MANY_BATCHES } from "../decisions/route.ts";
import { type AttemptSummary, readUnminedOfChain } from "../store/attempts.ts";
import { readBatch, readBatches, readWaiting, updateBatch, updateBatches } from "../store/batches.ts";
import { readExecutions } from "../store/executions.ts";
import type { PutBatch } from "../store/tables.ts";
import type { Duty, Intent, Mined, Slot } from "./duty.ts";

const MOST_BATCHES = 256;
/** Each try at a batch that the node calls too large ends in a cancellation, so tries are this many resend periods apart. */
const RETRY_TOO_LARGE_AFTER = 10;
const ORDINARY_WAITS: WaitingFor[] = ["verifier", "cancellation", "quota", "hatch", "checkpoint"];

/** Sends the longest run of waiting batches that passes simulation, while this layer settles: through the escape hatch while that is open. */
export class ExecuteDuty implements Duty {
  readonly kind = "execute";
  readonly lease: Lease;
  readonly layer: LayerName;
  readonly #network: Network;
  readonly #executor: Address;
  readonly #startedAt = performance.now();
  /** Lowered when the node's limits prove tighter than the usual ones. */
  #mostBatches = MOST_BATCHES;
  /** The fewest that the last route allowed. An open hatch may ask for more than the node seems to take. */
  #leastBatches = 1;
  /** Where the transaction in flight goes. Only its bytes tell, which are large. */
  #sentTo: { hash: Hex; to: string | undefined } | undefined;
  #tooLarge: { batch: PutBatch; reason: string; until: number } | undefined;
  /** The batch whose simulation reverts, and the node's head when it first did. */
  #reverting: { number: number; block: number } | undefined;

  constructor(lease: Lease, network: Network, executor: Address) {
    this.lease = lease;
    this.layer = network.layer;
    this.#network = network;
    this.#executor = executor.toLowerCase() as Address;
  }

  async plan(): Promise<Intent | "idle" | "later"> {
    const { chain, record, readThrough } = this.lease;
    const basis = readThrough[this.layer];
    if (healthOf(record).state !== "live" || record.recheckBatches || !settlesOn(record, this.layer)) return "idle";
    const { batches, route } = await this.#route(record);
    const [first] = batches;
    if (!first) return "idle";
    if ("waitingFor" in route) {
      await this.#note(first, route.waitingFor, route.reason);
      return "idle";
    }
    if (route.most === 0) return "idle";
    if (this.#tooLarge && isSameBatch(first, this.#tooLarge.batch) && performance.now() < this.#tooLarge.until) {
      await this.#note(first, "revert", this.#tooLarge.reason);
      return "later";
    }
    const unmined = await chain.peek(readUnminedOfChain);
    if (unmined.some((attempt) => this.#isEarlierKeysChance(attempt, first))) return "later";

    const { passed, failure, errorName } = await longestPassing(route.most - route.least + 1, (count) =>
      this.#try(route.to, batches.slice(0, route.least - 1 + count)),
    );
    const blocked = batches[(passed?.covers?.toBatch ?? first.number) - first.number];
    if (passed) this.#reverting = undefined;
    if (blocked && failure) {
      const reason = `The simulation fails: ${failure}.`;
      if (errorName?.endsWith("NotProven")) await this.#note(blocked, "verifier", reason);
      // After a run that passed, the next batch may only need a transaction of its own.
      else if (!passed && (await this.#revertsForGood(first, basis))) await this.#note(first, "revert", reason);
    }
    return passed ?? "later";
  }

  /** Judged by the store alone, so it does not matter whether the watcher is ahead of the sender or behind it. */
  async review(slot: Slot, readCall: () => Promise<Call>): Promise<"wanted" | "outdated" | "obsolete"> {
    const { last, attempts } = slot;
    const { record, stands, execution } = await this.lease.chain.peek(async (reading) => ({
      record: reading.record,
      stands: await this.stands(reading, slot),
      execution: (await readExecutions(reading, { from: last.fromBatch, to: last.fromBatch + 1 }))[0],
    }));
    if (progressOf(record).lastBatch >= last.fromBatch) {
      const byStranger = execution && !attempts.some(({ hash }) => hash === execution.transactionHash);
      return byStranger ? "obsolete" : "wanted";
    }
    if (!stands || !settlesOn(record, this.layer)) return "obsolete";
    const { route } = await this.#route(record);
    if ("waitingFor" in route) return "obsolete";
    const count = last.toBatch - last.fromBatch;
    if (this.#sentTo?.hash !== last.hash) this.#sentTo = { hash: last.hash, to: (await readCall()).to?.toLowerCase() };
    if (count < route.least || route.to !== this.#sentTo.to) return "outdated";
    const window = this.lease.chain.adapter.window ?? DEFAULT_WINDOW;
    const size = record.checkedOperations - record.origin.startIndex;
    const known = this.layer === "gateway" || last.treeSize % window === 0 || size - last.treeSize < window;
    return known && count <= Math.max(this.#mostBatches, route.least) ? "wanted" : "outdated";
  }

  /** A batch that was put again, or signed for under another nonce, has the same number but not this slot's hash. */
  async stands(reading: Reading, slot: Slot): Promise<boolean> {
    const { fromBatch: from, toBatch: to } = slot.last;
    const batches = await readBatches(reading, { from, to });
    return batches.length === to - from && batches.every((batch) => isSentBy(slot, batch));
  }

  async signed(change: Change, summary: AttemptSummary): Promise<void> {
    const { fromBatch: from, toBatch: to, cancels, attempt } = summary;
    if (cancels) return;
    const news = (await readBatches(change, { from, to })).some(({ status }) => status !== "submitted");
    const calm = attempt === 0 ? { waitingFor: null, reason: null, submittedAt: unixTime() } : {};
    await updateBatches(change, { from, to }, { status: "submitted", ...sentIn(summary), ...calm });
    if (news) change.events.push({ type: "submitted", from, to });
  }

  async settled(change: Change, slot: Slot, mined: Mined | undefined): Promise<void> {
    const { attempts } = slot;
    const numbers = {
      from: Math.min(...attempts.map((one) => one.fromBatch)),
      to: Math.max(...attempts.map((one) => one.toBatch)),
    };
    const ours = (await readBatches(change, numbers)).filter((batch) => isSentBy(slot, batch));
    const winner = mined?.succeeded && !mined.attempt.cancels ? mined : undefined;
    const done = ours.filter(({ number }) => winner && number < winner.attempt.toBatch);
    const weight = ({ from, to }: PutBatch): number => Math.max(1, to - from);
    const gasPerWeight = (winner?.gasUsed ?? 0) / done.reduce((sum, batch) => sum + weight(batch), 0);
    for (const batch of ours) {
      const outcome =
        winner && done.includes(batch)
          ? { ...sentIn(winner.attempt), gasUsed: Math.round(gasPerWeight * weight(batch)) }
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
    return count > this.#leastBatches;
  }

  async giveUp({ last }: Slot, refusal: string): Promise<void> {
    const batch = await this.lease.chain.peek((reading) => readBatch(reading, last.fromBatch));
    const reason = `The node refuses it even alone: ${refusal}. Withdraw it and seal smaller batches, or use another node.`;
    this.#tooLarge = batch && {
      batch,
      reason,
      until: performance.now() + RETRY_TOO_LARGE_AFTER * this.#network.resendAfter,
    };
  }

  /** We cannot cancel what an earlier key signed, so it gets time to be mined. If both are sent, the later one reverts. */
  #isEarlierKeysChance({ signer, fromBatch }: AttemptSummary, next: PutBatch): boolean {
    const isEarly = performance.now() - this.#startedAt < this.#network.resendAfter;
    return signer !== this.#executor && fromBatch === next.number && isEarly;
  }

  /** The node may be ahead of the watcher, with the batch executed by someone else or its proof outdated. That is no alarm. */
  async #revertsForGood({ number }: PutBatch, readThrough: number): Promise<boolean> {
    if (this.#reverting?.number === number) return readThrough >= this.#reverting.block;
    this.#reverting = { number, block: Number(await this.#network.rpc.request<Hex>("eth_blockNumber")) };
    return false;
  }

  async #route(record: ChainRecord): Promise<{ batches: PutBatch[]; route: Route }> {
    const { chain } = this.lease;
    const limit = openHatch(record) ? TOO_MANY_BATCHES : this.#mostBatches;
    const batches = await chain.peek((reading) => readWaiting(reading, progressOf(record).lastBatch, limit));
    const start = batches[0]?.from ?? 0;
    const known = batches.filter(
      ({ to }) => to === start || this.layer === "l1" || arrivedSize(record, to) !== undefined,
    );
    const route = routeOf({
      layer: this.layer,
      inbox: record[this.layer]?.address as Address,
      hatch: hatchOn(record, this.layer),
      permissionless: chain.permissionless,
      waiting: batches,
      known: known.length,
      usual: Math.min(this.#mostBatches, known.length),
    });
    this.#leastBatches = "least" in route ? route.least : 1;
    return { batches, route };
  }

  async #try(to: Address, batches: PutBatch[]): Promise<(Intent & { failure?: undefined }) | Failure> {
    const { chain, record } = this.lease;
    const [first, last] = [batches[0] as PutBatch, batches.at(-1) as PutBatch];
    const proof = await chain.read((reading) => proveRange(chain, reading, { from: first.from, to: last.to }));
    const data = chain.adapter.encodeExecution?.(batches, proof, record.origin) as Hex;
    const call = { to, data, value: 0n };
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
    const level = ORDINARY_WAITS.includes(waitingFor) ? "info" : "warn";
    this.lease.chain.log(level, `Batch ${batch.number} waits. ${reason}`, { waitingFor });
    await this.lease.write(async (change) => {
      const now = await readBatch(change, batch.number);
      if (now && now.status !== "invalid" && isSameBatch(now, batch))
        await updateBatch(change, batch.number, { waitingFor, reason });
    });
  }
}

function sentIn({ hash, treeSize, fromBatch, toBatch }: AttemptSummary): Partial<PutBatch> {
  return { transactionHash: hash, sentTreeSize: treeSize, sentBatches: toBatch - fromBatch };
}

function isSentBy({ attempts }: Slot, { status, transactionHash }: PutBatch): boolean {
  return status === "submitted" && attempts.some(({ hash }) => hash === transactionHash);
}
