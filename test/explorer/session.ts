import { isDeepStrictEqual } from "node:util";
import { expect } from "chai";
import { cleanUp, defer, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { buildExplorer, findChromium, launchChromium } from "./browser.ts";

const PATIENCE_MS = 20_000;

let built;
let browser;
/** What a page must never do, whatever the test: throw, break its content security policy, or call another host. */
const faults = [];

/** Like `describe`, with a browser. Without Chromium its tests are skipped, except in CI, where they fail. */
export function describeInBrowser(title, tests) {
  (findChromium() || process.env.CI ? describe : describe.skip)(`explorer in Chromium: ${title}`, function () {
    this.timeout(180_000);
    before(async () => {
      built ??= buildExplorer();
      await built;
      browser = await launchChromium();
    });
    after(() => browser?.close());
    afterEach(async () => {
      await cleanUp();
      expect(faults.splice(0)).to.deep.equal([]);
    });
    tests();
  });
}

/** A node, an inbox for chain 270, and a prover. */
export async function startChain(options) {
  const node = await startNode();
  const rollup = await deployRollup(node);
  return { node, rollup, prover: await runProver(rollup, options) };
}

export async function openPage(prover, route, options = {}) {
  const page = await browser.newPage(options);
  defer(() => page.close());
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("console", (message) => /Content Security Policy/i.test(message.text()) && faults.push(message.text()));
  page.on("request", (request) => request.url().includes(prover.url) || faults.push(request.url()));
  await page.goto(`${prover.url}/#${route}`);
  return page;
}

/** Goes to another view without a reload, and returns once the last one has left the screen. */
export async function visit(page, route) {
  await page.goto(new URL(`#${route}`, page.url()).href);
  await page.evaluate(() => new Promise(requestAnimationFrame));
}

export const sees = (page, text) => page.getByText(text).first().waitFor();

/** Waits until `read` gives `wanted`, and fails with the difference if it never does. */
export async function becomes(read, wanted) {
  await until(async () => isDeepStrictEqual(await read(), wanted), { timeout: PATIENCE_MS }).catch(async () =>
    expect(await read()).to.deep.equal(wanted),
  );
}

/** Waits until nothing in `scope` has the text. */
export const seesNo = (scope, text) => becomes(() => scope.getByText(text).allTextContents(), []);

/** The first two cells of each row of the table, like `#3 Confirmed`. */
export const rowsOf = (page) => () =>
  page.$$eval("tbody tr", (rows) => rows.map(({ cells }) => `${cells[0].textContent} ${cells[1].textContent}`));

export const indicesOf = (page) => async () => (await rowsOf(page)()).map((row) => Number.parseInt(row.slice(1), 10));

/** Passes the real prover's JSON replies through `reviver` on their way to the page. */
export function rewriteReplies(page, path, reviver) {
  return page.route(
    ({ pathname }) => path.test(pathname),
    async (route) => {
      try {
        const response = await route.fetch();
        await route.fulfill({ response, json: JSON.parse(await response.text(), reviver) });
      } catch {
        // The page closed while it was polling.
      }
    },
  );
}

export async function exported(page, format) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: `Export ${format}` }).click(),
  ]);
  return Buffer.concat(await (await download.createReadStream()).toArray()).toString();
}

export const summaryOf = (page) => () => page.getByRole("region", { name: "Summary" }).locator("> *").allTextContents();

/** Headless Chromium never hides a tab, so the page is told that it is hidden. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Types into the search box, as a paste does. */
export async function searchFor(page, text) {
  await page.getByRole("searchbox").fill(text);
  await page.keyboard.press("Enter");
}
