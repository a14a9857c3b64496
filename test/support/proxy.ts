// Inboxes behind proxies, and implementations to upgrade them to.
import {
  erc1967ProxyAbi,
  erc1967ProxyBytecode,
  priorityInboxImplementationAbi,
  priorityInboxImplementationBytecode,
} from "@priority-tree/client";
import { IMPLEMENTATION_SLOT } from "@priority-tree/protocol";
import { encodeFunctionData, getAddress, slice } from "viem";
import { deployRollup } from "./rollup.ts";

export const STOCK = { abi: priorityInboxImplementationAbi, bytecode: priorityInboxImplementationBytecode };

export async function implementationOf(node, address) {
  return getAddress(slice(await node.client.getStorageAt({ address, slot: IMPLEMENTATION_SLOT }), -20));
}

/** A rollup behind a new proxy, which calls the implementation's `initialize` with `args`. */
export async function deployBehindProxy(node, { abi, address }, args) {
  const setup = encodeFunctionData({ abi, functionName: "initialize", args });
  const proxy = await node.deploy({ abi: erc1967ProxyAbi, bytecode: erc1967ProxyBytecode }, address, setup);
  return deployRollup(node, { at: proxy.address });
}
