// One seeded history of faults, played against the prover's sending. Time is modelled, so an hour takes milliseconds.
import { max } from "@priority-tree/rpc/sending/market";
import { formatGwei } from "viem";
import { diceOf } from "../drill/dice.ts";
import { Chain, GWEI } from "./chain.ts";
import { FAULTS, LASTING } from "./faults.ts";
import { answer } from "./node.ts";
import { emptyStore, startProver } from "./prover.ts";

const BLOCK_MS = 12_000;
const BLOCKS_AN_HOUR = 300;
/** The longest wait after paid failures is 384 blocks. */
const BLOCKS_TO_RECOVER = 500;

/** Plays the seed. Returns what happened, and the promise that was broken, if any. */
export async function simulate(seed) {
  const world = new World(seed);
  const realNow = Object.getOwnPropertyDescriptor(performance, "now");
  const { stackTraceLimit } = Error;
  performance.now = () => world.time;
  Error.stackTraceLimit = 3;
  try {
    await world.play();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
    if (realNow) Object.defineProperty(performance, "now", realNow);
    else delete performance.now;
  }
  const { broken, history, tally } = world;
  return { broken, history, tally };
}

/** The end of a failing history, and how to play it again. */
export function reportOf(seed, { broken, history }, lines = 30) {
  const cut = history.length > lines ? [`(${history.length - lines} lines before)`] : [];
  return [`Seed ${seed}: ${broken}`, ...cut, ...history.slice(-lines), `Replay: ./run simulate --seed ${seed}`].join(
    "\n",
  );
}

class World {
  time = 0;
  history = [];
  broken;
  tally = { batches: 0, wasted: 0, faults: 0, blocks: 0 };
  #faults = [];
  /** The paid transactions that may still achieve nothing, by what has happened so far. */
  #allowance = 0;
  #miscounted = false;
  /** For each nonce, the highest price that a block has asked since it was first signed for. */
  #needed = new Map();
  #historySeen = true;

  constructor(seed) {
    this.dice = diceOf(seed, "world");
    const { dice } = this;
    [this.nodes, this.rollups] = [1 + dice.below(3), 1 + dice.below(3)];
    this.chain = new Chain(diceOf(seed, "chain"), { rollups: this.rollups, onMined: (one) => this.#check(one) });
    this.sealed = new Array(this.rollups).fill(0);
    this.store = emptyStore(this.rollups);
    this.#note(`${this.nodes} nodes, ${this.rollups} rollups on one key, whose count is ${this.chain.head.count}`);
  }

  async play() {
    const { dice, chain } = this;
    const lasting = this.nodes > 1 && dice.oneIn(4) ? [this.#fault(dice.pick(LASTING), [0], Infinity)] : [];
    this.#faults = [...lasting];
    this.#restart();
    for (let left = 20 + dice.below(40); !this.broken && (left > 0 || this.#faults.length > lasting.length); left--) {
      if (left > 0) this.#disturb();
      if (left > 0 || dice.oneIn(30)) this.#seal();
      await this.#pass();
      this.#faults = this.#faults.filter((fault) => !this.#isOver(fault));
    }
    this.#note("the faults are over");
    const isDone = () => chain.head.executions.every((list, rollup) => list.length >= this.sealed[rollup]);
    const isQuiet = () => this.store.attempts.every(({ minedBlock }) => minedBlock !== null);
    for (let left = BLOCKS_TO_RECOVER; !this.broken && !(isDone() && isQuiet()); left--) {
      await this.#pass();
      if (left === 0) this.#break(isDone() ? "a nonce stays open" : "a batch never executes");
    }
    this.tally.blocks = chain.blocks.length;
  }

  async #pass() {
    await this.prover.poll();
    this.#mine();
  }

  #mine(rival) {
    this.time += BLOCK_MS;
    this.chain.mine(rival);
    for (const [nonce, price] of this.#needed) if (this.chain.price > price) this.#needed.set(nonce, this.chain.price);
  }

  #seal() {
    if (this.dice.oneIn(3)) this.sealed[this.dice.below(this.rollups)]++;
  }

  #disturb() {
    const { dice, chain, rollups } = this;
    if (dice.oneIn(5)) this.#startFault();
    const event = dice.below(100);
    if (event === 0) {
      const depth = 1 + dice.below(2);
      this.#happen(`a reorg undoes ${depth} blocks`, 2 * rollups);
      chain.undo(depth);
      for (let block = 0; block < depth; block++) chain.mine();
    } else if (event === 1) {
      const rollup = dice.below(rollups);
      this.#happen(`a rival executes a batch of rollup ${rollup}`, 1);
      this.#mine(rollup);
    } else if (event === 2) {
      this.#happen(`another program sends nonce ${chain.pending} with the key`, 1);
      chain.offer({ nonce: chain.pending, cap: 2n * chain.price, tip: chain.leastTip, gas: 100_000n, foreign: true });
    } else if (event <= 4) {
      this.#happen("the pool forgets everything", 0);
      chain.pool.clear();
    } else if (event === 5) {
      chain.leastTip = chain.leastTip < 5n * GWEI ? chain.leastTip * 3n : chain.leastTip;
      this.#happen(`builders want ${formatGwei(chain.leastTip)} gwei`, 0);
    } else if (event === 6) {
      // A prover that starts has learnt nothing yet about the faults that go on.
      const again = this.#faults.reduce((sum, { waste = 0 }) => sum + waste * rollups, 0);
      this.#happen("the prover restarts", again);
      this.#restart();
    }
  }

  #startFault() {
    const { dice } = this;
    const name = dice.pick(Object.keys(FAULTS));
    if (this.#faults.some((fault) => fault.name === name)) return;
    if (FAULTS[name].misleads && this.#faults.some(({ misleads, until }) => misleads && until !== Infinity)) return;
    const nodes = [...new Array(this.nodes).keys()].filter((node) => node === 0 || dice.oneIn(2));
    const blocks = dice.oneIn(25) ? BLOCKS_AN_HOUR : dice.pick([0, 0, 2, 6, 15]);
    this.#faults.push(this.#fault(name, nodes, blocks));
  }

  /** With 0 blocks, it is wrong once. */
  #fault(name, nodes, blocks) {
    const fault = FAULTS[name];
    const length = blocks === 0 ? "once" : blocks === Infinity ? "for ever" : `for ${blocks} blocks`;
    this.#happen(
      `node ${nodes.join()} ${name}, ${length}`,
      blocks ? (fault.waste ?? 0) * this.rollups : (fault.once ?? 0),
    );
    this.#miscounted ||= blocks > 0 && fault.miscounts;
    this.tally.faults++;
    return { ...fault, name, nodes, calls: blocks ? Infinity : 1, until: this.time + (blocks || 10) * BLOCK_MS };
  }

