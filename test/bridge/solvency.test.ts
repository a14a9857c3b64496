// Seeded histories of a bridge. What is on its way is worked out from the two chains' logs alone.
import { expect } from "chai";
import { id } from "ethers";
import { diceOf } from "../drill/dice.ts";
import { Gateway } from "../support/contracts/gateway.ts";
import { headOf } from "../support/contracts/proven.ts";
import { expectRevert, startChain } from "../support/contracts/rollup.ts";
import { Bridged, deployVerifier, ETHER, RESULT, START, SURPLUS, snapshot, withdrawalOf } from "./support.ts";

const SEEDS = Number(process.env.BRIDGE_SEEDS ?? 1);
const ROUNDS = 2;
/** Enough for a transaction to start, and too little for any credit. */
const STARVED = 40_000;

const logsOf = async (contract, name) => (await contract.queryFilter(name)).map(({ args }) => args);
const sumOf = (records, token) => records.reduce((sum, one) => (one.token === token ? sum + one.amount : sum), 0n);

class History {
  /** The kinds of things that have happened. */
  seen = new Set();

  static async start(seed) {
    const [l1, l2, gatewayChain] = await Promise.all([startChain(), startChain(270), startChain(505)]);
    const world = await Bridged.deploy(l1, l2);
    const [silent, taxed] = [await world.newToken(), await world.newToken()];
    await silent.setResult(RESULT.nothing);
    await taxed.setFee(3);
    const hatch = await l1.ethers.deployContract("EscapeHatch", [world.inbox, world.verifier, 100, 1, 3]);
    await world.inbox.grantRole(id("EXECUTOR_ROLE"), hatch);
    await world.inbox.setVerifier(hatch);
    const gateway = await Gateway.deploy(world.rollup, gatewayChain, { verifier: await deployVerifier(gatewayChain) });
    const parts = { hatch: hatch.connect(l1.user), gateway, tokens: [ETHER, silent.target, taxed.target] };
    return Object.assign(new History(), world, parts, { world, dice: diceOf(seed, "bridge") });
  }

  async isAway() {
    return !(await this.inbox.status()).settling;
  }

  async balanceOnL2(token, holder = undefined) {
    const twin = await this.world.twinOf(token);
    if (!(await twin.getDeployedCode())) return 0n;
    return holder ? twin.balanceOf(holder) : twin.totalSupply();
  }

  /** The operations whose deposit L2 has not credited, or with `all`, every operation of the bridge. */
  async deposits({ all = false } = {}) {
    const credited = (await logsOf(this.half, "DepositCredited")).map(({ id }) => id);
    return (await this.world.readRequests()).flatMap((request) => {
      const { name, args } = this.half.interface.parseTransaction(request.operation);
      return name !== "withdraw" && (all || !credited.includes(args.id)) ? { ...request, id: Number(args.id) } : [];
    });
  }

  async deposit() {
    await this.world.deposit(this.dice.pick(this.tokens), 1 + this.dice.below(5000));
    if (await this.hatch.isOpen()) this.seen.add("a deposit while the hatch is open");
  }

  async retry() {
    const request = this.dice.pick((await this.deposits({ all: this.dice.oneIn(3) })).concat([undefined]));
    if (!request) return;
    const again = await this.world.retry(request, this.dice.oneIn(3) ? STARVED : undefined);
    if (!this.dice.oneIn(2)) return;
    await this.world.retry(again);
    this.seen.add("a retry of a retry");
  }

  async withdraw() {
    const token = this.dice.pick(this.tokens);
    const balance = Number(await this.balanceOnL2(token, this.l2.user));
    return balance > 0 && this.world.withdraw(token, 1 + this.dice.below(balance));
  }

  /** Runs all that is pending on L2, some of it with too little gas, and executes it on the layer that settles. */
  async seal(starves = () => this.dice.oneIn(3)) {
    const isAway = await this.isAway();
    const layer = isAway ? this.gateway.inbox : this.inbox;
    if (isAway) await (await this.gateway.checkpoint()).deliver();
    const pending = (await this.world.readRequests()).slice(Number(await layer.firstUnexecuted()) - START);
    for (const request of pending)
      if (!(await this.world.run(request, starves() ? STARVED : undefined))) this.seen.add("a failure");
    const isOpen = !isAway && (await this.hatch.isOpen());
    const through = isOpen ? this.hatch : layer.connect((isAway ? this.gateway.chain : this.l1).executor);
    await this.world.commit({ count: pending.length, layer, through });
    this.seen.add(isAway ? "a batch on the Gateway" : isOpen ? "a batch through the hatch" : "a batch");
  }

  /** Against the last commitment or a pinned one, a claim passes just if that block has it and it is unpaid. */
  async claim(log = undefined) {
    log ??= this.dice.pick((await this.half.queryFilter("Withdrawn")).slice(-4).concat([undefined]));
    const last = await this.inbox.lastBatchCommitment();
    const pinned = (await logsOf(this.bridge, "Pinned")).map(({ commitment }) => commitment);
    const hash = this.dice.pick([last, last, ...pinned.slice(-1)]);
    const block = log && (await this.l2.rpc("eth_getBlockByHash", hash, false));
    if (!block) return;
    const withdrawal = withdrawalOf(log.args);
    const isPaid = (await logsOf(this.bridge, "Claimed")).some(({ id }) => id === withdrawal.id);
    const proof = await this.world.prove(withdrawal, await headOf(this.l2, block));
    const passed = await this.bridge.claim(withdrawal, proof).then(Boolean, () => false);
    expect(passed).to.equal(!isPaid && log.blockNumber <= Number(block.number));
    this.seen.add(passed ? "a claim" : isPaid ? "a repeated claim" : "an early claim");
  }

