// What the admin, the operator and the users do. Each command is the calls of `protocol` that its file in `cli` makes.
import { readFileSync } from "node:fs";
import {
  announceForcedResumeCall,
  callTo,
  deployGateway,
  deployHatch,
  findHatch,
  Move,
  openGateway,
  openInbox,
  planForcedResume,
  planHatch,
  ROLES,
  readerOf,
  replaceInbox,
  retireCalls,
  revokeRoleCall,
  setVerifierCall,
  stateCommitment,
} from "@priority-tree/protocol";
import { readGatewayTruth as readTruth } from "@priority-tree/prover";
import { ProverError } from "@priority-tree/rpc";
import { getContractAddress, zeroAddress } from "viem";
import { runEscape } from "./promises.ts";
import { DAY, EXPIRY, HOUR, L2_CHAIN_ID, MINUTE } from "./world.ts";

const RELEASE_2_HATCH = JSON.parse(readFileSync(new URL("../releases/2/EscapeHatch.json", import.meta.url), "utf8"));

const ignore = () => {};

/** What a step gives when its transaction reverts, or there is nothing for it to do. */
export const IN_VAIN = false;

function requireGateway({ reachableGateway }) {
  if (!reachableGateway) throw new ProverError("No Gateway is linked, or it has no node.");
  return reachableGateway;
}

function move(world, play, to) {
  const [inbox, gateway] = [world.inbox, requireGateway(world)];
  const drops = { dropHatch: play.chance(0.5), dropVerifier: play.chance(0.2) };
  return new Move({ inbox, gateway, progress: ignore, timeout: 0, readTruth, ...drops }).run(to, world.admin, false);
}

/** The admin says that a Gateway is gone only if it is. */
const witnessOf = ({ reachableGateway: gateway }) => (gateway ? { gateway, readTruth } : "gone");

async function settlingInbox(world) {
  return (await world.inbox.read.status()).settling ? world.inbox : requireGateway(world);
}

const eitherInbox = (world, play) =>
  play.chance(0.6) ? settlingInbox(world) : play.pick([world.inbox, requireGateway(world)]);

function hatchSettings(play) {
  return {
    grace: play.pick([HOUR, DAY]),
    step: play.pick([30, 10 * MINUTE, 50 * MINUTE]),
    quota: play.pick([4, 16, 256]),
  };
}

/** Mostly a new one for this inbox, and now and then one that reads another inbox of the same chain. */
function chooseVerifier(world, play, inbox) {
  const others = world.inboxes.filter((other) => other !== inbox && other.network === inbox.network);
  return world.deployVerifier(others.length > 0 && play.chance(0.25) ? play.pick(others) : inbox);
}

async function sendAll(world, calls) {
  for (const call of calls) await world.admin.send(call);
}

async function installHatch(world, play, inbox, verifier) {
  const plan = await planHatch(inbox, { ...hatchSettings(play), verifier, dropReports: play.chance(0.5) });
  const { calls } = await deployHatch(inbox, world.admin, plan);
  // A multisig may not get round to the last calls.
  await sendAll(world, play.chance(0.1) ? calls.slice(0, -1) : calls);
}