  #isOver({ calls, until, name }) {
    const isOver = calls === 0 || this.time >= until;
    if (isOver && calls === Infinity) this.#note(`no node ${name} any more`);
    return isOver;
  }

  #restart() {
    const { chain, store, nodes, sealed } = this;
    const ask = (node, call) => this.#ask(node, call);
    const onUnknown = (message) => this.#break(`an error is not recognised: ${message}`);
    this.prover = startProver({
      chain,
      store,
      nodes,
      sealed,
      ask,
      onUnknown,
      onSigned: (one) => this.#noteSigned(one),
    });
  }

  #ask(node, call) {
    const fault = this.#faults.findLast(({ nodes, calls, hits }) => calls > 0 && nodes.includes(node) && hits(call));
    const truth = (lag) => answer(this.chain, call, lag);
    if (fault) fault.calls--;
    const reply = fault ? fault.reply(truth) : truth();
    if (call.method === "eth_feeHistory") this.#historySeen = Boolean(reply.result);
    // Blocks go on while a reply is on its way.
    if (reply.late && (fault.calls === 0 || this.dice.oneIn(6))) this.#mine();
    return reply;
  }

  #noteSigned({ nonce, data, to, gas, maxFeePerGas, maxPriorityFeePerGas }) {
    const what = data === "0x" ? "a cancellation" : `batch ${Number(data)} of rollup ${Number(to) - 1}`;
    const fees = `tip ${formatGwei(maxPriorityFeePerGas)}, cap ${formatGwei(maxFeePerGas)}`;
    this.#note(`signs ${what}: nonce ${nonce}, gas ${gas}, ${fees}`);
    // With no history to hold it against, a suggestion of up to 1 gwei is believed.
    const prices = [this.#needed.get(nonce) ?? 0n, this.chain.price, this.#historySeen ? 0n : GWEI];
    this.#needed.set(nonce, prices.reduce(max));
  }

  /** The promises that must hold for each transaction that is mined. */
  #check({ nonce, batch, price, succeeded, executedBy, foreign }) {
    if (foreign) return;
    const outcome = !batch ? "a cancellation" : succeeded ? "a success" : "a failure";
    this.#note(`nonce ${nonce} is mined as ${outcome}, at ${formatGwei(price)} gwei`);
    const needed = max(this.chain.price, this.#needed.get(nonce));
    if (price > 3n * needed) this.#break(`${formatGwei(price)} gwei is paid where ${formatGwei(needed)} would do`);
    // The contract refuses a batch's number the second time. We must not lean on that while any count is right.
    if (executedBy && executedBy !== "rival" && !this.#miscounted)
      this.#break(`batch ${batch.number} of rollup ${batch.rollup} is sent to be executed twice`);
    if (batch && succeeded) this.tally.batches++;
    else if (++this.tally.wasted > this.#allowance)
      this.#break(`${this.tally.wasted} transactions achieve nothing, and the faults explain only ${this.#allowance}`);
  }

  #happen(what, waste) {
    this.#allowance += waste;
    this.#note(what);
  }

  #note(line) {
    if (!this.broken) this.history.push(`block ${this.chain.head.number}: ${line}`);
  }

  #break(promise) {
    this.broken ??= promise;
  }
}
