import { join } from "node:path";
import { diagnose } from "@priority-tree/prover";
import { expect } from "chai";
import { encodeFunctionData, getAddress, keccak256, parseAbi, slice, toHex, zeroAddress, zeroHash } from "viem";
import { inboxAdapter } from "../../../packages/prover/src/adapters/inbox.ts";
import { runner } from "../../cli/harness.ts";
import { artifact } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import {
  admin,
  batchOf,
  cleanUp,
  defer,
  deployRollup,
  executor,
  runProver,
  startNode,
  tempFolder,
} from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { metric, refuse } from "../reading/support.ts";

describe("an adapter that goes wrong", () => {
  let rollup;
  before(async () => {
    rollup = await deployRollup(await startNode());
  });
  after(cleanUp);

  /** A prover on two nodes, whose adapter has its `member` replaced once it is live, and a request for it to meet. */
  async function breaking(member, broken) {
    let isBroken = false;
    const sound = inboxAdapter[member];
    const adapter = { ...inboxAdapter, name: "mine", [member]: (...args) => (isBroken ? broken : sound)(...args) };
    const rpcUrls = [rollup.node.url, `${rollup.node.url}/`];
    const prover = await runProver(rollup, { rpcUrls, chain: { adapter, signer: undefined } });
    isBroken = true;
    await rollup.request(1);
    return { prover, adapter, fix: () => (isBroken = false) };
  }

  it("is named at the start if it gives no origin", async () => {
    const adapter = { ...inboxAdapter, name: "mine", readOrigin: async () => {} };
    const error = await runProver(rollup, { chain: { adapter } }).catch((thrown) => thrown);
    expect(error.message).to.include('The adapter "mine" must give an object as its origin');
  });

  const decoding = (fields) => (log, origin) => ({ ...inboxAdapter.decodeLog(log, origin), ...fields });
  const faults = {
    "throws a TypeError at a log": ["decodeLog", (log) => log.args.index, "fails in decodeLog (TypeError: Cannot read"],
    "throws a TypeError at the state": [
      "readState",
      (read) => read.status(),
      "fails in readState (TypeError: read.status",
    ],
    "gives a zero leaf": ["decodeLog", decoding({ hash: zeroHash }), "must give a hash that is not zero for operation"],
    "gives a bigint as index": ["decodeLog", decoding({ index: 1n }), "must give a number as index"],
    "gives a list as a field": ["decodeLog", decoding({ fields: { path: [1n] } }), "must give an object of strings"],
    "gives no root": [
      "readState",
      async (read) => ({ ...(await inboxAdapter.readState(read)), root: undefined }),
      "must give 32 bytes of hex as root",
    ],
  };
  for (const [name, [member, broken, words]] of Object.entries(faults)) {
    it(`is named if it ${name}, and neither node nor database is blamed`, async () => {
      const { prover, adapter, fix } = await breaking(member, broken);
      const { problem } = await prover.statusBecomes({ state: "halted" });
      expect(problem.code).to.equal("adapter_failure");
      expect(problem.message).to.include(`The adapter "mine" ${words}`);
      expect(prover.log.some(({ stack }) => stack?.includes("faults.test.ts"))).to.equal(words.includes("TypeError"));
      expect([await metric(prover, "node_switches_total"), await metric(prover, "store_up")]).to.deep.equal([0, 1]);

      const checks = await diagnose({
        rpcUrls: [rollup.node.url],
        chains: [{ address: rollup.address, adapter }],
        db: ":memory:",
      });
      expect(checks.find(({ status }) => status === "failed").message).to.include(words);
      fix();
      await prover.inStep();
      await prover.stop();
    });
  }

  it("with what no check foresees is reported as unknown, with a stack that holds no secret", async () => {
    const { prover } = await breaking("decodeLog", (log, origin) => ({
      ...inboxAdapter.decodeLog(log, origin),
      get gasLimit() {
        throw new TypeError("cannot reach https://user:s3cr3t@example.invalid/");
      },
    }));
    const problem = await until(async () => (await prover.status()).problem);
    expect(problem.code).to.equal("unknown");
    expect(prover.log.find(({ level }) => level === "warn").stack).to.include("get gasLimit");
    expect(JSON.stringify([problem, prover.log])).not.to.include("s3cr3t");
    expect([await metric(prover, "node_switches_total"), await metric(prover, "store_up")]).to.deep.equal([0, 1]);
  });
});

