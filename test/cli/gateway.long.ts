import { gatewayInboxAbi, priorityInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { expect } from "chai";
import { encodeAbiParameters, parseAbiParameters, toHex } from "viem";
import { accounts } from "../support/anvil.ts";
import { batchOf, deployRollup } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

const link = ["gateway", "deploy", "--relayer", accounts[0].address];

describe("the gateway commands", function () {
  this.timeout(180_000);
  const l1 = localChain();
  const gateway = localChain({ chainId: 505 });
  const twin = localChain();

  /** A new inbox, and a runner whose environment names it and the Gateway. */
  async function deploy(...flags) {
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, ...flags);
    return { address, ...l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url }) };
  }

  it("moves there and back with the prover's key, and goes on where a run stopped", async () => {
    const { json, refusal, temporaryRefusal, serve } = await deploy();
    expect(await refusal("gateway", "enter")).to.include("gateway deploy");
    expect(await refusal("gateway", "deploy"))
      .to.include("--op-registry")
      .and.include("--relayer");
    const linked = await json(...link);
    expect(await json(...link), "the second time").to.deep.equal(linked);
    expect(await refusal("gateway", "enter", "--gateway-rpc-url", l1.url)).to.include("chain 505");
    await json("request", "--target", accounts[1].address);

    expect(await json("gateway", "enter", "--no-wait")).to.include({
      settlement: "moving",
      awaiting: "entry",
      epoch: 1,
    });
    expect(await temporaryRefusal("gateway", "enter", "--timeout", "0.2")).to.include("prover");
    const { stop } = await serve("--db", ":memory:");
    expect(await json("gateway", "enter")).to.deep.include({
      settlement: "gateway",
      epoch: 1,
      totalOperations: 1,
      steps: [],
    });
    expect(await json("status")).to.include({ settlement: "gateway" });

    const back = await json("gateway", "leave");
    expect(back.settlement).to.equal("l1");
    expect(back.steps.map(({ name, chainId }) => [name, chainId])).to.eql([
      ["leave", 505],
      ["resume", 31337],
    ]);
    expect(await json("gateway", "leave")).to.deep.include({ settlement: "l1", steps: [] });
    await stop("SIGTERM");
  });

  it("prints each step for a multisig, and undoes an entry that never arrived", async () => {
    const wallet = await l1.deployHelper("ContractWallet");
    const { address, json, refusal, serve } = await deploy("--admin", wallet.address);
    const throughWallet = ({ chainId, to, value, data }) => {
      expect(chainId).to.equal(31337);
      return wallet.write("execute", [to, BigInt(value), data]);
    };
    expect(await refusal(...link, "--unsigned")).to.include("--admin");
    await throughWallet(await json(...link, "--admin", accounts[0].address, "--unsigned"));
    await throughWallet(await json("gateway", "enter", "--unsigned"));
    expect(await refusal("gateway", "enter", "--unsigned")).to.include("nothing to sign");

    const leave = await json("gateway", "leave", "--unsigned");
    expect(leave.chainId).to.equal(505);
    await gateway.send({ ...leave, value: BigInt(leave.value) });
    expect(await json("status")).to.include({ settlement: "moving", awaiting: "record" });
    const watcher = await l1
      .with({ PRIORITY_TREE_PRIVATE_KEY: "" })
      .serve(...["--db", ":memory:", "--address", address, "--gateway-rpc-url", gateway.url]);
    expect(await watcher.prover.chain(CHAIN), "the prover agrees").to.include({
      settlement: "moving",
      awaiting: "record",
    });
    await watcher.stop("SIGTERM");
    const { stop } = await serve("--db", ":memory:");
    expect(await json("gateway", "wait")).to.include({ awaiting: "resume" });
    await throughWallet(await json("gateway", "leave", "--unsigned"));
    expect(await json("gateway", "wait", "--for", "l1")).to.include({ settlement: "l1", epoch: 1 });
    expect(await gateway.contract(gatewayInboxAbi, leave.to).read("recordOf", 1n)).to.include({
      closed: true,
      arrived: false,
    });
    await stop("SIGTERM");
  });

  it("resends an entry behind 63 requests that are mined after its estimate", async () => {
    const { address, json, start } = await deploy();
    await json(...link);
    const rollup = await deployRollup(l1, { at: address });
    // From 64 operations to 127, one peak becomes seven.
    await rollup.request(64);
    await json("gateway", "enter", "--no-wait");
    await l1.rpc("evm_setAutomine", false);
    try {
      const resend = start(["gateway", "resend", "--json"]);
      const hash = await until(() => /Sent (0x\w+)/.exec(resend.stderr())?.[1]);
      const { value, gas, ...requests } = rollup.requestTransaction(63, { from: accounts[4].address });
      await l1.rpc("eth_sendTransaction", { ...requests, value: toHex(value), gas: toHex(gas), gasPrice: toHex(1e12) });
      await l1.mine(1);
      expect(await l1.client.getTransactionReceipt({ hash })).to.include({ status: "success", transactionIndex: 1 });
      expect(await rollup.read("totalOperations")).to.equal(127n);
      expect(await resend.exited, resend.stderr()).to.equal(0);
    } finally {
      await l1.rpc("evm_setAutomine", true);
    }
  });

  it("copes with a Gateway that has L1's chain id", async () => {
    const { address } = await deploy();
    const { json, serve } = l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_GATEWAY_RPC_URL: twin.url });
    await json(...link);
    const { prover, stop } = await serve("--db", ":memory:");
    await json("gateway", "enter", "--timeout", "30");
    await prover.putBatch(CHAIN, 1, batchOf([]));
    await until(async () => (await prover.batch(CHAIN, 1)).layer === "gateway");
    expect(await json("gateway", "leave", "--timeout", "30")).to.include({ settlement: "l1", lastBatch: 1 });
    await stop("SIGTERM");
  });

  it("refuses a Gateway without a verifier when L1 has one", async () => {
    const { json, refusal } = await deploy("--verifier", (await l1.deployHelper("SwitchableVerifier")).address);
    await json(...link);
    expect(await refusal("gateway", "enter")).to.include("set-verifier");
    await json(
      "admin",
      "set-verifier",
      "--layer",
      "gateway",
      "--verifier",
      (await gateway.deployHelper("SwitchableVerifier")).address,
    );
    expect(await json("gateway", "enter", "--no-wait")).to.include({ awaiting: "entry" });
  });

  it("does not resume on a record that the Gateway never wrote", async () => {
    const { address, json, refusal } = await deploy();
    const linked = await json("gateway", "deploy", "--relayer", accounts[1].address);
    await json("admin", "grant", "--role", "relayer", "--to", accounts[0].address);
    await json("gateway", "enter", "--no-wait");
    const route = [BigInt(CHAIN), 505n, linked.address, 31337n, address];
    const record = encodeAbiParameters(parseAbiParameters("uint64, bool, uint64, uint64"), [1n, true, 0n, 7n]);
    const payload = encodeAbiParameters(parseAbiParameters("(uint256, uint256, address, uint256, address), bytes"), [
      route,
      record,
    ]);
    await l1.contract(relayedMessengerAbi, linked.l1Messenger).write("relay", [505n, linked.address, address, payload]);

    expect(await refusal("gateway", "leave"))
      .to.include("last batch 7")
      .and.include("discard-record");
    await json("gateway", "discard-record");
    expect(await json("gateway", "leave", "--no-wait")).to.include({ awaiting: "record" });
    expect(await json("gateway", "resend")).to.include({ chainId: 505 });
  });

  it("resumes without a dead Gateway, and not before the delay", async () => {
    const { address, json, refusal } = await deploy();
    await json(...link);
    await json("request", "--target", accounts[1].address);
    await json("gateway", "enter", "--no-wait");
    const l1Only = l1.with({ PRIORITY_TREE_ADDRESS: address });
    const force = ["gateway", "force-resume", "--first-unexecuted", "1", "--last-batch", "4", "--gateway-gone"];
    expect(await refusal(...force)).to.include("--announce");
    expect(await l1Only.refusal("gateway", "force-resume", "--announce")).to.include("--gateway-gone");
    await l1Only.json("gateway", "force-resume", "--announce", "--gateway-gone");
    const { settlement, forcedResumeAt } = await l1Only.json("status");
    expect(settlement).to.equal("away");
    expect(await refusal(...force), "while its node answers").to.include("gateway leave --no-wait");
    expect(await l1Only.refusal(...force)).to.include("The delay lasts until");

    await l1.rpc("evm_mine", forcedResumeAt);
    await l1Only.json(...force);
    const status = await l1.contract(priorityInboxAbi, address).read("status");
    expect(status).to.include({ settling: true, firstUnexecuted: 1n, lastBatch: 4n });
  });
});
