// Follows the runbook's section on a false Gateway, with its own commands.
import { join } from "node:path";
import { expect } from "chai";
import { runner } from "../../cli/harness.ts";
import { readText, tokensOf } from "../../docs/markdown.ts";
import { tamper } from "../../operator/support.ts";
import { admin, cleanUp, executor, runProver, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { deliver, execute, FALSE_LEAF, hashesOf } from "./forger.ts";
import { deployPair, relayer } from "./support.ts";

const section = readText("docs/runbook.md").split("### A false Gateway")[1].split("\n#")[0];
const [close, resume, announce, force, replace] = tokensOf(section)
  .filter(({ type }) => type === "code")
  .map(({ text }) => text.split(" ").slice(1));
const filled = (words, values) => words.map((word) => (word.startsWith("$") ? values[word.slice(1)] : word));

/** A chain on the Gateway with 4 operations, of which batch 1 has executed 2. */
async function away() {
  const pair = await deployPair();
  const { rollup, gateway } = pair;
  const operations = await rollup.request(4);
  const leaves = hashesOf(operations);
  await rollup.write("enter", ["0x"]);
  await deliver(pair, leaves);
  await execute(pair, leaves, 2);
  const command = runner({
    ETH_RPC_URL: rollup.node.url,
    PRIORITY_TREE_ADDRESS: rollup.address,
    PRIORITY_TREE_GATEWAY_RPC_URL: gateway.node.url,
    PRIORITY_TREE_PRIVATE_KEY: admin.key,
  });
  async function refusal(...words) {
    const { code, stdout, stderr } = await command.cli(...words);
    expect(code, stderr).to.equal(1);
    return `${stdout}${stderr}`;
  }
  return { pair, ...pair, operations, leaves, json: command.json, refusal };
}

describe("the way back from a false Gateway", function () {
  this.timeout(300_000);
  afterEach(cleanUp);

  it("resumes on the record if nothing false has executed, also when the checkpoint only looks ahead", async () => {
    const { pair, rollup, chain, operations, leaves, json, refusal } = await away();
    const prover = await runProver(rollup, { chain });
    await deliver(pair, [...leaves, FALSE_LEAF]);
    expect((await prover.statusBecomes({ state: "halted" })).problem.code).to.equal("gateway_ahead");
    expect(await refusal(...close)).to.include("--despite-forgery");
    expect(await json(...resume)).to.include({ settlement: "l1", firstUnexecuted: 2, lastBatch: 1 });

    await prover.statusBecomes({ state: "live", settlement: "l1" });
    await prover.put(2, [...operations.slice(2), ...(await rollup.request(1))]);
    await prover.batchBecomes(2, { status: "executed", layer: "l1" });
    expect((await prover.status()).problem.code).to.equal("gateway_forged");
    expect(await refusal("gateway", "enter")).to.include("--replace");
    await json(...filled(replace, { EXECUTOR: executor.address, RELAYER: relayer.address }));
    await prover.statusBecomes({ state: "live", problem: undefined });
    expect(await json("gateway", "enter", "--no-wait")).to.include({ awaiting: "entry", epoch: 2 });
  });

  it("resumes by force at the true counters if a false leaf has executed, and the real operation runs", async () => {
    const { pair, rollup, gateway, chain, operations, leaves, json, refusal } = await away();
    const forged = [...leaves.slice(0, 2), FALSE_LEAF];
    await deliver(pair, forged);
    await execute(pair, forged);

    // No prover runs yet.
    const status = await json("status");
    expect(status)
      .to.include({ firstUnexecuted: 2, lastBatch: 1 })
      .and.nested.include({ "problem.code": "gateway_forged" });
    expect(await refusal("escape", 2)).to.include("does not confirm");
    expect(await refusal("doctor", "--db", ":memory:")).to.match(/FAILED +gateway tree/);
    expect(await refusal(...close)).to.include("force-resume --announce");
    expect(await gateway.read("recordOf", 1)).to.include({ closed: true, firstUnexecuted: 3n });

    const prover = await runProver(rollup, { chain, ready: false });
    await prover.statusBecomes({ state: "halted", awaiting: "resume", firstUnexecuted: 2 });
    for (const more of [[], ["--unsigned"]]) expect(await refusal(...resume, ...more)).to.include("force-resume");
    await json(...announce);
    await rollup.node.rpc("evm_mine", Number(await rollup.read("forcedResumeAt")));
    expect(await refusal(...force, "--first-unexecuted", 3, "--last-batch", 2)).to.include("head 2 and last batch 1");
    await json(...force);
    await prover.statusBecomes({ state: "live", settlement: "l1", nextBatch: 2, nextOperation: 2 });
    await prover.put(2, operations.slice(2));
    await prover.batchBecomes(2, { status: "executed", layer: "l1", from: 2, to: 4 });
  });

  it("checks the stay of a database that release 1 kept, which believed the Gateway", async () => {
    const { pair, rollup, chain, leaves } = await away();
    const db = join(tempFolder(), "prover.db");
    const asRelease1 = async (wanted) => {
      const prover = await runProver(rollup, { chain, db, ready: false });
      const status = await prover.statusBecomes(wanted);
      await prover.stop();
      tamper(db, "update chains set record = json_remove(record, '$.gatewayCheck')");
      return status;
    };
    await asRelease1({ state: "live", firstUnexecuted: 2 });
    await asRelease1({ state: "live", firstUnexecuted: 2 });
    const forged = [...leaves.slice(0, 2), FALSE_LEAF];
    await deliver(pair, forged);
    await execute(pair, forged);
    await asRelease1({ state: "halted" });
    const prover = await runProver(rollup, { chain, db, ready: false });
    await until(async () => (await prover.status()).problem?.code === "gateway_forged");
    await prover.statusBecomes({ state: "halted", firstUnexecuted: 2, lastBatch: 1 });
  });
});
