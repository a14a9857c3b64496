// `audit` on the real contracts, in states that today's commands refuse to make.
import { readFileSync } from "node:fs";
import { escapeHatchAbi, escapeHatchBytecode, relayedMessengerAbi } from "@priority-tree/client";
import {
  callTo,
  deployGateway,
  findingsOf,
  openGateway,
  openInbox,
  ROLES,
  stateCommitment,
  worstWaitOf,
} from "@priority-tree/protocol";
import { expect } from "chai";
import {
  concat,
  encodeAbiParameters,
  encodeDeployData,
  encodeFunctionData,
  getContractAddress,
  keccak256,
  parseAbi,
  parseAbiParameters,
  parseEther,
  size,
  toHex,
  zeroAddress,
  zeroHash,
} from "viem";
import { forgeEntry } from "../support/contracts/forge-message.ts";
import { audit } from "./promises.ts";
import { compiled, DAY, EXPIRY, HOUR, MINUTE, World } from "./world.ts";

const jsonAt = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const release2 = (name) => jsonAt(`../releases/2/${name}.json`);
const TIMELOCK = jsonAt("../../node_modules/@openzeppelin/contracts/build/contracts/TimelockController.json");
const HATCHES = {
  "today's": { abi: escapeHatchAbi, bytecode: escapeHatchBytecode },
  "release 2's": release2("EscapeHatch"),
};
const [GRACE, STEP] = [HOUR, 10 * MINUTE];

