import { existsSync } from "node:fs";
import { openInbox, openProxy, planUpgrade, readBuild } from "@priority-tree/protocol";
import { connect } from "@priority-tree/rpc";
import { expect } from "chai";
import { encodeFunctionData, pad, toFunctionSelector, toHex, zeroAddress } from "viem";
import layout from "../inbox/storage-layout.json" with { type: "json" };
import { startTraffic } from "../prover/scale/support.ts";
import { fixture, readJson, releases } from "../releases/support.ts";
import { accounts, artifact, startAnvil } from "../support/anvil.ts";
import { startProxy } from "../support/fault-proxy.ts";
import { deployBehindProxy, implementationOf, STOCK } from "../support/proxy.ts";
import { admin, cleanUp, deployRollup, executor, inboxConfig, runProver, startNode } from "../support/rollup.ts";
import { link, refusalOf, senderOf } from "./support.ts";

const DAYS_3 = 3 * 86_400;
const GENESIS = pad("0x01");
const MY_ROLLUP = artifact("test/inbox/heirs/MyRollup");
/** OpenZeppelin's namespace for roles. */
const ROLES_SLOT = "0x02dd7bc7dec4dceedda775e58dd541e08a116c6c53815c0bd028192f7b626800";

/** The stock build with one constant changed, as if it were compiled from another source. */
function stockWith(from, to) {
  expect(STOCK.bytecode).to.include(from.slice(2));
  return { ...STOCK, bytecode: STOCK.bytecode.replaceAll(from.slice(2), to.slice(2)) };
}

