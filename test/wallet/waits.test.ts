import { aliasAddress, decodeReceipt, inboxActions, ProverApiError } from "@priority-tree/client";
import { expect } from "chai";
import { createClient, custom, encodeFunctionData, keccak256, parseEther, parseGwei, toHex } from "viem";
import { entryPoint07Address } from "viem/account-abstraction";
import { accounts } from "../support/anvil.ts";
import { installHatch, passTime } from "../support/hatch.ts";
import { cleanUp, deployRollup, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { call, install, safeEvent, userOperationEvent } from "./smart-accounts.ts";
import { failure, limitingLogsTo, watchedClient } from "./support.ts";

const user = accounts[3].address;
const [ours, theirs, bridge, relay] = ["a1", "b2", "c3", "d4"].map((byte) => `0x${byte.repeat(20)}`);
let hashes = 0;
const newHash = () => keccak256(toHex(++hashes));

describe("a wait for an operation", () => {
  let node, rollup, isExecuted;
  before(async () => {
    node = await startNode();
    rollup = await deployRollup(node);
  });
  beforeEach(() => {
    isExecuted = true;
    return node.rpc("evm_setAutomine", true);
  });
  after(cleanUp);

  /** Shows each operation of the node as executed, so that a wait which picks the wrong one ends with it. */
  const prover = {
    chain: async () => rollup,
    async explain(_chain, index) {
      const logs = await node.client.getLogs({ address: rollup.address, fromBlock: 0n });
      const found = decodeReceipt({ logs }, rollup.address).find((requested) => requested.index === index);
      if (!found) throw new ProverApiError(404, "not_found", "Not read yet.");
      const status = isExecuted === true ? "executed" : isExecuted || "queued";
      return { operation: { ...found.operation, index, hash: found.hash, status }, sentence: "It is queued." };
    },
  };
  const request = (data) => ({
    to: rollup.address,
    value: parseEther("0.01"),
    data: encodeFunctionData({ abi: rollup.abi, functionName: "requestOperation", args: [user, 200_000n, 0n, data] }),
  });
  const run = async (to) => (await node.send({ to, gas: 3_000_000 })).transactionHash;

  /** `outcome` is the operation's data, or the error. `says` waits until the wait gives such a reason. */
  function wait(hash, { client = watchedClient(node), ...more } = {}) {
    let reason = "";
    const waiting = client
      .extend(inboxActions())
      .waitForOperation({ hash, prover, l2ChainId: 270, onWaiting: (words) => (reason = words), ...more });
    return {
      outcome: waiting.then(
        ({ data }) => data,
        () => failure(waiting),
      ),
      says: (words) => until(() => reason.includes(words)),
    };
  }

  /** Sends the user's transactions under one nonce, each at a higher price, and mines none. */
  async function underOneNonce() {
    await node.rpc("evm_setAutomine", false);
    const nonce = await node.rpc("eth_getTransactionCount", user, "latest");
    let price = parseGwei("10");
    return ({ to, data, value = 0n }) => {
      price *= 2n;
      const fees = { gas: toHex(500_000), gasPrice: toHex(price) };
      return node.rpc("eth_sendTransaction", { from: user, to, data, value: toHex(value), nonce, ...fees });
    };
  }

  for (const [name, second, expected] of [
    ["follows a speed-up", () => request("0x01"), /^0x01$/],
    ["takes no other request under its nonce for its own", () => request("0x02"), /^not_requested: .*replaced by/],
    ["tells of a cancellation", () => ({ to: user }), /^not_requested: .*cancelled by/],
  ]) {
    it(`${name}, many blocks ago too`, async () => {
      const send = await underOneNonce();
      let isDown = false;
      const client = watchedClient(node, { refuse: () => isDown && "The node is down." });
      const { outcome, says } = wait(await send(request("0x01")), { client });
      await says("is not mined");
      isDown = true;
      await says("The node fails");
      await send(second());
      await node.mine(12);
      isDown = false;
      expect(await outcome).to.match(expected);
    });
  }

  it("follows a speed-up after a reorg removed the receipt, to another index", async () => {
    const [fork, send] = [await node.rpc("evm_snapshot"), await underOneNonce()];
    const hash = await send(request("0x01"));
    await node.mine();
    isExecuted = false;
    const { outcome, says } = wait(hash);
    await says("It is queued");
    await node.rpc("evm_revert", fork);
    await says("no longer knows");
    isExecuted = true;
    await node.submit({ ...request("0x02"), gas: 500_000 });
    await node.mine();
    await send(request("0x01"));
    await node.mine();
    expect(await outcome).to.equal("0x01");
  });

  it("goes back to the first transaction if a reorg removes its speed-up", async () => {
    const [fork, send] = [await node.rpc("evm_snapshot"), await underOneNonce()];
    const hash = await send(request("0x01"));
    const raw = await node.rpc("eth_getRawTransactionByHash", hash);
    isExecuted = false;
    const { outcome, says } = wait(hash);
    await says("is not mined");
    await send(request("0x01"));
    await node.mine();
    await says("It is queued");
    await node.rpc("evm_revert", fork);
    await says("no longer knows");
    isExecuted = true;
    await node.rpc("eth_sendRawTransaction", raw);
    await node.mine();
    expect(await outcome).to.equal("0x01");
  });

  it("tells of a revert, and of a transaction that was dropped", async () => {
    const send = await underOneNonce();
    const hash = await send(request("0x01"));
    const { outcome, says } = wait(hash, { patience: 0 });
    await says("is not mined");
    await node.rpc("anvil_dropTransaction", hash);
    expect(await outcome).to.match(/^unknown_transaction: .*dropped/);
    const unpaid = await send({ ...request("0x01"), value: 0n });
    await node.mine();
    expect(await wait(unpaid).outcome).to.match(/^not_requested: .*reverted/);
  });

  it("takes a receipt that lags behind its block for no replacement", async () => {
    const { transactionHash } = await node.send({ ...request("0x01"), from: user });
    let lags = true;
    const edit = (method, result) => (lags && method === "eth_getTransactionReceipt" ? null : result);
    const { outcome, says } = wait(transactionHash, { client: watchedClient(node, { edit }), patience: 0 });
    await says("is not mined");
    lags = false;
    expect(await outcome).to.equal("0x01");
  });

  it("ends with a reason for an unknown hash, a failing node and a result that never comes", async () => {
    expect(await wait(newHash(), { patience: 50 }).outcome).to.match(/^unknown_transaction: .*give the Safe/);
    expect(await wait("0x1234").outcome).to.match(/^TypeError: hash must be/);
    const client = watchedClient(node, { refuse: () => "The node is down." });
    expect(await wait(newHash(), { client, patience: 50 }).outcome).to.match(/^node_failed/);
    isExecuted = "finalized";
    const { transactionHash } = await node.send(request("0x01"));
    expect(await wait(transactionHash, { until: "result", patience: 50 }).outcome).to.match(/^no_result/);
  });

  it("ends by its signal or its timeout while the wallet hangs", async () => {
    const client = createClient({ transport: custom({ request: () => new Promise(() => {}) }) });
    const controller = new AbortController();
    const { outcome } = wait(newHash(), { client, signal: controller.signal });
    controller.abort(new RangeError("The user left."));
    expect(await outcome).to.equal("RangeError: The user left.");
    expect(await wait(newHash(), { client, signal: controller.signal }).outcome).to.include("The user left.");
    expect(await wait(newHash(), { client, timeout: 20 }).outcome).to.match(/^timeout/);
  });

  for (const indexed of [true, false]) {
    it(`finds a Safe's own hash ${indexed ? "in a topic" : "in the data"}, on a node that limits logs`, async () => {
      const hash = newHash();
      await run(await install(node, theirs, [call(request("0x02")), safeEvent(hash, { indexed })]));
      const client = watchedClient(node, { refuse: limitingLogsTo(5), account: ours });
      const { outcome, says } = wait(hash, { client, timeout: 60_000 });
      await says("knows no transaction");

      await install(node, ours, [call(request("0x01")), safeEvent(hash, { indexed })]);
      await run(await install(node, relay, [call({ to: theirs }), call({ to: ours })]));
      expect(await outcome).to.equal("0x01");
      await node.mine(20);
      expect(await wait(hash, { client }).outcome).to.equal("0x01");
    });
  }

  it("tells of a Safe's call that failed in a transaction that succeeded", async () => {
    const hash = newHash();
    await run(await install(node, ours, [safeEvent(hash, { eventName: "ExecutionFailure" })]));
    expect(await wait(hash, { account: ours }).outcome).to.match(/^not_requested: .*reverted/);
  });

  it("picks its own request among those that a relayer sends, or refuses", async () => {
    await install(node, theirs, [call(request("0x02"))]);
    await install(node, ours, [call(request("0x01"))]);
    const hash = await run(await install(node, relay, [call({ to: theirs }), call({ to: ours })]));
    expect(await wait(hash, { account: ours }).outcome).to.equal("0x01");
    expect(await wait(hash).outcome).to.match(/^ambiguous/);
    expect(await wait(hash, { account: user }).outcome).to.match(/^ambiguous/);
    expect(await wait(hash, { position: 1 }).outcome).to.equal("0x01");
    expect(await wait(hash, { account: ours, position: 0 }).outcome).to.match(/^not_requested: .*another account's/);
    expect(await wait(hash, { account: accounts[0] }).outcome).to.match(/^ambiguous/);
    expect(await wait(hash, { account: "0xa1a1" }).outcome).to.match(/^TypeError: account must be/);
  });

  it("takes no relayed request for its own where its call may have failed, unless its Safe says that it ran", async () => {
    await install(node, bridge, [call(request("0x03"))]);
    await install(node, theirs, [call(request("0x02"))]);
    await install(node, ours, []);
    const relayed = async (...targets) =>
      run(
        await install(
          node,
          relay,
          targets.map((to) => call({ to })),
        ),
      );
    expect(await wait(await relayed(theirs, ours), { account: ours }).outcome).to.match(/^ambiguous/);
    await install(node, theirs, [call({ to: bridge })]);
    expect(await wait(await relayed(theirs, ours), { account: ours }).outcome).to.match(/^ambiguous/);

    await install(node, ours, [call({ to: bridge }), safeEvent(newHash())]);
    expect(await wait(await relayed(ours), { account: ours }).outcome).to.equal("0x03");
    // Both requests have the bridge as their sender.
    expect(await wait(await relayed(theirs, ours)).outcome).to.match(/^ambiguous/);
  });

  it("takes the request of a plain transaction, whoever waits for it", async () => {
    await install(node, bridge, [call(request("0x03"))]);
    expect(await wait(await run(bridge), { account: user }).outcome).to.equal("0x03");
    await install(node, bridge, [call(request("0x01")), call(request("0x02"))]);
    const hash = await run(bridge);
    for (const account of [undefined, accounts[0]]) expect(await wait(hash, { account }).outcome).to.equal("0x01");
  });

  it("picks its own in a bundle whose requests all come from one bridge, and none if its call failed", async () => {
    await install(node, bridge, [call(request("0x03"))]);
    const [first, second, failed] = [newHash(), newHash(), newHash()];
    const index = Number(await rollup.read("totalOperations"));
    await install(node, entryPoint07Address, [
      ...[call({ to: bridge }), userOperationEvent(first, theirs)],
      ...[call({ to: bridge }), userOperationEvent(second, ours)],
      userOperationEvent(failed, user, false),
    ]);
    const bundle = await run(entryPoint07Address);
    const l1 = watchedClient(node).extend(inboxActions());
    for (const mine of [{ hash: bundle, account: ours }, { hash: second }]) {
      const operation = await l1.waitForOperation({ ...mine, prover, l2ChainId: 270 });
      expect(operation).to.include({ index: index + 1, sender: aliasAddress(bridge) });
    }
    expect(await wait(bundle).outcome).to.match(/^ambiguous/);
    expect(await wait(bundle, { account: user }).outcome).to.match(/^not_requested/);
    expect(await wait(failed).outcome).to.match(/^not_requested: .*reverted/);
  });

  it("is how escape waits, so that an unknown hash ends it, and so does its signal", async () => {
    const own = await deployRollup(node);
    await own.request(1);
    await installHatch(node, own);
    await passTime(node, 86_400);
    let onSend = () => {};
    async function answer({ method, params = [] }) {
      if (method !== "eth_sendTransaction") return node.rpc(method, ...params);
      onSend();
      return newHash();
    }
    const l1 = createClient({ account: user, transport: custom({ request: answer }) }).extend(inboxActions());
    const mine = { inbox: own.address, index: 0 };
    expect(await failure(l1.escape({ ...mine, patience: 0 }))).to.match(/^not_taken: The node knows no transaction/);
    const controller = new AbortController();
    onSend = () => controller.abort(new RangeError("The user left."));
    expect(await failure(l1.escape({ ...mine, signal: controller.signal }))).to.equal("RangeError: The user left.");
  });
});
