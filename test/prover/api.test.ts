import { request } from "node:http";
import { startProver } from "@priority-tree/prover";
import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import { keccak256 } from "viem";
import * as schemas from "../../packages/client/src/schemas.ts";
import { accounts } from "../support/anvil.ts";
import { batchOf, cleanUp, deployRollup, runProver, startNode } from "../support/rollup.ts";

describe("the HTTP API", () => {
  let rollup;
  let prover;
  let requested;

  /** The status and, for a refusal, the code. */
  async function call(method, path, body = undefined, headers = {}) {
    const text = typeof body === "object" ? JSON.stringify(body) : body;
    const response = await fetch(`${prover.url}/v1/chains/270${path}`, { method, body: text, headers });
    const reply = await response.json();
    return response.ok ? response.status : `${response.status} ${schemas.errorSchema.parse(reply).error.code}`;
  }
  const put = (number, body, headers) => call("PUT", `/batches/${number}`, body, headers);
  const indices = async (query) => (await prover.client.operations(270, query)).operations.map(({ index }) => index);

  // Operations 0 to 5 have executed in batch 1, and 6 to 19 are confirmed; 20 and 21 are only seen. There is no key.
  before(async () => {
    rollup = await deployRollup(await startNode());
    requested = await rollup.request(12);
    await rollup.node.rpc("evm_increaseTime", 1000);
    requested.push(...(await rollup.request(8, { target: accounts[4].address })));
    const signing = await runProver(rollup);
    await signing.put(1, requested.slice(0, 6));
    await signing.statusBecomes({ lastBatch: 1 });
    await signing.stop();
    await rollup.node.mine(2);
    requested.push(...(await rollup.request(2)));
    prover = await runProver(rollup, { chain: { signer: undefined }, confirmations: 1 });
  });
  afterEach(() => call("DELETE", "/batches/2"));
  after(cleanUp);

  describe("PUT of a batch", () => {
    it("stores it once, and takes the same again, also if it has executed", async () => {
      const batch = batchOf(requested.slice(6, 9), { commitment: keccak256("0x01") });
      expect([await put(2, batch), await put(2, batch), await put(2, { ...batch, from: 6 })]).to.deep.equal([
        202, 200, 200,
      ]);
      expect(await put(1, batchOf(requested.slice(0, 6)))).to.equal(200);
      expect(await prover.batch(2)).to.include({ ...batch, status: "queued", from: 6, to: 9, waitingFor: "signer" });
      expect(await prover.status()).to.include({ nextBatch: 3, nextOperation: 9 });
    });

    it("tells a conflict, a gap, a wait and a wrong hash apart", async () => {
      const batch = batchOf(requested.slice(6, 9));
      expect(await put(3, batch)).to.equal("409 batch_gap");
      expect(await put(2, { ...batch, from: 7 })).to.equal("409 batch_conflict");
      expect(await put(1, batch)).to.equal("409 batch_conflict");
      expect(await put(2, batchOf(requested.slice(6, 21)))).to.equal("422 not_confirmed");
      expect(await put(2, batchOf(requested.slice(7, 10)))).to.equal("422 hash_mismatch");
      expect(await put(2, { ...batch, operationCount: 3501 })).to.equal("422 batch_too_large");
      expect(await put(2, batch)).to.equal(202);
      expect(await put(2, { ...batch, commitment: keccak256("0x") })).to.equal("409 batch_conflict");
    });

    it("takes hashes in any letter case, with stray spaces, under any content type", async () => {
      const batch = batchOf(requested.slice(6, 9));
      const typed = { ...batch, priorityOperationsHash: ` ${batch.priorityOperationsHash.toUpperCase()}\n` };
      expect(await put(2, typed, { "content-type": "application/x-www-form-urlencoded" })).to.equal(202);
      expect(await prover.batch(2)).to.include(batch);
    });

    it("refuses a malformed or oversized body, and goes on", async () => {
      const batch = batchOf([]);
      const hash = batch.priorityOperationsHash;
      const bodies = [
        ...["", "{", "null", "[]", "[".repeat(10_000)],
        ...[-1, 1.5, "0", 2 ** 53, undefined].map((operationCount) => ({ ...batch, operationCount })),
        ...[hash.slice(2), hash.slice(0, -1), "text", 7].map((priorityOperationsHash) => ({
          ...batch,
          priorityOperationsHash,
        })),
        { ...batch, comitment: hash },
      ];
      for (const body of bodies)
        expect(await put(2, body), JSON.stringify(body).slice(0, 99)).to.equal("400 bad_request");
      expect(await put(2, { ...batch, commitment: "0".repeat(20_000) })).to.equal("413 body_too_large");
      expect(await put(2, batch)).to.equal(202);
    });

    it("refuses a write under a foreign host name", async () => {
      const status = await new Promise((resolve) => {
        const options = { method: "DELETE", headers: { host: "rebound.example" } };
        request(`${prover.url}/v1/chains/270/batches/2`, options, (response) =>
          resolve(response.resume().statusCode),
        ).end();
      });
      expect(status).to.equal(401);
    });
  });

  it("withdraws a batch with all later ones, but none that has executed", async () => {
    await put(2, batchOf(requested.slice(6, 9)));
    await put(3, batchOf([]));
    expect(await call("DELETE", "/batches/1")).to.equal("409 batch_signed");
    expect(await call("DELETE", "/batches/4")).to.equal("404 not_found");
    expect(await call("DELETE", "/batches/2")).to.equal(200);
    expect(await call("GET", "/batches/3")).to.equal("404 not_found");
    expect(await put(2, batchOf(requested.slice(6, 7)))).to.equal(202);
  });

  it("pages operations both ways, and lists unconfirmed ones only on request", async () => {
    expect(await prover.client.operations(270, { from: 3, limit: 2 })).to.include({ next: 5 });
    expect(await indices({ from: 18 })).to.deep.equal([18, 19]);
    expect(await indices({ from: 18, unconfirmed: true })).to.deep.equal([18, 19, 20, 21]);
    expect(await indices({ to: 5, limit: 2, order: "desc" })).to.deep.equal([4, 3]);
    expect(await indices({ from: 99 })).to.deep.equal([]);
  });

  it("filters by each field, and sums up what matches", async () => {
    await put(2, batchOf(requested.slice(6, 14)));
    const [{ transactionHash, timestamp, sender }] = (await prover.client.operations(270, { from: 12 })).operations;
    const later = [12, 13, 14, 15, 16, 17, 18, 19];
    expect(await indices({ hash: requested[7].hash.toUpperCase() })).to.deep.equal([7]);
    for (const filter of [
      { transactionHash },
      { target: accounts[4].address },
      { since: timestamp },
      { sender, target: accounts[4].address },
    ]) {
      expect(await indices(filter)).to.deep.equal(later);
    }
    expect(await indices({ until: timestamp, batch: 2 })).to.deep.equal([6, 7, 8, 9, 10, 11]);
    expect(await indices({ status: "seen" })).to.deep.equal([20, 21]);
    expect(await indices({ sender: accounts[4].address })).to.deep.equal([]);
    const byStatus = { seen: 2, confirmed: 6, batched: 8, executed: 6, finalized: 0 };
    expect(await prover.client.summary(270, { unconfirmed: true })).to.deep.equal({
      count: 22,
      capped: false,
      byStatus,
    });
    expect((await prover.client.summary(270, { target: accounts[4].address })).byStatus).to.include({
      batched: 2,
      confirmed: 6,
    });
  });

  it("proves any range against any size that covers it", async () => {
    for (const range of [
      { from: 6, to: 9 },
      { from: 0, to: 22 },
      { from: 6, to: 9, treeSize: 17 },
    ]) {
      const proof = await prover.client.proof(270, range);
      const root = await rollup.read("rootAt", proof.treeSize);
      expect(proof).to.include({ root, treeSize: range.treeSize ?? range.to, canExpire: true });
      expect(proof).to.include({
        priorityOperationsHash: batchOf(requested.slice(range.from, range.to)).priorityOperationsHash,
      });
      expect(verifyRangeProof(proof, range.from, { root, treeSize: proof.treeSize })).to.equal(true);
    }
    expect(await prover.client.proof(270, { from: 6, to: 6 })).to.deep.include({
      treeSize: 0,
      leftPath: [],
      rightPath: [],
      itemHashes: [],
    });
  });

  it("refuses a query that it cannot answer as asked", async () => {
    const refusals = {
      "/proof?from=9&to=6": "400 bad_request",
      "/proof?from=0&to=1&treesize=5": "400 bad_request",
      "/proof?from=0": "400 bad_request",
      "/proof?from=0&to=99999999": "400 bad_request",
      "/proof?from=0&to=23": "422 not_confirmed",
      "/proof?from=0&to=9&treeSize=8": "422 unprovable",
      "/proof?from=0&to=9&treeSize=23": "422 unprovable",
      "/operations?from=0x10": "400 bad_request",
      "/operations?limit=1001": "400 bad_request",
      "/operations?sendr=0x": "400 bad_request",
      "/operations?hash=';--": "400 bad_request",
      "/operations/22": "404 not_found",
      "/batches/one": "400 bad_request",
      "1/operations": "404 not_found",
      "/nothing": "404 not_found",
    };
    for (const [path, refusal] of Object.entries(refusals)) expect(await call("GET", path), path).to.equal(refusal);
  });

  it("answers in the shapes that it describes", async () => {
    const replies = {
      "": schemas.chainSchema,
      "/stats": schemas.statsSchema,
      "/reorgs": schemas.reorgPageSchema,
      "/summary": schemas.operationSummarySchema,
      "/operations": schemas.operationPageSchema,
      "/operations/{index}": schemas.explanationSchema,
      "/batches": schemas.batchPageSchema,
      "/batches/{number}": schemas.batchSchema,
      "/batches/{number}/proof": schemas.proofSchema,
    };
    const { paths } = await (await fetch(`${prover.url}/openapi.json`)).json();
    for (const [path, schema] of Object.entries(replies)) {
      expect(paths).to.have.property(`/v1/chains/{chain}${path}`);
      const reply = await (await fetch(`${prover.url}/v1/chains/270${path.replace(/\{\w+\}/, "1")}`)).json();
      expect(schema.parse(reply)).to.deep.equal(reply);
    }
  });

  it("lets no reply be cached, a refusal least of all", async () => {
    for (const path of ["/health", "/v1/chains", "/v1/chains/1", "/v1/chains/270/operations?limit=0"]) {
      expect((await fetch(prover.url + path)).headers.get("cache-control"), path).to.equal("no-store");
    }
    for (const [id, status] of Object.entries({ 0: 200, 5: 410 })) {
      const reply = await fetch(`${prover.url}/v1/chains/270/events`, { headers: { "last-event-id": id } });
      await reply.body.cancel();
      expect([reply.status, reply.headers.get("cache-control")]).to.deep.equal([status, "no-store"]);
    }
  });

  it("demands a token for writes once it has one, and a token before it listens beyond loopback", async () => {
    const guarded = await runProver(rollup, { chain: { signer: undefined }, token: "s3cret-token" });
    const withdraw = async (headers) =>
      (await fetch(`${guarded.url}/v1/chains/270/batches/2`, { method: "DELETE", headers })).status;
    await guarded.put(2, []);
    expect([await withdraw({}), await withdraw({ authorization: "Bearer s3cret" })]).to.deep.equal([401, 401]);
    expect(await withdraw({ authorization: "Bearer s3cret-token" })).to.equal(200);

    const options = {
      rpcUrls: [rollup.node.url],
      chains: [{ address: rollup.address }],
      db: ":memory:",
      port: 0,
      host: "0.0.0.0",
    };
    expect(await startProver(options).catch(({ message }) => message)).to.include("need a token");
  });
});
