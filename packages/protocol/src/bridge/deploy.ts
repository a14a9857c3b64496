// Deploys the bridge's two halves, which name each other.
import { l1BridgeAbi, l1BridgeBytecode, l2BridgeAbi, l2BridgeBytecode } from "@priority-tree/client";
import { type Network, optionName, ProverError } from "@priority-tree/rpc";
import { type Address, encodeDeployData, type Hex, isAddressEqual, keccak256 } from "viem";
import { isBuiltFrom } from "../audit/our-build.ts";
import { deployContract } from "../contracts/deploy.ts";
import { type Inbox, ifAnswered, readLatest } from "../contracts/open.ts";
import type { Sender } from "../contracts/sender.ts";
import { Leftovers, MOST_PAIRS, nextAddress } from "../moves/leftovers.ts";

export interface Bridge {
  l1Bridge: Address;
  l2Bridge: Address;
}

const l2CreationCode = (l1Bridge: Address): Hex =>
  encodeDeployData({ abi: l2BridgeAbi, bytecode: l2BridgeBytecode, args: [l1Bridge] });

/** The half on L1 that the contract at `address` names, if that contract is this package's half on L2. */
async function namedBy(l2: Network, address: Address): Promise<Address | undefined> {
  const [read, abi] = [readLatest({ network: l2, address }), l2BridgeAbi];
  const found = await ifAnswered(
    Promise.all([read({ abi, functionName: "l1Bridge" }), read({ abi, functionName: "twinImplementation" })]),
  );
  return found && (await isBuiltFrom(l2, address, l2CreationCode(found[0]), found[1])) ? found[0] : undefined;
}

async function l1CreationCode(inbox: Inbox, l2: Network, l2Bridge: Address): Promise<Hex> {
  const codeHash = keccak256((await l2.client.getCode({ address: l2Bridge })) ?? "0x");
  return encodeDeployData({ abi: l1BridgeAbi, bytecode: l1BridgeBytecode, args: [inbox.address, l2Bridge, codeHash] });
}

/** Whether the contract at `address` is a half on L1 that serves this inbox, and sends its deposits to `l2Bridge`. */
async function sendsTo(inbox: Inbox, address: Address, l2Bridge: Address): Promise<boolean> {
  const [read, abi] = [readLatest({ network: inbox.network, address }), l1BridgeAbi];
  const found = await ifAnswered(
    Promise.all([read({ abi, functionName: "inbox" }), read({ abi, functionName: "l2Bridge" })]),
  );
  return found !== undefined && isAddressEqual(found[0], inbox.address) && isAddressEqual(found[1], l2Bridge);
}

/** Funds could go in and never come out, unless L2 proves its accounts as Ethereum does. */
async function requireProvable({ client }: Network, address: Address): Promise<void> {
  const { number, stateRoot } = await client.getBlock();
  const proof = await ifAnswered(client.getProof({ address, storageKeys: [], blockNumber: number }));
  if (keccak256(proof?.accountProof[0] ?? "0x") === stateRoot) return;
  throw new ProverError(`The node gives no proof of ${address} from the state root of L2's block ${number}.`, {
    cure: `A claim needs one. Give ${optionName("l2RpcUrls")} a node that serves eth_getProof over Ethereum's tries.`,
  });
}

/**
 * L2's half comes first and names an address to come, so that the half which takes funds never stands without it. What
 * an earlier run left is taken up, a whole bridge too.
 */
export async function deployBridge(inbox: Inbox, l2: Network, sender: Sender): Promise<Bridge> {
  const l1 = inbox.network;
  const [onL1, onL2] = [new Leftovers(l1, sender.address), new Leftovers(l2, sender.address)];
  await Promise.all([onL1.awaitPooled(), onL2.awaitPooled()]);
  const bridgeAt = async (l2Bridge: Address): Promise<Bridge | undefined> => {
    const l1Bridge = await namedBy(l2, l2Bridge);
    const isPaired = l1Bridge && (await isBuiltFrom(l1, l1Bridge, await l1CreationCode(inbox, l2, l2Bridge)));
    return isPaired ? { l1Bridge, l2Bridge } : undefined;
  };

  // If L2 has rolled a half back, another at its address would lock the deposits of the half on L1 for good.
  const deployL2Half = async (next: Address): Promise<Address> => {
    const place = await nextAddress(l2, sender.address);
    const l1Bridge = (await onL1.recent((address) => sendsTo(inbox, address, place))) ?? next;
    return (await deployContract(l2, sender, "the bridge", l2CreationCode(l1Bridge))).address;
  };

  for (let tries = 0; tries < MOST_PAIRS; tries++) {
    const next = await nextAddress(l1, sender.address);
    const isOfUse = async (address: Address): Promise<boolean> =>
      (await namedBy(l2, address)) === next || (await bridgeAt(address)) !== undefined;
    const l2Bridge = (await onL2.recent(isOfUse)) ?? (await deployL2Half(next));
    const named = await namedBy(l2, l2Bridge);
    if (!named) {
      throw new ProverError(`The node of L2 does not show the bridge's code at ${l2Bridge}. Run this again.`, {
        temporary: true,
      });
    }
    if (named === (await nextAddress(l1, sender.address))) {
      await requireProvable(l2, l2Bridge);
      await deployContract(l1, sender, "the bridge", await l1CreationCode(inbox, l2, l2Bridge));
    }
    // L2 credits only the address that it names, so a half that landed at another must never be given out.
    const bridge = await bridgeAt(l2Bridge);
    if (bridge) return bridge;
  }
  throw new ProverError(`Other transactions of ${sender.address} took the bridge's address ${MOST_PAIRS} times.`, {
    cure: "Stop whatever else sends with this key on L1, and run this again.",
    temporary: true,
  });
}
