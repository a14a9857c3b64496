import type { DeliveryStatus } from "@priority-tree/client";
import { type Delivery, dueMessage, type KeptProof, MessageTracker } from "@priority-tree/protocol";
import { describe, type LayerName, type Network, traceOf, unixTime } from "@priority-tree/rpc";
import type { Lease } from "../chain/lease.ts";
import { isWorthStoring, type MessageHold, mayCheckpoint, statusOf } from "../decisions/delivery.ts";
import { deliveryOf, linkedGateway, progressOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";

/** One chain's messages, as its jobs on both layers share them: which is due, and what the status says of it. */
export class Deliveries {
  /** The layer whose job has to send the next call. A message to the Gateway can need one on L1. */
  turn: LayerName | undefined;
  readonly #lease: Lease;
  readonly #networks: Record<LayerName, Network>;
  readonly #tracker: MessageTracker;
  readonly #holds = new Map<object, MessageHold>();
  /** The last look, and the step of the move at which it was taken. */
  #seen: { step: string; delivery: Delivery | undefined } | undefined;
  /** An L1 block by which the record that the kept proofs are of had arrived. */
  #arrivedBy: number | undefined;

  constructor(lease: Lease, networks: Record<LayerName, Network>) {
    this.#lease = lease;
    this.#networks = networks;
    this.#tracker = new MessageTracker(networks, {
      proofs: {
        read: () => lease.record.keptProofs ?? [],
        write: (proofs) => this.#keep(proofs),
      },
    });
    networks.l1.onPoll(() => this.#dropSpentProofs(), lease.signal);
  }

  /** A checkpoint that is sent now would be carried. */
  get takesCheckpoint(): boolean {
    const { record } = this.#lease;
    const [sent = 0, arrived = 0] = [record.l1, linkedGateway(record)].map((layer) => layer?.move?.sentSize);
    return mayCheckpoint({ sent, arrived, final: this.#tracker.finalSize }, deliveryOf(record));
  }

  /** Both layers have been read up to their heads. */
  get isLive(): boolean {
    const { record } = this.#lease;
    // A doubt about the Gateway stops no message, since the way back needs its record.
    return record.l1.state === "live" && linkedGateway(record)?.state === "live";
  }

  /** The layer that waits for a message. */
  get destination(): LayerName | undefined {
    const { record } = this.#lease;
    return record.l1.move && dueMessage(record.l1.move, linkedGateway(record)?.move)?.to;
  }

  /** Finds out what the due message needs now, and has the status say so. */
  async look(): Promise<Delivery | undefined> {
    const { record, chain } = this.#lease;
    const [l1, gateway] = [record.l1, linkedGateway(record)];
    if (!l1.move || !gateway?.move) return undefined;
    // A node that lags lacks the message, and would be searched for it in vain.
    const headOf = (layer: LayerName): number => this.#networks[layer].view?.head.number ?? -1;
    if (headOf("l1") < l1.cursor.blockNumber || headOf("gateway") < gateway.cursor.blockNumber) return undefined;
    const delivery = await this.#tracker.look(l1.move, gateway.move);
    if (delivery && delivery.reason !== this.#seen?.delivery?.reason)
      chain.log(delivery.stalled ? "warn" : "debug", delivery.reason);
    this.#seen = { step: stepOf(record), delivery };
    this.turn = delivery?.call?.network.layer;
    await this.#publish();
    return delivery;
  }

  /** For a prover with no key, which has no job that would look. */
  watch(): void {
    const { signal, chain } = this.#lease;
    let [isLooking, views] = [false, ""];
    const lookAtNewViews = async (): Promise<void> => {
      const now = `${this.#networks.l1.view?.key} ${this.#networks.gateway.view?.key} ${stepOf(this.#lease.record)}`;
      if (isLooking || now === views || !this.isLive) return;
      isLooking = true;
      try {
        await this.look();
        views = now;
      } catch (error) {
        chain.log("debug", `The due message cannot be looked at: ${describe(error)}`, traceOf(error));
      } finally {
        isLooking = false;
      }
    };
    this.#networks.l1.onPoll(() => void lookAtNewViews(), signal);
  }

  noteMined(delivery: Delivery): void {
    this.#tracker.noteMined(delivery);
  }

  async hold(job: object, hold: Omit<MessageHold, "since">): Promise<void> {
    this.#holds.set(job, { ...hold, since: this.#holds.get(job)?.since ?? unixTime() });
    await this.#publish();
  }

  /** Within a database transaction, pass its record: it cannot wait for another. */
  async release(job: object, record?: ChainRecord): Promise<void> {
    this.#holds.delete(job);
    if (record) this.#store(record);
    else await this.#publish();
  }

  /** A reorg could undo the record's arrival, so its proofs stay until that is final. */
  #dropSpentProofs(): void {
    const { record, chain } = this.#lease;
    const { move, cursor } = record.l1;
    const finalized = this.#networks.l1.view?.finalized?.number ?? -1;
    const hasArrived = record.keptProofs && (move?.returned || move?.settling);
    this.#arrivedBy = hasArrived ? (this.#arrivedBy ?? cursor.blockNumber) : undefined;
    if (this.#arrivedBy === undefined || finalized < this.#arrivedBy) return;
    this.#arrivedBy = undefined;
    this.#keep(undefined).catch((error) => chain.log("debug", `Spent proofs stay: ${describe(error)}`, traceOf(error)));
  }

  async #keep(proofs: KeptProof[] | undefined): Promise<void> {
    await this.#lease.write(async ({ record }) => {
      record.keptProofs = proofs;
    });
  }

  #statusFor(record: ChainRecord): DeliveryStatus | undefined {
    const delivery = this.#seen?.step === stepOf(record) ? this.#seen.delivery : undefined;
    return statusOf(delivery, [...this.#holds.values()], unixTime());
  }

  #store(record: ChainRecord): void {
    const status = this.#statusFor(record);
    record.delivery = status && { epoch: record.l1.move?.epoch ?? 0, awaiting: progressOf(record).awaiting, status };
  }

  async #publish(): Promise<void> {
    const { record } = this.#lease;
    const status = this.#statusFor(record);
    // What is stored of an earlier step goes too, since a checkpoint's step comes round again.
    if (status ? isWorthStoring(status, deliveryOf(record), unixTime()) : record.delivery)
      await this.#lease.write(async (change) => this.#store(change.record));
  }
}

function stepOf(record: ChainRecord): string {
  return `${record.l1.move?.epoch} ${progressOf(record).awaiting} ${record.gateway?.move?.sentSize}`;
}
