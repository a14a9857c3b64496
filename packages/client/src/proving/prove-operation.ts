// One operation's proof, from the peaks that the inbox stores and the few leaves between them.
import { chooseTreeSize, DEFAULT_WINDOW, PriorityTree, type Proof } from "@priority-tree/tree";
import { type Address, type Client, concat, type Hex, keccak256, zeroHash } from "viem";
import { readContract } from "viem/actions";
import { EscapeError, requireRequested } from "../escape-error.ts";
import { priorityInboxAbi as abi } from "../generated/abis.ts";
import type { Operation, RequestedOperation } from "../operation.ts";
import { InboxLogs, readInboxFacts } from "./inbox-logs.ts";

export interface ProveOperationParameters {
  /** The inbox on L1. */
  inbox: Address;
  index: number | bigint;
  /** The size to prove against, such as a Gateway's. By default the smallest that L1 knows. */
  treeSize?: number | bigint;
  /** Where the search for logs starts. The block of the request saves the most calls; a wrong one only costs more. */
  fromBlock?: number | bigint;
}

export interface ProvenOperation {
  operation: Operation;
  /** Of `[index, index + 1)`, with full paths. */
  proof: Proof;
}

/**
 * Proves one operation with nothing but a node of L1. It reads at most 128 logs, and against a `treeSize` of your own
 * 128 more for each level of the tree.
 *
 * @throws EscapeError if there is no such operation, it is older than the inbox, or the node lacks its logs.
 */
export async function proveOperation(client: Client, parameters: ProveOperationParameters): Promise<ProvenOperation> {
  const logs = new InboxLogs(client, await readInboxFacts(client, parameters.inbox));
  const { startIndex, importedSize, totalOperations } = logs.inbox;
  const index = requireRequested(parameters.index, totalOperations);
  const position = index - startIndex;
  if (position < importedSize) {
    const first = startIndex + importedSize;
    throw new EscapeError("older_than_inbox", `Operation ${index} is older than this inbox, whose first is ${first}.`);
  }
  const treeSize = Number(parameters.treeSize ?? chooseTreeSize({ ...logs.inbox, to: index + 1 }));
  const size = totalOperations - startIndex;
  if (!(Number.isInteger(treeSize) && treeSize > position && treeSize <= size)) {
    throw new RangeError(
      `treeSize must be from ${position + 1} to ${size} for operation ${index}, and is ${treeSize}.`,
    );
  }

  const ownSize = Math.min(treeSize, (Math.floor(position / DEFAULT_WINDOW) + 1) * DEFAULT_WINDOW);
  const { operation, proof: own } = await proveNearby(logs, position, ownSize, parameters.fromBlock);
  const lastLeaves = new Map<number, Proof>();
  const proveLastOf = async (end: number): Promise<Proof> => {
    if (!lastLeaves.has(end))
      lastLeaves.set(end, end === ownSize ? own : (await proveNearby(logs, end - 1, end)).proof);
    return lastLeaves.get(end) as Proof;
  };

  const proof: Proof = { treeSize, leftPath: [], rightPath: [], itemHashes: own.itemHashes };
  for (let level = 0, width = 1; width < treeSize; level++, width *= 2) {
    const node = Math.floor(position / width);
    // The leaves under the sibling on the right. If there are none, it is padding, which the last leaf has there too.
    const [from, to] = [(node + 1) * width, Math.min((node + 2) * width, treeSize)];
    let right: Hex | undefined;
    if (node % 2 === 1) right = zeroHash;
    else if (to <= ownSize) right = own.rightPath[level];
    else if (from >= to) right = (await proveLastOf(to)).rightPath[level];
    else right = ancestorOf(await proveLastOf(to), to - 1, level);
    proof.leftPath.push(own.leftPath[level] ?? zeroHash);
    proof.rightPath.push(right as Hex);
  }
  return { operation, proof };
}

/**
 * Proves a leaf against a size in the same window. The tree is rebuilt from the nearest size below that the inbox knows
 * to the nearest above, whose root confirms the node's logs.
 */
async function proveNearby(
  logs: InboxLogs,
  position: number,
  treeSize: number,
  near?: number | bigint,
): Promise<ProvenOperation> {
  const { address, blockNumber, startIndex, importedSize, importedPeaks, totalOperations } = logs.inbox;
  const isRecent = totalOperations - startIndex - position < DEFAULT_WINDOW;
  const below = isRecent ? position : Math.max(importedSize, position - (position % DEFAULT_WINDOW));
  const above = chooseTreeSize({ ...logs.inbox, to: startIndex + treeSize });
  const inbox = { address, abi, blockNumber };
  const [peaks, root, requested] = await Promise.all([
    below === importedSize
      ? importedPeaks
      : readContract(logs.client, { ...inbox, functionName: "peaksAt", args: [BigInt(below)] }),
    readContract(logs.client, { ...inbox, functionName: "rootAt", args: [BigInt(above)] }),
    logs.read(startIndex + below, startIndex + above, near),
  ]);
  const tree = PriorityTree.fromPeaks({ treeSize: below, peaks });
  for (const { hash } of requested) tree.append(hash);
  if (tree.root() !== root) {
    const range = `[${startIndex + below}, ${startIndex + above})`;
    throw new EscapeError("logs_missing", `The node's logs of operations ${range} do not lead to the inbox's root.`);
  }
  const { operation } = requested[position - below] as RequestedOperation;
  return { operation, proof: tree.prove(position, position + 1, treeSize) };
}

/** The node that lies `height` levels above the proof's one leaf. */
function ancestorOf({ itemHashes, leftPath, rightPath }: Proof, position: number, height: number): Hex {
  let node = itemHashes[0] as Hex;
  for (let level = 0; level < height; level++) {
    const isRight = Math.floor(position / 2 ** level) % 2 === 1;
    node = keccak256(concat((isRight ? [leftPath[level], node] : [node, rightPath[level]]) as Hex[]));
  }
  return node;
}
