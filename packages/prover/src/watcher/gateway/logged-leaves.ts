import { corroborated, type RawLog, type View } from "@priority-tree/rpc";
import { DEFAULT_WINDOW, PriorityTree, rollingHash } from "@priority-tree/tree";
import type { Hex } from "viem";
import { inboxAdapter, OPERATION } from "../../adapters/inbox.ts";
import type { ChainRecord } from "../../decisions/records.ts";
import type { Range } from "../../store/tables.ts";
import { Mismatch } from "../faults.ts";
import { locate } from "../locate.ts";
import { LogPager } from "../log-pager.ts";
import { filterOf, type Source } from "../source.ts";

/** Over a gap of more leaves than this, it is quicker to start again from the contract's peaks. */
const LONGEST_SKIP = 2048;

const indexIn = (log: Pick<RawLog, "topics">): number => Number(log.topics[1]);
const hashIn = (log: Pick<RawLog, "data">): Hex => log.data.slice(0, 66) as Hex;

/** A root vouches for each hash, so the operations themselves are not decoded. */
const hashesOnly = {
  ...inboxAdapter,
  topics: [OPERATION],
  decodeLog: (log) => ({ type: "operation", index: indexIn(log), hash: hashIn(log) }),
} satisfies Source["adapter"];

/**
 * L1's leaves, from a node's logs, for those who have no store. Ask in ascending order: only a page is kept in memory,
 * and a backlog that nobody asks about is never read. Each page is compared with the contract's root.
 */
export class LoggedLeaves {
  readonly #source: Source;
  readonly #origin: ChainRecord["origin"];
  readonly #view: View;
  readonly #size: number;
  readonly #pager: LogPager;
  /** The roots of the sizes that will be asked for, noted as the leaves pass. */
  readonly #roots: Map<number, Hex | undefined>;
  #tree: PriorityTree | undefined;
  #nextBlock = 0;
  /** The tree's leaves up to this size are under a root of the contract. */
  #checkedSize = 0;

  constructor(
    source: Pick<Source, "network" | "address"> & { origin: ChainRecord["origin"] },
    view: View,
    totalOperations: number,
    sizes: number[],
  ) {
    this.#source = { ...source, adapter: hashesOnly };
    this.#origin = source.origin;
    this.#view = view;
    this.#size = totalOperations - source.origin.startIndex;
    this.#pager = new LogPager(source.network.rpc);
    this.#roots = new Map(sizes.map((size) => [size, undefined]));
  }

  async rootAt(treeSize: number): Promise<Hex> {
    return this.#roots.get(treeSize) ?? (await this.#cover(treeSize, treeSize)).rootAt(treeSize);
  }

  /** Undefined for operations that were imported, and so have no logs. */
  async rollingHashOf({ from, to }: Range): Promise<Hex | undefined> {
    const { startIndex, treeSize } = this.#origin;
    if (from === to) return rollingHash([]);
    if (from < startIndex + treeSize) return undefined;
    return rollingHash((await this.#cover(from - startIndex, to - startIndex)).prove(from, to).itemHashes);
  }

  /** A tree that holds the leaves from size `first` to size `end`. */
  async #cover(first: number, end: number): Promise<PriorityTree> {
    const { startIndex } = this.#origin;
    let tree = this.#tree;
    if (!tree || startIndex + first < tree.firstRetained || first > tree.size + LONGEST_SKIP)
      tree = await this.#startBefore(first);
    while (this.#checkedSize < end) {
      tree.trim(startIndex + Math.min(first, this.#checkedSize));
      await this.#readPage(tree);
    }
    return tree;
  }

  async #startBefore(size: number): Promise<PriorityTree> {
    const { network, address } = this.#source;
    const origin = this.#origin;
    const treeSize = Math.max(this.#knownUpTo(size), origin.treeSize);
    const readPeaks = async () => (await inboxAdapter.readPeaksAt?.(this.#view.read(address), treeSize)) ?? [];
    const peaks = treeSize === origin.treeSize ? origin.peaks : await corroborated(network.rpc, readPeaks);
    this.#tree = PriorityTree.fromPeaks({ startIndex: origin.startIndex, treeSize, peaks });
    this.#nextBlock = -1;
    this.#checkedSize = treeSize;
    return this.#tree;
  }

  async #readPage(tree: PriorityTree): Promise<void> {
    const last = this.#view.head.number;
    if (this.#nextBlock < 0) this.#nextBlock = await locate(this.#source, this.#pager, tree.totalOperations, 0, last);
    const missing = (): Mismatch => new Mismatch("operations", `L1's logs lack operation ${tree.totalOperations}`);
    if (this.#nextBlock > last) throw missing();
    const page = await this.#pager.read(filterOf(this.#source), this.#nextBlock, last);
    this.#nextBlock = page.last + 1;
    for (const log of page.logs.toSorted((a, b) => indexIn(a) - indexIn(b))) {
      if (indexIn(log) > tree.totalOperations) throw missing();
      if (indexIn(log) === tree.totalOperations) tree.append(hashIn(log));
    }
    await this.#vouchFor(tree);
  }

  async #vouchFor(tree: PriorityTree): Promise<void> {
    const size = this.#knownUpTo(Math.min(tree.size, this.#size));
    if (size <= this.#checkedSize) return;
    const root = await inboxAdapter.readRootAt?.(this.#view.read(this.#source.address), size);
    if (root !== tree.rootAt(size))
      throw new Mismatch("conflict", `L1's logs do not give the contract's root for a tree of ${size} operations`);
    for (let passed = this.#checkedSize; passed <= size; passed++)
      if (this.#roots.has(passed)) this.#roots.set(passed, tree.rootAt(passed));
    this.#checkedSize = size;
  }

  /** The largest size up to this one whose peaks the contract still has. */
  #knownUpTo(size: number): number {
    return this.#size - size < DEFAULT_WINDOW ? size : size - (size % DEFAULT_WINDOW);
  }
}
