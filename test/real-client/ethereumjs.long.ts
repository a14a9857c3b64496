import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { CHAIN, runner } from "../cli/harness.ts";
import { accounts } from "../support/anvil.ts";
import { batchOf, cleanUp, defer } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { startEthereumJs } from "./ethereumjs.ts";

describe("on @ethereumjs/client", function () {
  this.timeout(300_000);
  afterEach(cleanUp);

  it("the command deploys and requests, and the prover takes a batch to finality with its default depths", async () => {
    const node = await startEthereumJs();
    const { json, serve } = runner({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: accounts[0].key });
    const { address } = await json("deploy", "--l2-chain-id", CHAIN);
    const request = () => json("request", "--address", address, "--target", accounts[1].address, "--data", "0x1234");
    const operations = [await request()];
    const { prover, stop, stderr } = await serve("--address", address, "--db", ":memory:");
    defer(() => stop("SIGKILL"));
    operations.push(await request());

    const patiently = { timeout: 120_000, interval: 100 };
    await until(() => prover.putBatch(CHAIN, 1, batchOf(operations)), patiently);
    await until(async () => (await prover.batch(CHAIN, 1)).status === "finalized", patiently);
    const { root, ...counters } = await node.contract(priorityInboxAbi, address).read("status");
    expect(counters).to.include({ totalOperations: 2n, firstUnexecuted: 2n, lastBatch: 1n });
    expect(await prover.chain(CHAIN)).to.include({ state: "live", root, finalizedBatch: 1 });
    expect(stderr()).to.include("confirmed at the finalized block").and.not.include("ERROR");

    const { checks } = await json("doctor", "--address", address, "--db", ":memory:");
    const lacks = checks
      .filter(({ status }) => status === "warning")
      .map(({ message }) => /lacks (.*?), so/.exec(message)[1]);
    expect(lacks).to.deep.equal(["calls by block hash (EIP-1898)", "eth_maxPriorityFeePerGas"]);
  });
});
