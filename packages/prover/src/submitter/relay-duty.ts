import type { Delivery } from "@priority-tree/protocol";
import type { Change } from "../chain/chain.ts";
import type { Intent, Mined, Slot } from "./duty.ts";
import { MessageDuty } from "./message-duty.ts";

/** Sends the calls on this layer that carry a message, whichever the messenger. */
export class RelayDuty extends MessageDuty {
  readonly kind = "relay";
  #planned: Delivery | undefined;

  async plan(): Promise<Intent | "idle" | "later"> {
    const { destination, turn } = this.carriage;
    if (!this.isLive || !destination) return this.rest("idle");
    if (destination !== this.layer && turn !== this.layer) return this.rest("later");
    const delivery = await this.carriage.look();
    if (delivery?.call?.network !== this.network) return this.rest("later");
    this.#planned = delivery;
    return this.tryCall(delivery.call);
  }

  override async settled(change: Change, slot: Slot, mined: Mined | undefined): Promise<void> {
    if (mined?.succeeded && !mined.attempt.cancels && this.#planned) this.carriage.noteMined(this.#planned);
    this.#planned = undefined;
    await super.settled(change, slot, mined);
  }
}
