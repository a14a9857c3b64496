import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { zeroHash } from "viem";
import { deployPair } from "../prover/moves/support.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { defer, deployRollup, runProver, startNode, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { becomes, describeInBrowser, openPage, sees, seesNo } from "./session.ts";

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

/** Three operations wait on a chain that settles on `layer`, where it has a hatch around the example verifier. */
async function startWaiting(layer) {
  const { rollup, gateway, chain } =
    layer === "l1" ? { rollup: await deployRollup(await startNode()) } : await deployPair();
  const inbox = gateway ?? rollup;
  await rollup.write("setLastBatchCommitment", [0n, zeroHash]);
  await rollup.request(3);
  const prover = await runProver(rollup, { chain });
  if (gateway) await rollup.write("enter", ["0x"]);
  await prover.statusBecomes({ settlement: layer });
  const verifier = await inbox.node.deploy(artifact("contracts/examples/HashChainVerifier"), inbox.address);
  await installHatch(inbox.node, inbox, { verifier });
  const pass = (seconds) => Promise.all([...new Set([rollup, inbox])].map(({ node }) => passTime(node, seconds)));
  return { rollup, inbox, chain, prover, pass };
}

describeInBrowser("forcing an operation", () => {
  for (const layer of ["l1", "gateway"]) {
    it(`gets it executed on ${layer} by the page's commands as they are copied, and then shows it as forced`, async () => {
      const { rollup, inbox, chain, prover, pass } = await startWaiting(layer);
      const SEAL = join(tempFolder(), "commit.mjs");
      writeFileSync(SEAL, PROVING_MODULE);
      const values = {
        SEAL,
        ETH_RPC_URL: rollup.node.url,
        GATEWAY_RPC_URL: inbox.node.url,
        PRIORITY_TREE_PRIVATE_KEY: accounts[4].key,
      };
      const page = await openPage(prover, "/chains/270/operations/1");

      await pass(DAY + 60);
      const rescue = await page.getByRole("link", { name: "Report it with your wallet" }).getAttribute("href");
      expect(rescue).to.match(new RegExp(`^rescue.html#chain=\\d+&inbox=${rollup.address}&operation=1&tx=0x`, "i"));
      expect((await fetch(new URL(rescue, page.url()))).status).to.equal(200);
      expect(await (await paste(page, values)).exited).to.equal(0);
      await sees(page, "Anyone can open it from");
      await seesNo(page, /an hour|To force it/);

      await pass(DAY);
      await sees(page, "Open the hatch with your wallet");
      await sees(page, "The report ran out");
      expect(await (await paste(page, values)).exited).to.equal(0);

      await sees(page, "A wallet is not enough");
      await paste(page, values);
      await until(async () => (await inbox.read("firstUnexecuted")) === 2n, { timeout: 120_000 });

      // A prover that starts afterwards has seen none of it happen.
      const later = await runProver(rollup, { fullHistory: true, chain: { gatewayRpcUrls: chain?.gatewayRpcUrls } });
      const stages = ["Requested", "Confirmed", "Reported late", "Hatch opened", "Batched", "Executed"];
      for (const shown of [page, await openPage(later, "/chains/270/operations/0")]) {
        await becomes(() => shown.locator(".journey .done strong").allTextContents(), stages);
        await sees(shown.locator(".heading"), "Forced");
      }
      expect((await later.client.explain(270, 2)).opening).to.equal(undefined);
    });
  }
});
