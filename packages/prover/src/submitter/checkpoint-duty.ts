import { priorityInboxAbi as abi } from "@priority-tree/client";
import { encodeFunctionData } from "viem";
import { readTip } from "../chain/batch-queue.ts";
import { settlesOn } from "../chain/progress.ts";
import type { Intent } from "./duty.ts";
import { MessageDuty } from "./message-duty.ts";
import { GAS_FOR_NEW_PEAKS } from "./simulate.ts";

/** Has L1 send today's peaks, but only when a waiting batch reaches past those already sent. */
export class CheckpointDuty extends MessageDuty {
  readonly kind = "checkpoint";

  async plan(): Promise<Intent | "idle" | "later"> {
    const { chain, record } = this.lease;
    if (!this.isLive || !settlesOn(record, "gateway")) return "idle";
    const { nextOperation } = await chain.peek(readTip);
    if (nextOperation <= record.origin.startIndex + (record.l1.move?.sentSize ?? 0)) return "idle";
    const { bridgeOptions = "0x", bridgeFee = 0n } = chain.options;
    const data = encodeFunctionData({ abi, functionName: "checkpoint", args: [bridgeOptions] });
    return this.tryCall({ to: record.l1.address, data, value: bridgeFee }, abi, GAS_FOR_NEW_PEAKS);
  }
}
