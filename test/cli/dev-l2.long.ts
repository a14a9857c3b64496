import { aliasAddress, bridgeActions, inboxActions, ProverClient } from "@priority-tree/client";
import { expect } from "chai";
import { createWalletClient, encodeFunctionData, http, parseAbi, parseEther } from "viem";
import { accounts, nodeAt } from "../support/anvil.ts";
import { until } from "../support/until.ts";
import { CHAIN, runner } from "./harness.ts";

const abi = parseAbi([
  "function deposit(address recipient, uint256 minAmount) payable",
  "function finalizeDeposit(uint256 id, address recipient, uint256 amount)",
  "function balanceOf(address) view returns (uint256)",
  "function approve(address, uint256)",
]);
const [user, recipient] = accounts;

describe("dev with an L2 and a Gateway", function () {
  this.timeout(120_000);
  let dev, stack, l1, l2, wallet, prover;

  before(async () => {
    dev = runner({}).start(["dev", "--l2", "--gateway", "--rpc-port", "0", "--port", "0", "--json"]);
    stack = await dev.document();
    [l1, l2, prover] = [nodeAt(stack.rpcUrl), nodeAt(stack.l2RpcUrl), new ProverClient(stack)];
    wallet = createWalletClient({ account: user, transport: http(stack.rpcUrl), pollingInterval: 25 }).extend(
      inboxActions(),
    );
  });
  after(() => dev.stop("SIGTERM"));

  const waitFor = (hash, until) => wallet.waitForOperation({ hash, prover, l2ChainId: CHAIN, until });
  const balance = () => l2.contract(abi, stack.l2Bridge).read("balanceOf", recipient.address);
  async function deposit(ether) {
    const { transactionHash } = await l1
      .contract(abi, stack.l1Bridge)
      .write("deposit", [recipient.address, 0n], { value: parseEther(ether) });
    await waitFor(transactionHash, "result");
    return waitFor(transactionHash, "executed");
  }
  async function request(functionName, gasLimit, ...first) {
    const data = encodeFunctionData({ abi, functionName, args: [...first, recipient.address, 1n] });
    return waitFor(
      await wallet.requestOperation({ inbox: stack.address, target: stack.l2Bridge, gasLimit, data }),
      "result",
    );
  }

  it("brings a deposit to L2 as a balance, from the bridge's alias and with its gas limit", async () => {
    const { result } = await deposit("1");
    expect(result.status).to.equal("succeeded");
    expect(await balance()).to.equal(await l1.client.getBalance({ address: stack.l1Bridge }));
    expect((await balance()) > parseEther("0.99")).to.equal(true);
    const { from, gas, chainId } = await l2.client.getTransaction({ hash: result.transactionHash });
    expect([from, gas, chainId]).to.eql([aliasAddress(stack.l1Bridge).toLowerCase(), 450_000n, CHAIN]);
    expect([stack.l1Bridge, stack.l2Bridge]).to.eql(["0x98eDDadCfde04dC22a0e62119617e74a6Bc77313", stack.address]);
  });

  it("seals a batch for a withdrawal on L2, which a later change of L2's state does not keep from its claim", async () => {
    const [bridging, onL2] = [wallet, l2.client].map((client) => client.extend(bridgeActions()));
    const hash = await onL2.withdraw({ bridge: stack.l2Bridge, amount: 5n, account: recipient.address });
    const mine = { bridge: stack.l1Bridge, l2: onL2, hash };
    await until(async () => (await bridging.getWithdrawal(mine)).status === "ready");
    await l2.client.setBalance({ address: user.address, value: parseEther("123") });
    const before = await l1.client.getBalance(recipient);
    await bridging.claimWithdrawal(mine);
    expect((await l1.client.getBalance(recipient)) - before).to.equal(5n);
  });

  it("shows an operation as failed if it reverts, runs out of gas or cannot start, and goes on", async () => {
    const before = await balance();
    const forged = await request("finalizeDeposit", 200_000n, 999n);
    expect(await balance()).to.equal(before);
    const { stdout } = await runner({}).cli("explain", forged.transactionHash, "--prover-url", stack.url);
    expect(stdout).to.include(`failed on L2, in transaction ${forged.result.transactionHash}`);

    const outcomes = [];
    for (const gasLimit of [30_000n, 21_900n, 1n, 72_000_000n]) {
      const { status, transactionHash } = (await request("approve", gasLimit)).result;
      outcomes.push([status, transactionHash !== undefined]);
    }
    expect(outcomes).to.eql([
      ["failed", true],
      ["failed", false],
      ["failed", false],
      ["succeeded", true],
    ]);
  });

  it("rolls L2 back with a reorg of L1", async () => {
    const [before, fork] = [await balance(), await l1.rpc("evm_snapshot")];
    await deposit("2");
    await deposit("3");
    await l1.rpc("evm_revert", fork);
    await until(async () => (await balance()) === before);
    await deposit("5");
    expect(await balance()).to.equal(await l1.client.getBalance({ address: stack.l1Bridge }));
  });

  it("leaves L2 alone where a test's fixture has rewound both chains", async () => {
    const forks = [await l1.rpc("evm_snapshot"), await l2.rpc("evm_snapshot")];
    await deposit("2");
    await l2.rpc("evm_revert", forks[1]);
    const { transactionHash: hash } = await l2.send({ to: recipient.address, value: 1n });
    await l1.rpc("evm_revert", forks[0]);
    await deposit("3");
    expect(await balance()).to.equal(await l1.client.getBalance({ address: stack.l1Bridge }));
    expect(await l2.rpc("eth_getTransactionReceipt", hash)).to.not.equal(null);
  });

  it("runs the very same deposit again after each rewind of both chains, and nothing that a rewind removed", async () => {
    const [bridge, hashes] = [l1.contract(abi, stack.l1Bridge), new Set()];
    const second = Number((await l1.client.getBlock()).timestamp) + 60;
    for (const [round, until] of ["result", "executed", "result", "result", "executed", "result"].entries()) {
      const forks = [await l1.rpc("evm_snapshot"), await l2.rpc("evm_snapshot")];
      // Quick tests fall in one second by themselves. This makes it so on a slow machine too.
      await l1.rpc("evm_setNextBlockTimestamp", second);
      const { transactionHash } = await bridge.write("deposit", [recipient.address, 0n], { value: parseEther("1") });
      hashes.add((await waitFor(transactionHash, until)).hash);
      expect(await balance(), `round ${round}`).to.equal(await l1.client.getBalance({ address: stack.l1Bridge }));
      if (round === 2) await deposit("7");
      await l2.rpc("evm_revert", forks[1]);
      await l1.rpc("evm_revert", forks[0]);
    }
    // A late transaction of the prover's can take a round's second, so not every round need be a repeat.
    expect(hashes.size).to.be.below(6);
  });

  it("lets pages on local origins read its prover and its nodes, and no other page its prover", async () => {
    const allowed = async (url, origin) =>
      (await fetch(url, { headers: { origin } })).headers.get("access-control-allow-origin");
    for (const origin of ["http://localhost:5173", "http://127.0.0.1:3000", "http://[::1]:80", "https://app.localhost"])
      expect(await allowed(`${stack.url}/v1/chains`, origin)).to.equal(origin);
    for (const origin of ["https://app.example", "http://localhost.app.example", "null"])
      expect(await allowed(`${stack.url}/v1/chains`, origin)).to.equal(null);
    for (const url of [stack.rpcUrl, stack.l2RpcUrl, stack.gatewayRpcUrl])
      expect(await allowed(url, "http://localhost:5173")).to.equal("*");
  });

  it("moves to its Gateway and back by proofs, and executes on each", async () => {
    const admin = runner({ ETH_RPC_URL: stack.rpcUrl, PRIORITY_TREE_PRIVATE_KEY: stack.adminKey });
    const flags = ["--address", stack.address, "--gateway-rpc-url", stack.gatewayRpcUrl];
    await admin.json("gateway", "enter", ...flags);
    expect(await prover.batch(CHAIN, (await deposit("1")).batch)).to.include({ layer: "gateway" });
    const { stdout } = await admin.cli("audit", ...flags);
    expect(stdout).to.match(/op-l1-block/);
    expect(stdout).to.match(/op-dispute-game/);
    await admin.json("gateway", "leave", ...flags);
    expect(await prover.batch(CHAIN, (await deposit("1")).batch)).to.include({ layer: "l1" });
  });

  it("leaves no anvil behind after kill -9", async () => {
    await dev.stop("SIGKILL");
    for (const url of [stack.rpcUrl, stack.l2RpcUrl, stack.gatewayRpcUrl])
      await until(() =>
        fetch(url).then(
          () => false,
          () => true,
        ),
      );
  });
});
