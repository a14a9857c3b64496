import { priorityInboxAbi, priorityInboxBytecode } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Commitment } from "@priority-tree/tree";
import { type Address, encodeDeployData, getAddress, type Hex, zeroAddress } from "viem";
import { requireVerifierOfNewInbox } from "../procedures/verifier-check.ts";
import type { Sender } from "./sender.ts";

export const DEFAULT_EXPIRY_DAYS = 3;

export interface Deployed {
  address: Address;
  blockNumber: number;
}

export interface InboxConfig {
  l2ChainId: number;
  admin?: Address;
  executor?: Address;
  verifier?: Address;
  expirySeconds?: number;
  lastBatch?: number;
  commitment: Commitment;
}

export async function deployContract(network: Network, sender: Sender, what: string, data: Hex): Promise<Deployed> {
  const receipt = await sender.send({ network, purpose: `deploy ${what}`, data, value: 0n });
  return { address: getAddress(receipt.contractAddress as Address), blockNumber: Number(receipt.blockNumber) };
}

/** The deployer gets each role that is not given. */
export async function deployInbox(network: Network, sender: Sender, config: InboxConfig): Promise<Deployed> {
  const { admin = sender.address, executor = sender.address, verifier = zeroAddress, commitment } = config;
  if (verifier !== zeroAddress) await requireVerifierOfNewInbox(network, verifier, sender.address);
  const argument = {
    l2ChainId: BigInt(config.l2ChainId),
    admin,
    executor,
    verifier,
    expiryPeriod: config.expirySeconds ?? DEFAULT_EXPIRY_DAYS * 86_400,
    lastBatch: BigInt(config.lastBatch ?? 0),
    commitment: {
      startIndex: BigInt(commitment.startIndex),
      treeSize: BigInt(commitment.treeSize),
      firstUnexecuted: BigInt(commitment.firstUnexecuted),
      peaks: commitment.peaks,
    },
  };
  const data = encodeDeployData({ abi: priorityInboxAbi, bytecode: priorityInboxBytecode, args: [argument] });
  return deployContract(network, sender, "the inbox", data);
}
