// Finds a bridge's contracts from one address, and checks that the clients are of their chains.
import type { Address, Client } from "viem";
import { getChainId, readContract } from "viem/actions";
import { isNodeFailure } from "../escape/node-failure.ts";
import { l1BridgeAbi, l2BridgeAbi, priorityInboxAbi } from "../generated/abis.ts";
import { BridgeError } from "./bridge-error.ts";

/** Each can be spread into a read or a write. */
export interface BridgeContracts {
  l1Bridge: { address: Address; abi: typeof l1BridgeAbi };
  l2Bridge: { address: Address; abi: typeof l2BridgeAbi };
  inbox: { address: Address; abi: typeof priorityInboxAbi };
}

export type Halves = Omit<BridgeContracts, "inbox">;

const notAHalf = (address: Address, layer: "L1" | "L2") => (error: unknown) => {
  if (isNodeFailure(error)) throw error;
  const cure = `This action takes a client of ${layer}, and the bridge's address there.`;
  throw new BridgeError("not_a_bridge", `${address} is no ${layer}Bridge on this client's chain. ${cure}`);
};

/** `client` and `address` are of L1. */
export async function readBridge(client: Client, address: Address, l2?: Client): Promise<BridgeContracts> {
  const l1Bridge = { address, abi: l1BridgeAbi };
  const [inboxAddress, l2Address] = await Promise.all([
    readContract(client, { ...l1Bridge, functionName: "inbox" }),
    readContract(client, { ...l1Bridge, functionName: "l2Bridge" }),
  ]).catch(notAHalf(address, "L1"));
  const inbox = { address: inboxAddress, abi: priorityInboxAbi };
  if (l2) {
    const [asked, served] = await Promise.all([
      getChainId(l2),
      readContract(client, { ...inbox, functionName: "l2ChainId" }),
    ]);
    if (BigInt(asked) !== served)
      throw new BridgeError("wrong_chain", `l2 is a client of chain ${asked}, but the bridge serves ${served}.`);
  }
  return { l1Bridge, l2Bridge: { address: l2Address, abi: l2BridgeAbi }, inbox };
}

/** A call to an address without code would succeed, and withdraw nothing. */
export async function readHalvesOnL2(l2: Client, address: Address): Promise<Halves> {
  const l2Bridge = { address, abi: l2BridgeAbi };
  const l1Address = await readContract(l2, { ...l2Bridge, functionName: "l1Bridge" }).catch(notAHalf(address, "L2"));
  return { l1Bridge: { address: l1Address, abi: l1BridgeAbi }, l2Bridge };
}

/** A URL's path, query and credentials may hold a key, so only its host is shown. */
export function nameOfNode({ transport }: Client): string {
  return transport.url ? `The node of L2 at ${new URL(transport.url).host}` : "The node of L2";
}
