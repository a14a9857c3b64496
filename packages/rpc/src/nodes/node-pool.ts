import { ProverError } from "../errors.ts";
import type { Logger } from "../logger.ts";
import { type Clock, realClock } from "../timing.ts";
import { type Block, getBlock } from "../views/blocks.ts";
import type { BlockId, Caller, ChainNode } from "./chain-node.ts";
import type { Ancestry, Heights, NodeChoice, NodeEvent, NodeState, OwnHeights } from "./node-choice.ts";
import { chooseNode, doubtOfNode, firstChoice, mayStandIn, stateOfNode } from "./node-choice.ts";
import { RpcError, unlessUnsupported } from "./rpc-error.ts";

/** Three blocks of Ethereum. */
export const LONGEST_PATIENCE_MS = 36_000;
const STUCK_FOR_SECONDS = 600;

export interface NodePoolOptions {
  logger?: Logger;
  /** Measures how long a node has been waited for. */
  clock?: Clock;
  /** Told each time that another node of this chain takes over. */
  onSwitch?: () => void;
}

export interface NodeDoubt {
  contradicted: boolean;
  message: string;
}

/** A chain's nodes. It finds out what `chooseNode` needs to know, and logs what that decides. */
export class NodePool {
  readonly nodes: ChainNode[];
  readonly clock: Clock;
  readonly #options: NodePoolOptions;
  readonly #comparing = new Map<number, Promise<void>>();
  /** For each node, the newest block of ours that it was seen to have. */
  readonly #proven = new Map<number, BlockId | undefined>();
  #choice: NodeChoice;
  #chainId: number | undefined;
  #newest: Block | undefined;
  #final: BlockId | undefined;
  #ours: OwnHeights | undefined;
  #reviewedAt = Number.NEGATIVE_INFINITY;

  constructor(nodes: ChainNode[], options: NodePoolOptions) {
    this.nodes = nodes;
    this.clock = options.clock ?? realClock;
    this.#options = options;
    this.#choice = firstChoice(nodes.length, LONGEST_PATIENCE_MS);
  }

  /** The position of the node in use. */
  get current(): number {
    return this.#choice.current;
  }

  get inUse(): ChainNode {
    return this.nodes[this.current] as ChainNode;
  }