describe("an upgrade to code with another L2 chain id", () => {
  afterEach(cleanUp);

  /** An inbox of chain 270 behind a proxy, which `upgrade` points at code with any id. */
  async function deployUpgradeable(node) {
    const old = await node.deploy(artifact("contracts/examples/LegacyRollup"));
    const setup = encodeFunctionData({ abi: old.abi, functionName: "initialize", args: [executor.address] });
    const { address } = await node.deploy(
      artifact("test/support/contracts/TransparentProxy"),
      old.address,
      admin.address,
      setup,
    );
    const slot = toHex(BigInt(keccak256(toHex("eip1967.proxy.admin"))) - 1n);
    const owner = getAddress(slice(await node.client.getStorageAt({ address, slot }), 12));
    const code = artifact("contracts/examples/UpgradedRollup");
    const upgrade = async (id, call = "0x", expiryPeriod = 86_400) =>
      node
        .contract(parseAbi(["function upgradeAndCall(address, address, bytes)"]), owner)
        .write("upgradeAndCall", [address, (await node.deploy(code, id, expiryPeriod)).address, call]);
    await upgrade(
      270,
      encodeFunctionData({ abi: code.abi, functionName: "upgradeToTree", args: [admin.address, zeroAddress] }),
    );
    return { ...(await deployRollup(node, { at: address })), upgrade };
  }

  it("gives requests their true times if it changes the expiry period, whether or not logs carry a time", async () => {
    const node = await startNode();
    const rollup = await deployUpgradeable(node);
    const times = [];
    for (const period of [30 * 86_400, 30 * 86_400, 600, 86_400, 30 * 86_400]) {
      await rollup.upgrade(270, "0x", period);
      await node.rpc("evm_increaseTime", 7200);
      await rollup.request(1);
      times.push(Number((await node.client.getBlock()).timestamp));
    }
    await rollup.upgrade(270);
    const timeless = await startProxy(node, async (call, forward) =>
      call.method === "eth_getLogs"
        ? { result: (await forward(call)).result.map(({ blockTimestamp, ...log }) => log) }
        : undefined,
    );
    for (const { url } of [node, timeless]) {
      const prover = await runProver(rollup, { rpcUrls: [url] });
      const { operations } = await prover.client.operations(270);
      expect(operations.map(({ timestamp }) => timestamp)).to.deep.equal(times);
      const [reason] = (await prover.status()).verdict.reasons;
      expect(reason).to.include({ code: "operation_overdue", message: "Operation 0 has waited for 8 hours." });
    }
  });

  it("is named by the prover and by doctor, also without old state, and the runbook's setting leads on", async () => {
    const node = await startNode();
    const rollup = await deployUpgradeable(node);
    const db = join(tempFolder(), "prover.db");
    const requested = await rollup.request(1);
    await (await runProver(rollup, { db })).stop();

    await rollup.upgrade(271);
    requested.push(...(await rollup.request(1)));
    const { hash } = await node.client.getBlock();
    const refused = await runProver(rollup, { db }).catch((error) => error);
    expect(refused.message).to.include("has L2 chain id 271, and had 270");
    await rollup.upgrade(270);
    requested.push(...(await rollup.request(1)));

    const pruned = await startProxy(node, ({ params }) =>
      params[1]?.blockHash === hash ? refuse("missing trie node") : undefined,
    );
    const cause = "Operation 1 was hashed with L2 chain id 271, not 270";
    for (const { url } of [node, pruned]) {
      const prover = await runProver(rollup, { db, rpcUrls: [url], ready: false });
      const { problem } = await prover.statusBecomes({ state: "halted" });
      expect(problem.code).to.equal("chain_id_changed");
      expect(problem.message).to.include(cause).and.include("`otherL2ChainIds` 271");
      await prover.stop();
    }

    const command = runner({ ETH_RPC_URL: node.url, PRIORITY_TREE_PRIVATE_KEY: executor.key });
    const examined = await command.cli("doctor", "--address", rollup.address, "--db", ":memory:");
    expect(examined.code).to.equal(1);
    expect(examined.stdout).to.include(cause);

    const service = await command.serve("--address", rollup.address, "--db", db, "--other-l2-chain-id", 271);
    defer(() => service.stop("SIGTERM"));
    await until(() => service.prover.putBatch(270, 1, batchOf(requested)));
    await until(async () => (await rollup.read("firstUnexecuted")) === 3n);
  });
});
