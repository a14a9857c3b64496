// Plays a scenario on one inbox, and tries every shape of call in each of its states.
import { inspect } from "node:util";
import { calldata } from "./abi.ts";
import { checkSize } from "./checks/append.ts";
import { checkExecution, executeUpTo } from "./checks/execution.ts";
import { checkReport } from "./checks/report.ts";
import { type Contracts, send } from "./contracts.ts";
import { Given } from "./evm/terms.ts";
import { INBOXES, type InboxName, startQueue } from "./inboxes.ts";
import type { Queue } from "./queue.ts";
import type { Scenario } from "./scenarios.ts";
import { batchShapes, proofShapes, rangeShapes } from "./shapes.ts";
import { range, TrueTree } from "./true-tree.ts";

/** `checkSize` is tried on this many sizes below the queue's own, which is more than the ring holds. */
const SIZES_BACK = 300n;

/** Returns, for each shape that was tried, whether it is valid. Throws at the first fault, and says where it lies. */
export function checkScenario(contracts: Contracts, inbox: InboxName, scenario: Scenario): boolean[] {
  const { startIndex, imported, sizes, positions } = scenario;
  return within({ inbox, scenario: scenario.name }, () => {
    const [head = 0n] = positions;
    let queue = startQueue(inbox, contracts, { tree: new TrueTree(startIndex), size: imported, head });
    const verdicts = sizes.flatMap((size) =>
      within({ size }, () => {
        queue = INBOXES[inbox].grow(queue, size);
        for (const treeSize of range(size > SIZES_BACK ? size - SIZES_BACK : 0n, size + 2n)) checkSize(queue, treeSize);
        // One position beyond the tree stands for all.
        const near = positions.filter((_, i) => i === 0 || (positions[i - 1] as bigint) <= queue.size);
        return [...checkRanges(withParent(queue), near), ...checkReports(queue, near)];
      }),
    );
    return scenario.withBatchLists ? [...verdicts, ...checkBatchLists(queue)] : verdicts;
  });
}

function checkRanges(start: Queue, positions: bigint[]): boolean[] {
  let queue = start;
  const heads = positions.filter((position) => position <= start.size);
  return heads.flatMap((head) => {
    queue = within({ head }, () => executeUpTo(queue, head));
    const lengths = positions.filter((end) => end >= head).map((end) => end - head);
    const treeSizes = [...new Set([0n, ...positions])];
    const shapes = lengths.flatMap((items) => treeSizes.flatMap((treeSize) => rangeShapes(queue, items, treeSize)));
    return shapes.map((shape) => within({ head, ...shape }, () => checkExecution(queue, shape)));
  });
}

/** With a known parent, with an unknown one, and without a verifier. */
function checkBatchLists(start: Queue): boolean[] {
  const known = withParent(start);
  const trusting = { ...known, world: send(known.world, calldata("setVerifier", 0n)), hasVerifier: false };
  return [known, start, trusting].flatMap((queue) => {
    const state = { hasVerifier: queue.hasVerifier, hasParent: queue.parent !== undefined };
    return batchShapes(queue).map((shape) => within({ ...state, ...shape }, () => checkExecution(queue, shape)));
  });
}

function checkReports(queue: Queue, positions: bigint[]): boolean[] {
  const executed = queue.head > 0n ? [queue.head - 1n] : [];
  return [...executed, ...positions].flatMap((position) => {
    const proofs = [
      ...positions.flatMap((treeSize) => proofShapes(queue, position, 1n, treeSize)),
      ...[0n, 2n].flatMap((items) => proofShapes(queue, position, items, queue.size).slice(0, 1)),
    ];
    return proofs.map((proof) => within({ report: position, proof }, () => checkReport(queue, position, proof)));
  });
}

function withParent(queue: Queue): Queue {
  const parent = new Given("the stated commitment");
  return { ...queue, parent, world: send(queue.world, calldata("setLastBatchCommitment", queue.lastBatch, parent)) };
}

/** Adds `place` to the message of any error. */
function within<Result>(place: object, run: () => Result): Result {
  try {
    return run();
  } catch (error) {
    if (error instanceof Error)
      error.message += `\n  at ${inspect(place, { depth: null, breakLength: Infinity, compact: true })}`;
    throw error;
  }
}
