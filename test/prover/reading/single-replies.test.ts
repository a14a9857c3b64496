import { priorityInboxAbi as abi } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, toFunctionSelector, toHex } from "viem";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { execute, expectSameAsChain, metric, setUp } from "./support.ts";

const BOGUS_HASH = `0x${"ab".repeat(32)}`;

/** A reply with this word raised by one. */
const bump = (word) => (data) => {
  const [from, to] = [2 + word * 64, 2 + word * 64 + 64];
  return `${data.slice(0, from)}${toHex(BigInt(`0x${data.slice(from, to)}`) + 1n, { size: 32 }).slice(2)}${data.slice(to)}`;
};

describe("one wrong reply moves nothing that is stored", () => {
  let node;
  let rollup;
  // Batch 1 is final. Batch 2 and the last two operations are not.
  const TRUTH = {
    l1ChainId: 31337,
    l2ChainId: 270,
    confirmedOperations: 6,
    finalizedBatch: 1,
    lastBatch: 2,
    settlement: "l1",
  };
  before(async () => {
    ({ node, rollup } = await setUp({ finality: 64 }));
    await rollup.request(6);
    await execute(rollup, [3]);
    await node.finalize();
    await rollup.request(2);
    await execute(rollup, [1]);
  });
  after(cleanUp);

  const is =
    (name) =>
    ({ method }) =>
      method === name;
  const asks =
    (tag) =>
    ({ params }) =>
      params[0] === tag;
  const calls =
    (name) =>
    ({ params }) =>
      params[0]?.data?.startsWith(toFunctionSelector(name));
  const status = encodeFunctionData({ abi, functionName: "status" });
  const atFinal = async ({ params }) =>
    params[0]?.data === status && params[1].blockHash === (await node.client.getBlock({ blockTag: "finalized" })).hash;
  const head = () => node.rpc("eth_getBlockByNumber", "latest", false);

  // Which call, and what becomes of the first such call's result.
  const faults = {
    "another chain id": [is("eth_chainId"), () => "0x5"],
    "a development node's name": [is("web3_clientVersion"), () => "anvil/v1"],
    "a head with too high a number": [asks("latest"), (block) => ({ ...block, number: "0xfffff" })],
    "a head with a hash of no block": [asks("latest"), (block) => ({ ...block, hash: BOGUS_HASH })],
    "the head as the finalized block": [asks("finalized"), head],
    "a finalized block with another hash": [asks("finalized"), (block) => ({ ...block, hash: BOGUS_HASH })],
    "a finalized block in the future": [asks("finalized"), (block) => ({ ...block, number: "0xfffff" })],
    "other peaks": [calls("peaksAt(uint256)"), bump(2)],
    "another last batch at the finalized block": [atFinal, bump(2)],
    "a later block for the first pending operation": [
      ({ params }) => params[0]?.topics?.length === 2,
      (logs) => logs.map((log) => ({ ...log, blockNumber: toHex(Number(log.blockNumber) + 2) })),
    ],
    ...Object.fromEntries(
      ["eth_chainId", "eth_getBlockByNumber", "eth_call", "eth_getLogs"].map((name) => [
        `null for ${name}`,
        [is(name), () => null],
      ]),
    ),
  };
  for (const [name, [isTarget, edit]] of Object.entries(faults)) {
    it(`such as ${name}`, async () => {
      let left = 1;
      const proxy = await startProxy(node, async (call, forward) => {
        const reply = call.method === "web3_clientVersion" ? { result: "Geth/v1.17.0" } : await forward(call);
        return (await isTarget(call)) && left-- > 0 ? { result: await edit(reply.result) } : reply;
      });
      const prover = await runProver(rollup, { rpcUrls: [proxy.url], chain: { signer: undefined } });
      await expectSameAsChain(prover, rollup);
      await prover.statusBecomes({ ...TRUTH, blockNumber: await node.head() });
      expect(left).to.be.below(1);
      await prover.stop();
    });
  }

  it("such as another hash for the block at the cursor", async () => {
    const proxy = await startProxy(node);
    const prover = await runProver(rollup, { rpcUrls: [proxy.url], chain: { signer: undefined } });
    const cursor = await head();
    let left = 1;
    proxy.fault = async (call, forward) => {
      if (call.params[0] === cursor.number && left-- > 0) return { result: { ...cursor, hash: BOGUS_HASH } };
      // Two blocks are seen at once, so that the head does not name the cursor as its parent.
      if (call.params[0] === "latest" && (await node.head()) < Number(cursor.number) + 2) return { result: cursor };
      return forward(call);
    };
    await node.mine(2);
    await until(() => left < 0);
    await prover.inStep();
    expect(await metric(prover, "reorgs_total")).to.equal(0);
  });
});
