import { expect } from "chai";
import { zeroHash } from "viem";
import { startProxy } from "../../support/fault-proxy.ts";
import { query, usePostgres } from "../../support/postgres.ts";
import { cleanUp, deployRollup, executor, runProver, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { chainsHeldBy, deployRollups, startTraffic } from "./support.ts";

const holds = (prover, count) => until(async () => (await chainsHeldBy(prover)).length === count);

describe("leases on PostgreSQL", () => {
  const server = usePostgres();
  afterEach(cleanUp);

  it("spread the chains of one key over the provers, and pass on when one stops", async () => {
    const rollups = await deployRollups(await startNode(), 4);
    // Longer than the test may take, so nothing here waits for an expiry.
    const options = { db: await server.createDatabase(), leaseTimeout: 600_000 };
    const first = await runProver(rollups, options);
    const traffic = startTraffic(rollups, first.client);
    const second = await runProver(rollups, options);
    await Promise.all([holds(first, 2), holds(second, 2)]);
    expect([...(await chainsHeldBy(first)), ...(await chainsHeldBy(second))]).to.have.members([1, 2, 3, 4]);
    await traffic.flows();

    traffic.client = second.client;
    await first.stop();
    await traffic.flows();
    await traffic.verify();
  });

  it("go from a prover without a key to one with it, while the first still serves the API", async () => {
    const rollup = await deployRollup(await startNode());
    const db = await server.createDatabase();
    const keyless = await runProver(rollup, { db, chain: { signer: undefined } });
    const requested = await rollup.request(5);
    await keyless.put(1, requested);
    const events = keyless.client.events(270, { lastEventId: "0" });

    const keyed = await runProver(rollup, { db });
    for await (const { status } of events) if (status === "executed") break;
    await Promise.all([holds(keyless, 0), holds(keyed, 1)]);
    await keyed.put(2, await rollup.request(3));
    expect(await keyless.client.batchProof(270, 2)).to.deep.equal(await keyed.client.batchProof(270, 2));
  });

  it("go from a prover whose node is down to one whose node answers", async () => {
    const rollup = await deployRollup(await startNode());
    const [db, proxy] = await Promise.all([server.createDatabase(), startProxy(rollup.node)]);
    const first = await runProver(rollup, { db, leaseTimeout: 1000, rpcUrls: [proxy.url] });
    await runProver(rollup, { db, leaseTimeout: 1000 });
    proxy.fault = () => "drop";
    await first.put(1, await rollup.request(2), { commitment: zeroHash });
    await first.batchBecomes(1, { status: "executed" });
  });

  it("keep a prover with a stale fence from storing or sending what it signs", async () => {
    const rollup = await deployRollup(await startNode());
    const [db, proxy] = await Promise.all([server.createDatabase(), startProxy(rollup.node)]);
    let signed = false;
    // The chain changes hands between signing and storing, when nothing but the fence can tell.
    async function signTransaction(transaction) {
      const bytes = await executor.signTransaction(transaction);
      await query(
        db,
        `insert into provers (id, serves, signs, blind, "expiresAt") values ('other', '[270]', '[270]', 0, 9e15);
        update chains set owner = 'other', fence = fence + 1`,
      );
      signed = true;
      return bytes;
    }
    const signer = { address: executor.address, signTransaction };
    const prover = await runProver(rollup, { db, rpcUrls: [proxy.url], chain: { signer } });
    await prover.put(1, await rollup.request(2));
    await until(() => signed);
    await holds(prover, 0);
    expect((await prover.batch(1)).status).to.equal("queued");
    expect([await query(db, "select from attempts"), proxy.count("eth_sendRawTransaction")]).to.deep.equal([[], 0]);
  });

  it("refuse a second inbox under an L2 chain id that the database has", async () => {
    const node = await startNode();
    const [rollups, db] = [[await deployRollup(node), await deployRollup(node)], await server.createDatabase()];
    const outcomes = await Promise.allSettled(rollups.map((rollup) => runProver(rollup, { db })));
    const refusals = outcomes.flatMap(({ reason }) => reason?.message ?? []);
    expect(refusals).to.have.length(1);
    expect(refusals[0]).to.include("belongs to another deployment: L2 chain 270");
  });
});
