import { join } from "node:path";
import { expect } from "chai";
import { runner } from "../../cli/harness.ts";
import { batchOf, cleanUp, defer, executor, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { NEVER, setStage } from "./stage.ts";

describe("a crash while sending", () => {
  afterEach(cleanUp);

  it("after kill -9 before the node's reply, sends the same bytes again, and executes once", async () => {
    const stage = await setStage();
    await stage.stopMining();
    const db = join(tempFolder(), "prover.db");
    const serve = async () => {
      const flags = [
        "--rpc-url",
        stage.proxy.url,
        "--address",
        stage.rollup.address,
        "--db",
        db,
        "--resend-after",
        NEVER,
      ];
      const service = await runner({ PRIORITY_TREE_PRIVATE_KEY: executor.key }).serve(...flags);
      defer(() => service.stop("SIGKILL"));
      return service;
    };

    stage.onSend = (_, forward) => forward().then(() => "hang");
    const first = await serve();
    await first.prover.putBatch(270, 1, batchOf(stage.requested));
    await stage.pooled(1);
    await first.stop("SIGKILL");

    const replies = [];
    stage.onSend = (_, forward) => forward().then((reply) => replies.push(reply) && reply);
    const { prover, stderr } = await serve();
    await until(() => replies.length > 0);
    expect(replies[0].error.message).to.include("already imported");
    expect(await prover.batch(270, 1)).to.include({ status: "submitted", waitingFor: "inclusion" });

    await stage.node.mine();
    await until(async () => (await prover.batch(270, 1)).status === "executed");
    expect(stage.sent).to.have.length(1);
    expect(await stage.executions()).to.deep.equal([[1, 0, 6]]);
    expect(stderr()).not.to.match(/WARN|ERROR/);
  }).timeout(120_000);
});
