import { diagnose } from "@priority-tree/prover";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { renumbered } from "../../support/fault-proxy.ts";
import { cleanUp } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { anyOf, execute, expectSameAsChain, onLogQuery, refuse, setUp } from "./support.ts";

describe("a chain whose block.number is its parent chain's", () => {
  afterEach(cleanUp);

  const cases = {
    "far above its head": { offset: 9_000_000 },
    "far above its head, with the full history": { offset: 9_000_000, fullHistory: true },
    "overtaken by its head": { offset: 10 },
    "overtaken by its head, with the full history": { offset: 10, fullHistory: true },
  };
  for (const [name, { offset, fullHistory }] of Object.entries(cases)) {
    it(`is read from its logs when that number is ${name}`, async () => {
      const { node, rollup, proxy, watch } = await setUp({ finality: 4, flags: ["--number", offset] });
      proxy.fault = renumbered(offset);
      await rollup.request(5);
      await execute(rollup, [2]);
      await node.mine(20);
      expect(Number(await rollup.read("deploymentBlock"))).to.equal(offset + 1);

      const prover = await watch({ fullHistory });
      await rollup.request(1);
      await prover.statusBecomes({ root: await rollup.read("root"), firstUnexecuted: 2 });
      expect((await prover.client.operations(270, { from: 2 })).operations[0]).to.include({ blockNumber: 3 });
      const checks = await diagnose({ rpcUrls: [proxy.url], chains: [{ address: rollup.address }], db: ":memory:" });
      expect(checks.find(({ name }) => name === "logs").message).to.include("operation 2, in block 3");
    });
  }
});

describe("a node without EIP-1898", () => {
  afterEach(cleanUp);

  const byNumberOnly = ({ params }) =>
    params[1]?.blockHash ? refuse("invalid argument 1: argument must be a string", -32602) : undefined;

  it("is followed, and asked by hash only until it has refused", async () => {
    const { rollup, proxy, watch } = await setUp();
    proxy.fault = byNumberOnly;
    const prover = await watch();
    proxy.calls = [];
    await rollup.request(3);
    await execute(rollup, [2]);
    await expectSameAsChain(prover, rollup);
    expect(proxy.calls.filter(byNumberOnly)).to.have.length(0);
  });

  it("gives no answer for a block that was replaced while it was asked by number", async () => {
    const { node, rollup, proxy } = await setUp();
    proxy.fault = byNumberOnly;
    await rollup.request(1);
    const { view } = await connect("l1", [proxy.url]);
    const total = () => view.read(rollup.address)({ abi: rollup.abi, functionName: "status" });
    expect(await total()).to.include({ totalOperations: 1n });
    await node.reorg(1);
    expect((await total().catch((error) => error)).message).to.include(`has no block ${view.head.hash}`);
  });
});

describe("a block with over 32 MiB of logs", () => {
  afterEach(cleanUp);

  /** A real reply of that size is cut off by the same limit, and takes 130 million gas to make. */
  const tooLarge = { body: " ".repeat(33 * 2 ** 20) };

  async function withFullBlock() {
    const world = await setUp();
    const { node, rollup, proxy, watch } = world;
    const prover = await watch();
    const full = (await node.head()) + 1;
    proxy.fault = anyOf(
      onLogQuery(({ first, last }) => (first <= full && full <= last ? tooLarge : undefined)),
      ({ method }) => (method === "eth_getBlockReceipts" ? tooLarge : undefined),
    );
    await node.rpc("evm_setAutomine", false);
    for (const count of [2, 3]) await node.submit(rollup.requestTransaction(count));
    return { ...world, prover, full };
  }

  it("is read a transaction at a time", async () => {
    const { node, rollup, proxy, prover } = await withFullBlock();
    await node.mine();
    await expectSameAsChain(prover, rollup);
    expect(proxy.count("eth_getTransactionReceipt")).to.equal(2);
  });

  it("has the limit named if even one receipt is over it", async () => {
    const { node, proxy, prover, full } = await withFullBlock();
    proxy.fault = anyOf(({ method }) => (method === "eth_getTransactionReceipt" ? tooLarge : undefined), proxy.fault);
    await node.mine();
    const { message } = await until(() => prover.log.find(({ message }) => message.includes("fit no reply")));
    expect(message).to.include(`block ${full} `).and.include("32 MiB");
  });
});
