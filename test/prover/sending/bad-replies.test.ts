import { expect } from "chai";
import { parseGwei, size, toHex } from "viem";
import { estimating, startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, deployRollup, executor, runProver, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { setStage, story, swallow } from "./stage.ts";

const refusal = (message) => ({ error: { code: -32000, message } });
const isPendingCount = ({ method, params }) => method === "eth_getTransactionCount" && params[1] === "pending";

// One fault of each kind on a real node. The simulation plays all their forms, brief and lasting, alone and together.
describe("sending through nodes that mislead", () => {
  afterEach(cleanUp);

  const isExecuted = (prover, number) => async () => (await prover.batch(number)).status === "executed";

  /** What batch 1 paid for each unit of gas, and what a tip of 1 gwei would have paid in its block. */
  async function pricesOf({ node }, prover) {
    const { transactionHash: hash } = await prover.batchBecomes(1, { status: "executed" });
    const { effectiveGasPrice, blockNumber } = await node.client.getTransactionReceipt({ hash });
    return [effectiveGasPrice, (await node.client.getBlock({ blockNumber })).baseFeePerGas + parseGwei("1")];
  }

  it("pays the market's price after 50 periods of a refusal, and shows its words meanwhile", async () => {
    const words = "address already reserved";
    const stage = await setStage();
    stage.onSend = () => refusal(words);
    const prover = await stage.run({ resendAfter: 50, pollInterval: 5 });
    await prover.put(1, stage.requested);
    await until(async () => stage.proxy.count("eth_sendRawTransaction") > 50 || void (await stage.node.mine()));
    expect((await prover.batch(1)).reason).to.include(words);

    stage.onSend = undefined;
    const [paid, market] = await pricesOf(stage, prover);
    expect(paid <= market, `${paid} against ${market}`).to.equal(true);
  });

  it("gets past builders that want 0.01 gwei when the node suggests 1 wei, far under the ceiling", async () => {
    const stage = await setStage();
    stage.onCall = ({ method }) => (method === "eth_maxPriorityFeePerGas" ? { result: "0x1" } : undefined);
    stage.onSend = (one) => (one.maxPriorityFeePerGas < parseGwei("0.01") ? swallow(one) : undefined);
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);
    await stage.node.mine();
    await prover.batchBecomes(1, { status: "executed" });
    expect(stage.sent[0].maxPriorityFeePerGas).to.equal(1n);
    expect(stage.sent[1].maxFeePerGas < parseGwei("3")).to.equal(true);
  });

  it("does not pay a tip that is suggested a hundred times too high", async () => {
    const stage = await setStage();
    stage.onCall = ({ method }) =>
      method === "eth_maxPriorityFeePerGas" ? { result: toHex(parseGwei("100")) } : undefined;
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    const [paid, market] = await pricesOf(stage, prover);
    expect(paid < 3n * market, `${paid} against ${market}`).to.equal(true);
  });

  it("stops raising at twice the market when its only node passes nothing on, and says so", async () => {
    const stage = await setStage();
    stage.onSend = swallow;
    const prover = await stage.run({ resendAfter: 50, pollInterval: 5 });
    await prover.put(1, stage.requested);
    await stage.mineUntil(async () =>
      /well above the market.*pass transactions on/.test((await prover.batch(1)).reason),
    );
    expect(stage.sent.at(-1).maxPriorityFeePerGas < parseGwei("3")).to.equal(true);
  });

  it("finds a pool's least fee far above the market, and keeps no higher bid on offer", async () => {
    const stage = await setStage();
    const least = parseGwei("20");
    stage.onSend = (one) => (one.maxPriorityFeePerGas < least ? refusal("transaction underpriced") : undefined);
    const prover = await stage.run({ pollInterval: 5 });
    await prover.put(1, stage.requested);
    const [paid] = await pricesOf(stage, prover);
    expect(paid < 2n * least).to.equal(true);
    const resent = stage.proxy.calls.filter(({ method }) => method === "eth_sendRawTransaction");
    const timesSent = ({ raw }) => resent.filter(({ params }) => params[0] === raw).length;
    const dear = stage.sent.filter((one) => one.maxPriorityFeePerGas > parseGwei("4"));
    expect(new Set(dear.slice(0, -1).map(timesSent))).to.deep.equal(new Set([1]));
  });

  it("offers the operator's least tip", async () => {
    const stage = await setStage();
    const prover = await stage.run({ minPriorityFee: parseGwei("25") });
    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { status: "executed" });
    expect(stage.sent[0].maxPriorityFeePerGas).to.equal(parseGwei("25"));
  });

  it("sends an overdue transaction to every node, at the same price, and the next one at once", async () => {
    const stage = await setStage();
    stage.onSend = swallow;
    const sound = await startProxy(stage.node);
    const prover = await stage.run({ rpcUrls: [stage.proxy.url, sound.url] });
    await prover.put(1, stage.requested.slice(0, 2));
    await prover.batchBecomes(1, { status: "executed" });
    await prover.put(2, stage.requested.slice(2));
    await prover.batchBecomes(2, { status: "executed" });
    expect(stage.sent.map(({ nonce }) => nonce)).to.deep.equal([0, 1]);
    expect(sound.count("eth_sendRawTransaction")).to.be.at.least(2);
  });

  it("pays for one failure when estimates are a quarter short, and keeps the higher limit", async () => {
    const stage = await setStage();
    stage.onCall = estimating(75n);
    const prover = await stage.run();
    for (const number of [1, 2, 3]) {
      await prover.put(number, stage.requested.slice(number * 2 - 2, number * 2));
      await prover.batchBecomes(number, { status: "executed" });
    }
    expect(story(stage.sent)).to.deep.equal(["0: 1", "1: 1", "2: 2", "3: 3"]);
  });

  it("holds a batch, with the reason, after three failures that no limit cures", async () => {
    const stage = await setStage();
    // The node passes a simulation that the contract refuses.
    stage.onCall = ({ method }) => (method === "eth_estimateGas" ? { result: toHex(100_000) } : undefined);
    const prover = await stage.run({ resendAfter: 60_000 });
    await stage.rollup.write("revokeRole", [await stage.rollup.read("EXECUTOR_ROLE"), executor.address]);
    await prover.put(1, stage.requested);
    const { reason } = await prover.batchBecomes(1, { status: "queued", waitingFor: "revert" });
    expect(reason).to.include("3 transactions in a row had no effect");
    expect(await stage.nonce()).to.equal(3);
  });

  it("executes with no cancellation when the pending count is 100,000 too high", async () => {
    const stage = await setStage();
    stage.onCall = (call) => (isPendingCount(call) ? { result: toHex(100_000) } : undefined);
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1"]);
  });

  it("gives up a nonce that both counts led it to, once they are right again, and cancels nothing", async () => {
    const stage = await setStage();
    stage.onCall = ({ method }) => (method === "eth_getTransactionCount" ? { result: toHex(100_000) } : undefined);
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);
    stage.onCall = undefined;
    await prover.batchBecomes(1, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["100000: 1", "0: 1"]);
  });

  it("takes a null count for unknown, and neither resends nor cancels", async () => {
    const stage = await setStage();
    const prover = await stage.run();
    await prover.put(1, stage.requested.slice(0, 2));
    await until(async () => (await prover.batch(1)).gasUsed);
    const sends = stage.proxy.count("eth_sendRawTransaction");

    let nulls = 0;
    stage.onCall = ({ method }) => (method === "eth_getTransactionCount" && ++nulls ? { result: null } : undefined);
    await prover.put(2, stage.requested.slice(2));
    await stage.mineUntil(() => nulls > 3);
    expect(stage.proxy.count("eth_sendRawTransaction")).to.equal(sends);
    stage.onCall = undefined;
    await prover.batchBecomes(2, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "1: 2"]);
  });

  it("estimates a cancellation, so that other chains go on where a transfer costs more than 21,000 gas", async () => {
    const stage = await setStage({ chains: 2 });
    const [, other] = stage.rollups;
    let limit;
    stage.onCall = ({ method, params }) =>
      method === "eth_estimateGas" && params[0].data === "0x" ? { result: toHex(30_000) } : undefined;
    stage.onSend = ({ raw, gas }) => {
      limit ??= size(raw) - 64;
      if (gas < 30_000n) return refusal("intrinsic gas too low");
      return size(raw) > limit ? refusal("oversized data") : undefined;
    };
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);
    await prover.of(other).put(1, other.requested.slice(0, 1));
    await until(isExecuted(prover.of(other), 1));
    expect(story(stage.sent).slice(0, 3)).to.deep.equal(["0: 1", "0: cancel", "1: 1"]);
  });

  it("starts although its first node sees no funds, if another does", async () => {
    const stage = await setStage();
    stage.onCall = ({ method }) => (method === "eth_getBalance" ? { result: "0x0" } : undefined);
    expect(String(await stage.run().catch((error) => error))).to.include("has no funds");
    const prover = await stage.run({ rpcUrls: [stage.proxy.url, stage.node.url] });
    expect(await prover.status()).to.include({ state: "live" });
  });

  it("runs with an empty key where gas is free", async () => {
    const node = await startNode({ flags: ["--base-fee", 0, "--gas-price", 0] });
    const rollup = await deployRollup(node);
    await node.client.setBalance({ address: executor.address, value: 0n });
    const requested = await rollup.request(2);
    const prover = await runProver(rollup);
    await prover.put(1, requested);
    await prover.batchBecomes(1, { status: "executed" });
  });
});
