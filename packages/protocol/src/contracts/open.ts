import { gatewayInboxAbi, priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import type { Network, Read } from "@priority-tree/rpc";
import { hasContract, isOutage, LAYERS, optionName, ProverError, rpcErrorIn } from "@priority-tree/rpc";
import {
  type Abi,
  type Address,
  type GetContractReturnType,
  getAddress,
  getContract,
  type PublicClient,
  zeroAddress,
} from "viem";

export type Contract<A extends Abi> = GetContractReturnType<A, PublicClient> & { network: Network };
export type Inbox = Contract<typeof priorityInboxAbi>;
export type GatewayInbox = Contract<typeof gatewayInboxAbi>;
export type Messenger = Contract<typeof relayedMessengerAbi>;

function contractAt<A extends Abi>(network: Network, abi: A, address: Address): Contract<A> {
  const contract = getContract({ abi, address: getAddress(address), client: network.client });
  return Object.assign(contract, { network }) as unknown as Contract<A>;
}

/** Reads at the node's newest block. */
export function readLatest({ network, address }: { network: Network; address: Address }): Read {
  return ((call) => network.client.readContract({ ...call, address } as never)) as Read;
}

/** Reads any contract of the network, at the node's newest block. */
export function readerOf(network: Network): (address: Address) => Read {
  return (address) => readLatest({ network, address });
}

/** Undefined if the read fails. A node that is down says nothing about the contract, so that still throws. */
export async function ifAnswered<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (isOutage(error)) throw error;
    return undefined;
  }
}

async function answers(read: Promise<unknown>): Promise<boolean> {
  return (await ifAnswered(read)) !== undefined;
}

/** Undefined if the contract reverts, as one does that lacks the function. Any trouble of the node still throws. */
export async function unlessMissing<T>(read: Promise<T>): Promise<T | undefined> {
  try {
    return await read;
  } catch (error) {
    if (rpcErrorIn(error)?.refusal === "reverted") return undefined;
    throw error;
  }
}

/** An heir of `PriorityInboxBase` has no functions for moving. */
export async function requireMoves(inbox: Inbox): Promise<void> {
  if ((await unlessMissing(inbox.read.FORCED_RESUME_DELAY())) !== undefined) return;
  throw new ProverError(`The inbox ${inbox.address} inherits PriorityInboxBase, which cannot move to a Gateway.`, {
    cure: "Upgrade it to an implementation that inherits PriorityInboxUpgradeable.",
  });
}

export async function requireCode(network: Network, address: Address, what: string): Promise<void> {
  if (await hasContract(network, address)) return;
  throw new ProverError(
    `There is no contract at ${getAddress(address)} on chain ${network.chainId}. ` +
      `Check ${what}, and that ${optionName(LAYERS[network.layer].option)} is a node of the right chain.`,
  );
}

export async function openInbox(network: Network, address: Address): Promise<Inbox> {
  await requireCode(network, address, optionName("address"));
  const inbox = contractAt(network, priorityInboxAbi, address);
  if (await answers(Promise.all([inbox.read.status(), inbox.read.feeParameters()]))) return inbox;
  throw new ProverError(
    `The contract at ${inbox.address} is not an L1 inbox. Give the address that "priority-tree deploy" printed.`,
  );
}

/** The Gateway's inbox, after checking that the two contracts name each other. Otherwise, what is wrong. */
export async function findGateway(inbox: Inbox, network: Network): Promise<GatewayInbox | string> {
  const { link } = await inbox.read.status();
  if (link.inbox === zeroAddress) return `The inbox has no Gateway yet. Run "priority-tree gateway deploy" first.`;
  if (link.chainId !== BigInt(network.chainId)) {
    return `The inbox's Gateway is chain ${link.chainId}, but ${optionName(LAYERS[network.layer].option)} is a node of chain ${network.chainId}. Give a node of the Gateway.`;
  }
  const gateway = contractAt(network, gatewayInboxAbi, link.inbox);
  const cure = `Check ${optionName(LAYERS[network.layer].option)}, or run "priority-tree gateway deploy" to link a new one.`;
  if (!(await answers(gateway.read.recordOf([0n]))))
    return `There is no Gateway inbox at ${link.inbox} on that node. ${cure}`;
  const [{ link: back }, theirs, ours] = await Promise.all([
    gateway.read.status(),
    gateway.read.l2ChainId(),
    inbox.read.l2ChainId(),
  ]);
  if (back.chainId === BigInt(inbox.network.chainId) && back.inbox === inbox.address && theirs === ours) return gateway;
  return `The Gateway's inbox ${gateway.address} serves L2 chain ${theirs} of ${back.inbox} on chain ${back.chainId}, not this inbox. ${cure}`;
}

export async function openGateway(inbox: Inbox, network: Network): Promise<GatewayInbox> {
  const found = await findGateway(inbox, network);
  if (typeof found !== "string") return found;
  await requireMoves(inbox);
  throw new ProverError(found);
}

/** The inbox's messenger on its own chain, if that is a relayed one. */
export async function findRelayedMessenger(inbox: Inbox | GatewayInbox): Promise<Messenger | undefined> {
  const { link } = await inbox.read.status();
  const messenger = contractAt(inbox.network, relayedMessengerAbi, link.messenger);
  return (await answers(messenger.read.RELAYER_ROLE())) ? messenger : undefined;
}

export async function openMessenger(inbox: Inbox | GatewayInbox): Promise<Messenger> {
  const messenger = await findRelayedMessenger(inbox);
  if (messenger) return messenger;
  throw new ProverError(
    `${inbox.address} uses no relayed messenger, so there is no relayer role. See "gateway deploy".`,
  );
}

export interface Administered {
  network: Network;
  address: Address;
  read: { defaultAdmin: () => Promise<Address> };
}
