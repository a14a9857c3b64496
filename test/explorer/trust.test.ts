import { expect } from "chai";
import { keccak256 } from "viem";
import { becomes, describeInBrowser, exported, openPage, rewriteReplies, sees, startChain, visit } from "./session.ts";

const MARKUP = '"><img id="injected" src="icon.svg"><script>throw new Error("ran")</script>';
const VIEWS = ["/", ...["", "/operations", "/operations/3", "/batches", "/batches/2"].map((v) => `/chains/270${v}`)];

/** Batch 1 takes three operations, batch 2 the next two, and batch 3 none. */
async function startWithBatches() {
  const { rollup, prover } = await startChain();
  const operations = await rollup.request(5);
  await prover.put(1, operations.slice(0, 3));
  await prover.put(2, operations.slice(3));
  await prover.put(3, []);
  await prover.batchBecomes(3, { status: "executed" });
  return { rollup, prover };
}

const verdictOf = (page) => () =>
  page.getByRole("region", { name: "Proof check" }).locator(".badge, li b").allTextContents();

describeInBrowser("what the prover says", () => {
  it("draws a batch and verifies its proof, and shows a tampered one as failed", async () => {
    const { rollup, prover } = await startWithBatches();
    const page = await openPage(prover, "/chains/270/batches/3");
    await sees(page, "its proof is empty");
    await becomes(verdictOf(page), ["Verified", "Passed", "Passed", "Passed"]);

    await visit(page, "/chains/270/batches/2");
    await page.getByRole("img", { name: "Cached prefix: 3, Items: 2, Padding: 3" }).waitFor();
    await becomes(verdictOf(page), ["Verified", "Passed", "Passed", "Passed"]);
    await sees(page, await rollup.read("rootAt", 5n));

    for (const [field, verdict] of [
      ["leftPath", ["Failed", "Passed", "Passed", "Failed"]],
      ["itemHashes", ["Failed", "Passed", "Failed", "Failed"]],
    ]) {
      await rewriteReplies(page, /proof$/, (key, value) =>
        key === field ? value.with(0, keccak256(value[0])) : value,
      );
      await page.reload();
      await becomes(verdictOf(page), verdict);
    }
  });

  it("keeps markup as text in every field of every view, and exports no formula", async () => {
    const { prover } = await startWithBatches();
    const page = await openPage(prover, `/search?q=${encodeURIComponent(MARKUP)}`);
    const staysText = async () => {
      await page.getByText(MARKUP).or(page.getByTitle(MARKUP)).first().waitFor();
      expect(await page.locator("#injected, body script").count()).to.equal(0);
    };
    await staysText();
    await visit(page, `/chains/270/operations?sender=${encodeURIComponent(MARKUP)}`);
    await sees(page, "Check the filter");
    await staysText();

    await rewriteReplies(page, /^\/v1/, (_key, value) => {
      if (value?.l2ChainId) return { ...value, problem: { message: MARKUP } };
      return typeof value === "string" ? `=1+1${MARKUP}` : value;
    });
    for (const route of VIEWS) {
      await visit(page, route);
      await page
        .locator("td, dd")
        .getByTitle(MARKUP)
        .or(page.locator("dd", { hasText: MARKUP }))
        .first()
        .waitFor();
      await staysText();
    }

    await visit(page, "/chains/270/operations");
    const csv = await exported(page, "CSV");
    expect(csv)
      .to.include("'=1+1")
      .and.not.match(/(^|,)"?[=+@-]/m);
  });

  it("fits every view on a phone, and follows the dark scheme", async () => {
    const { prover } = await startWithBatches();
    const page = await openPage(prover, "/", { viewport: { width: 360, height: 700 }, colorScheme: "dark" });
    for (const route of VIEWS) {
      await visit(page, route);
      await page.locator("td, dd").first().waitFor();
      await becomes(() => page.evaluate(() => document.documentElement.scrollWidth), 360);
    }
    const background = () =>
      page.evaluate(() => getComputedStyle(document.body).backgroundColor.match(/\d+/g).map(Number));
    expect(Math.max(...(await background()))).to.be.below(64);
    await page.emulateMedia({ colorScheme: "light" });
    await becomes(async () => Math.min(...(await background())) > 192, true);
  });
});
