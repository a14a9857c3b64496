// The calls that are tried on a queue, valid and not.
import type { ExecutionShape } from "./checks/execution.ts";
import { isValidProof, type ProofShape, type Queue, shortestProof } from "./queue.ts";
import { bitLength, range } from "./true-tree.ts";

const MAX_BATCHES = 3;
const MAX_BATCH_LENGTH = 2n;

/** First with full paths. If those pass, then with the shortest paths, and with each of them one entry too short. */
export function proofShapes(queue: Queue, from: bigint, items: bigint, treeSize: bigint): ProofShape[] {
  if (items === 0n) {
    const bare = { treeSize, left: 0n, right: 0n, items };
    return [bare, { ...bare, left: 1n }, { ...bare, right: 1n }];
  }
  const full = { treeSize, left: bitLength(treeSize), right: bitLength(treeSize), items };
  const shortest = shortestProof(from, items, treeSize);
  if (!shortest || !isValidProof(queue, from, full)) return [full];
  const tooShort = [
    { ...shortest, left: shortest.left - 1n },
    { ...shortest, right: shortest.right - 1n },
  ];
  return [full, shortest, ...tooShort.filter(({ left, right }) => left >= 0n && right >= 0n)];
}

/** A range with each shape of proof, as one batch of `executeBatches` and as two batches of `proveAndExecute`. */
export function rangeShapes(queue: Queue, items: bigint, treeSize: bigint): ExecutionShape[] {
  const halves = numbered(queue, [items / 2n, items - items / 2n]);
  return proofShapes(queue, queue.head, items, treeSize).flatMap((proof) => [
    { batches: numbered(queue, [items]), proof },
    { batches: halves, proof, entries: [false, true] },
  ]);
}

/**
 * Every list of a few short batches, for both functions and with every choice of empty validity proofs; and each with
 * a wrong number, an item too many or too few, and a validity proof too many or too few.
 */
export function batchShapes(queue: Queue): ExecutionShape[] {
  const lengths = Array.from({ length: MAX_BATCHES + 1 }, (_, length) => length);
  return lengths.flatMap((length) =>
    listsOf(range(0n, MAX_BATCH_LENGTH + 1n), length).flatMap((counts) => {
      const batches = numbered(queue, counts);
      const total = counts.reduce((sum, count) => sum + count, 0n);
      const proofFor = (items: bigint): ProofShape =>
        proofShapes(queue, queue.head, items, items === 0n ? 0n : queue.size)[0] as ProofShape;
      const proof = proofFor(total);
      const filled = batches.map(() => true);

      const wrong = [
        ...(total > 0n ? [total - 1n, total + 1n] : [1n]).map((items) => ({ batches, proof: proofFor(items) })),
        ...batches.flatMap((batch, i) =>
          [-1n, 1n].map((error) => ({ batches: batches.with(i, { ...batch, number: batch.number + error }), proof })),
        ),
      ];
      const entryLists = [...listsOf([true, false], length), filled.slice(1), [...filled, true]];
      return [
        { batches, proof },
        ...entryLists.map((entries) => ({ batches, proof, entries })),
        ...wrong.flatMap((shape) => [shape, { ...shape, entries: filled }]),
      ];
    }),
  );
}

function numbered(queue: Queue, counts: bigint[]): ExecutionShape["batches"] {
  return counts.map((count, i) => ({ number: queue.lastBatch + BigInt(i + 1), count }));
}

/** Every list of `length` of these values. */
function listsOf<Item>(values: Item[], length: number): Item[][] {
  return length === 0 ? [[]] : listsOf(values, length - 1).flatMap((start) => values.map((value) => [...start, value]));
}
