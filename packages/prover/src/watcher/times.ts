// When each operation was requested, and when each batch executed.
import type { View } from "@priority-tree/rpc";
import type { NewOperation } from "../store/run.ts";
import type { Fold } from "./fold.ts";

/** Old blocks' times are not worth a call each. */
const TIMED_BLOCKS = 16;

/** Not every node puts a block's time in its logs. */
export async function addTimes(view: View, fold: Fold): Promise<void> {
  const untimed = [...fold.executions, ...fold.rangeless, ...fold.operations].filter((item) => !item.timestamp);
  const blocks = [...new Set(untimed.map((item) => item.blockNumber as number))]
    .sort((a, b) => b - a)
    .slice(0, TIMED_BLOCKS);
  const times = new Map(
    await Promise.all(blocks.map(async (block) => [block, (await view.block(block)).timestamp] as const)),
  );
  for (const item of untimed) item.timestamp = times.get(item.blockNumber as number) ?? item.timestamp;
}

/**
 * An operation's time is worked out from its expiry, by a period that an upgrade can change. The error is the same for
 * all operations between two upgrades, so it is measured at both ends, and a stretch whose ends differ is halved. So is one
 * whose times fall, since an upgrade may have been undone within it.
 */
export async function correctTimes(view: Pick<View, "block">, operations: NewOperation[]): Promise<void> {
  const times = new Map<number, Promise<number>>();
  const errorAt = async (position: number): Promise<number> => {
    const { blockNumber, timestamp } = operations[position] as Required<NewOperation>;
    const time = times.get(blockNumber) ?? view.block(blockNumber).then((block) => block.timestamp);
    times.set(blockNumber, time);
    return timestamp - (await time);
  };
  const correct = async (from: number, to: number): Promise<void> => {
    const [first, last] = await Promise.all([errorAt(from), errorAt(to - 1)]);
    const stretch = operations.slice(from, to);
    const falls = stretch.some(({ timestamp = 0 }, at) => timestamp < (stretch[at - 1]?.timestamp ?? 0));
    if (first === last && !falls) {
      for (const operation of stretch) (operation.timestamp as number) -= first;
      return;
    }
    const middle = Math.floor((from + to) / 2);
    await correct(from, middle);
    await correct(middle, to);
  };
  if (operations.length > 0) await correct(0, operations.length);
}
