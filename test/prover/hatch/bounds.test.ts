import { Escape, openInbox, Sender } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { sealWhileOpen } from "@priority-tree/sequencer";
import { expect } from "chai";
import { encodeFunctionData } from "viem";
import { accounts } from "../../support/anvil.ts";
import { installHatch, passTime } from "../../support/hatch.ts";
import { cleanUp, defer } from "../../support/rollup.ts";
import { setStage } from "../sending/stage.ts";
import { DAY, hatchBecomes, overdue, report } from "./support.ts";

describe("a hatch's bound and quota, off chain", () => {
  afterEach(cleanUp);
  const GRACE = 3600;

  for (const [name, release, delay, maxDelay, laterQuota] of [
    ["this release", undefined, 3 * GRACE, 3 * GRACE, 2],
    ["release 2", 2, GRACE + 5 * 3000, undefined, 4],
  ]) {
    it(`are those of its own contract, for a hatch of ${name}`, async () => {
      const stage = await setStage();
      const { node, rollup } = stage;
      const requested = [...stage.requested, ...(await rollup.request(4))];
      const prover = await stage.run();
      const hatch = await installHatch(node, rollup, { release, grace: GRACE, step: 3000, quota: 4 });
      const inbox = await openInbox(await connect("l1", [node.url]), rollup.address);
      const runEscape = (index) =>
        new Escape({ inbox, index, openSender: async () => new Sender(accounts[4], () => {}) }).run();

      await passTime(node, DAY);
      const { latestAt } = await runEscape(5);
      const [{ reportedAt, executeBy }] = (await hatchBecomes(prover, { reports: 1, maxDelay })).deadlines;
      expect([latestAt, executeBy]).to.deep.equal([reportedAt + delay, reportedAt + delay]);
      await report(hatch, prover, requested[9]);
      await prover.put(1, requested.slice(0, 5));
      await prover.statusBecomes({ firstUnexecuted: 5 });
      expect(Number(await hatch.read("opensAt", 5))).to.equal(latestAt);
      expect((await prover.client.explain(270, 5)).deadline).to.include({ opensAt: latestAt });

      await passTime(node, DAY);
      await hatch.write("open", [9]);
      await hatchBecomes(prover, { open: true, quota: 4 });
      await prover.put(2, requested.slice(5, 7));
      await prover.batchBecomes(2, { waitingFor: "quota" });
      await hatch.wrapped.write("setProvenUpTo", [1]);
      await passTime(node, GRACE);
      const { quotaHalvesAt } = await hatchBecomes(prover, { quota: laterQuota, initialQuota: 4 });
      expect(await runEscape(9)).to.include({ quota: laterQuota, quotaHalvesAt, callsLeft: Math.ceil(5 / laterQuota) });
      expect(await prover.metrics()).to.include(`priority_tree_hatch_quota{chain="270"} ${laterQuota}`);

      await hatch.wrapped.write("setProvenUpTo", [9]);
      if (release) await prover.put(3, requested.slice(7, 9));
      await prover.statusBecomes({ firstUnexecuted: 5 + laterQuota });
    });
  }

  it("let a stranger through whose L2 can prove only one operation in a batch", async () => {
    const stage = await setStage();
    const { node, requested } = stage;
    const prover = await stage.run({ chain: { signer: accounts[4], permissionless: true } });
    const hatch = await overdue(stage, prover, requested[3], { grace: GRACE, quota: 4 });
    await hatch.wrapped.write("setProvenUpTo", [0]);
    await hatch.write("open", [3]);

    const [sizes, stopping] = [[], new AbortController()];
    const sealing = sealWhileOpen({
      prover: prover.client,
      chain: 270,
      signal: stopping.signal,
      log: () => {},
      onProblem: () => {},
      commit({ operations, priorityOperationsHash }) {
        sizes.push(operations.length);
        return priorityOperationsHash;
      },
    });
    defer(() => sealing);
    defer(() => stopping.abort());
    for (const to of [4, 2]) {
      await prover.batchBecomes(1, { to, waitingFor: "verifier" });
      await passTime(node, GRACE);
    }
    await prover.batchBecomes(1, { to: 1, waitingFor: "verifier" });
    await hatch.wrapped.write("setProvenUpTo", [9]);
    await prover.statusBecomes({ firstUnexecuted: 4 });
    expect(sizes).to.deep.equal([4, 2, 1, 1, 1, 1]);
  });

  it("give an operation the contract's deadline, though more reports stand than the record keeps", async () => {
    const stage = await setStage();
    const { node, rollup } = stage;
    const requested = [...stage.requested, ...(await rollup.request(200))];
    const prover = await stage.run();
    const hatch = await installHatch(node, rollup);
    await passTime(node, DAY);
    await prover.inStep();
    await stage.stopMining();
    for (const { index, operation } of requested.slice(0, 200)) {
      const proof = await prover.client.proof(270, { from: index, to: index + 1 });
      const data = encodeFunctionData({ abi: hatch.abi, functionName: "report", args: [index, operation, proof] });
      await node.rpc("eth_sendTransaction", { from: accounts[5].address, to: hatch.address, data, gas: "0x30000" });
    }
    await node.mine(3);
    await node.rpc("evm_setAutomine", true);
    for (const index of [202, 203, 205]) {
      await passTime(node, 100);
      await report(hatch, prover, requested[index]);
    }

    await hatchBecomes(prover, { reports: 203 });
    for (const [index, covering] of [
      [201, 202],
      [202, 202],
      [203, 203],
      [204, 205],
    ]) {
      const opensAt = Number(await hatch.read("opensAt", covering));
      expect((await prover.client.explain(270, index)).deadline).to.include({ index: covering, opensAt });
    }
  });
});
