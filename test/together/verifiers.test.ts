// The admin's checks and `audit`, where a verifier takes its proofs with the batches.
import { readFileSync } from "node:fs";
import {
  callTo,
  deployGateway,
  deployHatch,
  deployInbox,
  findingsOf,
  openGateway,
  openInbox,
  planHatch,
  ROLES,
  setVerifierCall,
} from "@priority-tree/protocol";
import { expect } from "chai";
import { encodeFunctionData, zeroAddress } from "viem";
import { hasProveAndExecute, readVerifierKind } from "../../packages/protocol/src/contracts/verifier.ts";
import { requireSafeguardsKept } from "../../packages/protocol/src/moves/safeguards.ts";
import { audit } from "./promises.ts";
import { compiled, EXPIRY, HOUR, L2_CHAIN_ID, MINUTE, World } from "./world.ts";

const released = (release, name) =>
  JSON.parse(readFileSync(new URL(`../releases/${release}/${name}.json`, import.meta.url), "utf8"));
const EMPTY_QUEUE = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };

describe("a validity verifier, to the commands and to an audit", () => {
  let world, network, verifier;
  before(async () => (world = await World.deploy()));
  beforeEach(async () => {
    await world.reset();
    network = world.l1.network;
    verifier = await deployVerifier(world.l1);
  });

  const call = (contract, name, ...args) => world.admin.send(callTo(contract, name, args));
  const refusalOf = (step) => step.then(expect.fail, ({ code, message }) => code ?? message);
  const defeating = async () => findingsOf(await audit(world)).filter(({ defeats }) => defeats);
  const causes = async () => (await defeating()).map(({ code }) => code);

  async function deployVerifier(chain) {
    return (await chain.deploy(compiled("contracts/examples/SignatureVerifier"), world.user.address)).address;
  }

  async function installHatch(inbox, wrapped) {
    const { address, calls } = await deployHatch(inbox, world.admin, await planHatch(inbox, { verifier: wrapped }));
    for (const one of calls) await world.admin.send(one);
    return address;
  }

  async function deployOlderHatch(inbox, wrapped) {
    const settings = [inbox.address, wrapped, HOUR, MINUTE, 8];
    const { address } = await inbox.network.chain.deploy(released(2, "EscapeHatch"), ...settings);
    await call(inbox, "grantRole", ROLES.EXECUTOR_ROLE, address);
    return address;
  }

  async function useInbox(address) {
    Object.assign(world, { inbox: await openInbox(network, address), gateway: undefined });
  }

  it("is told from the other kinds, through a hatch too", async () => {
    const aroundOtherKind = await world.inbox.read.verifier();
    // This code returns true to any call.
    const { address: acceptsAll } = await world.l1.deploy({ abi: [], bytecode: "0x6760015f5260205ff35f5260086018f3" });
    const kinds = [
      [zeroAddress, "none"],
      [await world.deployVerifier(world.inbox), "batch"],
      [aroundOtherKind, "batch"],
      [acceptsAll, "batch"],
      [verifier, "validity"],
      [await installHatch(world.inbox, verifier), "validity"],
    ];
    for (const [address, kind] of kinds) expect(await readVerifierKind(network, address), address).to.equal(kind);
  });

  it("is installed in a hatch on either layer, where an audit finds nothing against it and a move goes ahead", async () => {
    await installHatch(world.inbox, verifier);
    await installHatch(world.gateway, await deployVerifier(world.gateways[0]));
    expect(await causes()).to.eql([]);
    expect((await audit(world)).layers.map(({ verifierKind }) => verifierKind)).to.eql(["validity", "validity"]);
    await requireSafeguardsKept(world.inbox, world.gateway, {});
  });

  it("is installed by itself, and with a new inbox on either layer", async () => {
    await world.admin.send(await setVerifierCall(world.inbox, verifier, { dropHatch: true }));
    expect(await world.inbox.read.verifier()).to.equal(verifier);

    const [chain] = world.gateways;
    const there = await deployVerifier(chain);
    const link = await deployGateway(world.inbox, chain.network, world.admin, { ...chain.anchors, verifier: there });
    await world.admin.send(link);
    expect(await (await openGateway(world.inbox, chain.network)).read.verifier()).to.equal(there);

    const config = { l2ChainId: L2_CHAIN_ID, verifier, expirySeconds: EXPIRY, commitment: EMPTY_QUEUE };
    await useInbox((await deployInbox(network, world.admin, config)).address);
    expect(await causes()).to.eql(["parent_unknown", "no_hatch"]);
  });

  for (const release of [1, 2]) {
    it(`is refused for an inbox of release ${release}, bare or in a hatch, and named if it is there`, async () => {
      const { address: admin } = world.admin;
      const config = { l2ChainId: L2_CHAIN_ID, admin, executor: admin, expiryPeriod: EXPIRY, lastBatch: 0 };
      const code = released(release, "PriorityInbox");
      await useInbox((await world.l1.deploy(code, { ...config, verifier, commitment: EMPTY_QUEUE })).address);
      expect(await refusalOf(setVerifierCall(world.inbox, verifier))).to.equal("inbox_cannot_verify");
      expect(await refusalOf(planHatch(world.inbox, {}))).to.equal("inbox_cannot_verify");
      const [{ code: cause, message }] = await defeating();
      expect(cause).to.equal("verifier_cannot_be_asked");
      expect(message).to.include(`${verifier} takes its proofs through proveAndExecute, which the inbox lacks`);
    });
  }

  it("is refused inside release 2's hatch, named if it is there, and freed by a new hatch", async () => {
    const older = await deployOlderHatch(world.inbox, verifier);
    expect(await refusalOf(setVerifierCall(world.inbox, older, { dropHatch: true }))).to.equal("hatch_cannot_verify");
    await call(world.inbox, "setVerifier", older);
    expect((await defeating()).map(({ message }) => message).join()).to.include("which the hatch lacks");
    await installHatch(world.inbox, undefined);
    expect(await causes()).to.eql([]);
  });

  it("stops a move to a layer that cannot ask it", async () => {
    const { inbox, gateway, gateways } = world;
    await call(gateway, "setVerifier", await deployOlderHatch(gateway, await deployVerifier(gateways[0])));
    expect(await refusalOf(requireSafeguardsKept(inbox, gateway, {}))).to.equal("hatch_cannot_verify");
  });

  it("can be asked behind a proxy only if the implementation has the function", async () => {
    const { address: admin } = world.admin;
    for (const [code, last, expected] of [
      [released(1, "MyRollup"), zeroAddress, false],
      [compiled("test/inbox/heirs/BaseRollup"), `0x${"00".repeat(32)}`, true],
    ]) {
      const { abi, address } = await world.l1.deploy(code);
      const setup = encodeFunctionData({ abi, functionName: "initialize", args: [admin, admin, last] });
      const proxy = await world.l1.deploy(compiled("test/support/contracts/TransparentProxy"), address, admin, setup);
      expect(await hasProveAndExecute(network, proxy.address)).to.equal(expected);
    }
  });
});
