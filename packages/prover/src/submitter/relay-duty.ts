import { deliveryOf, dueMessage, findSentBlock, type MessageEnd, type MoveState } from "@priority-tree/protocol";
import type { Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { linkedGateway } from "../decisions/progress.ts";
import type { LayerRecord } from "../decisions/records.ts";
import type { Intent, Mined, Slot } from "./duty.ts";
import { MessageDuty } from "./message-duty.ts";

/** A message that was delivered and changed nothing is not worth the gas of a second try for this many resend periods. */
const REDELIVER_AFTER = 5;

/**
 * Carries messages from the other layer to this duty's. The two contracts' state says which message is due and where
 * to look for it, so a prover with an empty database finds it as well as any other.
 */
export class RelayDuty extends MessageDuty {
  readonly kind = "relay";
  readonly #origin: Network;
  /** The message that we wait for to be final. Always taking the newest would let anyone stall us by sending more. */
  #awaited: { epoch: number; recorded: number; block: number } | undefined;
  #delivered: { block: number; until: number } | undefined;

  constructor(lease: Lease, network: Network, relayer: Address, origin: Network) {
    super(lease, network, relayer);
    this.#origin = origin;
  }

  async plan(): Promise<Intent | "idle" | "later"> {
    const { record, chain } = this.lease;
    const { move } = record.l1;
    const due = this.isLive && move ? dueMessage(move, linkedGateway(record)?.move) : undefined;
    if (!move || due?.to !== this.layer) {
      this.#awaited = undefined;
      return "idle";
    }
    const ends = { from: this.#endOn(this.#origin), to: this.#endOn(this.network) };
    const { view, layer } = this.#origin;
    // A node that lags lacks the message, and would be searched for it in vain.
    if (!view || view.head.number < (record[layer] as LayerRecord).cursor.blockNumber) return "later";
    if (this.#awaited?.epoch !== move.epoch || this.#awaited.recorded > due.block) {
      const found = await findSentBlock(ends.from, view, move.epoch, due.block);
      if (found === undefined) return "later";
      this.#awaited = { epoch: move.epoch, recorded: due.block, block: found };
    }
    const { block } = this.#awaited;
    if (block > view.carriedBlock) return "later";

    const isRepeat = this.#delivered?.block === block && performance.now() < this.#delivered.until;
    const call = isRepeat ? undefined : await deliveryOf({ ...ends, block: await view.block(block) });
    if (call) return this.tryCall(call);
    this.#awaited = undefined;
    chain.log("debug", `Block ${block} shows no new message for us to carry.`, { layer: this.layer });
    return "later";
  }

  async settled(_change: Change, _slot: Slot, mined: Mined | undefined): Promise<void> {
    const until = performance.now() + REDELIVER_AFTER * this.#origin.resendAfter;
    if (mined?.succeeded && this.#awaited) this.#delivered = { block: this.#awaited.block, until };
    this.#awaited = undefined;
  }

  #endOn(network: Network): MessageEnd {
    const { address, move } = this.lease.record[network.layer] as LayerRecord;
    return { network, inbox: address, messenger: (move as MoveState).link.messenger };
  }
}
