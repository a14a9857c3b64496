// One seeded history of faults, played against the sending of provers and of the command. Time is modelled, so an hour
// takes milliseconds.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Sender } from "@priority-tree/protocol";
import { causeOf, ProverError } from "@priority-tree/rpc";
import { formatGwei, serializeTransaction, toHex } from "viem";
import { diceOf } from "../drill/dice.ts";
import { Chain, GWEI } from "./chain.ts";
import { changeRollup, decode, describeCall, endOf, genesis, KEY, PAYEE } from "./contracts.ts";
import { emptyDatabase } from "./database.ts";
import { FAULTS, LASTING } from "./faults.ts";
import { HealthCheck } from "./health.ts";
import { modelledNetwork } from "./network.ts";
import { answer, timeOf } from "./node.ts";
import { isDone, Promises } from "./promises.ts";
import { startProver } from "./prover.ts";

const BLOCK_MS = 12_000;
const BLOCKS_AN_HOUR = 300;
/** The longest wait after paid failures is 384 blocks. A batch on a Gateway can need three transactions in turn. */
const BLOCKS_TO_RECOVER = 1300;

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
  const { broken, tally } = world.promises;
  return { broken, tally, history: world.history };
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
  promises = new Promises((line, chain) => this.#note(line, chain));
  chains = {};
  #health = new HealthCheck(this.promises);
  #faults = [];
  #sleepers = [];
  #clock = { now: () => this.time, sleep: () => new Promise((wake) => this.#sleepers.push(wake)) };
  #payments = 0;
  #isPaying = false;

  constructor(seed) {
    this.dice = diceOf(seed, "world");
    this.proofDice = diceOf(seed, "proofs");
    const { dice } = this;
    this.nodes = 1 + dice.below(3);
    const rollups = Array.from({ length: 1 + dice.below(3) }, (_, id) => {
      const layer = id === 0 && dice.oneIn(4) ? "gateway" : "l1";
      const needsProofs = this.proofDice.oneIn(3);
      return { layer, quota: 1 + dice.below(8), hasRole: layer === "gateway" || !dice.oneIn(8), needsProofs };
    });
    this.provers = new Array(dice.oneIn(3) ? 2 : 1).fill(undefined);
    this.database = emptyDatabase(rollups, { shared: this.provers.length > 1 });
    const requested = () => endOf(this.database.rollups[0].batches.length);
    const onMined = (receipt, chain) => this.promises.checkMined(receipt, chain);
    for (const layer of new Set(["l1", rollups[0].layer])) {
      const [id, state] = layer === "l1" ? [1, genesis(rollups, Infinity)] : [2, genesis(rollups, 0)];
      this.chains[layer] = new Chain(diceOf(seed, layer), { id, state, requested, onMined });
    }
    /** How many jobs one fault can cost a transaction. */
    this.jobs = rollups.length + (this.chains.gateway ? 2 : 0);
    this.#note(`${this.nodes} nodes, ${this.provers.length} provers, one key for ${JSON.stringify(rollups)}`);
  }

  async play() {
    const { dice, promises, database } = this;
    const lasting = this.nodes > 1 && dice.oneIn(4) ? [this.#fault(dice.pick(LASTING), [0], Infinity)] : [];
    this.#faults = [...lasting];
    for (const at of this.provers.keys()) this.#start(at);
    for (const rollup of database.rollups) dice.pick(this.provers).take(rollup);
    for (
      let left = 20 + dice.below(40);
      !promises.broken && (left > 0 || this.#faults.length > lasting.length);
      left--
    ) {
      if (left > 0) this.#disturb();
      if (left > 0 || dice.oneIn(30)) this.#seal();
      await this.#pass();
      this.#faults = this.#faults.filter((fault) => !this.#isOver(fault));
    }
    this.#note("the faults are over");
    for (let left = BLOCKS_TO_RECOVER, unfinished; !promises.broken; left--) {
      unfinished = await this.#unfinished();
      if (!unfinished) break;
      await this.#pass();
      if (left === 0) promises.break(unfinished);
    }
    promises.tally.blocks = this.chains.l1.blocks.length;
  }

  async #unfinished() {
    const { rollups, attempts } = this.database;
    if (!rollups.every(({ id, layer, batches }) => isDone(this.chains[layer].head.state.rollups[id], batches.length)))
      return "a batch never executes";
    if (this.#isPaying) return "the command never ends";
    const open = await Promise.all(Object.values(attempts).map((store) => store.open(Infinity)));
    return open.flat().length > 0 ? "a nonce stays open" : undefined;
  }

  /** The provers and the command run side by side. */
  async #pass() {
    for (const wake of this.#sleepers.splice(0)) wake();
    for (const rollup of this.database.rollups) this.#prove(rollup);
    await Promise.all(this.provers.map((prover) => prover.poll()));
    await nextTurn();
    for (const rollup of this.database.rollups) this.#health.check(rollup, this.chains[rollup.layer], this.provers);
    this.#mine();
  }

  /** `before` is what others do on that layer in this block. */
  #mine(layer, before) {
    this.time += BLOCK_MS;
    for (const chain of Object.values(this.chains)) {
      chain.mine(chain === this.chains[layer] ? before : undefined);
      this.promises.noteBlock(chain);
    }
  }

  #seal() {
    if (!this.dice.oneIn(3)) return;
    const rollup = this.dice.pick(this.database.rollups);
    rollup.seal(timeOf(this.chains.l1.head));
    this.#leaseOf(rollup).wake();
  }

  /** Proofs come late, in any order, for several batches at once, over each other, and wrong. */
  #prove(rollup) {
    const dice = this.proofDice;
    if (!this.chains[rollup.layer].head.state.rollups[rollup.id].needsProofs || !dice.oneIn(2)) return;
    const { unproven, batches } = rollup;
    if (unproven.length === 0) return;
    const first = dice.pick(unproven).number;
    const [last, isWrong] = [Math.min(batches.length, first + dice.below(3)), dice.oneIn(5)];
    this.#note(`batches ${first} to ${last} of rollup ${rollup.id} get a ${isWrong ? "wrong " : ""}proof`);
    rollup.prove(first, last, isWrong);
    this.promises.tally.proofs++;
    this.#leaseOf(rollup).wake();
  }

  #disturb() {
    const { dice, jobs } = this;
    if (dice.oneIn(5)) this.#startFault();
    const [event, chain, rollup] = [
      dice.below(100),
      dice.pick(Object.values(this.chains)),
      dice.pick(this.database.rollups),
    ];
    const { id, layer, batches } = rollup;
    const change = (changeOf) =>
      this.#mine(layer, (state) => changeRollup(state, id, changeOf(state.rollups[id], state)));
    if (event === 0) {
      const depth = 1 + dice.below(2);
      this.#happen(`a reorg undoes ${depth} blocks`, 2 * jobs, chain);
      chain.undo(depth);
      for (let block = 0; block < depth; block++) chain.mine();
    } else if (event === 1) {
      this.#happen(`a rival executes a batch of rollup ${id}`, 1);
      change(
        ({ executedBy }, { known }) =>
          endOf(executedBy.length + 1) <= known && { executedBy: [...executedBy, "rival"] },
      );
    } else if (event === 2) {
      this.#happen(`another program sends nonce ${chain.pending} with the key`, 1, chain);
      const fees = { cap: 2n * chain.price, tip: chain.leastTip, gas: 100_000n };
      chain.offer({ nonce: chain.pending, ...fees, call: { type: "cancellation" }, foreign: true });
    } else if (event <= 4) {
      this.#happen("the pool forgets everything", 0, chain);
      chain.pool.clear();
    } else if (event === 5) {
      chain.leastTip = chain.leastTip < 5n * GWEI ? chain.leastTip * 3n : chain.leastTip;
      this.#happen(`builders want ${formatGwei(chain.leastTip)} gwei`, 0, chain);
    } else if (event === 6) {
      const at = dice.below(this.provers.length);
      const held = [...this.provers[at].leases.keys()];
      this.#happen(`prover ${at} restarts`, this.#lastingWaste());
      for (const one of held) this.#leaseOf(one).end();
      this.#start(at);
      for (const one of held) dice.pick(this.provers).take(one);
    } else if (event === 7 && this.provers.length > 1) {
      const standby = this.provers.find(({ leases }) => !leases.has(rollup));
      this.#happen(`the standby takes rollup ${id} over`, this.#lastingWaste());
      this.#leaseOf(rollup).end();
      standby.take(rollup);
    } else if (event <= 10) {
      const due = endOf(batches.length) + dice.below(12);
      this.#happen(`the hatch of rollup ${id} opens up to operation ${due}`, 1);
      change((before) => ({ due: Math.max(before.due, due) }));
    } else if (event === 11 && !this.#isPaying) void this.#pay(++this.#payments);
  }

  /** A prover that starts has learnt nothing yet about the faults that go on. */
  #lastingWaste() {
    return this.#faults.reduce((sum, { waste = 0 }) => sum + waste * this.jobs, 0);
  }

  /** The command shares the provers' key. It may give up, but must never pay twice, nor claim what it has not done. */
  async #pay(id) {
    const { promises, chains } = this;
    this.#isPaying = true;
    this.#happen(`the command starts payment ${id}`, 1 + this.#lastingWaste());
    const network = this.#network("l1");
    try {
      await network.poll();
      const call = { network, purpose: "pay", to: PAYEE, data: toHex(id), value: 0n };
      await new Sender(this.#signer("the command"), () => {}, {}, this.#clock).send(call);
      this.#note(`the command has made payment ${id}`);
      const isPaid = chains.l1.head.state.payments.includes(id);
      if (!isPaid && !promises.misreported) promises.break(`the command claims payment ${id}, which is not made`);
    } catch (error) {
      if (!causeOf(error, ProverError)) promises.break(`the command's error is not recognised: ${error.stack}`);
      this.#note(`the command gives up: ${error.message}`);
    }
    this.#isPaying = false;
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
    const [fault, { promises }] = [FAULTS[name], this];
    const length = blocks === 0 ? "once" : blocks === Infinity ? "for ever" : `for ${blocks} blocks`;
    const jobs = this.jobs + Number(this.#isPaying);
    this.#happen(`node ${nodes.join()} ${name}, ${length}`, blocks ? (fault.waste ?? 0) * jobs : (fault.once ?? 0));
    // A nonce that has stood for ten periods looks to the other prover as if its own were gone, and is cancelled.
    if (blocks === BLOCKS_AN_HOUR && this.provers.length > 1) promises.allowance += jobs;
    promises.miscounted ||= blocks > 0 && fault.miscounts;
    promises.misreported ||= fault.misreports;
    promises.tally.faults++;
    return { ...fault, name, nodes, calls: blocks ? Infinity : 1, until: this.time + (blocks || 10) * BLOCK_MS };
  }

  #isOver({ calls, until, name }) {
    const isOver = calls === 0 || this.time >= until;
    if (isOver && calls === Infinity) this.#note(`no node ${name} any more`);
    return isOver;
  }

  #start(at) {
    const { chains, database } = this;
    const networks = Object.fromEntries(Object.keys(chains).map((layer) => [layer, this.#network(layer)]));
    const onUnknown = (message) => this.promises.break(`an error is not recognised: ${message}`);
    const signer = this.#signer(`prover ${at}`);
    this.provers[at] = startProver({ chains, networks, database, signer, clock: this.#clock, onUnknown });
  }

  #leaseOf(rollup) {
    return this.provers.map(({ leases }) => leases.get(rollup)).find(Boolean);
  }

  #network(layer) {
    return modelledNetwork(layer, this.nodes, (node, call) => {
      const fault = this.#faults.findLast(({ nodes, calls, hits }) => calls > 0 && nodes.includes(node) && hits(call));
      const truth = (lag) => answer(this.chains[layer], call, lag);
      if (fault) fault.calls--;
      const reply = fault ? fault.reply(truth) : truth();
      if (call.method === "eth_feeHistory") this.promises.historySeen = Boolean(reply.result);
      // Blocks go on while a reply is on its way.
      if (reply.late && (fault.calls === 0 || this.dice.oneIn(6))) this.#mine();
      return reply;
    });
  }

  #signer(who) {
    const signTransaction = async (transaction) => {
      const { chainId, nonce, gas, maxFeePerGas, maxPriorityFeePerGas } = transaction;
      const [chain, call] = [chainId === 1 ? this.chains.l1 : this.chains.gateway, decode(transaction)];
      const fees = `tip ${formatGwei(maxPriorityFeePerGas)}, cap ${formatGwei(maxFeePerGas)}`;
      this.#note(`${who} signs ${describeCall(call)}: nonce ${nonce}, gas ${gas}, ${fees}`, chain);
      this.promises.checkSigned({ nonce, call }, chain, this.chains.l1);
      return serializeTransaction(transaction);
    };
    return { address: KEY, signTransaction };
  }

  #happen(what, waste, chain) {
    this.promises.allowance += waste;
    this.#note(what, chain);
  }

  #note(line, chain = this.chains.l1) {
    if (!this.promises.broken)
      this.history.push(`block ${chain.head.number}${chain.id === 1 ? "" : " of the Gateway"}: ${line}`);
  }
}
