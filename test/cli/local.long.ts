import { readdirSync } from "node:fs";
import { ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { accounts } from "../support/anvil.ts";
import { until } from "../support/until.ts";
import { CHAIN, runner } from "./harness.ts";

/** Signal 0 only asks whether any process of the group is left. */
function groupIsEmpty(leader) {
  try {
    return !process.kill(-leader, 0);
  } catch (error) {
    return error.code === "ESRCH";
  }
}

describe("dev and demo", function () {
  this.timeout(240_000);
  const folder = scratchFolder();
  const start = (...args) => runner({ HOME: folder.path, TMPDIR: folder.path }).start(args, { cwd: folder.path });

  async function expectNothingLeft(child, code) {
    expect(await child.exited, child.stderr()).to.equal(code);
    expect(groupIsEmpty(child.pid), "no process is left").to.equal(true);
    expect(readdirSync(folder.path)).to.deep.equal([]);
  }

  it("dev executes a request on top of a seeded tree, at a fixed address", async () => {
    const dev = start("dev", "--rpc-port", "0", "--port", "0", "--seed-size", "3,200,000", "--json");
    const { rpcUrl, address, url } = await dev.document();
    expect(address).to.equal("0x95bD8D42f30351685e96C62EDdc0d0613bf9a87A");
    const user = runner({ ETH_RPC_URL: rpcUrl, PRIORITY_TREE_PRIVATE_KEY: accounts[0].key });
    expect(await user.json("request", "--address", address, "--target", address)).to.include({ index: 3_200_000 });
    await until(async () => (await new ProverClient({ url }).chain(CHAIN)).firstUnexecuted === 3_200_001);

    const { port } = new URL(rpcUrl);
    expect(await user.refusal("dev", "--rpc-port", port, "--port", "0")).to.include(`Port ${port} is in use`);
    dev.stop("SIGTERM");
    await expectNothingLeft(dev, 0);
  });

  it("dev stops its chain when the prover cannot start", async () => {
    const first = start("dev", "--rpc-port", "0", "--port", "0", "--no-sequencer", "--json");
    const second = start("dev", "--rpc-port", "0", "--port", new URL((await first.document()).url).port);
    await expectNothingLeft(second, 1);
    first.stop("SIGINT");
    await expectNothingLeft(first, 0);
  });

  it("demo runs to its end", async () => {
    const demo = start("demo");
    await expectNothingLeft(demo, 0);
    expect(demo.stdout())
      .to.match(/executed operations \[0, \d+\) on L1/)
      .and.match(/executed .* on the Gateway/);
    expect(demo.stdout()).to.match(/Move to the Gateway +[\d,]+ +with a backlog of 300 /);
    expect(demo.stdout())
      .to.match(/^root +same +0x/m)
      .and.match(/^first unexecuted +same +520$/m);
    expect(demo.stdout())
      .to.match(/stands in for the validity proof.*Alice reports it.*opens the hatch.*has her 1[\d.]* ETH back on L1/s)
      .and.match(/^Escape +[\d,]+ +past a censor/m);
  });

  it("demo --keep serves the explorer and keeps traffic flowing", async () => {
    const demo = start("demo", "--keep", "--json");
    const { url, operations, execution } = await demo.document();
    expect(execution.l1.operations + execution.gateway.operations).to.equal(operations);
    expect(await (await fetch(url)).text()).to.match(/<!doctype html>/i);
    await until(async () => (await new ProverClient({ url }).chain(CHAIN)).firstUnexecuted > operations);
    demo.stop("SIGTERM");
    await expectNothingLeft(demo, 0);
  });

  for (const moment of ["Starting two local chains", "batch 1 executed"]) {
    it(`demo leaves nothing behind after Ctrl-C at "${moment}"`, async () => {
      const demo = start("demo");
      await until(() => demo.stdout().includes(moment));
      // A terminal sends it to the whole group.
      process.kill(-demo.pid, "SIGINT");
      await expectNothingLeft(demo, 0);
      expect(demo.stderr()).to.equal("");
    });
  }
});