describe("an upgrade", () => {
  let node, network, stock, rollup;
  const proxyAt = async ({ address }, on = network) => openProxy(await openInbox(on, address));
  const plan = async (from, to, choices) => planUpgrade(await proxyAt(from), to.address, choices);
  const outcome = (...args) =>
    plan(...args).then(
      () => "It passed.",
      ({ code, message }) => `${code}: ${message}`,
    );
  const heirOn = async (build) =>
    deployBehindProxy(node, await node.deploy(build), [admin.address, executor.address, GENESIS]);

  /** A transparent proxy, whose owner is not the inbox's admin. */
  async function transparentOn({ abi, address }, args) {
    const setup = encodeFunctionData({ abi, functionName: "initialize", args });
    const proxy = await node.deploy(
      artifact("test/support/contracts/TransparentProxy"),
      address,
      accounts[2].address,
      setup,
    );
    return deployRollup(node, { at: proxy.address });
  }
  const { commitment } = inboxConfig();
  const START = [admin.address, executor.address, zeroAddress, 5n, commitment];

  before(async () => {
    node = await startAnvil();
    network = await connect("l1", [node.url]);
    stock = await node.deploy(STOCK, 270, DAYS_3);
    rollup = await deployBehindProxy(node, stock, START);
    await rollup.request(3);
  });
  after(() => node.stop());
  afterEach(cleanUp);

  it("is refused to another chain id or expiry period", async () => {
    expect(await outcome(rollup, await node.deploy(STOCK, 271, DAYS_3))).to.match(
      /another_chain: .*id 271, and the inbox 270/,
    );
    expect(await outcome(rollup, await node.deploy(STOCK, 270, 60))).to.match(/another_chain: .*period of 60 s/);
  });

  for (const [name, slot, shown] of [
    ["execution", layout["priority-tree.storage.BatchExecution"].slot, "status()"],
    ["fee", layout["priority-tree.storage.OperationRequests"].slot, "feeParameters()"],
    ["origin", layout["priority-tree.storage.PriorityInbox"].slot, "origin()"],
    ["roles", ROLES_SLOT, "hasRole()"],
  ]) {
    it(`is refused if the storage of the ${name} is shifted by a slot`, async () => {
      const shifted = await node.deploy(stockWith(slot, toHex(BigInt(slot) + 1n, { size: 32 })), 270, DAYS_3);
      expect(await outcome(rollup, shifted))
        .to.include("upgrade_changes_state")
        .and.include(shown);
    });
  }

  for (const name of ["peaksAt", "rootAt"]) {
    it(`is refused if ${name}() no longer gives the tree's nodes, which no counter shows`, async () => {
      const selector = toFunctionSelector(`${name}(uint256)`);
      const without = await node.deploy(stockWith(selector, toHex(BigInt(selector) + 1n, { size: 4 })), 270, DAYS_3);
      expect(await outcome(rollup, without)).to.include(`no longer give the same ${name}().`);
    });
  }

  it("is refused if it would be the last, even where the proxy would take it", async () => {
    const selector = toFunctionSelector("upgradeToAndCall(address,bytes)");
    const final = await node.deploy(stockWith(selector, "0x4f1ef287"), 270, DAYS_3);
    await node.client.simulateContract({
      ...STOCK,
      address: rollup.address,
      account: admin.address,
      functionName: "upgradeToAndCall",
      args: [final.address, "0x"],
    });
    expect(await outcome(rollup, final)).to.include("last_upgrade");
    expect(await outcome(rollup, await deployRollup(node, { expiryPeriod: DAYS_3 }))).to.include("last_upgrade");
  });

  it("is refused from an heir to the stock build, unless its hooks are to go", async () => {
    const heir = await heirOn(MY_ROLLUP);
    expect(await outcome(heir, stock)).to.include("drops_hooks");
    expect(await outcome(heir, stock, { dropHooks: true })).to.equal("It passed.");
    expect(await outcome(rollup, await node.deploy(MY_ROLLUP)), "the other way").to.equal("It passed.");
  });

  it("is refused to an heir that prices requests its own way, unless that is meant", async () => {
    const proxy = await transparentOn(await node.deploy(STOCK, 270, 3600), START);
    const custom = await node.deploy(artifact("test/inbox/CustomInbox"));
    expect(await outcome(proxy, custom)).to.include("upgrade_changes_price");
    await senderOf(accounts[2]).send(await plan(proxy, custom, { reprice: true }));
    expect(await proxy.read("quote", 5n, 6n)).to.equal(11n);
  });

  it("is refused back to a release that cannot ask the verifier", async () => {
    const [heir, old] = [await heirOn(MY_ROLLUP), await node.deploy(readJson(2, "MyRollup"))];
    expect(await outcome(heir, old)).to.equal("It passed.");
    await heir.write("setVerifier", [
      (await node.deploy(artifact("contracts/examples/SignatureVerifier"), admin.address)).address,
    ]);
    expect(await outcome(heir, old)).to.include("implementation_too_old");
  });

  it("names what is no proxy, and what is no implementation", async () => {
    expect(await refusalOf(proxyAt(await deployRollup(node)))).to.equal("not_a_proxy");
    expect(await outcome(rollup, accounts[3])).to.include("There is no contract");
    expect(await outcome(rollup, node.spammer)).to.include("does not answer as an inbox");
    expect(await outcome(rollup, rollup)).to.include("is a proxy itself");
  });

  it("is refused on a node that ignores or refuses state overrides, where nothing could be seen", async () => {
    const ignoring = (call, forward) => forward({ ...call, params: call.params.slice(0, 2) });
    const refusing = () => ({ error: { code: -32602, message: "too many arguments, want at most 2" } });
    for (const fault of [ignoring, refusing]) {
      const { url } = await startProxy(node, (call, forward) =>
        call.method === "eth_call" && call.params[2] ? fault(call, forward) : undefined,
      );
      const proxy = await proxyAt(rollup, await connect("l1", [url]));
      expect(await refusalOf(planUpgrade(proxy, stock.address))).to.include("does not override state");
    }
  });

  it("knows each release's own builds from an heir", async () => {
    const builds = { PriorityInbox: [inboxConfig()], PriorityInboxImplementation: [270, 60], MyRollup: [] };
    for (const release of releases) {
      for (const [name, args] of Object.entries(builds)) {
        if (!existsSync(fixture(release, `${name}.json`))) continue;
        const build = await readBuild(network, (await node.deploy(readJson(release, name), ...args)).address);
        expect(build === "heir", `${name} of release ${release}`).to.equal(name === "MyRollup");
      }
    }
  });

  it("takes a transparent proxy from release 1's heir to today's", async () => {
    const old = await transparentOn(await node.deploy(readJson(1, "MyRollup")), [
      admin.address,
      executor.address,
      zeroAddress,
    ]);
    await old.request(3);
    const next = await node.deploy(MY_ROLLUP);
    await senderOf(accounts[2]).send(await plan(old, next));
    expect(await implementationOf(node, old.address)).to.equal((await proxyAt(old)).implementation);
    expect([await old.read("totalOperations"), await old.read("hasLastBatchCommitment")]).to.deep.equal([3n, false]);
  });

  it("keeps a move under way, and is refused to an inbox that knows no moves", async () => {
    const moving = await heirOn(MY_ROLLUP);
    const inbox = await openInbox(network, moving.address);
    const { move, deliver, gateway } = await link({ rollup: moving, inbox }, await startNode({ chainId: 505 }));
    await move("gateway");
    const base = await node.deploy(artifact("test/inbox/heirs/BaseRollup"));
    expect(await outcome(moving, base)).to.include("status(), forcedResumeAt()");
    await senderOf(admin).send(await plan(moving, stock, { dropHooks: true }));
    await deliver("gateway");
    expect(await gateway.read("status")).to.include({ settling: true, epoch: 1n });
    expect(await moving.read("status")).to.include({ settling: false, epoch: 1n });
  });

  it("takes a proxy on release 2's implementation to today's, under traffic", async () => {
    const old = await deployBehindProxy(node, await node.deploy(readJson(2, "MyRollup")), [
      accounts[2].address,
      executor.address,
      pad("0x"),
    ]);
    const next = await node.deploy(MY_ROLLUP);
    const prover = await runProver(old);
    const traffic = startTraffic([old], prover.client);
    await traffic.flows();
    await senderOf(accounts[2]).send(await plan(old, next));
    await traffic.flows();
    await traffic.verify();
    expect((await implementationOf(node, old.address)).toLowerCase()).to.equal(next.address);
    expect(prover.log.filter(({ level }) => level === "error")).to.deep.equal([]);
  });
});