export const STEPS = {
  request: (world, play) => world.request(play.between(1, 3)),
  spam: (world, play) => world.request(play.between(10, 30)),
  "time passes": (world, play) => world.advanceTo(world.clock.now + play.pick([MINUTE, EXPIRY, DAY, 8 * DAY])),
  "a week passes": (world) => world.advanceTo(world.clock.now + 7 * DAY),

  async execute(world, play) {
    const inbox = await settlingInbox(world);
    const count = play.between(0, 8);
    if (await world.execute(inbox, world.executor, count)) return;
    return world.execute(inbox, world.executor, 256, { hatch: await inbox.read.verifier() });
  },

  async escape(world, play) {
    if (world.pending === 0) return IN_VAIN;
    await world.advanceTo(world.clock.now + play.pick([EXPIRY, DAY]));
    await runEscape(world, world.executed.operations + play.between(0, world.pending - 1));
  },

  checkpoint: (world) => world.l1.attempt(world.user.address, callTo(world.inbox, "checkpoint", ["0x"])).then(Boolean),
  "the newest message arrives": (world) => world.messages.length > 0 && world.deliver(world.messages.at(-1)),
  "any message arrives": (world, play) => world.messages.length > 0 && world.deliver(play.pick(world.messages)),

  "gateway enter": (world, play) => move(world, play, "gateway"),
  "gateway leave": (world, play) => move(world, play, "l1"),

  "the Gateway dies"(world) {
    requireGateway(world).network.chain.isGone = true;
  },

  async "gateway force-resume --announce"(world) {
    await world.admin.send(await announceForcedResumeCall(world.inbox, witnessOf(world)));
  },

  async "gateway force-resume"(world) {
    const { inbox, admin, executed } = world;
    const counters = { firstUnexecuted: executed.operations, lastBatch: executed.lastBatch };
    const { call, lastBatch, commitment } = await planForcedResume(inbox, witnessOf(world), counters);
    await admin.send(call);
    if (commitment) await admin.send(await stateCommitment(inbox, lastBatch, commitment));
  },

  async "admin set-commitment"(world) {
    const { lastBatch, commitment } = world.executed;
    await world.admin.send(await stateCommitment(await settlingInbox(world), lastBatch, commitment));
  },

  async "gateway deploy --replace"(world, play) {
    const chain = play.pick(world.gateways.filter(({ isGone }) => !isGone));
    if (!chain) return IN_VAIN;
    const messengers = play.chance(0.3) ? { relayer: world.relayer.address } : chain.anchors;
    const config = { executor: world.executor.address, ...messengers };
    await world.admin.send(await deployGateway(world.inbox, chain.network, world.admin, config));
    world.gateway = await openGateway(world.inbox, chain.network);
    world.inboxes.push(world.gateway);
  },

  async "hatch deploy"(world, play) {
    await installHatch(world, play, await eitherInbox(world, play));
  },

  async "hatch deploy --verifier"(world, play) {
    const inbox = await eitherInbox(world, play);
    await installHatch(world, play, inbox, await chooseVerifier(world, play, inbox));
  },

  async "hatch deploy --layer l1 --verifier"(world, play) {
    await installHatch(world, play, world.inbox, await chooseVerifier(world, play, world.inbox));
  },

  async "hatch deploy --layer gateway --verifier"(world, play) {
    const inbox = requireGateway(world);
    await installHatch(world, play, inbox, await chooseVerifier(world, play, inbox));
  },

  /** As release 2's command did it, with none of today's guards. */
  async "release 2's hatch deploy"(world, play) {
    const inbox = await eitherInbox(world, play);
    const { grace, step, quota } = hatchSettings(play);
    const verifier = await chooseVerifier(world, play, inbox);
    const { address } = await inbox.network.chain.deploy(RELEASE_2_HATCH, inbox.address, verifier, grace, step, quota);
    await sendAll(world, [
      callTo(inbox, "grantRole", [ROLES.EXECUTOR_ROLE, address]),
      callTo(inbox, "setVerifier", [address]),
    ]);
  },

  async "admin set-verifier"(world, play) {
    const inbox = await eitherInbox(world, play);
    const verifier = play.chance(0.2) ? zeroAddress : await chooseVerifier(world, play, inbox);
    await world.admin.send(await setVerifierCall(inbox, verifier, { dropHatch: play.chance(0.5) }));
  },

  async "admin revoke, of the hatch"(world, play) {
    const inbox = await eitherInbox(world, play);
    const hatch = await findHatch(readerOf(inbox.network), inbox.address);
    if (!hatch) return IN_VAIN;
    await world.admin.send((await revokeRoleCall(inbox, "executor", hatch.address)).call);
  },

  async "admin retire"(world, play) {
    const calls = await retireCalls(world.inbox);
    await sendAll(world, play.chance(0.15) ? calls.slice(0, -1) : calls);
  },

  async "deploy --from-inbox"(world, play) {
    const { inbox: old, admin, l1 } = world;
    // The verifier's own deployment takes a nonce first.
    const nonce = BigInt(await l1.read("eth_getTransactionCount", [admin.address, "latest"])) + 1n;
    const coming = { network: l1.network, address: getContractAddress({ from: admin.address, nonce }) };
    const verifier = play.chance(0.3) ? zeroAddress : await world.deployVerifier(play.chance(0.15) ? old : coming);
    const config = { verifier, executor: world.executor.address, l2ChainId: L2_CHAIN_ID };
    const { address } = await replaceInbox(old, admin, config, ignore);
    world.inbox = await openInbox(l1.network, address);
    world.gateway = undefined;
    world.inboxes.push(world.inbox);
  },
};

const ARRIVAL = "the newest message arrives";
const FORCED_RESUME = ["gateway force-resume --announce", "a week passes", "gateway force-resume"];

/** The manual's procedures, by where the chain must be. */
export const PROCEDURES = {
  linked: [["gateway enter", ARRIVAL, "execute"]],
  l1: [
    ["gateway deploy --replace", "hatch deploy --layer gateway --verifier"],
    ["admin retire", "deploy --from-inbox", "hatch deploy --layer l1 --verifier"],
  ],
  away: [
    ["gateway leave", ARRIVAL, "gateway leave"],
    ["gateway leave", ...FORCED_RESUME],
    ["the Gateway dies", ...FORCED_RESUME, "admin set-commitment"],
    ["request", "checkpoint", ARRIVAL, "execute"],
  ],
  /** Those that leave the old layer or inbox able to execute, unless a guard refuses them. */
  unsafe: { l1: ["deploy --from-inbox", "hatch deploy --layer l1 --verifier"], away: FORCED_RESUME },
  anywhere: [
    ["hatch deploy"],
    ["hatch deploy --verifier"],
    ["release 2's hatch deploy"],
    ["admin set-verifier", "hatch deploy"],
    ["admin revoke, of the hatch"],
    ["request", "escape", "escape"],
  ],
};

/** What happens between any two steps of a procedure. */
export const TRAFFIC = [
  ...["request", "request", "spam", "spam", "execute", "execute", "execute"],
  ...["time passes", "checkpoint", "any message arrives", "escape"],
];
