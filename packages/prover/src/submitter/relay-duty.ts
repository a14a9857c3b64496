import { gatewayInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { decodeEventLog, encodeFunctionData, type Hex, pad } from "viem";
import { type MoveState, topicOf } from "../adapters/inbox.ts";
import type { Change } from "../chain/chain.ts";
import { hostingGateway, isAway } from "../chain/progress.ts";
import { getLogs } from "../rpc/logs.ts";
import type { Network } from "../rpc/network.ts";
import { OWN_ERRORS } from "../rpc/revert.ts";
import type { View } from "../rpc/view.ts";
import type { Layer } from "../store/chain-record.ts";
import type { Intent, Mined, Slot } from "./duty.ts";
import { MessageDuty } from "./message-duty.ts";

const MESSAGE_SENT = topicOf(relayedMessengerAbi, "MessageSent");

/**
 * Carries messages to this duty's layer, for the relayed messenger. What is due follows from the two contracts'
 * state, which names the block of the message, so a prover with an empty database finds it as well as any other.
 */
export class RelayDuty extends MessageDuty {
  readonly kind = "relay";
  /** The message that we wait for to be final. Always taking the newest would let anyone stall us by sending more. */
  #awaited: { epoch: number; block: number } | undefined;
  /** A message that was delivered and changed nothing is not worth the gas of a second try soon. */
  #delivered: { block: number; until: number } | undefined;

  async plan(): Promise<Intent | "idle" | "later"> {
    const { record, chain } = this.lease;
    const { l1, gateway } = record;
    const gatewayView = chain.networks.gateway?.view;
    if (!this.isLive || !isAway(record) || !l1.move || l1.move.returned || !gateway?.move || !gatewayView)
      return "idle";

    const newest = await this.#newestDue(l1.move, gateway, gatewayView);
    if (newest === "idle" || newest === "later") {
      this.#awaited = undefined;
      return newest;
    }
    const { epoch } = l1.move;
    if (this.#awaited?.epoch !== epoch || this.#awaited.block > newest) this.#awaited = { epoch, block: newest };
    const { block } = this.#awaited;
    if (this.#delivered?.block === block && Date.now() < this.#delivered.until) {
      this.#awaited = undefined;
      return "later";
    }

    const [from, to] = this.layer === "gateway" ? [l1, gateway] : [gateway, l1];
    const payload = await this.#readFinalMessage(from, to, block);
    if (!payload || !to.move) return "later";
    const data = encodeFunctionData({
      abi: relayedMessengerAbi,
      functionName: "relay",
      args: [BigInt(from.chainId), from.address, to.address, payload],
    });
    return this.tryCall({ to: to.move.link.messenger, data, value: 0n }, OWN_ERRORS);
  }

  async settled(_change: Change, _slot: Slot, mined: Mined | undefined): Promise<void> {
    if (mined?.succeeded && this.#awaited) {
      this.#delivered = { block: this.#awaited.block, until: Date.now() + 5 * this.#source.resendAfter };
    }
    this.#awaited = undefined;
  }

  get #source(): Network {
    return this.lease.chain.networks[this.layer === "l1" ? "gateway" : "l1"] as Network;
  }

  /** The source block of the newest message that this layer lacks. */
  async #newestDue(move: MoveState, gateway: Layer, view: View): Promise<number | "idle" | "later"> {
    const hosting = hostingGateway(this.lease.record)?.move;
    if (hosting?.settling)
      return this.layer === "gateway" && hosting.sentSize < move.sentSize ? move.lastSentBlock : "idle";
    // Closing an epoch that never arrived leaves the Gateway's status as it was, so this has to be polled.
    const { closed, sentBlock } = await view.read(gateway.address)({
      abi: gatewayInboxAbi,
      functionName: "recordOf",
      args: [BigInt(move.epoch)],
    });
    if (this.layer === "l1") return closed ? Number(sentBlock) : "later";
    return closed ? "idle" : move.lastSentBlock;
  }

  async #readFinalMessage(from: Layer, to: Layer, block: number): Promise<Hex | undefined> {
    const { view, rpc, development } = this.#source;
    if (!view || !from.move || block > ((development ? view.head : view.finalized)?.number ?? -1)) return undefined;
    const filter = {
      address: [from.move.link.messenger],
      topics: [MESSAGE_SENT, null, pad(from.address), pad(to.address)],
    };
    const [logs, { hash }] = await Promise.all([getLogs(rpc, filter, block, block), view.block(block)]);
    const log = logs
      .filter(({ blockHash }) => blockHash === hash)
      .sort((a, b) => Number(b.logIndex) - Number(a.logIndex))[0];
    if (!log) {
      // A reorg moved it, the node dropped it, or a native bridge carries it.
      this.#awaited = undefined;
      this.lease.chain.log("debug", `Block ${block} shows no message for us to carry.`, { layer: this.layer });
      return undefined;
    }
    const topics = log.topics as [Hex, ...Hex[]];
    return decodeEventLog({ abi: relayedMessengerAbi, eventName: "MessageSent", data: log.data, topics }).args.payload;
  }
}
