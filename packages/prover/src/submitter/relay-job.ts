import type { Delivery } from "@priority-tree/protocol";
import type { PendingTransaction, Receipt, Request } from "@priority-tree/sender";
import type { Change } from "../chain/chain.ts";
import type { Carriage } from "./carriage.ts";
import type { JobParts } from "./job.ts";
import { MessageJob } from "./message-job.ts";

/** Sends the calls on this layer that carry a message, whichever the messenger. */
export class RelayJob extends MessageJob {
  #planned: Delivery | undefined;

  constructor(parts: JobParts, carriage: Carriage) {
    super("relay", parts, carriage);
  }

  async plan(): Promise<Request | "idle" | "later"> {
    const { destination, turn } = this.carriage;
    if (!this.isLive || !destination) return this.rest("idle");
    if (destination !== this.layer && turn !== this.layer) return this.rest("later");
    const delivery = await this.carriage.look();
    if (delivery?.call?.network !== this.network) return this.rest("later");
    this.#planned = delivery;
    return this.tryCall(delivery.call);
  }

  override async settled(change: Change, transaction: PendingTransaction, receipt: Receipt | undefined): Promise<void> {
    if (receipt?.succeeded && !receipt.attempt.cancels && this.#planned) this.carriage.noteMined(this.#planned);
    this.#planned = undefined;
    await super.settled(change, transaction, receipt);
  }
}
