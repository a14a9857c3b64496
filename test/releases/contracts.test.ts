import { existsSync } from "node:fs";
import { bridgeActions, decodeReceipt, inboxActions } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, getContractAddress, keccak256, parseEther, zeroAddress } from "viem";
import { CHAIN, localChain } from "../cli/harness.ts";
import { accounts } from "../support/anvil.ts";
import { HATCH, installHatch, passTime } from "../support/hatch.ts";
import {
  admin,
  batchOf,
  cleanUp,
  deployRollup,
  executor,
  inboxConfig,
  runProver,
  startNode,
} from "../support/rollup.ts";
import { deploySignatureVerifier, signBatches } from "../support/signatures.ts";
import { until } from "../support/until.ts";
import { watchedClient } from "../wallet/support.ts";
import { fixture, readJson, releases } from "./support.ts";

for (const release of releases)
  describe(`the contracts of release ${release}`, () => {
    const released = (name) => readJson(release, name);
    const l1 = localChain();
    const gateway = localChain({ chainId: 505 });
    const { address: me } = accounts[0];

    async function deployLinked() {
      const roles = { l2ChainId: CHAIN, admin: me, executor: me, verifier: zeroAddress };
      const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
      const inbox = await l1.deploy(released("PriorityInbox"), {
        ...roles,
        expiryPeriod: 86_400,
        lastBatch: 0,
        commitment,
      });
      const here = await l1.deploy(released("RelayedMessenger"), me, me);
      const there = await gateway.deploy(released("RelayedMessenger"), me, me);
      const link = { chainId: l1.chainId, inbox: inbox.address, messenger: there.address };
      const twin = await gateway.deploy(released("GatewayInbox"), { ...roles, link });
      await inbox.write("setLink", [{ chainId: gateway.chainId, inbox: twin.address, messenger: here.address }]);
      return inbox;
    }

    it("are served by today's prover and command, to a Gateway and back", async () => {
      const inbox = await deployLinked();
      const environment = { PRIORITY_TREE_ADDRESS: inbox.address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url };
      const { json, serve } = l1.with(environment);
      const request = () => json("request", "--target", me);
      const { prover, url, stop } = await serve("--db", ":memory:", "--poll-interval", "50ms");
      async function execute(number, operation) {
        await until(() => prover.putBatch(CHAIN, number, batchOf([operation])));
        return until(async () => (await prover.batch(CHAIN, number)).layer);
      }

      expect(await execute(1, await request())).to.equal("l1");
      const backlog = await request();
      expect(await json("gateway", "enter")).to.include({ settlement: "gateway", epoch: 1, totalOperations: 2 });
      expect(await execute(2, backlog)).to.equal("gateway");
      expect(await execute(3, await request()), "after a checkpoint").to.equal("gateway");
      expect(await json("gateway", "leave")).to.include({ settlement: "l1", firstUnexecuted: 3, lastBatch: 3 });
      expect(await execute(4, await request())).to.equal("l1");

      const counters = { settlement: "l1", firstUnexecuted: 4, lastBatch: 4, root: await inbox.read("root") };
      expect(await json("status"), "by the contracts").to.include(counters);
      expect(await json("status", "--prover-url", url), "by the prover").to.include(counters);
      await stop("SIGTERM");
      await json("admin", "withdraw", "--to", accounts[1].address);
      expect(await l1.client.getBalance(inbox)).to.equal(0n);
      expect(await json("doctor", "--db", ":memory:")).to.include({ ok: true });
    }).timeout(240_000);
  });

for (const release of releases.filter((it) => existsSync(fixture(it, "L1Bridge.json"))))
  describe(`the proxy, hatch and bridge of release ${release}`, () => {
    const released = (name) => readJson(release, name);
    const genesis = keccak256("0x");
    const alice = accounts[3];
    afterEach(cleanUp);

    async function deployProxied(node) {
      const { abi, address } = await node.deploy(released("PriorityInboxImplementation"), 270, 60);
      const args = [admin.address, executor.address, zeroAddress, 0, inboxConfig().commitment];
      const setup = encodeFunctionData({ abi, functionName: "initialize", args });
      const proxy = await node.deploy(released("Erc1967Proxy"), address, setup);
      const rollup = await deployRollup(node, { at: proxy.address });
      await rollup.write("setLastBatchCommitment", [0, genesis]);
      await installHatch(node, rollup, { release, verifier: await deploySignatureVerifier(node) });
      return rollup;
    }

    it("take a deposit through an open hatch with its proof, and pay a withdrawal", async () => {
      const [one, two] = await Promise.all([startNode(), startNode({ chainId: 270, flags: ["--auto-impersonate"] })]);
      const rollup = await deployProxied(one);
      const nonce = BigInt(await one.client.getTransactionCount(admin));
      const bridge = getContractAddress({ from: admin.address, nonce });
      const half = await two.deploy(released("L2Bridge"), bridge);
      await one.deploy(released("L1Bridge"), rollup.address, half.address, keccak256(await two.client.getCode(half)));
      const [l1, l2] = [one, two].map((node) =>
        watchedClient(node, { account: alice }).extend(bridgeActions()).extend(inboxActions()),
      );
      const receiptOf = (node, hash) => until(() => node.client.getTransactionReceipt({ hash }));

      const deposited = await receiptOf(one, await l1.deposit({ bridge, amount: 100n }));
      const [requested] = decodeReceipt(deposited, rollup.address);
      const { sender: from, target: to, data, gasLimit: gas } = requested.operation;
      await two.send({ to: from, value: parseEther("1") });
      await two.send({ from, to, data, gas });
      const hash = await l2.withdraw({ bridge: half.address, amount: 40n });
      const { blockHash: commitment } = await receiptOf(two, hash);

      for (const state of ["waiting", "open"]) {
        await passTime(one, HATCH.grace + HATCH.step);
        expect(await l1.escape({ inbox: rollup.address, index: 0 })).to.include({ state });
      }
      const prover = await runProver(rollup, { chain: { signer: accounts[4], permissionless: true } });
      await prover.put(1, [requested], { commitment });
      const proof = await signBatches([{ number: 1, ...batchOf([requested]), commitment }], genesis);
      await prover.client.putPayload(270, 1, { commitment, data: proof });
      await prover.statusBecomes({ lastBatch: 1 });

      const before = await one.client.getBalance(alice);
      await l1.claimWithdrawal({ bridge, l2, hash, account: accounts[5] });
      expect((await one.client.getBalance(alice)) - before).to.equal(40n);
    });
  });
