import { expect } from "chai";
import { toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { passTime } from "../support/hatch.ts";
import { until } from "../support/until.ts";
import {
  becomes,
  describeInBrowser,
  exported,
  indicesOf,
  openPage,
  rewriteReplies,
  searchFor,
  sees,
  seesNo,
  startChain,
  summaryOf,
  visit,
} from "./session.ts";

const LIST = "/chains/270/operations";
const KEYLESS = { chain: { signer: undefined } };

const titleOf = (page) => () => page.locator("h1").allTextContents();

describeInBrowser("what a visitor is told", () => {
  it("claims no reorg for a link that is early or has a wrong digit", async () => {
    const { node, rollup, prover } = await startChain();
    // Another operation had the index before, and a reorg did remove that one.
    const [undone] = await rollup.request(1, { data: "0xbeef" });
    await prover.inStep();
    await node.reorg(1);
    await prover.statusBecomes({ totalOperations: 0 });
    const page = await openPage(prover, `${LIST}/0?hash=${toHex(1, { size: 32 })}`);
    await sees(page, "A request that was just mined appears here");
    await seesNo(page, /reorg|Removed/);

    const [{ hash }] = await rollup.request(1);
    await sees(page, "Check that the link was copied whole");
    await seesNo(page, /reorg|Removed/);
    await visit(page, `${LIST}/7?hash=${hash}`);
    await page.getByRole("link", { name: "Operation #0" }).click();
    await sees(page, "Operation 0 is confirmed");
    await visit(page, `${LIST}/0?hash=${undone.hash}`);
    await sees(page, "Removed by a reorg");
  });

  it("finds an L2 transaction, a batch's and a name, and says why it cannot find a depositor", async () => {
    const { rollup, prover } = await startChain();
    await prover.put(1, await rollup.request(3));
    const { transactionHash } = await prover.batchBecomes(1, { status: "executed" });
    const l2Hash = toHex(7, { size: 32 });
    const page = await openPage(prover, "/chains/270");
    await searchFor(page, l2Hash);
    await sees(page, "This page goes on looking");
    await prover.client.putResults(270, 1, [{ index: 2, status: "succeeded", transactionHash: l2Hash }]);
    await becomes(titleOf(page), ["Operation #2"]);
    for (const [text, title] of [
      [transactionHash, "Batch 1"],
      ["Operation #1", "Operation #1"],
      ["batch 1", "Batch 1"],
    ]) {
      await searchFor(page, text);
      await becomes(titleOf(page), [title]);
    }
    await searchFor(page, accounts[4].address);
    await sees(page, "cannot be found by the depositor's address");
    await seesNo(page, /goes on looking|mined/);
  });

  it("scrolls and exports the rows of a paused status, though they have left it", async () => {
    const { rollup, prover } = await startChain();
    const operations = await rollup.request(310);
    await prover.put(1, operations.slice(0, 6));
    await prover.batchBecomes(1, { status: "executed" });
    const page = await openPage(prover, `${LIST}?status=confirmed`);
    await becomes(summaryOf(page), ["304 operations", "304 confirmed"]);
    await page.getByRole("button", { name: "Pause" }).click();
    await prover.put(2, operations.slice(6));
    await prover.batchBecomes(2, { status: "executed" });
    await rollup.request(2);
    await sees(page, "2 requested since");

    const indices = JSON.parse(await exported(page, "JSON")).map(({ index }) => index);
    expect(indices).to.deep.equal(Array.from({ length: 304 }, (_, at) => 309 - at));
    const list = page.getByRole("region", { name: "Operations, newest first" });
    await until(async () => {
      await list.evaluate((element) => element.scrollBy(0, 20_000));
      return (await indicesOf(page)()).at(-1) === 6;
    });
    await page.getByRole("button", { name: "Resume" }).click();
    await becomes(summaryOf(page), ["2 operations", "2 confirmed"]);
  });

  it("counts and lists what failed on L2, and says what to do", async () => {
    const { rollup, prover } = await startChain(KEYLESS);
    const operations = await rollup.request(1200);
    await prover.put(1, operations);
    const page = await openPage(prover, "/chains/270");
    const results = operations.map(({ index }) => ({ index, status: index % 12 ? "failed" : "succeeded" }));
    await prover.client.putResults(270, 1, results);
    await sees(page, "1,100 operations failed on L2");
    await visit(page, `${LIST}?sender=${operations[0].operation.sender}&to=1190`);
    await page.getByRole("link", { name: "1,090 failed on L2" }).click();
    await becomes(summaryOf(page), ["1,090 operations", "1,090 batched"]);
    await becomes(async () => (await indicesOf(page)()).slice(0, 2), [1189, 1187]);
    await sees(page, "ask the bridge for a retry or a refund");
    await page.getByRole("link", { name: "#1187" }).click();
    await sees(page.getByRole("region", { name: "On L2" }), "ask the bridge for a retry or a refund");
  });

  it("keeps seven windows of one browser live", async () => {
    const { rollup, prover } = await startChain();
    const first = await openPage(prover, LIST);
    const pages = [first];
    while (pages.length < 7) {
      const opened = first.waitForEvent("popup");
      await first.evaluate(() => void open(location.href));
      pages.push(await opened);
    }
    await rollup.request(1);
    for (const page of pages) {
      await becomes(indicesOf(page), [0]);
      await seesNo(page, "Disconnected");
    }
  });

  it("saves one file for a double click, whether the export is slow or quick, and words its failure for a visitor", async () => {
    const { rollup, prover } = await startChain();
    await rollup.request(2);
    const page = await openPage(prover, LIST);
    await becomes(indicesOf(page), [1, 0]);
    const files = [];
    page.on("download", (download) => files.push(download.suggestedFilename()));
    const held = Promise.withResolvers();
    await page.route(/limit=1000/, (route) => held.promise.then(() => route.continue()));
    await page.getByRole("button", { name: "Export CSV" }).dblclick();
    await sees(page, "Cancel export");
    held.resolve();
    await sees(page, "Exported 2 rows");
    // The second click of a double click comes after a quick export has ended.
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await exported(page, "JSON");
    await becomes(() => files, ["chain-270-operations.csv", "chain-270-operations.json"]);

    await prover.stop();
    await page.getByRole("button", { name: "Export CSV" }).click();
    await sees(page, "Export failed. The prover does not answer. Try again in a while.");
  });

  it("has the layer on a small phone's first screen, and fits it with the longest badge", async () => {
    const { prover } = await startChain();
    const page = await openPage(prover, "/", { viewport: { width: 320, height: 568 } });
    const reasons = [{ code: "message_stalled", level: "in_trouble", message: "Why. ".repeat(100) }];
    const changes = { verdict: { level: "in_trouble", reasons }, settlement: "gateway" };
    await rewriteReplies(page, /chains\/270$/, (key, value) => changes[key] ?? value);
    await visit(page, "/chains/270");
    const { y, height } = await page.getByText("Settles on the Gateway").boundingBox();
    expect(y + height).to.be.below(568);
    await becomes(() => page.evaluate(() => document.documentElement.scrollWidth), 320);
  });

  it("gives no verdict while disconnected, not even a bad one", async () => {
    const { prover } = await startChain(KEYLESS);
    await prover.put(1, []);
    const pages = [];
    for (const route of ["/", "/chains/270", LIST]) pages.push(await openPage(prover, route));
    for (const page of pages) await sees(page, "Blocked");
    await prover.stop();
    for (const page of pages) {
      await sees(page, "Disconnected");
      await seesNo(page, /Blocked|[iI]n trouble|The next batch waits/);
    }
  });

  it("counts down by L1's clock when that is ahead, and then speaks in the past", async () => {
    const { node, rollup, prover } = await startChain();
    const [{ operation }] = await rollup.request(1);
    await node.rpc("evm_setNextBlockTimestamp", Number(operation.expirationTimestamp) - 40);
    await node.mine();
    const page = await openPage(prover, `${LIST}/0`);
    await sees(page, /^40s left$/);
    await sees(page, /^23h 59m$/);
    await passTime(node, 100);
    await sees(page, /^Expired$/);
  });
});
