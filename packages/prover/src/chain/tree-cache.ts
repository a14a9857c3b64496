import { ProverError } from "@priority-tree/rpc";
import type { PriorityTree } from "@priority-tree/tree";
import { LRUCache } from "lru-cache";
import { trimPoint } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import type { Scope } from "../store/tables.ts";
import { extendTree, loadTree } from "../store/tree-store.ts";

/**
 * The chains' trees, bounded in bytes. A tree is compared with the stored root each time it is taken, so whatever a
 * failed step or another prover did, the caller gets the tree of the record that it passed. An evicted tree lives
 * on in the task that holds it.
 */
export class TreeCache {
  readonly #trees: LRUCache<number, PriorityTree>;
  /** The last tree that was too large for the cache. Reloading it for every task would cost more than it saves. */
  #oversized: { chain: number; tree: PriorityTree } | undefined;

  constructor(maxBytes: number) {
    this.#trees = new LRUCache({ maxSize: maxBytes });
  }

  get byteLength(): number {
    return this.#trees.calculatedSize + (this.#oversized?.tree.byteLength ?? 0);
  }

  /** Only inside the chain's task. */
  async take(scope: Scope, record: ChainRecord): Promise<PriorityTree> {
    const [from, to] = [trimPoint(record), record.l1.cursor.totalOperations];
    let tree = this.#oversized?.chain === scope.chain ? this.#oversized.tree : this.#trees.get(scope.chain);
    if (tree && tree.firstRetained <= from && tree.totalOperations >= from) {
      if (tree.totalOperations > to) tree.truncate(to);
      await extendTree(scope, tree, from, to);
    } else tree = undefined;

    if (tree?.root() !== record.root) {
      this.forget(scope.chain);
      tree = await loadTree(scope, record.origin.startIndex, from, to);
      if (tree.root() !== record.root) {
        throw new ProverError(
          `The database is corrupt: chain ${scope.chain}'s leaves do not give its root. Restore it, or start a new one.`,
        );
      }
    }
    this.keep(scope.chain, tree);
    return tree;
  }

  /** Counts the tree at its present size. */
  keep(chain: number, tree: PriorityTree): void {
    this.forget(chain);
    if (tree.byteLength > this.#trees.maxSize) this.#oversized = { chain, tree };
    else this.#trees.set(chain, tree, { size: Math.max(1, tree.byteLength) });
  }

  forget(chain: number): void {
    this.#trees.delete(chain);
    if (this.#oversized?.chain === chain) this.#oversized = undefined;
  }
}
