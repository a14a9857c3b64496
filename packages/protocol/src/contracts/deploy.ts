import {
  erc1967ProxyAbi,
  erc1967ProxyBytecode,
  priorityInboxAbi,
  priorityInboxBytecode,
  priorityInboxImplementationAbi,
  priorityInboxImplementationBytecode,
} from "@priority-tree/client";
import { logsBackwards, type Network } from "@priority-tree/rpc";
import type { Commitment } from "@priority-tree/tree";
import { type Address, encodeDeployData, encodeFunctionData, getAddress, type Hex, zeroAddress } from "viem";
import { Leftovers } from "../moves/leftovers.ts";
import { requireVerifierOfNewInbox } from "../procedures/verifier-check.ts";
import { readProxySlots } from "../proxy/slots.ts";
import { readBuild } from "../proxy/stock-build.ts";
import type { Sender } from "./sender.ts";

export const DEFAULT_EXPIRY_DAYS = 3;

export interface Deployed {
  address: Address;
  blockNumber: number;
  /** An earlier run deployed it. */
  isLeftover?: boolean;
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

/** What an implementation has in its code. */
interface ImplementationConfig {
  l2ChainId: bigint;
  expiryPeriod: bigint | number;
}

function readOrigin({ client }: Network, address: Address) {
  return client.readContract({ abi: priorityInboxAbi, address, functionName: "origin" });
}

async function isImplementationFor(network: Network, address: Address, config: ImplementationConfig): Promise<boolean> {
  if ((await readBuild(network, address)) !== "current") return false;
  const { l2ChainId, expiryPeriod } = await readOrigin(network, address);
  return l2ChainId === config.l2ChainId && expiryPeriod === BigInt(config.expiryPeriod);
}

/**
 * This package's implementation for a chain. It has no state and no roles, so one that the sender deployed lately
 * serves as well, unless it is `replaced`. That is how a run that was cut short goes on.
 */
export async function deployImplementation(
  network: Network,
  sender: Sender,
  config: ImplementationConfig,
  replaced?: Address,
): Promise<Address> {
  const abi = priorityInboxImplementationAbi;
  const leftovers = new Leftovers(network, sender.address);
  await leftovers.awaitPooled();
  const earlier = await leftovers.recent(
    async (address) => address !== replaced && isImplementationFor(network, address, config),
  );
  if (earlier) return earlier;
  const args = [config.l2ChainId, Number(config.expiryPeriod)] as const;
  const data = encodeDeployData({ abi, bytecode: priorityInboxImplementationBytecode, args });
  return (await deployContract(network, sender, "the implementation", data)).address;
}

function proxyCreationCode(implementation: Address, setup: Hex): Hex {
  return encodeDeployData({ abi: erc1967ProxyAbi, bytecode: erc1967ProxyBytecode, args: [implementation, setup] });
}

/** The proxy of a run that ended after sending it: the deployer's last work, with these settings, and never used. */
async function findUnusedProxy(
  network: Network,
  deployer: Address,
  config: ImplementationConfig,
  setup: Hex,
): Promise<Deployed | undefined> {
  const { client, rpc } = network;
  const blockOf = async (proxy: Address): Promise<number> => Number((await readOrigin(network, proxy)).deploymentBlock);
  const leftovers = new Leftovers(network, deployer);
  await leftovers.awaitPooled();
  const address = await leftovers.last(async (proxy) => {
    const { implementation } = await readProxySlots(network, proxy);
    if (!implementation || !(await isImplementationFor(network, implementation, config))) return false;
    // Every use leaves a log, so the newest must be from the creation that we would send.
    const filter = { address: [proxy.toLowerCase() as Address], topics: [] };
    const head = Number(await client.getBlockNumber({ cacheTime: 0 }));
    const { value: newest } = await logsBackwards(rpc, filter, await blockOf(proxy), head).next();
    const transaction = newest && (await client.getTransaction({ hash: newest.transactionHash }));
    return transaction?.input === proxyCreationCode(implementation, setup).toLowerCase();
  });
  return address && { address, blockNumber: await blockOf(address), isLeftover: true };
}

/** The deployer gets each role that is not given. */
export async function deployInbox(network: Network, sender: Sender, config: InboxConfig): Promise<Deployed> {
  const { admin = sender.address, executor = sender.address, verifier = zeroAddress, commitment } = config;
  const checkVerifier = async (deployer?: Address): Promise<void> => {
    if (verifier !== zeroAddress) await requireVerifierOfNewInbox(network, verifier, deployer);
  };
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
    await checkVerifier(sender.address);
    const data = encodeDeployData({ abi: priorityInboxAbi, bytecode: priorityInboxBytecode, args: [argument] });
    return deployContract(network, sender, "the inbox", data);
  }
  // The proxy is started by its own creation, so nobody can do it first.
  const setup = encodeFunctionData({
    abi: priorityInboxImplementationAbi,
    functionName: "initialize",
    args: [admin, executor, verifier, argument.lastBatch, argument.commitment],
  });
  const unused = await findUnusedProxy(network, sender.address, argument, setup);
  if (unused) return unused;
  // A proxy's address is known only once its implementation stands.
  await checkVerifier();
  const implementation = await deployImplementation(network, sender, argument);
  await checkVerifier(sender.address);
  return deployContract(network, sender, "the inbox's proxy", proxyCreationCode(implementation, setup));
}
