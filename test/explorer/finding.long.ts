import { expect } from "chai";
import { RING_ROWS } from "../../packages/explorer/src/model/row-ring.ts";
import { accounts } from "../support/anvil.ts";
import { until } from "../support/until.ts";
import {
  becomes,
  describeInBrowser,
  exported,
  indicesOf,
  openPage,
  rowsOf,
  sees,
  startChain,
  visit,
} from "./session.ts";

const LIST = "/chains/270/operations";
const target = accounts[3].address;

/** 0 to 2 are executed, from one transaction. 3 and 4 go to `target` an hour later, and 5 comes from an account. */
async function startWithTraffic() {
  const { node, rollup, prover } = await startChain();
  const operations = await rollup.request(3);
  await prover.put(1, operations);
  await prover.batchBecomes(1, { status: "executed" });
  await node.rpc("evm_increaseTime", 3600);
  await rollup.request(2, { target });
  await rollup.write("requestOperation", [target, 200_000n, 0n, "0x"], {
    from: accounts[4].address,
    value: 10n ** 17n,
  });
  await prover.inStep();
  return { rollup, prover, stored: (await prover.client.operations(270)).operations };
}

describeInBrowser("finding operations", () => {
  it("leads from an L1 transaction to what L2 made of it, as the sequencer's word", async () => {
    const { prover, stored } = await startWithTraffic();
    const transactionHash = `0x${"ab".repeat(32)}`;
    await prover.client.putResults(270, 1, [{ index: 1, status: "failed", transactionHash }]);
    const page = await openPage(prover, `${LIST}?transactionHash=${stored[1].transactionHash}`);
    await becomes(rowsOf(page), ["#2 Executed", "#1 Failed on L2", "#0 Executed"]);
    await page.getByRole("link", { name: "#1" }).click();
    for (const text of ["The sequencer's word", transactionHash]) await sees(page, text);
  });

  it("filters by status, sender, target, batch and time, and keeps the filters in the URL", async () => {
    const { rollup, prover, stored } = await startWithTraffic();
    const page = await openPage(prover, LIST);
    const later = new Date(stored[3].timestamp * 1000).toISOString().slice(0, 19).replace("T", " ");
    for (const [label, text, indices] of [
      ["Sender", ` ${accounts[4].address} `, [5]],
      ["Target", target, [5, 4, 3]],
      ["Batch", "1", [2, 1, 0]],
      ["Since (UTC)", later, [5, 4, 3]],
      ["Until (UTC)", later, [2, 1, 0]],
    ]) {
      await page.getByLabel(label, { exact: true }).fill(text);
      await page.keyboard.press("Enter");
      await becomes(indicesOf(page), indices);
      await page.getByRole("link", { name: "Clear" }).click();
      await becomes(indicesOf(page), [5, 4, 3, 2, 1, 0]);
    }
    const summary = () => page.getByRole("region", { name: "Summary" }).locator("> *").allTextContents();
    await becomes(summary, ["6 operations", "3 confirmed", "3 executed"]);

    await page.getByLabel("Sender").fill(stored[0].sender);
    await page.getByLabel("Status").selectOption("confirmed");
    await page.reload();
    await becomes(indicesOf(page), [4, 3]);
    await becomes(() => page.getByLabel("Sender").inputValue(), stored[0].sender);

    await prover.put(2, stored.slice(3, 4));
    await rollup.request(1);
    await becomes(indicesOf(page), [6, 4]);
    await becomes(summary, ["2 operations", "2 confirmed"]);

    await visit(page, `${LIST}?batch=9`);
    await sees(page, "No operation matches");
  });

  it("finds an operation by index, hash or transaction hash, from the keyboard", async () => {
    const { prover, stored } = await startWithTraffic();
    const page = await openPage(prover, "/");
    await sees(page, "Chain 270");
    const search = async (text) => {
      await page.getByRole("searchbox").blur();
      await page.keyboard.press("/");
      await page.keyboard.insertText(text);
      await page.keyboard.press("Enter");
    };
    for (const [text, index] of [
      [" #4", 4],
      [stored[1].hash.toUpperCase(), 1],
      [stored[5].transactionHash, 5],
    ]) {
      await search(text);
      await page.getByRole("heading", { name: `Operation #${index}` }).waitFor();
      await sees(page, stored[index].hash);
    }
    await search(stored[0].transactionHash);
    await becomes(indicesOf(page), [2, 1, 0]);
    await search("6");
    await sees(page, 'No operation matches "6"');
    await search("0x12");
    await sees(page, '"0x12" cannot be searched for');
  });

  it("exports what matches, as CSV and as JSON", async () => {
    const { prover, stored } = await startWithTraffic();
    const page = await openPage(prover, `${LIST}?target=${target}`);
    const matches = stored.slice(3).reverse();
    expect(JSON.parse(await exported(page, "JSON"))).to.deep.equal(matches);

    const [header, ...lines] = (await exported(page, "CSV")).trimEnd().split("\r\n");
    expect(header.split(",")).to.include.members(Object.keys(stored[0]));
    const fieldsOf = (line) => line.split(",").slice(0, 13);
    const cellsOf = (operation) => fieldsOf(header).map((column) => `${operation[column] ?? ""}`);
    expect(lines.map(fieldsOf)).to.deep.equal(matches.map(cellsOf));
    await sees(page, "Exported 3 rows");
  });

  it("scrolls through more rows than it holds, down and up, and keeps its place as more arrive", async () => {
    const { rollup, prover } = await startChain();
    const total = RING_ROWS + 400;
    await rollup.request(total);
    await prover.inStep();
    const page = await openPage(prover, LIST);
    const list = page.getByRole("region", { name: "Operations, newest first" });
    const scrollUntil = (pixels, index) =>
      until(async () => {
        await list.evaluate((element, by) => element.scrollBy(0, by), pixels);
        const shown = await indicesOf(page)();
        return shown.includes(index) && shown;
      });

    const oldest = await scrollUntil(20_000, 0);
    expect(oldest).to.deep.equal(Array.from(oldest.keys()).reverse()).and.have.length.below(40);
    const rowHeight = (await page.locator("tbody tr").first().boundingBox()).height;
    await becomes(() => list.evaluate((element) => element.scrollHeight), (RING_ROWS + 1) * rowHeight);

    await rollup.request(5);
    await sees(page, "1,405 operations");
    await becomes(async () => (await indicesOf(page)()).at(-1), 0);
    await scrollUntil(-20_000, total + 4);

    await scrollUntil(20_000, 0);
    await page.getByRole("button", { name: "Back to newest" }).click();
    await becomes(async () => (await indicesOf(page)())[0], total + 4);
  });
});
