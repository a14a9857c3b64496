import { ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { formatTime } from "../../packages/explorer/src/model/format.ts";
import { DAY, report } from "../prover/hatch/support.ts";
import { HATCH, installHatch, passTime } from "../support/hatch.ts";
import { describeInBrowser, openPage, sees, startChain, visit } from "./session.ts";

describeInBrowser("the escape hatch", () => {
  it("offers no way to force an operation while it lacks its role", async () => {
    const { node, rollup, prover } = await startChain();
    await rollup.request(1);
    const hatch = await installHatch(node, rollup);
    await passTime(node, 2 * DAY);
    const page = await openPage(prover, "/chains/270/operations/0");
    await sees(page, "To force it");
    await rollup.write("revokeRole", [ROLES.EXECUTOR_ROLE, hatch.address]);
    await sees(page, "Nothing can force it: the escape hatch lacks the executor role.");
    // All that the page says of the hatch comes from one reply, so no moment has both.
    expect(await page.locator("main").textContent()).not.to.match(/Anyone can|To force it|Rescue page/);
  });

  it("shows a report's deadline and the rate that meets it, and then the opening", async () => {
    const { node, rollup, prover } = await startChain();
    const requested = await rollup.request(3);
    const hatch = await installHatch(node, rollup);
    const page = await openPage(prover, "/chains/270");
    await sees(page, "Escape hatch on L1");

    await passTime(node, DAY);
    await report(hatch, prover, requested[2]);
    const opensAt = formatTime(Number(await hatch.read("opensAt", 2)));
    // Three operations are due within an hour's grace and two steps of a minute.
    await page.getByRole("row", { name: new RegExp(`#2 In .*, ${opensAt} .* 2$`) }).waitFor();
    await sees(page.getByRole("region", { name: "Escape hatch on L1" }), /For the operator.*2\.9\d? an hour/);
    // L1's clock is a day ahead of the prover's.
    await sees(page, /lets anyone open the escape hatch in (\d\d minutes|1 hour)/);
    await visit(page, "/chains/270/operations/1");
    await sees(page, `Anyone can open it from ${opensAt}`);

    await passTime(node, DAY);
    await sees(page, `The report ran out at ${opensAt}`);
    await hatch.write("open", [2]);
    await sees(page, "Open: anyone may execute it");
    await visit(page, "/chains/270");
    await sees(page, "#2 has executed");
    await sees(page, "4 operations a call, which halves at");
    await passTime(node, HATCH.grace);
    await sees(page, "2 operations a call, which halves at");
  });
});
