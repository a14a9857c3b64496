import { openGateway, openInbox, readStanding, type Standing } from "@priority-tree/protocol";
import type { Address } from "viem";
import { connect } from "../nodes.ts";

export interface ContractStatus extends Standing {
  l2ChainId: number;
  l1ChainId: number;
  address: Address;
  startIndex: number;
  /** From when a forced resume is allowed, if one is announced. */
  forcedResumeAt?: number;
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
    inbox.read.forcedResumeAt(),
    inbox.read.status(),
  ]);
  const gateway =
    gatewayUrls && !settling ? await openGateway(inbox, await connect("gateway", gatewayUrls)) : undefined;
  return {
    l2ChainId: Number(l2ChainId),
    l1ChainId: inbox.network.chainId,
    address,
    startIndex: Number(startIndex),
    ...(await readStanding(inbox, gateway)),
    forcedResumeAt: Number(forcedResumeAt) || undefined,
  };
}
