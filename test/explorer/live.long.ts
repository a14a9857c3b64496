import { join } from "node:path";
import { expect } from "chai";
import { batchOf, deployRollup, runProver, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, indicesOf, openPage, rowsOf, sees, startChain, visit } from "./session.ts";

const LIST = "/chains/270/operations";

describeInBrowser("following a chain", () => {
  it("shows operations as they arrive, and each status that they pass", async () => {
    const { node, rollup, prover } = await startChain({ confirmations: 2 });
    const page = await openPage(prover, LIST);
    await sees(page, "No operations yet");

    const operations = await rollup.request(2);
    await becomes(rowsOf(page), ["#1 Seen", "#0 Seen"]);
    await node.mine(2);
    await becomes(rowsOf(page), ["#1 Confirmed", "#0 Confirmed"]);
    await node.rpc("evm_setAutomine", false);
    await prover.put(1, operations.slice(0, 1));
    await becomes(rowsOf(page), ["#1 Confirmed", "#0 Batched"]);
    await prover.batchBecomes(1, { status: "submitted" });
    await until(async () => Number((await node.rpc("txpool_status")).pending));
    await node.mine();
    await becomes(rowsOf(page), ["#1 Confirmed", "#0 Executed"]);
    await node.finalize();
    await becomes(rowsOf(page), ["#1 Confirmed", "#0 Finalized"]);

    await page.getByRole("link", { name: "#0", exact: true }).click();
    await becomes(() => page.locator(".journey .done", { hasText: "UTC" }).count(), 5);
    await page.getByRole("link", { name: "Next" }).click();
    await sees(page, "Waiting for the sequencer");

    await page.getByRole("link", { name: "Overview" }).click();
    const { gasUsed } = await prover.batch(1);
    await page.getByRole("region", { name: "Gas per operation" }).getByText(gasUsed.toLocaleString("en-US")).waitFor();
    await sees(page, "of 2 requested");
  });

  it("stands still while paused, but for what a reorg removes", async () => {
    const { node, rollup, prover } = await startChain();
    await rollup.request(2);
    await rollup.request(1);
    const page = await openPage(prover, LIST);
    await becomes(indicesOf(page), [2, 1, 0]);

    await page.getByRole("button", { name: "Pause" }).click();
    await rollup.request(2);
    await sees(page, "2 requested since");
    // A list that went on would have read its rows by the next poll.
    await page.waitForResponse(/chains\/270$/);
    expect(await indicesOf(page)()).to.deep.equal([2, 1, 0]);

    await node.reorg(2);
    await sees(page, "That left 2 operations");
    await becomes(indicesOf(page), [1, 0]);
    await rollup.request(1);
    await page.getByRole("button", { name: "Resume" }).click();
    await becomes(indicesOf(page), [2, 1, 0]);
  });

  it("replaces the operations that a reorg replaced", async () => {
    const { node, rollup, prover } = await startChain();
    await rollup.request(1);
    const [undone] = await rollup.request(3);
    const page = await openPage(prover, LIST);
    await page.getByTitle(undone.hash).waitFor();

    await node.reorg(1);
    const [other] = await rollup.request(1, { data: "0xbeef" });
    await page.getByTitle(other.hash).waitFor();
    await becomes(indicesOf(page), [1, 0]);
    await page.getByTitle(undone.hash).waitFor({ state: "detached" });
    await sees(page, "Recent blocks were replaced");
  });

  it("says that it is disconnected, keeps its rows, and catches up without a reload", async () => {
    const db = join(tempFolder(), "prover.db");
    const { rollup, prover } = await startChain({ db });
    await rollup.request(1);
    const page = await openPage(prover, LIST);
    await becomes(indicesOf(page), [0]);

    await prover.stop();
    await sees(page, "Disconnected");
    await rollup.request(2);
    expect(await indicesOf(page)()).to.deep.equal([0]);

    await runProver(rollup, { db, port: Number(new URL(prover.url).port) });
    await becomes(indicesOf(page), [2, 1, 0]);
    await page.getByText("Disconnected").waitFor({ state: "detached" });
    await rollup.request(1);
    await becomes(indicesOf(page), [3, 2, 1, 0]);
  });

  it("lists a chain in trouble first, and says why a chain has halted", async () => {
    const node = await startNode({ finality: 2 });
    const rollups = [await deployRollup(node), await deployRollup(node, { l2ChainId: 271 })];
    const prover = await runProver(rollups, { chain: { signer: undefined } });
    const page = await openPage(prover, "/");
    await becomes(rowsOf(page), ["Chain 270 Live", "Chain 271 Live"]);

    await prover.client.putBatch(271, 1, batchOf([]));
    await becomes(rowsOf(page), [
      "Chain 271 BlockedThe next batch waits for a signature from the executor's key.",
      "Chain 270 Live",
    ]);

    await rollups[0].request(1);
    await node.mine(4);
    // Empty blocks are not stored at once, so only another request shows that the prover has seen them.
    await rollups[0].request(1);
    await prover.statusBecomes({ totalOperations: 2 });
    await node.reorg(6);
    const { problem } = await prover.statusBecomes({ state: "halted" });
    await visit(page, "/chains/270");
    await becomes(() => page.getByRole("alert").textContent(), `Halted ${problem.message}`);
  });
});
