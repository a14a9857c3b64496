import { priorityInboxAbi as abi } from "@priority-tree/client";
import { callTo } from "@priority-tree/protocol";
import type { Call, Request } from "@priority-tree/sender";
import { doubtOf, settlesOn } from "../decisions/progress.ts";
import type { ChainOptions } from "../options.ts";
import type { BatchStore } from "./batch-store.ts";
import type { Deliveries } from "./deliveries.ts";
import type { JobParts } from "./job.ts";
import { MessageJob } from "./message-job.ts";

/** Has L1 send today's peaks, but only when a waiting batch reaches past those already sent, and they would be carried. */
export class CheckpointJob extends MessageJob {
  readonly #call: Call;
  readonly #batches: BatchStore;

  constructor(
    parts: JobParts,
    deliveries: Deliveries,
    batches: BatchStore,
    { address, bridgeOptions = "0x", bridgeFee }: ChainOptions,
  ) {
    super("checkpoint", parts, deliveries);
    this.#batches = batches;
    this.#call = callTo({ abi, address, network: parts.network }, "checkpoint", [bridgeOptions], bridgeFee);
  }

  async plan(): Promise<Request | "idle" | "later"> {
    const { record } = this.lease;
    if (!this.isLive || doubtOf(record) || !settlesOn(record, "gateway")) return this.rest("idle");
    const nextOperation = await this.#batches.nextOperation();
    if (nextOperation <= record.origin.startIndex + (record.l1.move?.sentSize ?? 0)) return this.rest("idle");
    if (!this.deliveries.takesCheckpoint) return this.rest("later");
    return this.tryCall(this.#call);
  }
}
