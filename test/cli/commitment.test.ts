import { readFileSync } from "node:fs";
import { gatewayInboxAbi, priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, keccak256, parseEventLogs, toHex, zeroAddress } from "viem";
import { accounts, artifact } from "../support/anvil.ts";
import { withCommitment } from "../support/contracts/forge-message.ts";
import { batchOf } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

const [genesis, away] = ["genesis", "away"].map((text) => keccak256(toHex(text)));
const { address: me } = accounts[0];

describe("the last batch's commitment, in the commands", function () {
  this.timeout(180_000);
  const l1 = localChain();
  const gateway = localChain({ chainId: 505 });

  const at = (address) => l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url });
  const deploy = async (...flags) => (await l1.json("deploy", "--l2-chain-id", CHAIN, ...flags)).address;
  const stating = (batch, commitment) => ["admin", "set-commitment", "--batch", batch, "--commitment", commitment];

  it("is stated once by the admin, and goes along to an inbox that replaces this one", async () => {
    const old = await deploy("--last-batch", 7);
    const { json, cli, refusal } = at(old);
    expect((await cli("status")).stdout).to.match(/Its commitment +unknown/);
    expect(await refusal(...stating(6, genesis))).to.include("The last batch is 7");
    expect((await cli(...stating(7, "0x1234"))).stderr).to.include("32 bytes");
    await json(...stating(7, genesis));
    expect(await refusal(...stating(7, away))).to.include(genesis);

    await json("admin", "retire");
    expect(await at(await deploy("--from-inbox", old)).json("status")).to.include({ lastBatchCommitment: genesis });
    const forAnother = await cli("deploy", "--l2-chain-id", CHAIN, "--from-inbox", old, "--admin", accounts[1].address);
    expect(forAnother.code).to.equal(0);
    expect(forAnother.stderr).to.include(`--batch 7 --commitment ${genesis}`).and.not.include("That is done");
  });

  it("is not in release 1's inbox, and the commands say so", async () => {
    const release = JSON.parse(readFileSync(new URL("../releases/1/PriorityInbox.json", import.meta.url), "utf8"));
    const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
    const roles = { admin: me, executor: me, verifier: zeroAddress };
    const { address } = await l1.deploy(release, {
      ...roles,
      l2ChainId: CHAIN,
      expiryPeriod: 1,
      lastBatch: 3,
      commitment,
    });
    const { cli, json, refusal } = at(address);
    expect(await refusal(...stating(3, genesis))).to.include("release 1");
    await json("admin", "retire");
    const { code, stderr } = await cli("deploy", "--l2-chain-id", CHAIN, "--from-inbox", address);
    expect([code, stderr.includes("does not know the commitment")], stderr).to.deep.equal([0, true]);
  });

  it("is compared with the Gateway's before L1 resumes", async () => {
    const address = await deploy();
    const { json, refusal } = at(address);
    const inbox = l1.contract(priorityInboxAbi, address);
    const linked = await json("gateway", "deploy", "--relayer", me);
    const there = gateway.contract(gatewayInboxAbi, linked.address);
    const payloadOf = async (sent) =>
      parseEventLogs({ abi: relayedMessengerAbi, eventName: "MessageSent", logs: (await sent).logs })[0].args.payload;
    const entry = await payloadOf(inbox.write("enter", ["0x"]));
    await gateway
      .contract(relayedMessengerAbi, linked.gatewayMessenger)
      .write("relay", [l1.chainId, address, there.address, entry]);
    expect(await refusal(...stating(0, away))).to.include("--layer");
    await json(...stating(0, away), "--layer", "gateway");
    const record = await payloadOf(there.write("leave", [1n, "0x"]));
    const deliver = (payload) =>
      l1.contract(relayedMessengerAbi, linked.l1Messenger).write("relay", [505, there.address, address, payload]);

    for (const forged of [genesis, undefined]) {
      await deliver(withCommitment(record, forged));
      expect(await refusal("gateway", "leave"))
        .to.include(forged ?? "no commitment")
        .and.include(away);
      await inbox.write("discardRecord", []);
    }
    await deliver(record);
    await json("gateway", "leave");
    expect(await inbox.read("lastBatchCommitment")).to.equal(away);
  });
});

describe("an heir of PriorityInboxBase", function () {
  this.timeout(180_000);
  const l1 = localChain();

  it("is served by the prover and the commands, which refuse only to move it", async () => {
    const heir = artifact("test/inbox/heirs/BaseRollup");
    const setup = encodeFunctionData({ abi: heir.abi, functionName: "initialize", args: [me, me, genesis] });
    const { address } = await l1.deploy(artifact("test/inbox/heirs/MyProxy"), (await l1.deploy(heir)).address, setup);
    const { json, refusal, serve } = l1.with({ PRIORITY_TREE_ADDRESS: address });
    const operation = await json("request", "--target", me);
    const { prover, stop } = await serve("--db", ":memory:");
    await until(() => prover.putBatch(CHAIN, 1, { ...batchOf([operation]), commitment: away }));
    await until(async () => (await prover.batch(CHAIN, 1)).layer === "l1");
    await stop("SIGTERM");

    expect(await json("status")).to.include({ settlement: "l1", firstUnexecuted: 1, lastBatchCommitment: away });
    expect(await json("doctor", "--db", ":memory:")).to.include({ ok: true });
    for (const step of ["deploy", "enter"]) {
      expect(await refusal("gateway", step, "--gateway-rpc-url", l1.url)).to.include("PriorityInboxBase");
    }
  });
});
