import { PriorityTree } from "../../../packages/tree/src/index.ts";
import { startStopwatch } from "../../support/stopwatch.ts";
import { leafPacks } from "../leaves.ts";

export interface Build {
  seconds: number;
  root: string;
}

/** Builds a tree pack by pack. With `executed`, each pack is trimmed as soon as it is in. */
export default function build({ count, executed }: { count: number; executed?: boolean }): Build {
  const elapsed = startStopwatch();
  const tree = new PriorityTree();
  for (const pack of leafPacks(count)) {
    tree.appendMany(pack);
    if (executed) tree.trim(tree.totalOperations);
  }
  const root = tree.root();
  return { seconds: elapsed(), root };
}
