import fs, { copyFileSync, existsSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname } from "node:path";
import { PriorityTree } from "@priority-tree/tree";
import { expect } from "chai";
import { parseEther, toHex } from "viem";
import { diagnose } from "../../packages/prover/src/doctor/doctor.ts";
import { accounts } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { PASSWORD, query, usePostgres } from "../support/postgres.ts";
import { admin, cleanUp, deployRollup, executor, runProver, startNode } from "../support/rollup.ts";
import { checksums, command, prunedBefore, tamper, tempFile } from "./support.ts";

const [, , relayer, stranger] = accounts;
const refusing = (matches, message) => (call) => (matches(call) ? { error: { code: -32000, message } } : undefined);
const width = ({ method, params: [range] }) => method === "eth_getLogs" && range.toBlock - range.fromBlock + 1;

describe("doctor", () => {
  let node;
  let other;
  let rollup;
  let sound;

  before(async () => {
    [node, other] = await Promise.all([startNode({ finality: 4 }), startNode({ chainId: 505 })]);
    rollup = await deployRollup(node);
    sound = tempFile();
    const prover = await runProver(rollup, { db: sound });
    await rollup.request(260);
    await node.mine(120);
    await rollup.request(1);
    await prover.inStep();
    await prover.stop();
    await rollup.request(2);
  });
  after(cleanUp);

  const examine = ({ chain, ...options } = {}) =>
    diagnose({
      rpcUrls: [node.url],
      chains: [{ address: rollup.address, signer: executor, ...chain }],
      db: sound,
      // The node mines on demand, and is shared by all these tests.
      staleAfter: 3_600_000,
      ...options,
    });
  const through = async (fault, target = node) => [(await startProxy(target, fault)).url];
  const copyWith = (statements) => {
    const db = tempFile();
    copyFileSync(sound, db);
    tamper(db, statements);
    return db;
  };

  /** These are the only checks that are neither fine nor skipped: `"status name": words in its message and cure`. */
  async function expectFindings(options, expected) {
    const found = (await examine(options)).filter(({ status }) => status === "failed" || status === "warning");
    const seen = JSON.stringify(found, null, 1);
    expect([...new Set(found.map(({ status, name }) => `${status} ${name}`))], seen).to.eql(Object.keys(expected));
    for (const { status, name, message, cure } of found) {
      expect(cure, seen).to.match(/^[A-Z].+\.$/);
      expect(`${message} / ${cure}`).to.match(expected[`${status} ${name}`]);
    }
  }

  it("passes a sound setup whose prover is a little behind, and changes nothing", async () => {
    const before = checksums(dirname(sound));
    const checks = await examine();
    expect(checks.map(({ name, status }) => `${name} ${status}`).join()).to.equal(
      "node ok,finality ok,log_range ok,database ok,contract ok,role ok,balance ok,gas_reserve ok,state ok,logs ok,roots ok",
    );
    expect(checks.at(-1).message).to.include(await rollup.read("rootAt", 261));
    expect(checksums(dirname(sound))).to.deep.equal(before);
  });

  it("warns of a gas reserve that Amsterdam will outgrow, before the fork", async () => {
    const { address, write } = await deployRollup(node, { l2ChainId: 271 });
    await write("setGasReserve", [220_000]);
    await expectFindings(
      { chain: { address } },
      { "warning gas_reserve": /220,000 will not cover .* once L1 runs Amsterdam.* 330,000 .*admin set-gas-reserve/ },
    );
  });

  it("runs as a command beside a prover, and exits with 1 on a failure", async () => {
    const db = tempFile();
    const prover = await runProver(rollup, { db });
    const config = tempFile("config.toml");
    writeFileSync(config, `rpc-url = "${node.url}/s3cret-key"\ndb = '${db}'\n[[chain]]\naddress = "${rollup.address}"`);
    const [good, bad] = await Promise.all([
      command.json("doctor", "--config", config, "--rpc-url", node.url),
      command.with({ PRIORITY_TREE_PRIVATE_KEY: stranger.key }).cli("doctor", "--config", config),
    ]);
    expect(good.ok).to.equal(true);
    expect(good.checks.at(-1)).to.include({ name: "roots", chain: 270, status: "ok" });
    expect(bad.code).to.equal(1);
    expect(bad.stdout).to.match(/^FAILED +node .*\n +Cure: /m);
    expect(bad.stdout + bad.stderr).not.to.include("s3cret");
    await prover.stop();
  });

  describe("finds a node", () => {
    it("that is down, though another would take over", async () =>
      expectFindings(
        { rpcUrls: [...(await through(() => "drop")), node.url] },
        { "failed node": /not answer. \/ Check/ },
      ));

    it("of another chain", () => expectFindings({ rpcUrls: [node.url, other.url] }, { "failed node": /on chain 505/ }));

    it("without the finalized tag, unless a depth stands in for it", async () => {
      const rpcUrls = await through(refusing(({ params }) => params[0] === "finalized", "invalid block tag"));
      await expectFindings({ rpcUrls }, { "failed finality": /`finalityDepth`/ });
      await expectFindings({ rpcUrls, finalityDepth: 4 }, {});
    });

    /** The node poses as geth, with blocks of these ages. `finalized` is then the genesis block. */
    const aged = (ages) =>
      through(async (call, forward) => {
        if (call.method === "web3_clientVersion") return { result: "Geth" };
        const age = ages[call.params[0]];
        if (!age) return undefined;
        const { result } = await forward(call.params[0] === "finalized" ? { ...call, params: ["0x0", false] } : call);
        return { result: { ...result, timestamp: toHex(Math.floor(Date.now() / 1000) - age) } };
      });

    it("whose head is as old as the verdict calls trouble, by the same setting", async () => {
      const rpcUrls = await aged({ latest: 200 });
      await expectFindings({ rpcUrls, staleAfter: undefined }, { "failed node": /3 minutes old/ });
      await expectFindings({ rpcUrls, staleAfter: 240_000 }, {});
    });

    it("whose finalized block has stalled", async () => {
      await expectFindings({ rpcUrls: await aged({ finalized: 20_000 }) }, { "failed finality": /5 hours older/ });
    });

    const lacks = [
      ["warning", /EIP-1898/, ({ params }) => params[1]?.blockHash],
      [
        "warning",
        /state of its finalized block/,
        ({ method, params }) => method === "eth_getBalance" && /^0x/.test(params[1]),
      ],
      ["warning", /the safe tag/, ({ params }) => params[0] === "safe"],
      ["warning", /eth_getBlockReceipts/],
      ["warning", /eth_maxPriorityFeePerGas/],
      ["failed", /eth_estimateGas/],
    ];
    for (const [status, lack, matches = ({ method }) => lack.test(method)] of lacks)
      it(`that lacks ${lack.source}`, async () =>
        expectFindings(
          { rpcUrls: await through(refusing(matches, "not offered")), confirmations: "safe" },
          { [`${status} methods`]: new RegExp(`lacks .*${lack.source}.*not offered`) },
        ));

    it("with nothing to lack over a WebSocket, or for a prover that only reads", async () => {
      await expectFindings({ rpcUrls: [node.url.replace("http", "ws")] }, {});
      const rpcUrls = await through(refusing(({ method }) => method === "eth_estimateGas", "not offered"));
      await expectFindings({ rpcUrls, chain: { signer: undefined } }, {});
    });

    it("that limits logs to a few blocks", async () =>
      expectFindings(
        { rpcUrls: await through(refusing((call) => width(call) > 10, "block range too large")) },
        { "warning log_range": /10 blocks at once/ },
      ));

    it("that gives no logs, where receipts still do", async () =>
      expectFindings(
        { rpcUrls: await through(refusing(width, "method disabled")) },
        { "failed log_range": /eth_getLogs/ },
      ));

    it("that has pruned the logs of pending operations, which matters only without a database", async () => {
      const rpcUrls = await through(prunedBefore(20));
      await expectFindings({ rpcUrls }, {});
      await expectFindings({ rpcUrls, db: ":memory:" }, { "failed logs": /No node gives the logs.*snapshot/ });
    });
  });

  describe("finds a contract", () => {
    it("that is not there", () =>
      expectFindings({ chain: { address: admin.address } }, { "failed contract": /no contract/ }));

    it("that an unknown error keeps from being checked, and gives its stack", async () => {
      const chain = { address: undefined };
      await expectFindings({ chain }, { "failed contract": /^An unknown error .*TypeError.* \/ .*report it/ });
      expect((await examine({ chain })).at(-1).stack).to.match(/^TypeError.*\n +at /);
    });

    it("that is no inbox", () =>
      expectFindings({ chain: { address: node.spammer.address } }, { "failed contract": /not a PriorityInbox/ }));

    it("whose backlog needs a snapshot, before and after the prover halts", async () => {
      const tree = new PriorityTree();
      tree.appendMany(new Uint8Array(10 * 32).fill(7));
      const commitment = { startIndex: 0, treeSize: 10, firstUnexecuted: 4, peaks: tree.peaksAt(10) };
      const [heir, db] = [await deployRollup(node, { commitment }), tempFile()];
      const halt = { "failed state": /4 to 9.*snapshot import.* \/ See needs_snapshot/ };
      await expectFindings({ db, chain: heir }, { "warning database": /no database/, ...halt });
      expect(existsSync(db)).to.equal(false);
      await (await runProver(heir, { db, ready: false })).statusBecomes({ state: "halted" });
      await expectFindings({ db, chain: heir }, halt);
    });
  });

  describe("finds a key", () => {
    afterEach(() => node.rpc("anvil_setBalance", executor.address, toHex(parseEther("10000"))));

    it("without the role", () => expectFindings({ chain: { signer: stranger } }, { "failed role": /admin grant/ }));

    it("with no funds, or few", async () => {
      await node.rpc("anvil_setBalance", executor.address, "0x1");
      await expectFindings({}, { "failed balance": /too little/ });
      await node.rpc("anvil_setBalance", executor.address, toHex(parseEther("0.001")));
      await expectFindings({}, { "warning balance": /about \d+ transactions/ });
    });

    it("whose fee ceiling is below the price", () =>
      expectFindings({ maxFeePerGas: 1n }, { "warning balance": /`maxFeePerGas`/ }));
  });

  describe("finds a database", () => {
    const holding = (index) => `"from" <= ${index} and "to" > ${index}`;
    const leaf = (index) => `update operations set hash = randomblob(length(hash)) where ${holding(index)}`;
    const inRecord = (path, value) => `update chains set record = json_set(record, '$.${path}', ${value})`;
    const damages = [
      ["that is newer", "update meta set version = 99", { "failed database": /Upgrade/ }],
      [
        "whose index disagrees with its table, which the check at start-up misses",
        "pragma writable_schema = on; update sqlite_master set sql = replace(sql, 'to', 'from') where name = 'events_by_type'",
        { "failed database": /corrupt.*events_by_type/ },
      ],
      ["with a wrong leaf under stored peaks", leaf(7), { "failed roots": /peaks stored for size 256/ }],
      ["with a wrong newest leaf", leaf(260), { "failed roots": /its record has 0x/ }],
      ["that lacks a leaf", `delete from operations where ${holding(9)}`, { "failed roots": /lacks some/ }],
      ["of another deployment", inRecord("origin.deploymentBlock", 77), { "failed state": /another deployment/ }],
      ["of another adapter", inRecord("adapter", "'era'"), { "failed state": /adapter "era"/ }],
      [
        "whose finalized block is gone",
        inRecord("l1.finalized.blockHash", "'0x01'"),
        { "failed roots": /no longer on/ },
      ],
      [
        "that is ahead of the node",
        inRecord("l1.finalized.blockNumber", 9999),
        { "failed roots": /Wait for the node/ },
      ],
      [
        "whose last block was reorged",
        inRecord("l1.cursor.blockHash", "'0x01'"),
        { "warning roots": /at 260 operations/ },
      ],
    ];
    for (const [name, statements, findings] of damages)
      it(name, () => expectFindings({ db: copyWith(statements) }, findings));

    it("whose disk is nearly full", () => {
      const { statfsSync } = fs;
      const pretend = (replacement) => {
        fs.statfsSync = replacement;
        syncBuiltinESMExports();
      };
      pretend((path) => ({ ...statfsSync(path), bavail: 1000, bsize: 4096 }));
      return expectFindings({}, { "warning database": /4 MB left/ }).finally(() => pretend(statfsSync));
    });

    it("that is no database", () => {
      const db = tempFile();
      writeFileSync(db, "notes\n".repeat(100));
      return expectFindings({ db }, { "failed database": /corrupt.* \/ Restore it/ });
    });

    it("that is whole, but holds other leaves than the contract", async () => {
      const root = (await rollup.read("rootAt", 261)).slice(2);
      const rpcUrls = await through(async (call, forward) => {
        const { result } = call.method === "eth_call" ? await forward(call) : {};
        return result && { result: result.replace(root, "ab".repeat(32)) };
      });
      await expectFindings({ rpcUrls }, { "failed roots": /the contract has 0xabab/ });
    });

    describe("on PostgreSQL", () => {
      const server = usePostgres();

      it("that awaits its first start, or whose user could not make the tables", async () => {
        const db = await server.createDatabase();
        await expectFindings({ db }, { "warning database": /is empty/ });
        await query(db, `create user visitor password '${PASSWORD}'; revoke create on schema public from public`);
        await expectFindings({ db: db.replace("prover:", "visitor:") }, { "failed database": /create tables.*owner/ });
      });

      it("sound, or out of reach", async () => {
        const db = await server.createDatabase();
        await runProver(rollup, { db });
        expect((await examine({ db })).at(-1)).to.include({ name: "roots", status: "ok" });
        await expectFindings({ db: `${db}_gone` }, { "failed database": /cannot be reached/ });
      });
    });
  });

  it("finds what is wrong with a Gateway", async () => {
    const linked = await deployRollup(node);
    const using = (more) => ({
      db: ":memory:",
      chain: { address: linked.address, relayer, gatewayRpcUrls: [other.url], ...more },
    });
    await expectFindings(using(), { "warning gateway": /no Gateway yet/ });
    const blank = await other.rpc("evm_snapshot");
    await command
      .with({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: admin.key })
      .json(
        ...["gateway", "deploy", "--address", linked.address, "--gateway-rpc-url", other.url],
        ...["--executor", executor.address, "--relayer", relayer.address],
      );

    await expectFindings(using(), {});
    await expectFindings(using({ gatewayRpcUrls: undefined }), { "warning gateway": /`gatewayRpcUrls`/ });
    await expectFindings(using({ gatewayRpcUrls: [node.url] }), { "failed gateway": /Gateway is chain 505/ });
    await expectFindings(using({ gatewayRpcUrls: await through(() => "drop") }), { "failed node": /not answer/ });
    await expectFindings(using({ relayer: stranger }), { "failed relayer": /--role relayer/ });
    expect((await examine(using({ signer: stranger }))).filter(({ status }) => status === "failed")).to.have.length(2);
    await other.rpc("anvil_setBalance", relayer.address, "0x0");
    await expectFindings(using(), { "failed balance": /0 ETH on chain 505/ });

    await linked.write("enter", ["0x"]);
    await expectFindings(using({ gatewayRpcUrls: undefined }), { "failed gateway": /has left L1/ });
    await other.rpc("evm_revert", blank);
    await expectFindings(using(), { "failed gateway": /has no inbox at/ });
  });
});
