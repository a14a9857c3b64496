import { aliasAddress, inboxActions } from "@priority-tree/client";
import { expect } from "chai";
import { concat, keccak256, pad, zeroHash } from "viem";
import { readJson } from "../releases/support.ts";
import { accounts } from "../support/anvil.ts";
import { HATCH, installHatch, passTime } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { cleanUp, deployRollup, inboxConfig, startNode } from "../support/rollup.ts";
import { failure, limitingLogsTo, settleOnGateway, watchedClient } from "./support.ts";

const DAY = 86_400;
const account = accounts[4];
const namesOf = ({ steps }) => steps.map(({ name }) => name);
const clientOf = (node, options) =>
  watchedClient(node, { account, refuse: limitingLogsTo(5), ...options }).extend(inboxActions());

describe("the actions that need only a wallet", () => {
  let node, l1;
  before(async () => {
    node = await startNode();
    l1 = clientOf(node);
  });
  after(cleanUp);

  for (const [name, inboxRelease, release] of [
    ["this release's contracts"],
    ["release 2's", 2, 2],
    ["an inbox of release 1", 1],
  ]) {
    it(`take an operation from too early to an open hatch, on ${name}`, async () => {
      const old = inboxRelease && (await node.deploy(readJson(inboxRelease, "PriorityInbox"), inboxConfig()));
      const rollup = await deployRollup(node, { at: old?.address });
      const [, , , , , { operation }] = await rollup.request(9);
      const mine = { inbox: rollup.address, index: 5 };
      expect(await failure(l1.getEscape(mine))).to.match(/^no_hatch: .* has no escape hatch/);
      const hatch = await installHatch(node, rollup, { release });
      const comeBackAt = Number(operation.expirationTimestamp);
      expect(await l1.escape(mine)).to.deep.include({ index: 5, state: "early", ahead: 5, comeBackAt, steps: [] });

      await passTime(node, DAY);
      expect(await l1.getEscape(mine)).to.include({ state: "due", nextStep: "report" });
      expect(await failure(clientOf(node, { account: undefined }).escape(mine))).to.include("give an account");
      const reported = await l1.escape(mine);
      const opensAt = Number(await hatch.read("opensAt", 5));
      expect(namesOf(reported)).to.eql(["report"]);
      expect(reported).to.include({ state: "waiting", comeBackAt: opensAt, latestAt: opensAt + 5 * HATCH.step });
      expect(namesOf(await l1.escape(mine))).to.eql([]);

      await executeAsRival(rollup, 1, zeroHash);
      expect(await l1.getEscape({ ...mine, index: 0 })).to.include({ state: "executed", layer: "l1" });
      await passTime(node, HATCH.grace + HATCH.step);
      const opened = await l1.escape(mine);
      expect(namesOf(opened)).to.eql(["open"]);
      expect(opened).to.include({ state: "open", ahead: 4, quota: 4, callsLeft: 2 });
      expect(await hatch.read("isOpen")).to.equal(true);
    });
  }

  it("report the first logged operation for one that is older than the inbox", async () => {
    const commitment = { startIndex: 3, treeSize: 1, firstUnexecuted: 3, peaks: [keccak256("0x01")] };
    const rollup = await deployRollup(node, { commitment });
    const hatch = await installHatch(node, rollup);
    const mine = { inbox: rollup.address, index: 3 };
    expect(await failure(l1.escape(mine))).to.match(/^older_than_inbox/);
    await rollup.request(2);
    await passTime(node, DAY);
    expect(await l1.escape(mine)).to.include({ state: "waiting", comeBackAt: Number(await hatch.read("opensAt", 4)) });
  });

  it("blame no node for a fromBlock that is not a number", async () => {
    const rollup = await deployRollup(node);
    await rollup.request(1);
    await installHatch(node, rollup);
    for (const action of [l1.proveOperation, l1.getEscape]) {
      const mine = { inbox: rollup.address, index: 0, fromBlock: "earliest" };
      expect(await failure(action(mine))).to.match(/^TypeError: fromBlock must be a block's number/);
    }
  });

  it("never take a failing node for a chain without a hatch", async () => {
    const rollup = await deployRollup(node);
    await rollup.request(1);
    const { address } = await installHatch(node, rollup);
    const refuse = (method, [call]) => {
      if (method === "eth_call" && call.to.toLowerCase() === address.toLowerCase())
        throw Object.assign(new Error("Internal JSON-RPC error."), { code: -32603 });
    };
    const mine = { inbox: rollup.address, index: 0 };
    expect(await failure(clientOf(node, { refuse }).getEscape(mine))).to.include("Internal JSON-RPC error.");
  });

  it("checkpoint with L1 alone, and report on the Gateway against the size that has arrived", async () => {
    const { rollup, nodes, hatch, relay, passTime: passOnBoth } = await settleOnGateway();
    const [home, gateway] = nodes.map((one) => clientOf(one));
    await rollup.request(150);
    const mine = { inbox: rollup.address, index: 2 };
    expect(await home.getEscape(mine)).to.include({ state: "early", layer: "gateway" });
    await passOnBoth(DAY);
    const sent = await home.escape(mine);
    expect(namesOf(sent)).to.eql(["checkpoint"]);
    expect(sent).to.include({ state: "away", gatewayChainId: nodes[1].chainId });
    expect(await home.escape({ ...mine, gateway })).to.deep.include({ state: "in_transit", steps: [] });
    expect(await failure(home.getEscape({ ...mine, gateway: home }))).to.match(/^wrong_gateway/);

    await relay(sent.steps[0].transactionHash);
    await rollup.request(140);
    const reported = await home.escape({ ...mine, gateway });
    expect(reported.steps).to.have.length(1);
    expect(reported.steps[0]).to.include({ name: "report", chainId: nodes[1].chainId });
    expect(reported).to.include({ state: "waiting", comeBackAt: Number(await hatch.read("opensAt", 2)) });
  });

  describe("estimateOperation", () => {
    const [target, data] = [accounts[5].address, "0x1234"];
    let l2Node, l2, rollup;
    before(async () => {
      l2Node = await startNode({ chainId: 270 });
      [l2, rollup] = [watchedClient(l2Node), await deployRollup(node)];
    });
    const estimate = (more) => l1.estimateOperation({ inbox: rollup.address, l2, target, data, ...more });
    /** The target reverts unless this caller calls, and then writes a slot. */
    const admitOnly = (caller) =>
      l2Node.rpc("anvil_setCode", target, concat(["0x73", caller, "0x3314601d575f5ffd5b60015f5500"]));

    it("gives a limit under which the call succeeds, and the inbox's fee for it", async () => {
      await admitOnly(account.address);
      const { gasLimit, fee } = await estimate();
      const { gasUsed } = await l2Node.send({ from: account.address, to: target, data, gas: gasLimit });
      expect(Number(gasLimit) / Number(gasUsed)).to.be.within(1.2, 1.3);
      expect(fee).to.equal(await rollup.read("quote", gasLimit, 2));
    });

    it("asks as a contract's alias, and as a delegated account's own address, with no funds on L2", async () => {
      const [contract, delegated] = [node.spammer.address, pad("0x7702", { size: 20 })];
      await node.rpc("anvil_setCode", delegated, concat(["0xef0100", contract]));
      for (const [caller, sender] of [
        [contract, aliasAddress(contract)],
        [delegated, delegated],
      ]) {
        await admitOnly(sender);
        expect((await estimate({ account: caller })).gasLimit > 21_000n).to.equal(true);
        expect(await failure(estimate())).to.include("revert");
      }
    });

    it("refuses a call with no target, a URL for a client, and a client of another chain", async () => {
      expect(await failure(estimate({ target: undefined, to: target, data: "0x" }))).to.include("needs a target");
      expect(await failure(estimate({ l2: l2Node.url }))).to.include("l2 must be a viem client");
      expect(await failure(estimate({ l2: l1 }))).to.include("l2 is a client of chain 31337, but the inbox serves 270");
    });
  });
});
