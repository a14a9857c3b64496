import { expect } from "chai";
import { executor } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import {
  becomes,
  describeInBrowser,
  indicesOf,
  openPage,
  rowsOf,
  sees,
  setHidden,
  startChain,
  summaryOf,
} from "./session.ts";

const LIST = "/chains/270/operations";
const ROW = 36;

const listOf = (page) => page.getByRole("region", { name: "Operations, newest first" });

/** The index of the row at a fixed point of the window, and that row's height in it. */
const placeOf = (page) => () =>
  page.evaluate(() => {
    const row = document.elementFromPoint(300, 400)?.closest("tbody tr");
    return row && { index: Number(row.dataset.index), top: row.getBoundingClientRect().top };
  });

async function scroll(page, rows) {
  await listOf(page).evaluate(async (list, pixels) => {
    list.scrollBy(0, pixels);
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  }, rows * ROW);
  return until(placeOf(page));
}

const focusOf = (page) => () => page.evaluate(() => document.activeElement.closest("a")?.text);

async function openList(count) {
  const chain = await startChain();
  const operations = await chain.rollup.request(count);
  const page = await openPage(chain.prover, LIST);
  await sees(page, `#${count - 1}`);
  return { ...chain, operations, page };
}

describeInBrowser("the reader's place", () => {
  it("comes back with Back, in a list that is scrolled or paused, and after a reload", async () => {
    const { rollup, prover, operations, page } = await openList(300);
    const leaveAndReturn = async (place, meanwhile) => {
      await page.getByRole("link", { name: `#${place.index}`, exact: true }).click();
      await sees(page, "Progress");
      await meanwhile();
      await prover.inStep();
      await page.goBack();
      await becomes(placeOf(page), place);
      await becomes(focusOf(page), `#${place.index}`);
    };
    const scrolled = await scroll(page, 120.5);
    await leaveAndReturn(scrolled, () => rollup.request(30));
    await becomes(summaryOf(page), ["330 operations", "330 confirmed"]);
    await becomes(placeOf(page), scrolled);

    await page.getByRole("button", { name: "Pause" }).click();
    const shown = await rowsOf(page)();
    await leaveAndReturn(scrolled, async () => {
      await prover.put(1, operations);
      await rollup.request(5);
      await page.reload();
    });
    await sees(page, "5 requested since");
    await becomes(rowsOf(page), shown);
    await becomes(summaryOf(page), ["330 operations", "330 confirmed"]);

    await page.getByRole("button", { name: "Resume" }).click();
    await becomes(summaryOf(page), ["335 operations", "35 confirmed", "300 executed"]);
    await until(async () => (await rowsOf(page)()).includes(`#${scrolled.index} Executed`));
    await becomes(placeOf(page), scrolled);
  });

  it("comes back with Back in a page that scrolls as a whole, though rows have arrived above", async () => {
    const { prover } = await startChain({ chain: { signer: undefined } });
    for (let number = 1; number <= 40; number++) await prover.put(number, []);
    const page = await openPage(prover, "/chains/270/batches");
    const link = page.getByRole("link", { name: "Batch 15", exact: true });
    await link.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const before = await link.boundingBox();
    await link.click();
    await sees(page, "Rolling hash");
    for (const number of [41, 42, 43]) await prover.put(number, []);
    await page.goBack();
    await sees(page, "Batch 43");
    await becomes(async () => Math.abs((await link.boundingBox()).y - before.y) < 1, true);
    await becomes(focusOf(page), "Batch 15");
  });

  it("loses what reorgs removed or undid while the list was paused and hidden", async () => {
    const { node, rollup, prover } = await startChain({ chain: { signer: undefined } });
    const kept = await rollup.request(2);
    const start = await node.head();
    await prover.put(1, kept);
    const batch = { ...(await prover.batch(1)), number: 1n };
    await rollup.write("executeBatches", [[batch], await prover.client.batchProof(270, 1)], { from: executor.address });
    await rollup.request(2);
    const page = await openPage(prover, LIST);
    await becomes(rowsOf(page), ["#3 Confirmed", "#2 Confirmed", "#1 Executed", "#0 Executed"]);
    await becomes(summaryOf(page), ["4 operations", "2 confirmed", "2 executed"]);
    await page.getByRole("button", { name: "Pause" }).click();
    await setHidden(page, true);

    // The deeper reorg comes first, and the chain ends up longer than it was.
    await node.reorg((await node.head()) - start);
    await prover.statusBecomes({ totalOperations: 2, lastBatch: 0 });
    await rollup.request(3, { data: "0xbeef" });
    await rollup.request(1);
    await prover.inStep();
    await node.reorg(1);
    await prover.statusBecomes({ totalOperations: 5 });

    await setHidden(page, false);
    await becomes(rowsOf(page), ["#1 Batched", "#0 Batched"]);
    await becomes(summaryOf(page), ["2 operations", "2 batched"]);
    await sees(page, "3 requested since");
    await sees(page, "Recent blocks were replaced");
  });

  it("stands still for arrivals and banners, and scrolls up through every new row", async () => {
    const { node, rollup, prover, page } = await openList(60);
    const place = await scroll(page, 10);
    await rollup.request(60);
    await rollup.request(1);
    await sees(page, "121 operations");
    await node.reorg(1);
    await sees(page, "Recent blocks were replaced");
    await sees(page, "120 operations");
    const hasRowsAbove = () => listOf(page).evaluate((list, pixels) => list.scrollTop >= pixels, 10 * ROW);
    await until(hasRowsAbove);
    await becomes(placeOf(page), place);

    for (let up = 10; up <= 70; up += 10) {
      await until(hasRowsAbove);
      await scroll(page, -10);
      await becomes(async () => (await placeOf(page)())?.index, place.index + up);
    }
    await becomes(async () => (await indicesOf(page)())[0], 119);

    const atTop = await placeOf(page)();
    await prover.stop();
    await sees(page, "Disconnected");
    expect(await placeOf(page)()).to.deep.equal(atTop);
  });

  it("keeps the keyboard's focus through arrivals, PageDown, and from one operation to the next", async () => {
    const { rollup, page } = await openList(150);
    await page.getByRole("link", { name: /confirmed$/ }).focus();
    await until(async () => (await focusOf(page)()) === "#149" || page.keyboard.press("Tab"));
    const place = await placeOf(page)();
    await rollup.request(10);
    await until(async () => (await indicesOf(page)()).includes(150));
    await becomes(async () => [await focusOf(page)(), await placeOf(page)()], ["#149", place]);

    for (const _ of [1, 2]) {
      await listOf(page).evaluate((list) => {
        window.scrolled = new Promise((resolve) => list.addEventListener("scrollend", resolve, { once: true }));
      });
      await page.keyboard.press("PageDown");
      await page.evaluate(() => window.scrolled.then(() => new Promise(requestAnimationFrame)));
    }
    await until(async () => (await placeOf(page)()).index < place.index - 15);
    const index = await until(async () => {
      const focused = Number((await focusOf(page)()).slice(1));
      return expect(focused).to.be.within(place.index - 40, 140) && focused;
    });

    await page.keyboard.press("Enter");
    await page.getByRole("link", { name: "Next" }).focus();
    for (const step of [1, 2]) {
      await page.keyboard.press("Enter");
      await sees(page, `Operation ${index + step} is confirmed`);
    }
  });
});