describe("an audit of a real chain", () => {
  let world;
  before(async () => (world = await World.deploy()));
  beforeEach(() => world.reset());

  const call = (contract, name, ...args) => world.admin.send(callTo(contract, name, args));

  async function verdict() {
    const facts = await audit(world);
    const findings = findingsOf(facts);
    const causes = findings.filter(({ defeats }) => defeats);
    const named = (code) => findings.filter((finding) => finding.code === code);
    return { facts, wait: worstWaitOf(facts)?.seconds, causes: causes.map(({ code }) => code), named };
  }

  /** The message of the one finding that leaves the chain without a worst wait. */
  async function expectNoWait(code) {
    const { wait, causes, named } = await verdict();
    expect({ wait, causes }).to.eql({ wait: undefined, causes: [code] });
    return named(code)[0].message;
  }

  const expectWait = async (seconds = EXPIRY + 3 * GRACE) =>
    expect(await verdict()).to.deep.include({ causes: [], wait: seconds });

  async function enter() {
    await call(world.inbox, "enter", "0x");
    await world.deliver(world.messages.at(-1));
  }

  async function forceResume() {
    await call(world.inbox, "announceForcedResume");
    await world.advanceTo(world.clock.now + 7 * DAY);
    await call(world.inbox, "forceResume", world.executed.operations, world.executed.lastBatch);
  }

  async function renounce() {
    await call(world.inbox, "beginDefaultAdminTransfer", zeroAddress);
    await world.advanceTo(world.clock.now + 1);
    await call(world.inbox, "renounceRole", zeroHash, world.admin.address);
  }

  /** `planted` are `[slot, value]` pairs, which a constructor of someone else's writes before it runs ours. */
  async function installHatch(inbox, code, { planted = [], verifier = undefined } = {}) {
    const { chain } = inbox.network;
    const args = [inbox.address, verifier ?? (await world.deployVerifier(inbox)), GRACE, STEP, 8];
    const runtime = await chain.read("eth_call", [{ data: encodeDeployData({ ...code, args }) }, "latest"]);
    const word = (value) => toHex(BigInt(value), { size: 32 });
    const stores = concat([
      "0x",
      ...planted.flatMap(([slot, value]) => ["0x7f", word(value), "0x7f", word(slot), "0x55"]),
    ]);
    // These 11 bytes copy the code that follows them to memory, and return it.
    const [length, offset] = [size(runtime), size(stores) + 11].map((value) => toHex(value, { size: 2 }));
    const bytecode = concat([stores, "0x61", length, "0x8061", offset, "0x5f395ff3", runtime]);
    const { address } = await chain.deploy({ abi: [], bytecode });
    await call(inbox, "grantRole", ROLES.EXECUTOR_ROLE, address);
    await call(inbox, "setVerifier", address);
  }

  async function link(messengers) {
    const [{ network }] = world.gateways;
    await world.admin.send(await deployGateway(world.inbox, network, world.admin, messengers));
    world.gateway = await openGateway(world.inbox, network);
    world.inboxes.push(world.gateway);
  }

  async function linkByRelayer() {
    await link({ relayer: world.relayer.address });
    await installHatch(world.gateway, HATCHES["today's"]);
  }

  it("gives the expiry and three graces on L1, and the time for a checkpoint more on a Gateway", async () => {
    await world.request(30);
    await expectWait();
    await enter();
    await expectWait(EXPIRY + 2 * HOUR + 3 * GRACE);
  });

  it("gives no wait while the Gateway holds a false leaf", async () => {
    await world.request(1);
    await linkByRelayer();
    await call(world.inbox, "enter", "0x");
    const { sender, receiver, payload } = world.messages.at(-1);
    const { link } = await world.gateway.read.status();
    const messenger = { abi: relayedMessengerAbi, address: link.messenger, network: world.gateway.network };
    const deliver = (forged) =>
      world.relayer.send(callTo(messenger, "relay", [31337n, sender, receiver, forged.payload]));
    const commitment = { startIndex: 0, treeSize: 1, firstUnexecuted: 0, peaks: [keccak256("0xbad0")] };
    await forgeEntry({ payload, deliver }, { commitment });
    const { wait, causes, named } = await verdict();
    expect(wait).to.equal(undefined);
    expect(causes).to.include("gateway_unconfirmed");
    expect(named("gateway_unconfirmed")[0].message).to.include("is false");
  });

  it("names a hatch over a relayed messenger, and gives no wait while that Gateway settles", async () => {
    await linkByRelayer();
    await expectWait();
    expect((await verdict()).named("hatch_over_relayer")).to.have.length(1);
    await enter();
    expect(await expectNoWait("hatch_over_relayer")).to.include("forge");
  });

  describe("after a forced resume", () => {
    it("gives no wait while both layers execute, and one again when the stay is closed", async () => {
      await enter();
      await forceResume();
      expect(await expectNoWait("both_layers_execute")).to.include(world.gateway.address);
      await call(world.gateway, "leave", 1n, "0x");
      await expectWait();
    });

    it("gives none while the entry could still arrive", async () => {
      await call(world.inbox, "enter", "0x");
      await forceResume();
      await expectNoWait("both_layers_execute");
    });

    it("sees an open stay on an inbox that is no longer linked", async () => {
      const { address } = world.gateway;
      const [{ network, anchors }] = world.gateways;
      // A multisig sends the link some time after the command has checked it.
      const relink = await deployGateway(world.inbox, network, world.admin, anchors);
      await enter();
      await forceResume();
      await world.admin.send(relink);
      world.gateway = await openGateway(world.inbox, network);
      expect(await expectNoWait("both_layers_execute")).to.include(address);
    });

    it("gives none without a node of the linked Gateway", async () => {
      await enter();
      await forceResume();
      world.gateways[0].isGone = true;
      await expectNoWait("forced_stay_unread");
    });

    async function loseParent() {
      await world.request(2);
      await enter();
      await world.execute(world.gateway, world.executor, 1);
      await call(world.gateway, "leave", 1n, "0x");
      await forceResume();
    }

    it("gives none when the parent is unknown and there is no admin", async () => {
      await loseParent();
      await renounce();
      expect(await expectNoWait("parent_unknown")).to.include("no admin");
    });

    it("gives none until the admin has stated the parent", async () => {
      await loseParent();
      await expectNoWait("parent_unknown");
      await world.admin.send(await stateCommitment(world.inbox, 1, world.executed.commitment));
      await expectWait();
    });
  });

  it("gives no wait when a request costs 18 ETH, with an admin or without", async () => {
    await call(world.inbox, "setFeeParameters", {
      ...(await world.inbox.read.feeParameters()),
      baseFee: parseEther("18"),
    });
    await expectNoWait("prohibitive_fee");
    await renounce();
    expect(await expectNoWait("prohibitive_fee")).to.match(/costs 18\.\d+ ETH.*no admin/);
  });

  it("gives no wait when the verifier names another inbox", async () => {
    const { address } = world.gateway;
    const verifier = await world.deployVerifier({ network: world.l1.network, address });
    await installHatch(world.inbox, HATCHES["today's"], { verifier });
    expect(await expectNoWait("verifier_of_other_inbox")).to.include(address);
  });

  describe("under a timelock", () => {
    const WEEK = 7 * DAY;
    const deployTimelock = (delay) =>
      world.l1.deploy(TIMELOCK, delay, [world.admin.address], [zeroAddress], zeroAddress);

    /** Gives the arguments that execute it. */
    async function schedule(timelock, { to, data }, delay = undefined) {
      const args = [to, 0n, data, zeroHash, zeroHash];
      await call(timelock, "schedule", ...args, delay ?? WEEK);
      return args;
    }

    async function handOver(delay) {
      const timelock = await deployTimelock(delay);
      await call(world.inbox, "beginDefaultAdminTransfer", timelock.address);
      const args = await schedule(timelock, callTo(world.inbox, "acceptDefaultAdminTransfer", []), delay);
      await world.advanceTo(world.clock.now + delay);
      await call(timelock, "execute", ...args);
      return timelock;
    }

    it("names a setVerifier(0) that waits, and gives no wait once it could run within one, until it is cancelled", async () => {
      const timelock = await handOver(WEEK);
      expect((await verdict()).named("scheduled_call"), "the call that has run").to.eql([]);
      await schedule(timelock, callTo(world.inbox, "setVerifier", [zeroAddress]));
      await expectWait();
      expect((await verdict()).named("scheduled_call")).to.have.length(1);
      await world.advanceTo(world.clock.now + WEEK - EXPIRY);
      await expectNoWait("scheduled_call");
      await world.advanceTo(world.clock.now + DAY);
      expect(await expectNoWait("scheduled_call")).to.include(`setVerifier with ${zeroAddress}`);
      await call(timelock, "cancel", (await verdict()).facts.layers[0].admin.scheduled[0].id);
      await expectWait();
    });

    it("keeps the wait beside a matured call that leaves the hatch alone, and passes over other contracts' calls", async () => {
      const timelock = await handOver(WEEK);
      await schedule(timelock, callTo(world.inbox, "revokeRole", [ROLES.EXECUTOR_ROLE, world.executor.address]));
      await schedule(
        timelock,
        callTo({ ...world.inbox, address: world.spammer.address }, "setVerifier", [zeroAddress]),
      );
      await world.advanceTo(world.clock.now + WEEK);
      await expectWait();
      expect((await verdict()).named("scheduled_call")).to.have.length(1);
    });

    it("gives no wait while a matured upgrade waits in the timelock of the proxy's owner", async () => {
      const timelock = await deployTimelock(WEEK);
      const { abi, address: implementation } = await world.l1.deploy(compiled("test/inbox/heirs/BaseRollup"));
      const args = [world.admin.address, world.executor.address, zeroHash];
      const setup = encodeFunctionData({ abi, functionName: "initialize", args });
      const proxy = await world.l1.deploy(
        compiled("test/support/contracts/TransparentProxy"),
        implementation,
        timelock.address,
        setup,
      );
      Object.assign(world, { inbox: await openInbox(world.l1.network, proxy.address), gateway: undefined });
      await installHatch(world.inbox, HATCHES["today's"]);
      await expectWait(3 * DAY + 3 * GRACE);

      const proxyAdmin = {
        abi: parseAbi(["function upgradeAndCall(address, address, bytes) payable"]),
        address: getContractAddress({ from: proxy.address, nonce: 1n }),
      };
      await schedule(timelock, callTo(proxyAdmin, "upgradeAndCall", [proxy.address, implementation, "0x"]));
      await world.advanceTo(world.clock.now + WEEK);
      expect(await expectNoWait("scheduled_call")).to.include("upgradeAndCall");
    });

    it("names a timelock that is shorter than the wait, and not one that is longer", async () => {
      await handOver(HOUR);
      expect((await verdict()).named("short_timelock")[0].message).to.include("by 3600 s, and a user may wait 18000 s");
      await world.reset();
      await handOver(DAY);
      expect((await verdict()).named("short_timelock")).to.eql([]);
    });
  });

  describe("with what release 2 deployed", () => {
    it("knows its hatch, names it as older, and adds a step for each operation ahead", async () => {
      await installHatch(world.inbox, HATCHES["release 2's"]);
      await world.request(30);
      await expectWait(EXPIRY + GRACE + 30 * STEP);
      const { facts, named } = await verdict();
      expect(facts.layers.map(({ hatch }) => hatch.isOlder)).to.eql([true, false]);
      expect(named("older_hatch")).to.have.length(1);
    });

    for (const [name, kind] of [
      ["OpL1BlockAnchor", "op-l1-block"],
      ["OpDisputeGameAnchor", "op-dispute-game"],
      ["ArbitrumBufferAnchor", "arbitrum-buffer"],
      ["ArbitrumOutboxAnchor", "arbitrum-outbox"],
    ]) {
      it(`knows its proven messenger and its ${name}`, async () => {
        const { l1, inbox, gateway, spammer } = world;
        const more = kind === "op-dispute-game" ? [505] : [];
        const anchor = await l1.deploy(release2(name), spammer.address, ...more);
        const messenger = await l1.deploy(release2("ProvenMessenger"), anchor.address, 505, gateway.address);
        await call(inbox, "setLink", { chainId: 505, inbox: gateway.address, messenger: messenger.address });
        expect((await audit(world)).layers[0].messenger.proven.anchor).to.include({ kind });
      });
    }
  });

  describe("of a hatch with our code and another's constructor", () => {
    const reportOf = (index) => keccak256(encodeAbiParameters(parseAbiParameters("uint256, uint256"), [index, 1]));
    const PLANTS = {
      "the flag that lets calls pass": [0, 1n << 128n],
      "a list of reports without end": [0, (2n ** 64n - 1n) << 64n],
      "a report of the next request, dated in the far future": [reportOf(0), 2n ** 63n],
      "the same of a later request": [reportOf(100), 2n ** 63n],
    };

    for (const [what, plant] of Object.entries(PLANTS)) {
      it(`gives no wait for release 2's with ${what}, which today's makes harmless`, async () => {
        await installHatch(world.inbox, HATCHES["release 2's"], { planted: [plant] });
        await expectNoWait("planted_hatch_storage");
        await installHatch(world.inbox, HATCHES["today's"], { planted: [plant] });
        await expectWait();
      });
    }

    for (const [release, code] of Object.entries(HATCHES)) {
      it(`gives no wait for ${release} that is open for operations that do not exist`, async () => {
        await installHatch(world.inbox, code, { planted: [[0, 1000]] });
        expect(await expectNoWait("planted_hatch_storage")).to.include("operation 999");
      });
    }
  });
});
