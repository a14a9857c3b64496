import { expect } from "chai";
import pg from "pg";
import { runner } from "../../cli/harness.ts";
import { PASSWORD, query, usePostgres } from "../../support/postgres.ts";
import { cleanUp, defer, executor } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { chainsHeldBy, startPair } from "./support.ts";

const SHORT_LEASE = ["--lease-timeout", 2000, "--log-level", "debug"];

describe("two processes on one PostgreSQL, under traffic", function () {
  this.timeout(120_000);
  const server = usePostgres();
  afterEach(cleanUp);

  it("go on after kill -9 of the active one, reading only new blocks", async () => {
    const { node, proxy, traffic, first, second } = await startPair(server, 1, SHORT_LEASE);
    traffic.client = second.prover;
    await traffic.flows();
    const { blockNumber } = await second.prover.chain(1);
    expect([await chainsHeldBy(second), proxy.count("eth_getLogs")]).to.deep.equal([[], 0]);

    // So that it dies with a transaction in flight.
    await node.rpc("evm_setAutomine", false);
    const count = (blockTag) => node.client.getTransactionCount({ address: executor.address, blockTag });
    await until(async () => (await count("pending")) > (await count("latest")) || void (await node.mine()), {
      interval: 300,
    });
    await first.stop("SIGKILL");
    await node.rpc("evm_setAutomine", true);
    await node.mine();
    await traffic.flows();
    await traffic.verify();

    const queries = proxy.calls.filter(({ method }) => method === "eth_getLogs");
    expect(queries).not.to.be.empty;
    for (const { params } of queries) expect(Number(params[0].fromBlock)).to.be.above(blockNumber);
  });

  it("stay paused through kill -9 and a takeover, whichever was asked, until the token resumes them", async () => {
    const token = "a secret";
    const { db, proxy, traffic, first, second } = await startPair(server, 1, SHORT_LEASE, token);
    const asking = ({ url }) => runner({ PRIORITY_TREE_PROVER_URL: url, PRIORITY_TREE_TOKEN: token });
    const newestNonce = async () => (await query(db, "select max(nonce) from attempts"))[0].max;
    traffic.client = second.prover;
    await traffic.flows();
    expect(await runner({}).refusal("pause", "--prover-url", second.url)).to.include("token");

    expect(await chainsHeldBy(second)).to.deep.equal([]);
    const { pause } = await asking(second).json("pause", "--reason", "A drill");
    const lastNonce = await newestNonce();
    await until(async () => (await first.prover.chain(1)).waitingFor === "pause");
    await first.stop("SIGKILL");
    // Only a prover that has taken over, and has a batch that it could send, simulates one.
    await until(() => proxy.count("eth_estimateGas") >= 3);
    expect(await newestNonce()).to.equal(lastNonce);
    expect(await second.prover.chain(1)).to.deep.include({ pause, waitingFor: "pause" });
    expect((await asking(second).cli("status")).stdout).to.match(/paused.*A drill.*must resume/);

    expect((await asking(second).cli("resume")).stdout).to.include("Chain 1 sends again.");
    await traffic.flows();
    await traffic.verify();
  });

  it("go on while one is frozen, also inside a transaction, and through a crash of the database", async () => {
    const { db, traffic, first, second } = await startPair(server, 2, SHORT_LEASE);
    const shareEvenly = () =>
      until(async () => (await chainsHeldBy(first)).length === 1 && (await chainsHeldBy(second)).length === 1);
    async function freeze(frozen, other, meanwhile) {
      traffic.client = other.prover;
      process.kill(frozen.pid, "SIGSTOP");
      await meanwhile?.();
      await until(async () => (await chainsHeldBy(other)).length === 2);
      await traffic.flows();
      process.kill(frozen.pid, "SIGCONT");
      await shareEvenly();
      await traffic.flows();
    }
    await shareEvenly();
    await freeze(second, first);

    // We hold the signer's row until the first waits for it, so that it freezes with that row and its chain's locked.
    const [chain] = await chainsHeldBy(first);
    const holder = new pg.Client(db).on("error", () => {});
    await holder.connect();
    defer(() => holder.end());
    const owners = "select from pg_stat_activity join chains on owner = application_name where id = $1";
    await until(async () => {
      await holder.query("rollback; begin; select from signers for update");
      const waits = async () => (await query(db, `${owners} and wait_event_type = 'Lock'`, [chain])).length > 0;
      return until(waits, { timeout: 2000 });
    });
    await freeze(first, second, () => holder.query("rollback"));

    await server.stop();
    try {
      await until(() => [first, second].every(({ stderr }) => stderr().includes("Waiting for it")));
      expect((await fetch(`${first.url}/health`)).status).to.equal(200);
      expect(await first.prover.chain(1).catch(({ code }) => code)).to.equal("unavailable");
    } finally {
      await server.start();
    }
    await traffic.flows();
    await traffic.verify();
    for (const { stdout, stderr } of [first, second]) expect(stdout() + stderr()).not.to.include(PASSWORD);
  });
});
