import {
  aliasAddress,
  bridgeActions,
  decodeReceipt,
  l1BridgeAbi,
  l1BridgeBytecode,
  l2BridgeAbi,
  l2BridgeBytecode,
} from "@priority-tree/client";
import { expect } from "chai";
import {
  createClient,
  custom,
  erc20Abi,
  getAddress,
  getContractAddress,
  http,
  keccak256,
  parseEther,
  zeroAddress,
} from "viem";
import { accounts, artifact } from "../support/anvil.ts";
import { deployLenientVerifier } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { admin, cleanUp, deployRollup, startNode } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { failure, watchedClient } from "./support.ts";

const [alice, bob] = accounts.slice(3);
const ETHER = parseEther("1");
const clientOf = (node, account, options) => watchedClient(node, { account, ...options }).extend(bridgeActions());

describe("the bridge's actions", () => {
  let [one, two, rollup, verifier, bridge, half, token, l1, l2] = [];

  before(async () => {
    const flags = ["--auto-impersonate"];
    [one, two] = await Promise.all([startNode({ flags }), startNode({ chainId: 270, flags })]);
    verifier = await deployLenientVerifier(one);
    rollup = await deployRollup(one, { verifier: verifier.address });
    token = await one.deploy(artifact("contracts/bridge/BridgedToken"));
    await token.write("mint", [alice.address, 1000n]);
    const nonce = BigInt(await one.client.getTransactionCount(admin));
    bridge = getContractAddress({ from: admin.address, nonce });
    half = await two.deploy({ abi: l2BridgeAbi, bytecode: l2BridgeBytecode }, bridge);
    const codeHash = keccak256(await two.client.getCode(half));
    await one.deploy({ abi: l1BridgeAbi, bytecode: l1BridgeBytecode }, rollup.address, half.address, codeHash);
    [l1, l2] = [clientOf(one, alice), clientOf(two, alice)];
    await runOnL2(await l1.deposit({ bridge, amount: 10n * ETHER }));
  });
  after(cleanUp);

  const receiptOf = (node, hash) => until(() => node.client.getTransactionReceipt({ hash }), { interval: 5 });
  const requestedBy = async (hash) => decodeReceipt(await receiptOf(one, hash), rollup.address)[0];
  const fund = (node, address) => node.send({ to: address, value: ETHER });
  const onL2 = async (address, of = zeroAddress) =>
    two.contract(erc20Abi, await half.read("twinOf", of)).read("balanceOf", address);
  const commit = async () => executeAsRival(rollup, 100, (await two.client.getBlock()).hash);
  const sentBy = (account) => one.client.getTransactionCount(account);

  async function runOnL2(hash, gas) {
    const { sender: from, target: to, data, gasLimit } = (await requestedBy(hash)).operation;
    await fund(two, from);
    return receiptOf(two, await two.submit({ from, to, data, gas: gas ?? gasLimit }));
  }

  /** Alice's withdrawal, in a block that L1 holds. */
  async function ready(more) {
    const hash = await l2.withdraw({ bridge: half.address, amount: 5n, ...more });
    await receiptOf(two, hash);
    await commit();
    return { bridge, l2, hash };
  }

  it("take ether to L2 and back, and say what the withdrawal waits for", async () => {
    expect(await onL2(alice.address)).to.equal(await one.client.getBalance({ address: bridge }));
    expect((await onL2(alice.address)) >= 10n * ETHER).to.equal(true);
    const hash = await l2.withdraw({ bridge: half.address, amount: ETHER });
    const mine = { bridge, l2, hash };
    const { blockNumber, blockHash } = await receiptOf(two, hash);
    expect(await l1.getWithdrawal(mine)).to.include({ id: 0n, amount: ETHER, blockNumber, waitingFor: "batch" });
    await executeAsRival(rollup, 1, (await two.client.getBlock({ blockHash })).parentHash);
    expect(await failure(l1.claimWithdrawal(mine))).to.match(/^not_ready: .* until a batch with L2's block/);
    await executeAsRival(rollup, 0, keccak256("0x01"));
    expect(await l1.getWithdrawal(mine)).to.include({ status: "waiting", waitingFor: "node" });
    await commit();
    await rollup.write("setVerifier", [zeroAddress]);
    expect(await l1.getWithdrawal(mine)).to.include({ status: "waiting", waitingFor: "verifier" });
    expect(await failure(l1.deposit({ bridge, amount: 1n }))).to.match(/^no_verifier/);
    await rollup.write("setVerifier", [verifier.address]);
    expect(await l1.getWithdrawal(mine)).to.include({ status: "ready", recipient: alice.address });

    const before = await one.client.getBalance(alice);
    await l1.claimWithdrawal({ ...mine, account: bob });
    expect((await one.client.getBalance(alice)) - before).to.equal(ETHER);
    expect(await l1.getWithdrawal(mine)).to.include({ status: "claimed" });
    expect(await failure(l1.claimWithdrawal(mine))).to.match(/^already_done/);
  });

  it("approve what a token's deposit lacks, and bring the token back", async () => {
    const transactionsOf = async (amount) => {
      const before = await sentBy(alice);
      await runOnL2(await l1.deposit({ bridge, token: token.address, amount }));
      return (await sentBy(alice)) - before;
    };
    expect(await failure(transactionsOf(1001n))).to.match(/^short_of_tokens: .* holds 1000 /);
    expect(await transactionsOf(100n)).to.equal(2);
    await token.write("approve", [bridge, 150n], { from: alice.address });
    expect([await transactionsOf(100n), await transactionsOf(100n)]).to.eql([1, 3]);
    expect([await onL2(alice.address, token.address), await token.read("allowance", alice.address, bridge)]).to.eql([
      300n,
      0n,
    ]);
    await l1.claimWithdrawal(await ready({ token: token.address, recipient: bob.address }));
    expect(await token.read("balanceOf", bob.address)).to.equal(5n);
  });

  it("retry a failed deposit and its retry, for anyone, until L2 has credited it", async () => {
    const hash = await l1.deposit({ bridge, amount: ETHER, recipient: bob.address });
    const { index, operation } = await requestedBy(hash);
    expect((await runOnL2(hash, 30_000n)).status).to.equal("reverted");
    const second = await l1.retryDeposit({ bridge, hash, account: bob, gasLimit: 25_000n });
    expect((await runOnL2(second)).status).to.equal("reverted");
    // Twice the last limit would not do.
    expect((await runOnL2(await l1.retryDeposit({ bridge, hash: second, l2 }))).status).to.equal("success");
    expect(await failure(l1.retryDeposit({ bridge, hash: second, l2 }))).to.match(/^already_done/);

    const credited = await onL2(bob.address);
    const blind = await l1.retryDeposit({ bridge, index });
    expect((await requestedBy(blind)).operation.gasLimit).to.equal(2n * operation.gasLimit);
    await runOnL2(blind);
    expect([credited >= ETHER, await onL2(bob.address)]).to.eql([true, credited]);
    const [other] = await rollup.request(1);
    expect(await failure(l1.retryDeposit({ bridge, index: other.index }))).to.match(/^not_found: .* is no deposit/);
  });

  it("credit a contract's alias, from which it forces an exit to its own address", async () => {
    const wallet = await one.deploy(artifact("test/support/contracts/ContractWallet"));
    const account = getAddress(wallet.address);
    async function request({ method, params = [] }) {
      if (method !== "eth_sendTransaction") return one.rpc(method, ...params);
      const [{ to, value, data }] = params;
      return (await wallet.write("execute", [to, BigInt(value), data])).transactionHash;
    }
    const safe = createClient({ account, transport: custom({ request }) }).extend(bridgeActions());
    await one.send({ to: account, value: 3n * ETHER });
    await runOnL2(await safe.deposit({ bridge, amount: ETHER }));
    expect([await onL2(account), (await onL2(aliasAddress(account))) >= ETHER]).to.eql([0n, true]);
    const exit = (amount) => safe.forceWithdrawal({ bridge, l2, amount });
    expect(await failure(exit(2n * ETHER))).to.include("ERC20InsufficientBalance");
    const { transactionHash: hash } = await runOnL2(await exit(ETHER));
    const found = await l1.findWithdrawals({ bridge, l2, recipient: account });
    expect(found.map((each) => [each.hash, each.position, each.amount])).to.eql([[hash, 0, ETHER]]);

    await commit();
    const before = await one.client.getBalance({ address: account });
    await l1.claimWithdrawal({ bridge, l2, hash });
    expect((await one.client.getBalance({ address: account })) - before).to.equal(ETHER);
  });

  it("take no default recipient from a smart wallet that is not deployed yet, but do from an unused key", async () => {
    const account = getAddress(keccak256("0x28").slice(0, 42));
    const walletOn = (node, status) => {
      const request = async ({ method, params = [] }) =>
        method === "wallet_getCapabilities" ? { [params[1][0]]: { atomic: { status } } } : node.rpc(method, ...params);
      return createClient({ account, transport: custom({ request }) }).extend(bridgeActions());
    };
    await fund(one, account);
    const refusal = /not deployed yet.* Give a recipient/;
    expect(await failure(walletOn(one, "supported").deposit({ bridge, amount: 1n }))).to.match(refusal);
    expect(await failure(walletOn(two, "supported").withdraw({ bridge: half.address, amount: 1n }))).to.match(refusal);
    await runOnL2(await walletOn(one, "ready").deposit({ bridge, amount: 1n }));
    expect((await onL2(account)) >= 1n).to.equal(true);
  });

  for (const [moment, method, transactions] of [
    ["estimated", "eth_getProof", 2],
    ["mined", "eth_sendRawTransaction", 3],
  ]) {
    it(`pin a commitment when batches outdate the claim before it is ${moment}`, async () => {
      const mine = await ready();
      const racing = { before: (called) => called === method && two.mine().then(commit) };
      const before = await sentBy(alice);
      await clientOf(one, alice, racing).claimWithdrawal({ ...mine, l2: clientOf(two, alice, racing) });
      expect(await l1.getWithdrawal(mine)).to.include({ status: "claimed" });
      expect((await sentBy(alice)) - before).to.equal(transactions);
    });
  }

  it("pin first if asked, unless the commitment is pinned", async () => {
    const [first, second] = [await ready(), await ready()];
    const before = await sentBy(alice);
    for (const mine of [first, second]) await l1.claimWithdrawal({ ...mine, pin: true });
    expect((await sentBy(alice)) - before).to.equal(3);
  });

  it("send nothing to the bridge, the token or its twin, where it would be lost", async () => {
    const funds = { token: token.address, amount: 1n };
    await runOnL2(await l1.deposit({ bridge, ...funds, amount: 2n }));
    const mine = await ready(funds);
    const sent = () => Promise.all([sentBy(alice), two.client.getTransactionCount(alice)]);
    const before = await sent();
    for (const [recipient, name, layer] of [
      [bridge.toLowerCase(), "the bridge", "L1"],
      [half.address, "the bridge", "L2"],
      [getAddress(token.address), "the token", "L1"],
      [await half.read("twinOf", token.address), "the token's twin", "L2"],
    ]) {
      for (const [paidOn, act] of [
        ["L2", () => l1.deposit({ bridge, ...funds, recipient })],
        ["L1", () => l2.withdraw({ bridge: half.address, ...funds, recipient })],
        ["L1", () => l1.forceWithdrawal({ bridge, l2, ...funds, recipient })],
        ["L1", () => l1.claimWithdrawal({ ...mine, to: recipient })],
      ]) {
        const words = await failure(act());
        expect(words).to.include(`${recipient} is ${name} on ${layer}.`);
        expect(words.includes("call the bridge directly")).to.equal(layer !== paidOn);
      }
    }
    expect(await sent()).to.eql(before);
  });

  it("keep a refused payment for its recipient to send elsewhere", async () => {
    const { address: recipient } = await deployLenientVerifier(one);
    const mine = await ready({ recipient });
    expect(await failure(l1.claimWithdrawal(mine))).to.match(/^payment_refused: .* stays claimable/);
    expect(await failure(l1.claimWithdrawal({ ...mine, to: bob.address }))).to.include("NotTheRecipient");
    await one.client.setBalance({ address: recipient, value: ETHER });
    const before = await one.client.getBalance(bob);
    await l1.claimWithdrawal({ ...mine, to: bob.address, account: recipient });
    expect((await one.client.getBalance(bob)) - before).to.equal(5n);
  });

  it("name a node that cannot prove the committed block, by its host alone, and send nothing", async () => {
    const mine = { ...(await ready()), pin: true };
    const before = await sentBy(alice);
    const pruned = clientOf(two, alice, { refuse: (method) => method === "eth_getProof" && "missing trie node" });
    expect(await failure(l1.claimWithdrawal({ ...mine, l2: pruned }))).to.match(/^state_missing: .*missing trie node/);

    // This changes the newest block's state, and leaves its header.
    await two.client.setBalance({ address: bob.address, value: ETHER });
    const keyed = createClient({ transport: http(`${two.url}/?key=secret`) });
    const words = await failure(l1.claimWithdrawal({ ...mine, l2: keyed }));
    expect(words)
      .to.include(`state_missing: The node of L2 at ${new URL(two.url).host} `)
      .and.not.include("secret");
    expect(await sentBy(alice)).to.equal(before);
  });

  it("refuse a wrong chain, half, hash, parameter or amount", async () => {
    const mine = await ready();
    const { transactionHash: plain } = await fund(two, bob.address);
    for (const [act, words] of [
      [() => l2.withdraw({ bridge, amount: 1n }), /^not_a_bridge: .* is no L2Bridge/],
      [() => l2.deposit({ bridge: half.address, amount: 1n }), /^not_a_bridge: .* is no L1Bridge/],
      [() => l1.getWithdrawal({ ...mine, l2: l1 }), /^wrong_chain/],
      [() => l1.getWithdrawal({ ...mine, hash: plain }), /^not_found: .* no withdrawal at position 0/],
      [() => l1.getWithdrawal({ ...mine, position: 1 }), /^not_found: .* no withdrawal at position 1/],
      [() => l1.getWithdrawal({ ...mine, hash: keccak256("0x") }), /^not_found: .* has no transaction/],
      [() => l1.deposit({ bridge, amount: 1n, to: bob.address }), /deposit takes no to\./],
      [() => l1.deposit({ bridge, amount: "1" }), /amount must be a bigint/],
      [() => l2.withdraw({ bridge: half.address, amount: 1n, account: half.address }), /Give a recipient/],
      [() => l1.forceWithdrawal({ bridge, amount: 1n }), /needs l2/],
      [() => l1.retryDeposit({ bridge }), /either hash or index/],
    ])
      expect(await failure(act())).to.match(words);
  });

  it("keep an earlier withdrawal claimable on a Gateway, and make a later one wait for the way back", async () => {
    const earlier = await ready();
    const messenger = await one.deploy(artifact("contracts/gateway/RelayedMessenger"), admin.address, admin.address);
    await rollup.write("setLink", [{ chainId: 505, inbox: bob.address, messenger: messenger.address }]);
    await rollup.write("enter", ["0x"]);
    const hash = await l2.withdraw({ bridge: half.address, amount: 1n });
    await receiptOf(two, hash);
    expect(await l1.getWithdrawal({ bridge, l2, hash })).to.include({ status: "waiting", waitingFor: "gateway" });
    await l1.claimWithdrawal(earlier);
    expect(await l1.getWithdrawal(earlier)).to.include({ status: "claimed" });
  });
});