  get states(): NodeState[] {
    return this.nodes.map((_, node) => stateOfNode(this.#choice, node));
  }

  /** Why nothing is to be read from the node in use now. */
  get doubt(): NodeDoubt | undefined {
    const doubt = doubtOfNode(this.#choice, this.clock.now());
    if (!doubt) return undefined;
    const standIn = `Node ${this.current + 1} stood in at the start`;
    if (doubt.contradictedBy === undefined)
      return { contradicted: false, message: `${standIn}, and the others still have time to confirm its blocks.` };
    const finding = `${standIn}, and node ${doubt.contradictedBy + 1} has other blocks, so one of them is on a fork.`;
    return { contradicted: true, message: `${finding} Find out which, and fix it or remove its URL.` };
  }

  set patience(patience: number) {
    this.#choice = { ...this.#choice, patience };
  }

  /** The chain id. From here on, a node of another chain is never used, even if it comes up later. */
  async connect(): Promise<number> {
    const answers = await Promise.allSettled(this.nodes.map((node) => node.chainId()));
    const first = answers.findIndex(({ status }) => status === "fulfilled");
    const { reason } = answers[0] as PromiseRejectedResult;
    if (first < 0) throw reason;
    const chainId = this.#chainId ?? (answers[first] as PromiseFulfilledResult<number>).value;
    for (const [position, answer] of answers.entries()) {
      if (answer.status === "fulfilled" && answer.value !== chainId)
        throw new ProverError(otherChain(this.nodes[position] as ChainNode, answer.value, chainId));
    }
    this.#chainId = chainId;
    if (reason) this.standIn(first, reason.message);
    return chainId;
  }

  /** The node, once it has shown our chain id. */
  async vetted(position: number): Promise<ChainNode> {
    const node = this.nodes[position] as ChainNode;
    const chainId = this.#chainId && (await node.chainId());
    if (chainId === this.#chainId) return node;
    node.forgetChainId();
    throw new OtherChainError(otherChain(node, chainId, this.#chainId), "unreachable");
  }

  /** Whether the node may answer in the place of the one in use. */
  async admits(node: number): Promise<boolean> {
    if (this.#chainId === undefined || node === this.current) return true;
    const isKnown = this.#proven.has(node) && this.#proven.get(node) === this.#newest;
    if (!isKnown) await this.#compare(node);
    return mayStandIn(this.#choice, node, this.clock.now());
  }

  /** Takes the first node that passes, whatever blocks it has: for the start, when nothing has been verified. */
  async pick(passes: (node: Caller) => Promise<boolean>, why: string): Promise<boolean> {
    for (const node of new Set([this.current, ...this.nodes.keys()])) {
      const passing = this.vetted(node).then(passes);
      if (!(await passing.catch(() => false))) continue;
      this.note({ type: "stood-in", node, why, atStart: "unfit" });
      return true;
    }
    return false;
  }

  /** The node has answered where the one in use failed. */
  standIn(node: number, why: string): void {
    this.note({ type: "stood-in", node, why, atStart: this.#ours || this.#newest ? undefined : "down" });
  }

  /** Compares every other node with the one in use, and waits for them all. */
  async compareAll(): Promise<void> {
    await Promise.all([...this.nodes.keys()].map((node) => node !== this.current && this.#compare(node)));
  }

  /** A head that falls back must not make a fork look like our chain, so the highest one is kept. */
  noteHead(head: Block): void {
    if (head.number >= (this.#newest?.number ?? 0) && head.hash !== this.#newest?.hash) this.#newest = head;
  }

  /** A block that the store holds as final. No node is taken that has another in its place. */
  noteFinal(block: BlockId): void {
    if (block.number > (this.#final?.number ?? -1)) this.#final = block;
  }

  /** Compares the other nodes with the one in use, if that is due. */
  review(ours: OwnHeights): void {
    this.#ours = ours;
    if (this.clock.now() - this.#reviewedAt < this.#choice.patience) return;
    this.#reviewedAt = this.clock.now();
    for (const node of this.nodes.keys()) if (node !== this.current) void this.#compare(node, ours);
  }

  /** Looks for a node that may do better. Each is judged as it answers, so that one that hangs holds nothing up. */
  complain(node: number, why: string, lags = false): void {
    if (this.nodes.length === 1 || node !== this.current) return;
    this.note({ type: "useless", node, why, lags });
    for (const other of this.nodes.keys()) void this.#compare(other, other === node ? undefined : this.#ours);
  }

  note(event: NodeEvent): void {
    const [before, states] = [this.#choice, this.states];
    this.#choice = chooseNode(before, event, this.clock.now());
    const { current, why, nodes } = this.#choice;
    if (event.type === "down" && this.nodes.length > 1) {
      this.#proven.delete(event.node);
      this.nodes[event.node]?.forgetChainId();
    }
    if (current !== before.current) {
      this.#options.onSwitch?.();
      if (nodes[current]?.ancestry !== "same") this.#newest = undefined;
      this.#warn(current, `takes over from node ${this.#name(before.current)}. ${why}`);
    }
    // While the node in use is itself in doubt, it is not known which of the two is wrong.
    if (states[event.node] !== "forked" && stateOfNode(this.#choice, event.node) === "forked" && !this.doubt) {
      const cure = "Check which chain it follows, and fix or remove its URL.";
      this.#warn(event.node, `is on another chain or fork than the one that was read. ${cure}`);
    }
  }

  #compare(node: number, ours?: OwnHeights): Promise<void> {
    const comparing =
      this.#comparing.get(node) ??
      this.#examine(node, ours)
        .then((event) => this.note(event))
        .finally(() => this.#comparing.delete(node));
    this.#comparing.set(node, comparing);
    return comparing;
  }

  async #examine(node: number, ours: OwnHeights | undefined): Promise<NodeEvent> {
    const newest = this.#newest;
    this.#proven.delete(node);
    try {
      const caller = await this.vetted(node);
      const inUse = node !== this.current && this.#choice.downSince === undefined ? this.inUse : undefined;
      const ancestry = await ancestryOf(caller, this.#final, newest, inUse);
      const heights = ours && { ours, theirs: await heightsOf(caller, ours) };
      if (ancestry === "same") this.#proven.set(node, newest);
      return { type: "compared", node, ancestry, heights, confirms: ancestry === "same" && newest !== undefined };
    } catch (error) {
      this.nodes[node]?.forgetChainId();
      return { type: "compared", node, ancestry: error instanceof OtherChainError ? "other-chain" : "silent" };
    }
  }

  #name(node: number): string {
    return `${node + 1} (${this.nodes[node]?.label})`;
  }

  #warn(node: number, what: string): void {
    this.#options.logger?.warn({ network: this.#chainId, node: node + 1 }, `Node ${this.#name(node)} ${what}`);
  }
}

class OtherChainError extends RpcError {}

function otherChain({ label }: Caller, theirs: number | undefined, ours: number | undefined): string {
  return `The node at ${label} is on chain ${theirs}, not ${ours}. Give URLs of one chain.`;
}

/** A node that has not reached our blocks is only behind if its own head is one of ours, which `inUse` can tell. */
async function ancestryOf(node: Caller, final?: BlockId, newest?: Block, inUse?: Caller): Promise<Ancestry> {
  const has = async (ours: BlockId | undefined): Promise<boolean | undefined> => {
    if (!ours) return true;
    const theirs = await unlessUnsupported(getBlock(node, ours.number));
    return theirs && theirs.hash === ours.hash;
  };
  const hasOtherHead = async (): Promise<boolean> => {
    if (!inUse || !newest) return false;
    const theirs = await getBlock(node, "latest");
    // A node that has yet to sync its first block, or has long been stuck on a dropped one, says nothing of the chain.
    if (theirs.number === 0 || newest.timestamp - theirs.timestamp > STUCK_FOR_SECONDS) return false;
    const ours = await getBlock(inUse, theirs.number).catch(() => undefined);
    return ours !== undefined && ours.hash !== theirs.hash;
  };
  const hasFinal = await has(final);
  if (!hasFinal) return hasFinal === false || (await hasOtherHead()) ? "foreign" : "unsynced";
  const hasNewest = await has(newest);
  if (hasNewest) return "same";
  return hasNewest === false || (await hasOtherHead()) ? "diverged" : "short";
}

async function heightsOf(node: Caller, ours: Heights): Promise<Heights> {
  const finalized = ours.finalized === undefined ? undefined : await unlessUnsupported(getBlock(node, "finalized"));
  return { head: (await getBlock(node, "latest")).number, finalized: finalized?.number };
}
