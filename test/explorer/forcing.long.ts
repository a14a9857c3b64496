import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { zeroHash } from "viem";
import { accounts, artifact } from "../support/anvil.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { defer, runProver, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, openPage, sees, seesNo, startChain } from "./session.ts";

const DAY = 86_400;
const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const PROVING_MODULE = `
  import { concat, keccak256 } from ${JSON.stringify(import.meta.resolve("viem"))};
  export default ({ parent, priorityOperationsHash }) => keccak256(concat([parent, priorityOperationsHash]));`;

/** Pastes the page's command into a shell that has only the variables which the page says to set. */
async function paste(page, values) {
  const line = await page.locator(".next-step .copyable code").textContent();
  const names = await page.locator(".needs code").allTextContents();
  const folder = tempFolder();
  writeFileSync(join(folder, "priority-tree"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"`, { mode: 0o755 });
  const env = { PATH: folder, ...Object.fromEntries(names.map((name) => [name, values[name]])) };
  const child = spawn("/bin/sh", ["-c", `exec ${line}`], { cwd: folder, env, stdio: "ignore" });
  const exited = once(child, "exit").then(([code]) => code);
  defer(() => child.kill("SIGKILL") && exited);
  return { exited };
}

describeInBrowser("forcing an operation", () => {
  it("gets it executed by the page's commands as they are copied, and then shows it as forced", async () => {
    const { node, rollup, prover } = await startChain();
    await rollup.write("setLastBatchCommitment", [0n, zeroHash]);
    const verifier = await node.deploy(artifact("contracts/examples/HashChainVerifier"), rollup.address);
    await installHatch(node, rollup, { verifier });
    await rollup.request(3);
    const SEAL = join(tempFolder(), "commit.mjs");
    writeFileSync(SEAL, PROVING_MODULE);
    const values = { SEAL, ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: accounts[4].key };
    const page = await openPage(prover, "/chains/270/operations/1");

    await passTime(node, DAY + 60);
    const rescue = await page.getByRole("link", { name: "Report it with your wallet" }).getAttribute("href");
    expect(rescue).to.match(new RegExp(`^rescue.html#chain=\\d+&inbox=${rollup.address}&operation=1&tx=0x`, "i"));
    expect(await (await paste(page, values)).exited).to.equal(0);
    await sees(page, "Anyone can open it from");
    await seesNo(page, /an hour|To force it/);

    await passTime(node, DAY);
    await sees(page, "Open the hatch with your wallet");
    await sees(page, "The report ran out");
    expect(await (await paste(page, values)).exited).to.equal(0);

    await sees(page, "A wallet is not enough");
    await paste(page, values);
    await until(async () => (await rollup.read("firstUnexecuted")) === 2n, { timeout: 120_000 });

    // A prover that starts afterwards has seen none of it happen.
    const later = await runProver(rollup, { fullHistory: true });
    const stages = ["Requested", "Confirmed", "Reported late", "Hatch opened", "Batched", "Executed"];
    for (const shown of [page, await openPage(later, "/chains/270/operations/0")]) {
      await becomes(() => shown.locator(".journey .done strong").allTextContents(), stages);
      await sees(shown.locator(".heading"), "Forced");
    }
    expect((await later.client.explain(270, 2)).opening).to.equal(undefined);
  });
});
