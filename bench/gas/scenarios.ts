import { type Hex, PriorityTree } from "@priority-tree/tree";
import type { Contract } from "ethers";
import { chooseTreeSize } from "../../packages/tree/src/choose-tree-size.ts";
import type { Chain } from "./chain.ts";
import { type Contender, commitmentAt, hashOf } from "./contenders.ts";

/** Gas by the name of the scenario. */
export type Figures = Record<string, number>;

/** The leaves behind the figures in the snapshots. */
export const SIZE = 3_200_000;

const FILL_CHUNK = 500;

export async function mean(runs: number, measure: () => Promise<number>): Promise<number> {
  let total = 0;
  for (let run = 0; run < runs; run++) total += await measure();
  return Math.round(total / runs);
}

/** A deployed queue, and the tree that a prover would keep beside it. Gas is given less the chain's base cost. */
class Queue {
  readonly #chain: Chain;
  readonly #contender: Contender;
  readonly #contract: Contract;
  readonly #tree: PriorityTree;
  readonly #start: number;
  readonly #hashes: Hex[] = [];
  #executed = 0;

  constructor(chain: Chain, contender: Contender, contract: Contract, size: number) {
    this.#chain = chain;
    this.#contender = contender;
    this.#contract = contract;
    this.#tree = PriorityTree.fromPeaks(commitmentAt(size));
    this.#start = size;
  }

  static async deploy(chain: Chain, contender: Contender, size: number): Promise<Queue> {
    const contract = await chain.deploy(contender.contract, contender.start(size));
    return new Queue(chain, contender, contract, size);
  }

  append(): Promise<number> {
    return this.#send("append", [this.#nextHash()]);
  }

  async fill(count: number): Promise<void> {
    for (let left = count; left > 0; left -= FILL_CHUNK) {
      await this.#send("fill", [Array.from({ length: Math.min(left, FILL_CHUNK) }, () => this.#nextHash())]);
    }
  }

  /** Both trees prove against the size that our prover would choose. */
  execute(count: number): Promise<number> {
    const from = this.#start + this.#executed;
    const to = from + count;
    const proof = this.#tree.prove(from, to, chooseTreeSize({ to, totalOperations: this.#tree.size }));
    this.#executed += count;
    return this.#send("execute", this.#contender.execution(proof, from, this.#hashes.slice(0, this.#executed)));
  }

  #nextHash(): Hex {
    const hash = hashOf(this.#tree.size);
    this.#tree.append(hash);
    this.#hashes.push(hash);
    return hash;
  }

  async #send(method: string, args: unknown[]): Promise<number> {
    return (await this.#chain.send(this.#contract, method, args)) - this.#chain.baseGas;
  }
}

/** Every scenario, for a queue that starts with `size` operations behind it. */
export async function measureQueue(chain: Chain, contender: Contender, size: number): Promise<Figures> {
  const queue = await Queue.deploy(chain, contender, size);
  const figures: Figures = {};
  figures["Append, first 256"] = await mean(256, () => queue.append());
  figures["Append, mean of 256"] = await mean(256, () => queue.append());

  // Ours is dearest where it completes the nearest power of two, and Era's tree one later, where it grows a level.
  const edge = await Queue.deploy(chain, contender, 2 ** Math.round(Math.log2(size)) - 1);
  figures["Append, worst"] = Math.max(await edge.append(), await edge.append());

  await queue.execute(512);
  figures["Execute 0"] = await queue.execute(0);
  figures["Execute 7, no backlog, mean of 32"] = await mean(32, async () => {
    await queue.fill(7);
    return queue.execute(7);
  });

  // These drain the queue: the first 13 have a window or more behind them, and the rest have less.
  await queue.fill(32 * 7);
  figures["Execute 7, mean of 32 in a row"] = await mean(32, () => queue.execute(7));

  // More than all the batches below take, by over a window: each of them has a backlog behind it.
  await queue.fill(4500);
  figures["Execute 1, deep backlog, mean of 32"] = await mean(32, () => queue.execute(1));
  figures["Execute 7, deep backlog, mean of 32"] = await mean(32, () => queue.execute(7));
  figures["Execute 256, mean of 4"] = await mean(4, () => queue.execute(256));
  figures["Execute 3,000"] = await queue.execute(3000);
  return figures;
}
