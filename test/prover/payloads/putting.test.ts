import { ProverClient } from "@priority-tree/client";
import { inboxAdapter } from "@priority-tree/prover";
import { expect } from "chai";
import { keccak256, zeroHash } from "viem";
import { exportSnapshot } from "../../../packages/prover/src/snapshot/export.ts";
import { importSnapshot } from "../../../packages/prover/src/snapshot/import.ts";
import { tempFile } from "../../operator/support.ts";
import { onEachDatabase } from "../../support/postgres.ts";
import { cleanUp, executor, runProver } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { commitmentOf, covers, provenRollup, refusal } from "./support.ts";

const KEYLESS = { confirmations: 0, chain: { signer: undefined } };

describe("putting payloads", () => {
  afterEach(cleanUp);

  onEachDatabase((newDatabase) => {
    it("keeps overlapping ones, drops those of a withdrawn batch, and restores the rest from a snapshot", async () => {
      const { rollup, seal, prove, proofOf } = await provenRollup();
      const db = await newDatabase();
      const prover = await runProver(rollup, { ...KEYLESS, db });
      await seal(prover, 1, 5);
      await prove(prover, 4, 5);
      await prove(prover, 1, 3, "0xbad0");
      await prove(prover, 1, 3);
      await prove(prover, 2);
      expect(await covers(prover)).to.eql(["1-3", "2-2", "1-3", "4-5", "4-5"]);
      const data = await proofOf(1, 3);
      const whole = { firstBatch: 1, lastBatch: 3, size: 65, hash: keccak256(data), refused: false, data };
      expect(await prover.client.payload(270, 1)).to.eql(whole);

      await prover.client.withdrawBatch(270, 5);
      await seal(prover, 5);
      expect(await refusal(prover.client.payload(270, 4))).to.match(/^not_found: No payload covers batch 4/);

      const [file, restored] = [tempFile("snapshot"), await newDatabase()];
      await exportSnapshot({ db, file, prune: true });
      await importSnapshot({ db: restored, file });
      const sending = await runProver(rollup, { db: restored });
      await sending.batchBecomes(4, { waitingFor: "verifier" });
      await sending.statusBecomes({ lastBatch: 3 });
    });
  });

  it("needs the token, the batch and its commitment, and data that fits a transaction", async () => {
    const { rollup, seal } = await provenRollup();
    const token = "a-long-enough-token";
    const prover = await runProver(rollup, { ...KEYLESS, token });
    await seal(prover, 1, 2);
    const good = { commitment: commitmentOf(2), data: "0xab" };
    const put = (fields, number = 2, { client } = prover) =>
      refusal(client.putPayload(270, number, { ...good, ...fields }));
    const bytes = (count) => ({ data: `0x${"ff".repeat(count)}` });

    expect(await put({}, 2, { client: new ProverClient({ url: prover.url }) })).to.match(/^unauthorized/);
    expect(await put({}, 3)).to.match(/^not_found: Batch 3 has not been put/);
    expect(await put({ commitment: zeroHash })).to.match(/^batch_conflict: .*sealed again/);
    expect(await put({ firstBatch: 3 })).to.match(/^bad_request: .*3 lies after 2/);
    expect(await put({ firstBatch: 0 })).to.match(/^bad_request: firstBatch/);
    for (const data of ["0x", "0xabc", "abcd", "0xzz"]) expect(await put({ data })).to.match(/^bad_request: data/);
    expect(await put(bytes(125_825))).to.match(/^payload_too_large: .*with batch 2: there is room for 125824/);
    expect(await put({ ...bytes(125_824), firstBatch: 1 })).to.match(/^payload_too_large: .*batches 1 to 2/);
    expect(await put(bytes(131_072))).to.match(/^body_too_large/);
    expect(await covers(prover)).to.eql([undefined, undefined]);

    const statusOf = async (body) => {
      const request = { method: "PUT", headers: { authorization: `Bearer ${token}` }, body: JSON.stringify(body) };
      return (await fetch(`${prover.url}/v1/chains/270/batches/2/payload`, request)).status;
    };
    expect(await statusOf({ ...good, ...bytes(125_824) })).to.equal(202);
    expect(await statusOf(good)).to.equal(202);
    expect(await statusOf({ ...good, data: " 0xAB\n" })).to.equal(200);
    expect(await statusOf({ ...good, firstbatch: 1 })).to.equal(400);
  });

  it("refuses what the adapter does, and gives it each batch's own", async () => {
    const { rollup, seal, prove, proofOf } = await provenRollup();
    const given = new Set();
    const adapter = {
      ...inboxAdapter,
      provesAndExecutes: false,
      needsPayloads: true,
      checkPayload: (_batches, data) => (data.length === 132 ? undefined : "It is no signature."),
      encodeExecution(batches, ...rest) {
        for (const { payload } of batches) given.add(payload);
        return inboxAdapter.encodeExecution(batches, ...rest);
      },
    };
    const prover = await runProver(rollup, { chain: { adapter } });
    await seal(prover, 1, 2);
    await prover.batchBecomes(1, { waitingFor: "verifier" });
    expect(await refusal(prove(prover, 1, 2))).to.match(/^bad_request: .*a payload of its own/);
    expect(await refusal(prove(prover, 1, 1, "0x01"))).to.equal("bad_request: It is no signature.");
    await prove(prover, 2);
    const role = [await rollup.read("EXECUTOR_ROLE"), executor.address];
    await rollup.write("revokeRole", role);
    await prover.inStep();
    await prove(prover, 1, 1, await proofOf(2));
    await until(async () => /lacks the executor role/.test((await prover.batch(1)).reason));
    expect((await prover.batch(1)).payload.refused, "for a missing role").to.equal(false);
    await rollup.write("grantRole", role);
    await until(async () => (await prover.batch(1)).payload.refused);
    await prove(prover, 1);
    await prover.statusBecomes({ lastBatch: 2 });
    expect([...given]).to.have.members([await proofOf(1), await proofOf(2)]);
  });

  it("never passes one from a batch that a reorg made invalid to the batch that takes its place", async () => {
    const { rollup, node, seal, prove } = await provenRollup();
    const prover = await runProver(rollup, KEYLESS);
    await seal(prover, 1);
    const before = await node.rpc("evm_snapshot");
    const { operations } = await prover.client.operations(270, { from: 1 });
    await prover.put(2, [...operations, ...(await rollup.request())], { commitment: commitmentOf(2) });
    await prove(prover, 1, 2, "0x01");
    await node.rpc("evm_revert", before);
    await rollup.request(1, { data: "0x99" });
    await prover.batchBecomes(2, { status: "invalid" });
    expect(await covers(prover)).to.eql([undefined, undefined]);
    expect(await refusal(prove(prover, 2))).to.match(/^batch_conflict: Batch 2 is invalid/);
    await seal(prover, 2);
    expect(await covers(prover)).to.eql([undefined, undefined]);
  });
});
