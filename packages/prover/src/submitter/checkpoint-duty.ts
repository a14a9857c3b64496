import { priorityInboxAbi as abi } from "@priority-tree/client";
import { callTo } from "@priority-tree/protocol";
import type { Call, Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import { readTip } from "../chain/batch-queue.ts";
import type { Lease } from "../chain/lease.ts";
import { doubtOf, settlesOn } from "../decisions/progress.ts";
import type { ChainOptions } from "../options.ts";
import type { Carriage } from "./carriage.ts";
import type { Intent } from "./duty.ts";
import { MessageDuty } from "./message-duty.ts";

/** Has L1 send today's peaks, but only when a waiting batch reaches past those already sent, and they would be carried. */
export class CheckpointDuty extends MessageDuty {
  readonly kind = "checkpoint";
  readonly #call: Call;

  constructor(
    lease: Lease,
    network: Network,
    relayer: Address,
    carriage: Carriage,
    { address, bridgeOptions = "0x", bridgeFee }: ChainOptions,
  ) {
    super(lease, network, relayer, carriage);
    this.#call = callTo({ abi, address, network }, "checkpoint", [bridgeOptions], bridgeFee);
  }

  async plan(): Promise<Intent | "idle" | "later"> {
    const { chain, record } = this.lease;
    if (!this.isLive || doubtOf(record) || !settlesOn(record, "gateway")) return this.rest("idle");
    const { nextOperation } = await chain.peek(readTip);
    if (nextOperation <= record.origin.startIndex + (record.l1.move?.sentSize ?? 0)) return this.rest("idle");
    if (!this.carriage.takesCheckpoint) return this.rest("later");
    return this.tryCall(this.#call);
  }
}
