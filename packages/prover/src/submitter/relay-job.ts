import type { Delivery } from "@priority-tree/protocol";
import type { PendingTransaction, Receipt, Request } from "@priority-tree/sender";
import type { Change } from "../chain/chain.ts";
import type { Deliveries } from "./deliveries.ts";
import type { JobParts } from "./job.ts";
import { MessageJob } from "./message-job.ts";

/** Sends the calls on this layer that carry a message, whichever the messenger. */
export class RelayJob extends MessageJob {
  #planned: Delivery | undefined;

  constructor(parts: JobParts, deliveries: Deliveries) {
    super("relay", parts, deliveries);
  }

  async plan(): Promise<Request | "idle" | "later"> {
    const { destination, turn } = this.deliveries;
    if (!this.isLive || !destination) return this.rest("idle");
    if (destination !== this.layer && turn !== this.layer) return this.rest("later");
    const delivery = await this.deliveries.look();
    if (delivery?.call?.network !== this.network) return this.rest("later");
    this.#planned = delivery;
    return this.tryCall(delivery.call);
  }

  override async settled(change: Change, transaction: PendingTransaction, receipt: Receipt | undefined): Promise<void> {
    if (receipt?.succeeded && !receipt.attempt.cancels && this.#planned) this.deliveries.noteMined(this.#planned);
    this.#planned = undefined;
    await super.settled(change, transaction, receipt);
  }
}
