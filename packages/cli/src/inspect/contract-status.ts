import type { DeliveryStatus } from "@priority-tree/client";
import {
  openGateway,
  openInbox,
  readDeliveryStatus,
  readLastCommitment,
  readStanding,
  type Standing,
  unlessMissing,
} from "@priority-tree/protocol";
import type { GatewayTruth } from "@priority-tree/prover";
import type { Address, Hex } from "viem";
import { connect } from "../nodes.ts";
import { readTruth } from "./gateway-truth.ts";

export interface ContractStatus extends Standing {
  l2ChainId: number;
  l1ChainId: number;
  address: Address;
  startIndex: number;
  delivery?: DeliveryStatus;
  /** From when a forced resume is allowed, if one is announced. */
  forcedResumeAt?: number;
  /** Of the layer that settles, and null if that does not know it. Absent during a move, and for release 1. */
  lastBatchCommitment?: Hex | null;
  /** The Gateway contradicts L1, and the counters are those that L1 confirms; or it cannot be checked. */
  problem?: GatewayTruth["problem"];
}

/** A chain's status from the contracts alone, under the names that the prover gives it. */
export async function contractStatus(
  address: Address,
  rpcUrls: string[],
  gatewayUrls?: string[],
): Promise<ContractStatus> {
  const inbox = await openInbox(await connect("l1", rpcUrls), address);
  const [l2ChainId, startIndex, forcedResumeAt, { settling }] = await Promise.all([
    inbox.read.l2ChainId(),
    inbox.read.startIndex(),
    unlessMissing(inbox.read.forcedResumeAt()),
    inbox.read.status(),
  ]);
  const gateway =
    gatewayUrls && !settling ? await openGateway(inbox, await connect("gateway", gatewayUrls)) : undefined;
  const standing = await readStanding(inbox, gateway);
  const { problem, vouched } = gateway ? await readTruth(inbox, gateway) : {};
  const settler = standing.settlement === "gateway" ? gateway : settling ? inbox : undefined;
  return {
    l2ChainId: Number(l2ChainId),
    l1ChainId: inbox.network.chainId,
    address,
    startIndex: Number(startIndex),
    ...standing,
    delivery: gateway && standing.awaiting && (await readDeliveryStatus(inbox, gateway)),
    ...(problem && { ...vouched, problem }),
    lastBatchCommitment: settler && !problem ? await readLastCommitment(settler) : undefined,
    forcedResumeAt: Number(forcedResumeAt) || undefined,
  };
}
