// `requestOperation` adds the true leaf, and each known size has its true peaks and root.
import { bytes, calldata, encode, list } from "../abi.ts";
import { demand, demandView, INBOX, transact, USER, view } from "../contracts.ts";
import { toWords, WORD } from "../evm/bytes.ts";
import { explore } from "../evm/paths.ts";
import { allIdentical } from "../evm/terms.ts";
import { Transaction } from "../evm/transaction.ts";
import { hasPeaks, type Queue } from "../queue.ts";
import { operationWith, REQUEST } from "../true-tree.ts";

/** Requests the next operation, whose data may be anything. */
export function append(queue: Queue): Queue {
  const { world, tree, size } = queue;
  const [[fee] = []] = explore((path) =>
    view(new Transaction(world, path, USER), "quote", REQUEST.gasLimit, BigInt(WORD)),
  );
  demand(typeof fee === "bigint", "quote gives no number.");
  const input = calldata("requestOperation", REQUEST.target, REQUEST.gasLimit, REQUEST.tip, bytes([tree.data(size)]));
  const { succeeded, output, transaction } = transact(world, { from: USER, to: INBOX, input, value: fee });

  const [index, leaf] = [tree.startIndex + size, tree.leaf(size)];
  demand(succeeded && allIdentical(toWords(output), [index, leaf]), `Request ${index} does not return its leaf.`);
  const logged = transaction.logs.flatMap(({ topics, data }) => [...topics.slice(1), ...toWords(data)]);
  const event = [index, ...encode([leaf, operationWith(tree.data(size))])];
  demand(allIdentical(logged, event), `Request ${index} does not log its operation.`);
  demandView(transaction, [index + 1n], "totalOperations");
  demandView(transaction, [tree.startIndex + queue.head], "firstUnexecuted");

  const subtreeEnds = new Set(queue.subtreeEnds).add(size + 1n);
  const grown = { ...queue, world: transaction.commit(), size: size + 1n, subtreeEnds };
  // The newest size, the oldest in the window, and the one that has just left it.
  for (const age of [0n, queue.window - 1n, queue.window]) if (age <= grown.size) checkSize(grown, grown.size - age);
  return grown;
}

export function checkSize(queue: Queue, treeSize: bigint): void {
  const isKnown = hasPeaks(queue, treeSize);
  explore((path) => {
    const transaction = new Transaction(queue.world, path, USER);
    demandView(transaction, [isKnown ? 1n : 0n], "isKnownSize", treeSize);
    demandView(transaction, isKnown ? encode([list(queue.tree.peaks(treeSize))]) : undefined, "peaksAt", treeSize);
    demandView(transaction, isKnown ? [queue.tree.root(treeSize)] : undefined, "rootAt", treeSize);
  });
}
