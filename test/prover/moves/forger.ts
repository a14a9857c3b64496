// A relayer whose key was stolen, and an executor that goes along with it.
import { relayedMessengerAbi } from "@priority-tree/client";
import { PriorityTree, rollingHash, shortenProof } from "@priority-tree/tree";
import { encodeAbiParameters, keccak256, parseAbiParameters, zeroHash } from "viem";
import { executor } from "../../support/rollup.ts";
import { relayer } from "./support.ts";

export const FALSE_LEAF = keccak256("0xbad0");

const PAYLOAD = parseAbiParameters("(uint256, uint256, address, uint256, address), bytes");
const ENTRY = parseAbiParameters("(uint64, uint64, (uint64, uint64, uint64, bytes32[])), bytes32");

export const hashesOf = (operations) => operations.map(({ hash }) => hash);

function treeOf(leaves) {
  const tree = new PriorityTree();
  for (const leaf of leaves) tree.append(leaf);
  return tree;
}

/** Delivers an entry or a checkpoint with these leaves, whatever L1 has sent. */
export async function deliver(
  { rollup, gateway },
  leaves,
  { epoch = 1, firstUnexecuted = 0, lastBatch = 0, parent } = {},
) {
  const commitment = [0, leaves.length, firstUnexecuted, treeOf(leaves).peaksAt(leaves.length)];
  const route = [rollup.l2ChainId, rollup.node.chainId, rollup.address, gateway.node.chainId, gateway.address];
  const values = [[epoch, lastBatch, commitment], ...(parent ? [parent] : [])];
  const payload = encodeAbiParameters(PAYLOAD, [route, encodeAbiParameters(ENTRY.slice(0, values.length), values)]);
  const messenger = gateway.node.contract(relayedMessengerAbi, (await gateway.read("status")).link.messenger);
  const args = [rollup.node.chainId, rollup.address, gateway.address, payload];
  await messenger.write("relay", args, { from: relayer.address });
}

/** Executes the next batch on the Gateway, up to index `to` of a tree that was delivered. */
export async function execute({ gateway }, leaves, to = leaves.length) {
  const { firstUnexecuted, lastBatch } = await gateway.read("status");
  const from = Number(firstUnexecuted);
  const proof = shortenProof(treeOf(leaves).prove(from, to), from, 0);
  const priorityOperationsHash = rollingHash(proof.itemHashes);
  const batch = { number: lastBatch + 1n, operationCount: to - from, priorityOperationsHash, commitment: zeroHash };
  await gateway.write("executeBatches", [[batch], proof], { from: executor.address });
}
