import { expect } from "chai";
import { parseEther, parseGwei, toHex } from "viem";
import { cleanUp, executor } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { setStage, story, swallow } from "./stage.ts";

const raisedByATenth = (fee) => (fee * 11n + 9n) / 10n;

describe("fees", () => {
  afterEach(cleanUp);

  async function mineWithBaseFee(node, wei) {
    await node.rpc("anvil_setNextBlockBaseFeePerGas", toHex(wei));
    await node.mine();
  }

  it("raises both tip and cap when the base fee doubles, and accepts an earlier attempt as the mined one", async () => {
    const stage = await setStage();
    const { node, sent } = stage;
    stage.onSend = swallow;
    stage.onCall = ({ method }) =>
      method === "eth_maxPriorityFeePerGas" ? { result: toHex(1_000_000_001) } : undefined;
    await mineWithBaseFee(node, parseGwei("10"));
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    for (const [count, baseFee] of [
      [1, "20"],
      [2, "5"],
    ]) {
      await until(() => sent.length === count);
      await mineWithBaseFee(node, parseGwei(baseFee));
    }
    await until(() => sent.length === 3);
    await prover.batchBecomes(1, { status: "submitted", waitingFor: "stuck_transaction" });

    expect(sent[1].maxFeePerGas > parseGwei("40")).to.equal(true);
    expect(sent[2].maxFeePerGas).to.equal(raisedByATenth(sent[1].maxFeePerGas));
    expect(sent.map((one) => one.maxPriorityFeePerGas)).to.deep.equal([1_000_000_001n, 1_100_000_002n, 1_210_000_003n]);

    await node.rpc("eth_sendRawTransaction", sent[0].raw);
    await prover.batchBecomes(1, { status: "executed", transactionHash: sent[0].hash });
    await until(async () => /transactions_total\{chain="270",outcome="mined"\} 1/.test(await prover.metrics()));
    expect(story(sent)).to.deep.equal(["0: 1"]);
  });

  it("stops raising at the ceiling, says so, and keeps offering the last attempt", async () => {
    const stage = await setStage();
    stage.onSend = swallow;
    const maxFeePerGas = parseGwei("3");
    const prover = await stage.run({ maxFeePerGas, resendAfter: 50 });
    await prover.put(1, stage.requested);
    await stage.mineUntil(async () => /ceiling of 3 gwei. Raise `maxFeePerGas`/.test((await prover.batch(1)).reason));
    expect(stage.sent.length).to.be.above(1);
    expect(stage.sent.filter((one) => one.maxFeePerGas > maxFeePerGas)).to.deep.equal([]);

    stage.onSend = undefined;
    await prover.batchBecomes(1, { status: "executed", transactionHash: stage.sent.at(-1).hash });
  });

  it("signs nothing while the base fee is above the ceiling", async () => {
    const stage = await setStage();
    await mineWithBaseFee(stage.node, parseGwei("50"));
    const prover = await stage.run({ maxFeePerGas: parseGwei("20") });
    await prover.put(1, stage.requested);
    const { reason } = await prover.batchBecomes(1, { status: "queued", waitingFor: "stuck_transaction" });
    expect(reason).to.include("The base fee is above the ceiling of 20 gwei");
    expect(stage.sent).to.deep.equal([]);

    await mineWithBaseFee(stage.node, parseGwei("10"));
    await prover.batchBecomes(1, { status: "executed" });
  });

  it("sends and raises a gas price on a chain without EIP-1559", async () => {
    const stage = await setStage();
    stage.onCall = async (call, forward) => {
      if (call.method === "eth_maxPriorityFeePerGas") return { error: { code: -32601, message: "no such method" } };
      if (call.method !== "eth_getBlockByNumber") return undefined;
      return { result: { ...(await forward(call)).result, baseFeePerGas: undefined } };
    };
    stage.onSend = (transaction) => (stage.sent.length === 1 ? swallow(transaction) : undefined);
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await until(() => stage.sent[0]);
    await stage.node.mine();
    await prover.batchBecomes(1, { status: "executed" });
    expect(stage.sent.map(({ type }) => type)).to.deep.equal(["legacy", "legacy"]);
    expect(stage.sent[1].gasPrice).to.equal(raisedByATenth(stage.sent[0].gasPrice));
  });

  it("waits and says so when funds run out, and goes on when they come back", async () => {
    const stage = await setStage();
    const prover = await stage.run();
    await stage.node.client.setBalance({ address: executor.address, value: 0n });
    await prover.put(1, stage.requested);
    const { reason } = await prover.batchBecomes(1, { status: "queued", waitingFor: "funds" });
    expect(reason).to.include(`${executor.address.toLowerCase()} has 0 ETH`);

    await stage.node.send({ to: executor.address, value: parseEther("1") });
    await prover.batchBecomes(1, { status: "executed" });
    expect(prover.alarms()).to.deep.equal([`Batch 1 waits. ${reason}`]);
  });

  it("waits and says so while the signer fails", async () => {
    const stage = await setStage();
    const signer = { address: executor.address, signTransaction: () => Promise.reject(new Error("it is locked")) };
    const prover = await stage.run({ chain: { signer } });
    await prover.put(1, stage.requested);
    await prover.batchBecomes(1, { status: "queued", waitingFor: "signer", reason: "The signer fails: it is locked" });
    signer.signTransaction = executor.signTransaction;
    await prover.batchBecomes(1, { status: "executed" });
  });
});
