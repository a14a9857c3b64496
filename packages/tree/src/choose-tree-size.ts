import { parseInteger } from "./integers.ts";
import type { Integer } from "./types.ts";

/** The stock inbox knows the roots of this many recent sizes, and of every multiple of it. */
export const DEFAULT_WINDOW = 128;

export interface TreeSizeQuery {
  /** The end of the range to prove. */
  to: Integer;
  /** The contract's tail. */
  totalOperations: Integer;
  startIndex?: Integer;
  /** The size of the commitment that the contract started from. It knows no smaller size. */
  importedSize?: Integer;
  /** The contract knows this many recent sizes, and every multiple of it. */
  window?: Integer;
}

/**
 * The `treeSize` to prove a range against: the range's own end while the contract knows it, which is the cheapest,
 * else the next multiple of the window, which it knows for ever. So spam can outdate a proof once, never twice.
 *
 * @example
 * chooseTreeSize({ to: 10, totalOperations: 50 }); // 10
 * chooseTreeSize({ to: 10, totalOperations: 5000 }); // 128
 */
export function chooseTreeSize(query: TreeSizeQuery): number {
  const startIndex = parseInteger("startIndex", query?.startIndex ?? 0);
  const total = parseInteger("totalOperations", query?.totalOperations, startIndex);
  const size = total - startIndex;
  const to = parseInteger("to", query.to, 0, total, "the operations requested so far");
  const importedSize = parseInteger("importedSize", query.importedSize ?? 0, 0, size);
  const window = parseInteger("window", query.window ?? DEFAULT_WINDOW, 1);

  const smallest = Math.max(to - startIndex, importedSize);
  return size - smallest < window ? smallest : Math.ceil(smallest / window) * window;
}
