// The guards of test/procedures/, as the commands meet them: signed, unsigned and for a Safe.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gatewayInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { ROLES } from "@priority-tree/protocol";
import { expect } from "chai";
import { getAddress, keccak256, zeroAddress } from "viem";
import { addHatch, deployChain, deployToken, link, VERIFIERS } from "../procedures/support.ts";
import { accounts, artifact } from "../support/anvil.ts";
import { deployLenientVerifier, passTime } from "../support/hatch.ts";
import { executeAsRival, rivalCall } from "../support/rival.ts";
import { admin, cleanUp, deployRollup, executor, tempFolder } from "../support/rollup.ts";
import { CHAIN, localChain } from "./harness.ts";

const COMMITMENT = keccak256("0x01");

/** The words of each command that a message quotes. */
const commandsIn = (text) => [...text.matchAll(/"priority-tree ([^"]+)"/g)].map(([, line]) => line.split(" "));

describe("the admin's procedures", function () {
  this.timeout(300_000);
  const l1 = localChain();
  const gateway = localChain({ chainId: 505 });
  afterEach(cleanUp);

  const at = ({ address }) => l1.with({ PRIORITY_TREE_ADDRESS: address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url });
  const lenient = async (node) => getAddress((await deployLenientVerifier(node)).address);

  it("are refused alike whoever is to sign, and leave no file for a Safe", async () => {
    const { inbox, twin } = await link(await deployChain(l1), gateway, { relayer: admin.address });
    const hatch = await addHatch(inbox, { verifier: await lenient(l1) });
    const stale = (await gateway.deploy(VERIFIERS["today's example"], twin.address)).address;
    const away = await link(await deployChain(l1), gateway);
    await away.move("gateway");
    await away.deliver("gateway");
    const file = join(tempFolder(), "safe.json");
    const cases = [
      [inbox, ["gateway", "deploy", "--replace"], "--relayer"],
      [
        inbox,
        ["gateway", "deploy", "--replace", "--relayer", admin.address, "--verifier", stale],
        `reads the inbox ${twin.address}`,
      ],
      [inbox, ["hatch", "deploy", "--layer", "gateway", "--verifier", stale], "relayer's word"],
      [inbox, ["gateway", "enter", "--drop-verifier"], "--drop-hatch"],
      [inbox, ["admin", "set-verifier", "--drop-hatch", "--verifier", (await deployToken(l1)).address], "isProven"],
      [inbox, ["admin", "revoke", "--from", hatch], "is the escape hatch"],
      [away.inbox, ["gateway", "force-resume", "--announce", "--gateway-gone"], "The Gateway still settles"],
    ];
    const heads = [await l1.head(), await gateway.head()];
    for (const [chain, words, said] of cases) {
      for (const how of [[], ["--unsigned"], ["--safe-file", file]]) {
        expect(await at(chain).refusal(...words, ...how), `${words} ${how}`).to.include(said);
      }
    }
    expect([await l1.head(), await gateway.head(), existsSync(file)]).to.eql([...heads, false]);
    const entered = await at(inbox).json("gateway", "enter", "--drop-verifier", "--drop-hatch", "--no-wait");
    expect(entered).to.include({ awaiting: "entry" });
  });

  it("install a validity verifier only where it can be asked, and say that it needs a parent", async () => {
    const { address: verifier } = await l1.deploy(artifact("contracts/examples/SignatureVerifier"), admin.address);
    const deployed = await l1.cli("deploy", "--l2-chain-id", CHAIN, "--verifier", verifier, "--json");
    expect(deployed.stderr).to.include("admin set-commitment");
    const today = at(JSON.parse(deployed.stdout));
    const setVerifier = ["admin", "set-verifier", "--verifier", verifier];
    expect((await today.cli(...setVerifier)).stderr).to.include("admin set-commitment");
    await today.json("admin", "set-commitment", "--batch", 0, "--commitment", COMMITMENT);
    const again = await today.cli(...setVerifier);
    expect([again.code, again.stderr.includes("Warning")]).to.eql([0, false]);

    const code = JSON.parse(readFileSync(new URL("../releases/2/PriorityInbox.json", import.meta.url), "utf8"));
    const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
    const roles = { admin: admin.address, executor: executor.address, verifier: zeroAddress };
    const older = at(
      await l1.deploy(code, { l2ChainId: CHAIN, ...roles, expiryPeriod: 3600, lastBatch: 0, commitment }),
    );
    expect(await older.refusal(...setVerifier)).to.match(/proveAndExecute.*deploy --from-inbox/);
  });

  it("resume by force with the Gateway's own counters and commitment", async () => {
    const { rollup, gateway: there, move, deliver } = await link(await deployChain(l1), gateway);
    await rollup.request(3);
    const { data } = await rivalCall(rollup, 2, COMMITMENT);
    await move("gateway");
    await deliver("gateway");
    await gateway.send({ to: there.address, data, from: executor.address });
    const { json, cli, refusal } = at(rollup);
    const [close] = commandsIn(await refusal("gateway", "force-resume", "--announce"));
    await json(...close);
    await json("gateway", "force-resume", "--announce");
    await passTime(l1, 7 * 86_400);

    const { stderr } = await cli("gateway", "force-resume", "--unsigned");
    expect(stderr).to.include(`--batch 1 --commitment ${COMMITMENT}`);
    expect(await json("gateway", "force-resume")).to.include({ firstUnexecuted: 2, lastBatch: 1 });
    expect(await rollup.read("lastBatchCommitment")).to.equal(COMMITMENT);
  });

  it("replace a multisig's inbox with the very commands that they print", async () => {
    const wallet = await l1.deployHelper("ContractWallet");
    const { rollup, inbox } = await deployChain(l1);
    const verifier = await lenient(l1);
    await addHatch(inbox, { verifier, grace: 600, quota: 9 });
    await at(rollup).json("admin", "set-fee", "--base-fee", "7gwei", "--fee-per-gas", "0", "--burst", 9);
    const fee = await rollup.read("feeParameters");
    await rollup.request(2);
    await executeAsRival(rollup, 1, COMMITMENT);
    await rollup.write("beginDefaultAdminTransfer", [wallet.address]);
    await passTime(l1, 1);
    await wallet.write("execute", [rollup.address, 0n, "0xcefc1429"]);
    const file = join(tempFolder(), "safe.json");
    async function throughSafe(words) {
      await l1.json(...words, "--safe-file", file);
      const { transactions } = JSON.parse(readFileSync(file, "utf8"));
      for (const { to, value, data } of transactions) await wallet.write("execute", [to, BigInt(value), data]);
    }

    const deploy = ["deploy", "--l2-chain-id", CHAIN, "--from-inbox", rollup.address, "--admin", wallet.address];
    expect(await l1.refusal(...deploy)).to.include("--verifier");
    await throughSafe(commandsIn(await l1.refusal(...deploy, "--verifier", verifier))[0]);
    const { code, stdout, stderr } = await l1.cli(...deploy, "--verifier", zeroAddress, "--json");
    expect(code, stderr).to.equal(0);
    for (const words of commandsIn(stderr)) await throughSafe(words.map((word) => (word === "…" ? verifier : word)));

    const { address, read } = await deployRollup(l1, { at: JSON.parse(stdout).address });
    expect([await read("feeParameters"), await read("lastBatchCommitment")]).to.eql([fee, COMMITMENT]);
    const { layers } = await l1.json("audit", "--address", address);
    expect(layers[0].hatch).to.include({ verifier, grace: 600, quota: 9, hasRole: true });
  });

  it("revoke a leaked key on both layers, or name the step that is left", async () => {
    const leaked = accounts[4].address;
    const { rollup, twin } = await link(await deployChain(l1), gateway, { relayer: leaked });
    const there = gateway.contract(gatewayInboxAbi, twin.address);
    const holders = (contracts, role, account) =>
      Promise.all(contracts.map(({ read }) => read("hasRole", role, account)));
    const revoke = ["admin", "revoke", "--from", executor.address];

    await at(rollup).json(...revoke, "--layer", "l1");
    expect(await holders([rollup, there], ROLES.EXECUTOR_ROLE, executor.address)).to.eql([false, true]);
    for (const { stderr } of [
      await l1.cli(...revoke, "--address", rollup.address),
      await at(rollup).cli(...revoke, "--unsigned"),
    ]) {
      expect(stderr).to.include("--layer gateway");
    }
    await at(rollup).json(...revoke);
    expect(await holders([rollup, there], ROLES.EXECUTOR_ROLE, executor.address)).to.eql([false, false]);

    await at(rollup).json("admin", "revoke", "--role", "relayer", "--from", leaked);
    const messengers = [
      l1.contract(relayedMessengerAbi, (await rollup.read("status")).link.messenger),
      gateway.contract(relayedMessengerAbi, (await there.read("status")).link.messenger),
    ];
    expect(await holders(messengers, ROLES.RELAYER_ROLE, leaked)).to.eql([false, false]);
  });
});
