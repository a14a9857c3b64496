import { type LayerName, type Network, unixTime, type View } from "@priority-tree/rpc";
import type { MoveState } from "../contracts/status.ts";
import { type Delivery, deliveryAt } from "./delivery.ts";
import type { Crossing, DeliveryAction } from "./message.ts";
import { planDelivery } from "./planner.ts";
import { dueMessage } from "./position.ts";
import { memoryProofStore, type ProofStore } from "./proven/kept-proofs.ts";
import { findEarliestSent, findSentBlock, type SentBlock } from "./sent-blocks.ts";

/** Calls that were mined and did not bring the message are not worth the gas of more for this many resend periods. */
const TRY_AGAIN_AFTER = 5;
/** A delivery takes two calls before its relay at most, unless a reorg or a node's pruning spoils one. */
const MOST_ANCHOR_CALLS = 4;
/** A wait that no block will soon end is looked at after this many polls, since each look costs calls. */
export const POLLS_PER_LOOK = 30;
const LONG_WAIT_SECONDS = 3600;

const BY_BRIDGE: DeliveryAction = {
  waitingFor: "bridge",
  reason: "The messenger is not ours, so its bridge carries the message.",
};
const NO_EFFECT: DeliveryAction = {
  waitingFor: "relay",
  reason: "Our calls were mined and the message has not arrived, so the next try waits.",
};

interface Awaited extends SentBlock {
  /** The epoch and the direction. */
  trip: string;
  recorded: number;
  wasNewest: boolean;
  anchorCalls: number;
  /** The last look, if it stands until this time. */
  rest?: { action: DeliveryAction; until: number };
}

/** The two directions between inboxes that name each other. */
export function crossingsOf(
  networks: Record<LayerName, Network>,
  l1: MoveState,
  gateway: MoveState,
): Record<LayerName, Crossing> {
  const here = { network: networks.l1, inbox: gateway.link.inbox, messenger: l1.link.messenger };
  const there = { network: networks.gateway, inbox: l1.link.inbox, messenger: gateway.link.messenger };
  return { l1: { from: there, to: here }, gateway: { from: here, to: there } };
}

/**
 * Follows the message that a layer waits for. The two contracts' state says which is due and where to look for it, so
 * a new tracker finds it as well as any other.
 *
 * Anyone can send a message again, so waiting for the newest would let anyone stall us. A tracker starts with the
 * earliest that will do, and keeps to each message until it has arrived. Only then does it take the newest.
 */
export class MessageTracker {
  readonly #networks: Record<LayerName, Network>;
  readonly #leastSize: number;
  readonly #proofs: ProofStore;
  #awaited: Awaited | undefined;
  #lastTrip: string | undefined;
  #spent: { trip: string; block: number; until: number } | undefined;

  /** A checkpoint of fewer than `leastSize` leaves is passed over, if L1 has sent a larger one. */
  constructor(networks: Record<LayerName, Network>, { leastSize = 0, proofs = memoryProofStore() } = {}) {
    this.#networks = networks;
    this.#leastSize = leastSize;
    this.#proofs = proofs;
  }

  /** Undefined if no message is due, or the node does not show it yet. */
  async look(l1: MoveState, gateway: MoveState): Promise<Delivery | undefined> {
    const due = dueMessage(l1, gateway);
    if (!due) {
      this.#awaited = undefined;
      return undefined;
    }
    const crossing = crossingsOf(this.#networks, l1, gateway)[due.to];
    const { view, layer } = crossing.from.network;
    if (!view || !crossing.to.network.view) return undefined;
    const before = this.#awaited;
    const awaited = await this.#choose(crossing, view, { l1, gateway, recorded: due.block });
    if (!awaited) return undefined;

    const block = await view.block(awaited.number);
    const isFinal = block.number <= view.carriedBlock;
    let action = this.#standingAction(awaited, isFinal);
    if (!action) {
      action = await planDelivery({ ...crossing, block }, this.#proofs);
      // A reorg may have moved the message, and an earlier block may lack one where the newest has it.
      if (!action && (awaited === before || !awaited.wasNewest)) {
        this.#awaited = undefined;
        return this.look(l1, gateway);
      }
      action ??= BY_BRIDGE;
      const isLong = !isFinal || action === BY_BRIDGE || action.stalled || (action.takes ?? 0) > LONG_WAIT_SECONDS;
      const until = performance.now() + POLLS_PER_LOOK * crossing.from.network.pollInterval;
      awaited.rest = isLong ? { action, until } : undefined;
    }
    const unsettled = isFinal ? undefined : { reachedAt: view.finalized?.timestamp, stalled: view.finalityStalled };
    const departure = { layer, block: block.number, sentAt: block.timestamp, headTime: view.head.timestamp, unsettled };
    return deliveryAt(action, departure, unixTime());
  }

  /** The tree size in the message that is awaited, once its block is final. */
  get finalSize(): number | undefined {
    const awaited = this.#awaited;
    return awaited && awaited.number <= (this.#networks.l1.view?.carriedBlock ?? -1) ? awaited.size : undefined;
  }

  /** To be told when the call of a delivery has succeeded. */
  noteMined({ waitingFor }: Delivery): void {
    const awaited = this.#awaited;
    if (!awaited || (waitingFor !== "relay" && ++awaited.anchorCalls < MOST_ANCHOR_CALLS)) return;
    const until = performance.now() + TRY_AGAIN_AFTER * this.#networks.l1.resendAfter;
    this.#spent = { trip: awaited.trip, block: awaited.number, until };
    this.#awaited = undefined;
  }

  /** What holds without asking a node. A call is never kept, since it may be outdated by the time it is due. */
  #standingAction({ trip, number, rest }: Awaited, isFinal: boolean): DeliveryAction | undefined {
    const [spent, now] = [this.#spent, performance.now()];
    if (spent?.trip === trip && spent.block === number && now < spent.until) return NO_EFFECT;
    return rest && now < rest.until && !(isFinal && rest.action.call) ? rest.action : undefined;
  }

  async #choose(
    { from }: Crossing,
    view: View,
    { l1, gateway, recorded }: { l1: MoveState; gateway: MoveState; recorded: number },
  ): Promise<Awaited | undefined> {
    const trip = `${l1.epoch} ${l1.link.inbox} ${from.network.layer}`;
    const isCheckpoint = from.network.layer === "l1" && gateway.epoch === l1.epoch;
    const neededSize = isCheckpoint ? gateway.sentSize + 1 : 0;
    const old = this.#awaited;
    const isReorged = old && (old.recorded > recorded || old.number > view.head.number);
    if (old?.trip === trip && old.size >= neededSize && !isReorged) return old;

    const number = await findSentBlock(from, view, l1.epoch, recorded);
    if (number === undefined) return undefined;
    const newest = { number, size: l1.sentSize };
    const leastSize = Math.max(neededSize, this.#leastSize);
    const sent = this.#lastTrip === trip ? newest : await findEarliestSent(from, l1.epoch, newest, leastSize);
    this.#lastTrip = trip;
    this.#awaited = { ...sent, trip, recorded, wasNewest: sent.number === number, anchorCalls: 0 };
    return this.#awaited;
  }
}
