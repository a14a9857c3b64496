import { join } from "node:path";
import { diagnose, exportSnapshot, importSnapshot } from "@priority-tree/prover";
import { expect } from "chai";
import { toFunctionSelector, zeroAddress } from "viem";
import { accounts } from "../../support/anvil.ts";
import { HATCH, installHatch, passTime } from "../../support/hatch.ts";
import { cleanUp, executor, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { EXECUTOR_ROLE, setStage } from "../sending/stage.ts";
import { DAY, hatchBecomes, overdue, report } from "./support.ts";

describe("following an escape hatch", () => {
  afterEach(cleanUp);

  it("shows each deadline as the contract has it, through reorgs and changes of verifier", async () => {
    const stage = await setStage();
    const { node, rollup, requested } = stage;
    const prover = await stage.run();
    const says = (index, pattern) =>
      until(async () => {
        const explanation = await prover.client.explain(270, index);
        expect(explanation.sentence).to.match(pattern);
        return explanation;
      });
    await passTime(node, DAY + 1);
    await says(4, /past its expiry .* no escape hatch/);

    const withoutHatch = await node.rpc("evm_snapshot");
    const hatch = await installHatch(node, rollup);
    await hatchBecomes(prover, { address: hatch.address, ...HATCH, open: false, reports: 0 });
    await says(4, /start the escape hatch's clock for it, with "priority-tree escape 4"/);

    const unreported = await node.rpc("evm_snapshot");
    await report(hatch, prover, requested[4]);
    await prover.put(1, requested.slice(0, 2));
    await prover.statusBecomes({ firstUnexecuted: 2 });
    await report(hatch, prover, requested[3]);
    const { deadlines, operationsPerHour } = await hatchBecomes(prover, { reports: 2 });
    expect(deadlines.map(({ index }) => index)).to.have.members([3, 4]);
    for (const { index, opensAt } of deadlines) expect(opensAt).to.equal(Number(await hatch.read("opensAt", index)));
    expect(operationsPerHour).to.be.within(2.8, 3);
    const { deadline } = await says(4, /It was reported late .* must execute 3 by .* at 2\.\d+ an hour/);
    expect(deadline.executeBy).to.equal(deadline.opensAt + 2 * HATCH.step);
    await says(2, /Operation \d, behind it, was reported late/);
    expect(await prover.metrics())
      .to.include('priority_tree_hatch_reports{chain="270"} 2')
      .and.include(`priority_tree_hatch_deadline_timestamp_seconds{chain="270"} ${deadlines[0].opensAt}`)
      .and.include(`priority_tree_hatch_needed_operations_per_hour{chain="270"} ${operationsPerHour}`);

    await passTime(node, DAY);
    await says(4, /anyone can open the escape hatch, with/);
    const unopened = await node.rpc("evm_snapshot");
    await hatch.write("open", [4]);
    await hatchBecomes(prover, { open: true, due: 5 });
    await says(3, /The escape hatch is open for it/);

    const revert = async (snapshot) => {
      const head = await node.head();
      await node.rpc("evm_revert", snapshot);
      await node.mine(head + 1 - (await node.head()));
    };
    await revert(unopened);
    await hatchBecomes(prover, { open: false, due: 0, reports: 2 });
    await revert(unreported);
    await hatchBecomes(prover, { address: hatch.address, reports: 0 });
    await prover.inStep();
    await revert(withoutHatch);
    await prover.statusBecomes({ hatches: undefined });
    const other = await installHatch(node, rollup, { quota: 9 });
    await hatchBecomes(prover, { address: other.address, quota: 9 });
    await rollup.write("setVerifier", [zeroAddress]);
    await prover.statusBecomes({ hatches: undefined });
  });

  it("finds reports from an empty database or a snapshot, says when it cannot read them, and so does doctor", async () => {
    const stage = await setStage();
    const { node, rollup, requested } = stage;
    const [db, file, imported] = ["first.db", "snapshot", "second.db"].map((name) => join(tempFolder(), name));
    const first = await stage.run({ db });
    const hatch = await overdue(stage, first, requested[1]);
    await hatchBecomes(first, { reports: 1 });
    await first.stop();
    await exportSnapshot({ db, file });
    await importSnapshot({ db: imported, file });

    const examine = async (chain) => {
      const checks = await diagnose({ rpcUrls: [node.url], chains: [{ address: rollup.address, ...chain }], db });
      return Object.fromEntries(checks.map(({ name, status, message }) => [name, `${status}: ${message}`]));
    };
    expect((await examine({ signer: executor })).hatch).to.match(/^failed: .* can open from .* for operation 1/);
    await hatch.write("open", [1]);
    const strangers = await examine({ signer: accounts[4], permissionless: true });
    expect(strangers.hatch).to.match(/^ok: .* is open until operation 1/);
    expect(strangers.role).to.match(/^skipped/);

    await hatchBecomes(await stage.run(), { open: true, reports: 1 });
    const prover = await stage.run({ db: imported });
    await hatchBecomes(prover, { open: true, reports: 1 });
    stage.onCall = ({ method, params }) =>
      method === "eth_call" && JSON.stringify(params).includes(hatch.address.slice(2))
        ? { error: { code: 3, message: "execution reverted" } }
        : undefined;
    await node.mine();
    await until(async () => (await prover.metrics()).includes('priority_tree_hatch_unread{chain="270"} 1'));
    stage.onCall = undefined;
    await hatchBecomes(prover, { open: true, problem: undefined });

    await rollup.write("revokeRole", [EXECUTOR_ROLE, hatch.address]);
    expect((await examine({ signer: executor })).hatch).to.match(/^failed: .* lacks the executor role/);
  });

  it("costs no call for a block while no operation is late", async () => {
    const stage = await setStage();
    const hatch = await installHatch(stage.node, stage.rollup);
    const prover = await stage.run();
    await hatchBecomes(prover, { reports: 0 });
    const calls = [];
    stage.onCall = ({ method, params }) => void (method === "eth_call" && calls.push(JSON.stringify(params)));
    for (let block = 0; block < 4; block++) {
      await stage.rollup.request(1);
      await prover.inStep();
    }
    expect(calls.join()).to.include(stage.rollup.address.slice(2));
    expect(calls.join()).not.to.include(hatch.address.slice(2));
    expect(calls.join()).not.to.include(toFunctionSelector("verifier()").slice(2));
  });
});
