import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { expect } from "chai";
import { artifact, nodeAt } from "../../support/anvil.ts";
import { cleanUp, defer, deployRollup, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";

const fromRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

async function startHardhat() {
  const args = [fromRoot("node_modules/hardhat/dist/src/cli.js"), "node", "--hostname", "127.0.0.1", "--port", "0"];
  const child = spawn(process.execPath, args, { cwd: fromRoot(""), stdio: ["ignore", "pipe", "inherit"] });
  defer(() => child.kill("SIGKILL") && once(child, "exit"));
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  return nodeAt(await until(() => /(http:\/\/127\.0\.0\.1:\d+)\//.exec(output)?.[1], { timeout: 90_000 }));
}

describe("Hardhat's node as L1", () => {
  afterEach(cleanUp);

  it("carries batches from put to executed, and has its reverts put in words", async () => {
    const node = await startHardhat();
    const verifier = await node.deploy(artifact("test/support/contracts/SwitchableVerifier"));
    const rollup = await deployRollup(node, { verifier: verifier.address });
    const prover = await runProver(rollup);
    const requested = await rollup.request(7);
    await prover.put(1, requested.slice(0, 4));
    await prover.put(2, requested.slice(4));
    const { reason } = await prover.batchBecomes(1, { status: "queued", waitingFor: "verifier" });
    expect(reason).to.include("not proven yet");

    for (const lastBatch of [1, 2]) {
      await verifier.write("setProvenUpTo", [lastBatch]);
      await prover.statusBecomes({ lastBatch });
    }
    expect(await rollup.read("firstUnexecuted")).to.equal(7n);
    expect(prover.log.filter(({ level }) => /warn|error/.test(level))).to.deep.equal([]);
  }).timeout(180_000);
});
