import { join } from "node:path";
import { expect } from "chai";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { accounts } from "../support/anvil.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

describe("the sample sequencer", function () {
  this.timeout(120_000);
  const l1 = localChain();
  const folder = scratchFolder();

  it("seals again after a reorg, and puts its own batches into a prover that lost them", async () => {
    const verifier = await l1.deployHelper("SwitchableVerifier");
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, "--verifier", verifier.address);
    const request = (data) => l1.json("request", "--address", address, "--target", accounts[1].address, "--data", data);
    let service = await l1.serve("--address", address, "--db", join(folder.path, "first.db"));
    const { prover, url } = service;
    const sequencer = l1.start([url, CHAIN], { script: "examples/sequencer.ts" });
    const sealed = (nextOperation) => until(async () => (await prover.chain(CHAIN)).nextOperation === nextOperation);

    const snapshot = await l1.rpc("evm_snapshot");
    await request("0x01");
    await sealed(1);
    await l1.rpc("evm_revert", snapshot);
    const replacement = await request("0x02");
    await until(() => sequencer.stdout().includes("sealing again"));
    await sealed(1);
    await request("0x03");
    await sealed(2);

    await service.stop("SIGKILL");
    await verifier.write("setProvenUpTo", [9n]);
    service = await l1.serve("--address", address, "--db", join(folder.path, "second.db"), "--port", new URL(url).port);
    await until(async () => (await prover.chain(CHAIN)).firstUnexecuted === 2);
    // Had it sealed anew, both operations would be in one batch.
    expect((await prover.chain(CHAIN)).lastBatch).to.equal(2);
    expect((await prover.batchProof(CHAIN, 1)).itemHashes).to.deep.equal([replacement.hash]);
    await Promise.all([service.stop("SIGTERM"), sequencer.stop("SIGTERM")]);
  });
});
