import { readFileSync } from "node:fs";
import { join } from "node:path";
import { escapeHatchAbi, gatewayInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { encodeFunctionData, getAddress, parseEventLogs, zeroAddress, zeroHash } from "viem";
import { accounts, artifact } from "../support/anvil.ts";
import { deployLenientVerifier, HATCH, installHatch, passTime } from "../support/hatch.ts";
import { executeAsRival } from "../support/rival.ts";
import { admin, cleanUp, deployRollup, executor, tempFolder } from "../support/rollup.ts";
import { localChain } from "./harness.ts";

const [, , stranger, relayer] = accounts;
const DAY = 86_400;
const jsonAt = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const codesOf = ({ findings }) => findings.map(({ layer, code }) => `${layer} ${code}`);
const namesOf = ({ steps }) => steps.map(({ name }) => name);

describe("the hatch's commands", function () {
  this.timeout(300_000);
  const l1 = localChain();
  const gateway = localChain({ chainId: 505 });
  afterEach(cleanUp);

  /** A runner for this inbox, with that account's key or none. */
  const as = (account, { address }, more = {}) =>
    l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_PRIVATE_KEY: account?.key ?? "", ...more });

  it("deploy a hatch only around a verifier, replace it whole, and never drop it unasked", async () => {
    const rollup = await deployRollup(l1);
    const verifier = getAddress((await deployLenientVerifier(l1)).address);
    const { json, refusal } = as(admin, rollup);
    const isExecutor = ({ address }) => rollup.read("hasRole", ROLES.EXECUTOR_ROLE, address);
    expect(await refusal("hatch", "deploy")).to.include("no verifier");
    expect(await refusal("hatch", "deploy", "--verifier", verifier, "--grace", "30s")).to.include("Raise --grace");

    const first = await json("hatch", "deploy", "--verifier", verifier, "--grace", "2h");
    expect(first).to.include({ verifier, grace: 7200, step: 30, quota: 256 });
    expect((await json("hatch", "deploy")).address, "the second time").to.equal(first.address);
    const second = await json("hatch", "deploy", "--quota", 9);
    const { read } = l1.contract(escapeHatchAbi, await rollup.read("verifier"));
    expect(await Promise.all([read("verifier"), read("grace"), read("quota")])).to.eql([verifier, 7200, 9]);
    expect([await isExecutor(first), await isExecutor(second)]).to.eql([false, true]);

    expect(await refusal("admin", "set-verifier", "--verifier", verifier)).to.include(second.address);
    await json("admin", "set-verifier", "--verifier", verifier, "--drop-hatch");
    expect(await rollup.read("verifier")).to.equal(verifier);
  });

  it("give a multisig the calls that install one, and warn of an inbox of release 1", async () => {
    const wallet = await l1.deployHelper("ContractWallet");
    const inbox = await l1.deploy(jsonAt("../releases/1/PriorityInbox.json"), {
      ...{ l2ChainId: 270, admin: wallet.address, executor: executor.address, expiryPeriod: DAY, lastBatch: 0 },
      verifier: (await deployLenientVerifier(l1)).address,
      commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    });
    const file = join(tempFolder(), "safe.json");
    const { address, calls, warnings } = await as(stranger, inbox).json("hatch", "deploy", "--safe-file", file);
    expect(warnings.join()).to.include("only if batches cannot fork");
    expect(jsonAt(file).transactions.map(({ data }) => data)).to.eql(calls.map(({ data }) => data));
    for (const { to, value, data } of calls) await wallet.write("execute", [to, BigInt(value), data]);
    expect(await inbox.read("verifier")).to.equal(address);
    expect(await inbox.read("hasRole", ROLES.EXECUTOR_ROLE, address)).to.equal(true);
  });

  it("take a user with a transaction's hash from too early to an open hatch", async () => {
    const rollup = await deployRollup(l1);
    await rollup.request(5);
    const { transactionHash } = await l1.send(rollup.requestTransaction(1));
    const [keyless, user] = [as(undefined, rollup), as(stranger, rollup)];
    expect(await keyless.refusal("escape", transactionHash)).to.include("has no escape hatch");
    expect(await keyless.refusal("escape", 6)).to.include("no operation 6");

    const hatch = await installHatch(l1, rollup);
    const early = await keyless.cli("escape", transactionHash);
    expect(early.code, early.stderr).to.equal(0);
    expect(early.stdout).to.include("5 ahead").and.include("not late yet");

    await passTime(l1, DAY);
    const reported = await user.json("escape", transactionHash);
    const opensAt = Number(await hatch.read("opensAt", 5n));
    expect(namesOf(reported)).to.eql(["report"]);
    expect(reported).to.include({
      index: 5,
      state: "waiting",
      comeBackAt: opensAt,
      latestAt: opensAt + 5 * HATCH.step,
    });

    await executeAsRival(rollup, 1, zeroHash);
    expect(await keyless.json("escape", 0)).to.include({ state: "executed" });
    await passTime(l1, HATCH.grace + HATCH.step);
    const opened = await user.json("escape", 5);
    expect(namesOf(opened)).to.eql(["open"]);
    expect(opened).to.include({ state: "open", ahead: 4, callsLeft: 2 });
    expect(await hatch.read("isOpen")).to.equal(true);
  });

  it("checkpoint for a user on a Gateway, wait for the relayer, report there, and audit both layers", async () => {
    const rollup = await deployRollup(l1, { verifier: (await deployLenientVerifier(l1)).address });
    const run = (account) => as(account, rollup, { PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url });
    const { address: verifier } = await deployLenientVerifier(gateway);
    const linked = await run(admin).json("gateway", "deploy", "--relayer", relayer.address, "--verifier", verifier);
    expect(await run(admin).refusal("hatch", "deploy", "--layer", "gateway")).to.include("relayer's word");
    // Release 2's command installed one there, and it is served.
    const twin = gateway.contract(gatewayInboxAbi, linked.address);
    const settings = { verifier: { address: verifier }, grace: DAY, step: 30, quota: 256 };
    const address = getAddress((await installHatch(gateway, twin, settings)).address);
    const { logs } = await rollup.write("enter", ["0x"]);
    const [{ args }] = parseEventLogs({ abi: relayedMessengerAbi, eventName: "MessageSent", logs });
    await gateway
      .contract(relayedMessengerAbi, linked.gatewayMessenger)
      .write("relay", [31337n, args.sender, args.receiver, args.payload], { from: relayer.address });
    const [, { hash }] = await rollup.request(3);
    await passTime(l1, DAY);
    await gateway.rpc("evm_mine", Number((await l1.client.getBlock()).timestamp));

    expect(await as(undefined, rollup).refusal("escape", 1)).to.include("--gateway-rpc-url");
    const stuck = await run(stranger).cli("escape", 1);
    expect(stuck.code, stuck.stderr).to.equal(0);
    expect(stuck.stdout).to.include("Sent the Gateway a checkpoint").and.include("holder of the relayer's key");
    const carried = await run(relayer).json("escape", hash);
    expect(namesOf(carried)).to.eql(["relay", "report"]);
    expect(carried).to.include({ index: 1, state: "waiting", layer: "gateway", hatch: address });

    await rollup.write("announceForcedResume");
    await twin.write("beginDefaultAdminTransfer", [stranger.address]);
    const audit = await run(undefined).json("audit");
    const [, there] = audit.layers;
    expect(there.executors).to.have.members([admin.address, address]);
    expect(there.messenger.relayers).to.eql([relayer.address]);
    expect(there.hatch.reports.map(({ index }) => index)).to.eql([1]);
    expect(audit.oldestPendingAge).to.be.at.least(DAY);
    expect(audit.worstWait).to.equal(undefined);
    expect(codesOf(audit)).to.include.members([
      "l1 no_hatch",
      "l1 forced_resume",
      "gateway handover_pending",
      "gateway hatch_over_relayer",
    ]);
  });

  it("audit a proxy without the Gateway: its owner's timelock, who lost a role, and what defeats the hatch", async () => {
    const timelockCode = jsonAt("../../node_modules/@openzeppelin/contracts/build/contracts/TimelockController.json");
    const timelock = await l1.deploy(timelockCode, 7 * DAY, [], [], zeroAddress);
    const { abi, address } = await l1.deploy(artifact("test/inbox/heirs/BaseRollup"));
    const setup = encodeFunctionData({
      abi,
      functionName: "initialize",
      args: [admin.address, executor.address, zeroHash],
    });
    const proxy = await l1.deploy(
      artifact("test/support/contracts/TransparentProxy"),
      address,
      timelock.address,
      setup,
    );
    const inbox = l1.contract(abi, proxy.address);
    const outer = await installHatch(l1, inbox, { verifier: await installHatch(l1, inbox) });
    await inbox.write("revokeRole", [ROLES.EXECUTOR_ROLE, outer.address]);

    const { code, stdout, stderr } = await as(undefined, inbox).cli("audit");
    expect(code, stderr).to.equal(0);
    expect(stdout).to.match(new RegExp(`Proxy owner +${getAddress(timelock.address)} \\(a timelock of 7d\\)`));
    expect(stdout).to.match(new RegExp(`Executors +${executor.address}, ${getAddress(outer.wrapped.address)}\n`));
    expect(stdout).to.include("no bound can be given");
    expect(stdout).to.match(/This defeats the promise:\n- .*lacks the executor role.*\n- .*wraps another.*\n\n/);
  });
});
