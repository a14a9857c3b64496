import { mock } from "node:test";
import { runSequencer, sealWhileOpen } from "@priority-tree/sequencer";
import { expect } from "chai";
import { accounts } from "../../support/anvil.ts";
import { passTime } from "../../support/hatch.ts";
import { cleanUp, defer } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { NEVER, setStage, swallow } from "../sending/stage.ts";
import { DAY, hatchBecomes, overdue, report } from "./support.ts";

const stranger = { signer: accounts[4], permissionless: true };

describe("sending under an escape hatch", () => {
  afterEach(cleanUp);

  /** Each transaction as `nonce destination: batches`. */
  const routes = ({ sent, rollup }, hatch) => [
    ...new Set(
      sent.map(({ nonce, to, batches }) => {
        const name = { [hatch.address]: "hatch", [rollup.address]: "inbox" }[to.toLowerCase()];
        return name ? `${nonce} ${name}: ${batches}` : `${nonce} cancel`;
      }),
    ),
  ];

  it("groups batches to the quota while it is open, and goes back to the inbox", async () => {
    const stage = await setStage();
    const { requested } = stage;
    const prover = await stage.run({ resendAfter: NEVER });
    const hatch = await overdue(stage, prover, requested[4]);
    await hatch.write("open", [4]);
    await hatchBecomes(prover, { open: true });

    await prover.put(1, []);
    await prover.put(2, requested.slice(0, 3));
    await until(async () => /\[0, 4\), and they are sealed only up to 3/.test((await prover.batch(1)).reason));
    expect(await prover.status()).to.include({ waitingFor: "quota" });
    await hatch.wrapped.write("setProvenUpTo", [2]);
    await prover.put(3, requested.slice(3, 4));
    await prover.batchBecomes(1, { waitingFor: "verifier" });
    await hatch.wrapped.write("setProvenUpTo", [9]);
    for (const number of [4, 5]) {
      await prover.statusBecomes({ lastBatch: number - 1 });
      await prover.put(number, [requested[number]]);
    }
    await prover.statusBecomes({ lastBatch: 5 });
    expect(routes(stage, hatch)).to.deep.equal(["0 hatch: 1,2,3", "1 hatch: 4", "2 inbox: 5"]);
  });

  it("plans a transaction in flight anew when it opens, and when it goes", async () => {
    const stage = await setStage();
    const { requested, rollup } = stage;
    const prover = await stage.run({ resendAfter: NEVER });
    const hatch = await overdue(stage, prover, requested[1]);
    stage.onSend = swallow;
    await prover.put(1, requested.slice(0, 2));
    await until(() => stage.sent.length === 1);
    await hatch.write("open", [1]);
    await until(() => stage.sent.length === 2);
    stage.onSend = (transaction) => (transaction.to.toLowerCase() === hatch.address ? swallow(transaction) : undefined);
    await rollup.write("setVerifier", [hatch.wrapped.address]);
    await prover.statusBecomes({ lastBatch: 1 });
    expect(stage.sent.map(({ nonce, to }) => [nonce, to.toLowerCase()])).to.deep.equal(
      [rollup, hatch, rollup].map(({ address }) => [0, address]),
    );
  });

  it("cancels one that falls short of the quota, which the sequencer then seals up to", async () => {
    const stage = await setStage();
    const prover = await stage.run({ resendAfter: NEVER });
    const hatch = await overdue(stage, prover, stage.requested[3]);
    stage.onSend = (transaction) => (transaction.batches.join() === "1" ? swallow(transaction) : undefined);
    await prover.put(1, stage.requested.slice(0, 1));
    await until(() => stage.sent.length === 1);
    await hatch.write("open", [3]);
    await prover.batchBecomes(1, { status: "queued", waitingFor: "quota" });

    const stopping = new AbortController();
    const options = { prover: prover.client, chain: 270, journal: new Map(), firstBatch: "next", interval: 20 };
    const sequencer = runSequencer({ ...options, signal: stopping.signal });
    defer(() => sequencer);
    defer(() => stopping.abort());
    await prover.statusBecomes({ firstUnexecuted: 6 });
    expect(routes(stage, hatch).slice(0, 2)).to.deep.equal(["0 inbox: 1", "0 cancel"]);
    expect(await stage.executions()).to.deep.equal([
      [1, 0, 1],
      [2, 1, 4],
      [3, 4, 6],
    ]);
  });

  it("with no role, waits for it to open and sends nothing after it has closed", async () => {
    const stage = await setStage();
    const keyless = await stage.run({ chain: { signer: undefined, permissionless: true } }).catch((error) => error);
    expect(keyless.message).to.include("Give it a key");

    const prover = await stage.run({ chain: stranger });
    await prover.put(1, stage.requested.slice(0, 2));
    await prover.batchBecomes(1, { waitingFor: "hatch" });
    const hatch = await overdue(stage, prover, stage.requested[1]);
    await hatch.write("open", [1]);
    await prover.statusBecomes({ lastBatch: 1 });
    await prover.put(2, stage.requested.slice(2));
    expect((await prover.batchBecomes(2, { waitingFor: "hatch" })).reason).to.include("closed");
    expect(routes(stage, hatch)).to.deep.equal(["0 hatch: 1"]);
  });

  it("keeps a stranger's proof good while more is opened and reported", async () => {
    const stage = await setStage();
    const { node, requested } = stage;
    const prover = await stage.run({ chain: stranger });
    const hatch = await overdue(stage, prover, requested[0]);
    await report(hatch, prover, requested[1]);
    await passTime(node, DAY);
    await hatch.wrapped.write("setProvenUpTo", [0]);
    await hatch.write("open", [0]);

    const [proven, problems, stopping] = [[], [], new AbortController()];
    const sealing = sealWhileOpen({
      prover: prover.client,
      chain: 270,
      signal: stopping.signal,
      log: () => {},
      onProblem: (error) => problems.push(error),
      commit({ operations, priorityOperationsHash }) {
        proven.push(operations.map(({ index }) => index));
        return priorityOperationsHash;
      },
    });
    defer(() => sealing);
    defer(() => stopping.abort());
    await prover.batchBecomes(1, { waitingFor: "verifier" });
    await hatch.write("open", [1]);
    await report(hatch, prover, requested[2]);
    await hatchBecomes(prover, { due: 2, reportedBelow: 3 });
    // The second status that the sealer asks for comes after a whole round on the first.
    const status = mock.method(prover.client, "chain");
    await until(() => status.mock.callCount() >= 2);
    await hatch.wrapped.write("setProvenUpTo", [1]);
    await prover.statusBecomes({ firstUnexecuted: 2 });
    expect({ proven, problems }).to.deep.equal({ proven: [[0, 1]], problems: [] });
  });
});
