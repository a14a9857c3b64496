import { join } from "node:path";
import { expect } from "chai";
import { keccak256, size, toHex } from "viem";
import { batchOf, cleanUp, tempFolder } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { NEVER, setStage, story } from "./stage.ts";

describe("the limits of a transaction", () => {
  afterEach(cleanUp);

  it("fits a batch of 3,500 with long paths in 131,072 bytes, refuses one of 3,501, and splits a run by size", async () => {
    const treeSize = 2 ** 48 - 1001;
    const peaks = [...treeSize.toString(2).replaceAll("0", "")].map((_, at) => keccak256(toHex(at)));
    const stage = await setStage({
      commitment: { startIndex: 0, treeSize, firstUnexecuted: treeSize, peaks },
    });
    const requested = [...stage.requested, ...(await stage.rollup.request(3495))];
    const db = join(tempFolder(), "prover.db");
    const keyless = await stage.run({ db, chain: { signer: undefined } });
    expect(await keyless.put(1, requested).catch((error) => error.code)).to.equal("batch_too_large");
    await keyless.put(1, requested.slice(0, 3500));
    for (let number = 2; number <= 150; number++) await keyless.client.putBatch(270, number, batchOf([]));
    await keyless.put(151, requested.slice(3500));
    await keyless.stop();

    const prover = await stage.run({ db, resendAfter: NEVER });
    await prover.statusBecomes({ lastBatch: 151, firstUnexecuted: treeSize + 3501 });
    expect(stage.sent).to.have.length(2);
    expect(size(stage.sent[0].raw)).to.be.within(126_000, 131_072);
    expect(stage.sent[0].gas <= 2n ** 24n).to.equal(true);
    expect(prover.alarms()).to.deep.equal([]);
  }).timeout(240_000);

  it("splits a run by gas, and says so when one batch alone needs too much", async () => {
    const stage = await setStage();
    const requested = [...stage.requested, ...(await stage.rollup.request(394))];
    await stage.node.rpc("evm_setBlockGasLimit", toHex(250_000));
    await stage.node.mine();
    const prover = await stage.run({ resendAfter: NEVER });
    stage.gatherUpTo(4);
    for (const number of [1, 2, 3]) await prover.put(number, requested.slice(number * 60 - 60, number * 60));
    await prover.put(4, requested.slice(180));

    const { reason } = await prover.batchBecomes(4, { status: "queued", waitingFor: "revert" });
    expect(reason).to.match(/gas/i);
    expect(story(stage.sent)).to.deep.equal(["0: 1,2", "1: 3"]);
    await prover.client.withdrawBatch(270, 4);
  });

  it("frees the nonce of a batch that the node refuses even alone, so that it can be sealed again", async () => {
    const stage = await setStage();
    let limit;
    stage.onSend = ({ raw }) => {
      limit ??= size(raw) - 64;
      return size(raw) > limit ? { status: 413, body: "Payload Too Large" } : undefined;
    };
    const prover = await stage.run();
    await prover.put(1, stage.requested);
    await until(async () => /refuses it even alone.*Withdraw it/.test((await prover.batch(1)).reason));
    await prover.client.withdrawBatch(270, 1);
    await prover.put(1, stage.requested.slice(0, 1));
    await prover.batchBecomes(1, { status: "executed" });
    expect(story(stage.sent)).to.deep.equal(["0: 1", "0: cancel", "1: 1"]);
  });
});
