import { expect } from "chai";
import { zeroHash } from "viem";
import { commitmentOf, provenRollup } from "../prover/payloads/support.ts";
import { executeAsRival } from "../support/rival.ts";
import { deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, openPage, rowsOf, sees, seesNo, startChain, visit } from "./session.ts";

const KEYLESS = { chain: { signer: undefined } };

/** Makes the call that the page's `cast call` spells, and expects the root that the page shows. Returns the size. */
async function runCast(page, rollup) {
  const [root, command] = await page.locator(".trust code").allTextContents();
  const [, address, size] = /^cast call (\S+) "rootAt\(uint256\)\(bytes32\)" (\d+)$/.exec(command);
  expect(await rollup.node.contract(rollup.abi, address).read("rootAt", BigInt(size))).to.equal(root);
  return Number(size);
}

describeInBrowser("batches and charts", () => {
  it("shows a refused payload and the one that replaces it, with a cast call that asks the verifier", async () => {
    const { rollup, seal, prove, proofOf, tupleOf } = await provenRollup();
    const prover = await runProver(rollup);
    await seal(prover, 1, 3);
    await prove(prover, 1);
    await prove(prover, 2, 3, "0xbad0");
    const page = await openPage(prover, "/chains/270/batches/2");
    await sees(page, "Batches 2 to 3");
    const card = page.getByRole("region", { name: "Payload" });
    await becomes(() => card.locator(".badge").allTextContents(), ["Refused"]);

    await prove(prover, 2, 3);
    await becomes(() => card.locator(".badge").allTextContents(), []);
    const tuples = [2, 3].map((number) => `(${Object.values(tupleOf(number))})`);
    const call = `"verify(uint256,bytes32,(uint64,uint64,bytes32,bytes32)[],bytes)(bool)" 270 ${commitmentOf(1)} "[${tuples}]"`;
    const command = `cast call $(cast call ${rollup.address} "verifier()(address)") ${call} ${await proofOf(2, 3)}`;
    await becomes(() => card.locator(".trust code").allTextContents(), [command]);
  });

  it("gives a cast call that passes as the tree grows, and says when its proof is not the one that was sent", async () => {
    const { rollup, prover } = await startChain();
    const operations = await rollup.request(120);
    await prover.put(1, operations.slice(0, 50));
    expect((await prover.batchBecomes(1, { status: "executed" })).blockNumber).to.be.above(0);
    const page = await openPage(prover, "/chains/270/batches/1");
    await sees(page, "This is the proof that was sent");
    await becomes(() => runCast(page, rollup), 50);

    await rollup.request(60);
    await sees(page, "This is not the proof that was sent, which was against size 50");
    await becomes(() => runCast(page, rollup), 128);
    await sees(page, "Verified");
  });

  it("shows what another executor ran under a batch's number, with a note, also once that is final", async () => {
    const { node, rollup, prover } = await startChain(KEYLESS);
    const operations = await rollup.request(6);
    await prover.put(1, operations);
    await executeAsRival(rollup, 4, zeroHash);
    await node.finalize();
    await prover.statusBecomes({ finalizedBatch: 1 });

    const page = await openPage(prover, "/chains/270/batches");
    await becomes(rowsOf(page), ["Batch 1 Finalizednot as put"]);
    await page.getByRole("cell", { name: "#0 – #3" }).waitFor();
    await visit(page, "/chains/270/batches/1");
    await page.getByRole("link", { name: "4 operations, #0 – #3" }).waitFor();
    await sees(page, "put under this number had 6 operations, #0 – #5");
    await sees(page, "Verified");
    await sees(page, "may not be the one that was sent");
    await sees(page, "Batch replaced");
    await seesNo(page, "Invalid");

    await prover.put(2, operations.slice(4));
    await page.getByText("Batch replaced").first().waitFor({ state: "detached" });
    await sees(page, "Not as put");
  });

  it("drops invalid batch 4 when batches 3 and 4 are sealed again as one", async () => {
    const { node, rollup, prover } = await startChain(KEYLESS);
    for (const number of [1, 2]) await prover.put(number, await rollup.request(1));
    const snapshot = await node.rpc("evm_snapshot");
    for (const number of [3, 4]) await prover.put(number, await rollup.request(1));
    await node.rpc("evm_revert", snapshot);
    await node.mine(3);
    const page = await openPage(prover, "/chains/270/batches");
    await becomes(rowsOf(page), ["Batch 4 Invalid", "Batch 3 Invalid", "Batch 2 Queued", "Batch 1 Queued"]);
    await until(async () => (await prover.metrics()).includes('priority_tree_invalid_batch{chain="270"} 1'));

    await prover.put(3, await rollup.request(2, { data: "0xbeef" }));
    await becomes(rowsOf(page), ["Batch 3 Queued", "Batch 2 Queued", "Batch 1 Queued"]);
    await until(async () => (await prover.metrics()).includes('priority_tree_invalid_batch{chain="270"} 0'));
  });

  it("makes sense of a seeded tree, of a first batch after 500, and of points that share one time", async () => {
    const treeSize = 3_200_000;
    const peaks = [...treeSize.toString(2).matchAll(/1/g)].map(() => `0x${"11".repeat(32)}`);
    const commitment = { startIndex: 0, treeSize, firstUnexecuted: treeSize, peaks };
    const rollup = await deployRollup(await startNode(), { lastBatch: 500, commitment });
    const prover = await runProver(rollup);
    const page = await openPage(prover, "/chains/270");
    await sees(page, "of 3,200,000 requested");
    await sees(page, "Steady at 0");
    await sees(page, "executed up to batch 500");
    await seesNo(page, /^No (requests|batches|operation).* yet/);

    await page.evaluate(() => {
      const { fillText } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
        this.canvas.drawn = new Set(this.canvas.drawn).add(text);
        fillText.call(this, text, ...place);
      };
    });
    await prover.put(501, await rollup.request(2));
    const { executedAt } = await prover.batchBecomes(501, { status: "executed" });
    const canvas = page.getByRole("region", { name: "Time to execution" }).locator("canvas");
    const times = () => canvas.evaluate(({ drawn = [] }) => [...drawn].filter((text) => /[:-]/.test(text)));
    await becomes(async () => (await times()).length > 1, true);
    const near = Array.from({ length: 11 }, (_, at) =>
      new Date((executedAt + at - 5) * 1000).toISOString().slice(11, 19),
    );
    expect(near).to.include.members(await times());
  });
});