  async pin() {
    if (await this.inbox.hasLastBatchCommitment()) await this.bridge.pin();
  }

  /** Requests a withdrawal, and opens the hatch for it. */
  async forceExit() {
    if ((await this.isAway()) || (await this.hatch.isOpen())) return;
    const args = [this.dice.pick(this.tokens), this.l1.relayer.address, 1 + this.dice.below(500)];
    const data = this.half.interface.encodeFunctionData("withdraw", args);
    const call = this.inbox.connect(this.l1.user).requestOperation(this.half, 400_000, 0, data, { value: SURPLUS });
    const request = await this.world.requestOf(call);
    await this.l1.rpc("evm_mine", Number(request.operation.expirationTimestamp));
    await this.hatch.report(request.index, request.operation, await this.world.proofOf(request));
    await this.l1.rpc("evm_mine", Number(await this.hatch.opensAt(request.index)));
    await this.hatch.open(request.index);
  }

  async move() {
    const { settling, epoch } = await this.inbox.status();
    if (settling) return (await this.gateway.enter()).deliver();
    await (await this.gateway.leave(epoch)).deliver();
    await this.inbox.resume();
  }

  /** L1 drops some blocks, and the other chains follow it. What was proven there is good no more. */
  async reorg() {
    const rewind = await snapshot(this.l1, this.l2, this.gateway.chain);
    const request = await this.world.deposit(ETHER, 100);
    const leafProof = await this.world.proofOf(request);
    await this.seal(() => false);
    const withdrawal = await this.world.withdraw(ETHER, 100);
    await this.seal();
    await this.pin();
    const proof = await this.world.prove(withdrawal, await headOf(this.l2));
    await rewind();
    await this.world.deposit(ETHER, 101);
    await expectRevert(this.bridge.claim(withdrawal, proof), this.bridge, "BlockNotCommitted");
    const retry = this.bridge.retry(request.index, request.operation, leafProof, 900_000, { value: SURPLUS });
    await expectRevert(retry, this.bridge, "NotInTree");
    this.seen.add("a reorg");
  }

  /** Gives what L1 holds of each token. */
  async check() {
    const [deposits, credits, withdrawals, claims] = await Promise.all([
      logsOf(this.bridge, "Deposited"),
      logsOf(this.half, "DepositCredited"),
      logsOf(this.half, "Withdrawn"),
      logsOf(this.bridge, "Claimed"),
    ]);
    // Each credit and each claim uses up one record of the other chain, with the same fields.
    const onTheirWay = new Map([
      ...deposits.map((one) => [`in ${one.index} ${one.token} ${one.recipient} ${one.amount}`, one]),
      ...withdrawals.map((one) => [`out ${one.id} ${one.token} ${one.recipient} ${one.amount}`, one]),
    ]);
    const arrivals = [
      ...credits.map((one) => `in ${one.id} ${one.token} ${one.recipient} ${one.amount}`),
      ...claims.map((one) => `out ${one.id} ${one.token} ${one.to} ${one.amount}`),
    ];
    for (const key of arrivals) expect(onTheirWay.delete(key), key).to.equal(true);
    const holdings = [];
    for (const token of this.tokens) {
      const held = await (token === ETHER
        ? this.l1.ethers.provider.getBalance(this.bridge)
        : (await this.l1.ethers.getContractAt("OddToken", token)).balanceOf(this.bridge));
      expect(held, token).to.equal((await this.balanceOnL2(token)) + sumOf([...onTheirWay.values()], token));
      holdings.push(held);
    }
    return holdings;
  }

  /** Takes every deposit to L2, and then all of L2's balances back. */
  async drain() {
    if (await this.isAway()) await this.move();
    await this.seal();
    for (const request of await this.deposits()) if (request.id === request.index) await this.world.retry(request);
    await this.seal(() => false);
    for (const token of this.tokens) await this.world.withdraw(token, await this.balanceOnL2(token, this.l2.user));
    await this.seal();
    await this.pin();
    for (const log of await this.half.queryFilter("Withdrawn")) await this.claim(log);
  }
}

const WEIGHTS = { deposit: 5, retry: 2, withdraw: 4, seal: 4, claim: 5, pin: 1, forceExit: 1, move: 1, reorg: 1 };
/** A round takes each of these steps once, in an order of the dice's choosing. */
const ROUND = Object.entries(WEIGHTS).flatMap(([step, weight]) => Array(weight).fill(step));

describe("the bridge, through seeded histories", function () {
  this.timeout(300_000 * SEEDS);

  it("holds on L1 exactly L2's supply and what is on its way, credits and pays nothing twice, and can be emptied", async () => {
    const seen = new Set();
    for (let seed = 1; seed <= SEEDS; seed++) {
      const history = await History.start(seed);
      for (let round = 0; round < ROUNDS; round++) {
        for (const left = [...ROUND]; left.length > 0; ) {
          await history[left.splice(history.dice.below(left.length), 1)[0]]();
          await history.check();
        }
      }
      for (const kind of history.seen) seen.add(kind);
      await history.drain();
      expect(await history.check(), `seed ${seed}`).to.eql([0n, 0n, 0n]);
    }
    expect([...seen]).to.have.members([
      ...["a failure", "a retry of a retry", "a claim", "a repeated claim", "an early claim", "a reorg"],
      ...["a batch", "a batch on the Gateway", "a batch through the hatch", "a deposit while the hatch is open"],
    ]);
  });
});
