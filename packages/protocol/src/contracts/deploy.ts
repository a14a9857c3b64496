import {
  erc1967ProxyAbi,
  erc1967ProxyBytecode,
  priorityInboxAbi,
  priorityInboxBytecode,
  priorityInboxImplementationAbi,
  priorityInboxImplementationBytecode,
} from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Commitment } from "@priority-tree/tree";
import { type Address, encodeDeployData, encodeFunctionData, getAddress, type Hex, zeroAddress } from "viem";
import { Leftovers } from "../moves/leftovers.ts";
import { requireVerifierOfNewInbox } from "../procedures/verifier-check.ts";
import { readBuild } from "../proxy/stock-build.ts";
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
  /** Behind a proxy, which the admin upgrades. */
  upgradeable?: boolean;
}

export async function deployContract(network: Network, sender: Sender, what: string, data: Hex): Promise<Deployed> {
  const receipt = await sender.send({ network, purpose: `deploy ${what}`, data, value: 0n });
  return { address: getAddress(receipt.contractAddress as Address), blockNumber: Number(receipt.blockNumber) };
}

/**
 * This package's implementation for a chain. It has no state and no roles, so one that the sender deployed lately
 * serves as well, unless it is `replaced`. That is how a run that was cut short goes on.
 */
export async function deployImplementation(
  network: Network,
  sender: Sender,
  { l2ChainId, expiryPeriod }: { l2ChainId: bigint; expiryPeriod: bigint | number },
  replaced?: Address,
): Promise<Address> {
  const abi = priorityInboxImplementationAbi;
  const leftovers = new Leftovers(network, sender.address);
  await leftovers.awaitPooled();
  const earlier = await leftovers.recent(async (address) => {
    if (address === replaced || (await readBuild(network, address)) !== "current") return false;
    const origin = await network.client.readContract({ abi, address, functionName: "origin" });
    return origin.l2ChainId === l2ChainId && origin.expiryPeriod === BigInt(expiryPeriod);
  });
  if (earlier) return earlier;
  const args = [l2ChainId, Number(expiryPeriod)] as const;
  const data = encodeDeployData({ abi, bytecode: priorityInboxImplementationBytecode, args });
  return (await deployContract(network, sender, "the implementation", data)).address;
}

/** The deployer gets each role that is not given. */
export async function deployInbox(network: Network, sender: Sender, config: InboxConfig): Promise<Deployed> {
  const { admin = sender.address, executor = sender.address, verifier = zeroAddress, commitment } = config;
  const checkVerifier = async (deployer?: Address): Promise<void> => {
    if (verifier !== zeroAddress) await requireVerifierOfNewInbox(network, verifier, deployer);
  };
  // A proxy's address is known only once its implementation stands.
  await checkVerifier(config.upgradeable ? undefined : sender.address);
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
  if (!config.upgradeable) {
    const data = encodeDeployData({ abi: priorityInboxAbi, bytecode: priorityInboxBytecode, args: [argument] });
    return deployContract(network, sender, "the inbox", data);
  }
  const implementation = await deployImplementation(network, sender, argument);
  await checkVerifier(sender.address);
  // The proxy is started by its own creation, so nobody can do it first.
  const setup = encodeFunctionData({
    abi: priorityInboxImplementationAbi,
    functionName: "initialize",
    args: [admin, executor, verifier, argument.lastBatch, argument.commitment],
  });
  const data = encodeDeployData({
    abi: erc1967ProxyAbi,
    bytecode: erc1967ProxyBytecode,
    args: [implementation, setup],
  });
  return deployContract(network, sender, "the inbox's proxy", data);
}
