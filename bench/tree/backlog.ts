import { PriorityTree } from "../../packages/tree/src/index.ts";
import { leafArray, leafPacks } from "./leaves.ts";

const BATCH = 7;
const BLOCKS = 40;
const CYCLES_PER_BLOCK = 512;

/** Microseconds a call. */
export interface CallTimes {
  prove: number;
  append: number;
  root: number;
  trim: number;
}

/** Mean times over a block of cycles, in each of which as many operations arrive as are executed. */
function measureBlock(tree: PriorityTree, batch: Buffer[]): CallTimes {
  const times: CallTimes = { prove: 0, append: 0, root: 0, trim: 0 };
  const time = (call: keyof CallTimes, callsPerCycle: number, work: () => unknown): void => {
    const startedAt = performance.now();
    work();
    times[call] += ((performance.now() - startedAt) * 1000) / (callsPerCycle * CYCLES_PER_BLOCK);
  };
  const appendBatch = (): void => {
    for (const leaf of batch) tree.append(leaf);
  };
  const trimBatch = (): void => tree.trim(tree.firstRetained + BATCH);

  // The proof and the root each come at a new size, so neither profits from what the other has hashed.
  const reads = {
    prove: () => tree.prove(tree.firstRetained, tree.firstRetained + BATCH),
    root: () => tree.root(),
  };
  for (let cycle = 0; cycle < CYCLES_PER_BLOCK; cycle++) {
    for (const read of ["prove", "root"] as const) {
      time(read, 1, reads[read]);
      time("append", 2 * BATCH, appendBatch);
      time("trim", 2, trimBatch);
    }
  }
  return times;
}

/** Times each call on a tree of `count` leaves that always has `pending` pending. Gives the best block's mean. */
export default function measure({ count, pending }: { count: number; pending: number }): CallTimes {
  const tree = new PriorityTree();
  for (const pack of leafPacks(count)) {
    tree.appendMany(pack);
    tree.trim(Math.min(tree.totalOperations, count - pending));
  }
  const batch = leafArray(BATCH);
  const blocks = Array.from({ length: BLOCKS }, () => measureBlock(tree, batch));
  const best = (call: keyof CallTimes): number => Math.min(...blocks.map((block) => block[call]));
  return { prove: best("prove"), append: best("append"), root: best("root"), trim: best("trim") };
}
