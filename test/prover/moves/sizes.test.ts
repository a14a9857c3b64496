import { join } from "node:path";
import { planHatch } from "@priority-tree/protocol";
import { runSequencer } from "@priority-tree/sequencer";
import { expect } from "chai";
import { keccak256, size, toHex } from "viem";
import { artifact } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, defer, runProver, tempFolder } from "../../support/rollup.ts";
import { link } from "./linked.ts";
import { arbitrum } from "./stacks.ts";
import { deployPair } from "./support.ts";

/** A linked pair with the longest paths, whose Gateway refuses what Arbitrum's sequencer does. */
async function onArbitrum() {
  const treeSize = 2 ** 48 - 1001;
  const peaks = [...treeSize.toString(2).replaceAll("0", "")].map((_, at) => keccak256(toHex(at)));
  const pair = await deployPair({ commitment: { startIndex: 0, treeSize, firstUnexecuted: treeSize, peaks } });
  const offered = new Set();
  const proxy = await startProxy(pair.gateway.node, ({ method, params }) => {
    if (method !== "eth_sendRawTransaction") return undefined;
    offered.add(size(params[0]));
    return size(params[0]) > 95_000 ? { error: { code: -32000, message: "oversized data" } } : undefined;
  });
  return { ...pair, offered, chain: { ...pair.chain, gatewayRpcUrls: [proxy.url] } };
}

describe("a Gateway that takes 95,000 bytes", function () {
  this.timeout(400_000);
  afterEach(cleanUp);

  it("is offered no larger batch or run, also if the batch was put before the move", async () => {
    const { rollup, chain, offered } = await onArbitrum();
    const requested = await rollup.request(3000);
    const db = join(tempFolder(), "prover.db");
    const keyless = await runProver(rollup, { db, chain: { ...chain, signer: undefined } });
    await keyless.put(1, requested);
    expect(await keyless.status()).to.include({ maxBatchOperations: 3500 });
    await rollup.write("enter", ["0x"]);
    await keyless.statusBecomes({ settlement: "gateway", maxBatchOperations: 2800 });
    await keyless.stop();

    const waiting = await runProver(rollup, { db, chain });
    const { reason } = await waiting.batchBecomes(1, { status: "queued", waitingFor: "revert" });
    expect(reason).to.include("Withdraw it, and seal batches of at most 2800");
    await waiting.client.withdrawBatch(270, 1);
    const refusal = await waiting.put(1, requested.slice(0, 2801)).catch((error) => error);
    expect(refusal.code).to.equal("batch_too_large");
    expect(refusal.message).to.include("the Gateway").and.include("2800");
    await waiting.stop();

    const gathering = await runProver(rollup, { db, chain: { ...chain, signer: undefined } });
    await gathering.put(1, requested.slice(0, 2800));
    await gathering.put(2, requested.slice(2800));
    await gathering.stop();
    await (await runProver(rollup, { db, chain })).batchBecomes(2, { status: "executed", layer: "gateway" });
    expect(Math.max(...offered)).to.be.within(91_000, 95_000);
  });

  it("gets no hatch whose quota it could not take", async () => {
    const { other, twin } = await link(arbitrum);
    const { address: verifier } = await other.deploy(artifact("test/support/contracts/SwitchableVerifier"));
    expect((await planHatch(twin, { verifier, quota: 2800 })).config.quota).to.equal(2800);
    const refusal = await planHatch(twin, { verifier, quota: 2801 }).catch((error) => error);
    expect(refusal.message).to.include("does not fit a transaction on the Gateway").and.include("2800");
  });

  it("has runSequencer seal again what it put before the move, so that L2 runs what the Gateway executes", async () => {
    const { rollup, chain, offered } = await onArbitrum();
    const requested = await rollup.request(3000);
    const db = join(tempFolder(), "prover.db");
    const keyless = await runProver(rollup, { db, chain: { ...chain, signer: undefined } });
    const [l2, stop] = [[], new AbortController()];
    const running = runSequencer({
      prover: keyless.client,
      chain: 270,
      journal: new Map(),
      batchSize: 3000,
      signal: stop.signal,
      execute: ({ operations }) => void l2.push(operations.map(({ hash }) => hash)),
      rollback: (number) => l2.splice(number - 1),
      onProblem() {},
    });
    const end = () => stop.abort() ?? running;
    defer(end);
    await keyless.batchBecomes(1, { operationCount: 3000 });
    await rollup.write("enter", ["0x"]);
    await keyless.batchBecomes(2, { operationCount: 200 });
    await end();
    await keyless.stop();

    await (await runProver(rollup, { db, chain })).batchBecomes(2, { status: "executed", layer: "gateway" });
    expect(l2.map(({ length }) => length)).to.deep.equal([2800, 200]);
    expect(l2.flat()).to.deep.equal(requested.map(({ hash }) => hash));
    expect(Math.max(...offered)).to.be.at.most(95_000);
  });
});
