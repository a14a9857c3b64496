// The two promises, each tried by those whom it is about.
import { escapeHatchAbi } from "@priority-tree/client";
import { callTo, Escape, findHatch, findingsOf, readChainFacts, readerOf, worstWaitOf } from "@priority-tree/protocol";
import { readGatewayTruth } from "@priority-tree/prover";
import { ProverError } from "@priority-tree/rpc";
import { findOperation } from "../../packages/protocol/src/contracts/operations.ts";
import { Broken, EXPIRY, MINUTE } from "./world.ts";

/** How long a Gateway takes to learn of an L1 block. */
const ANCHOR_LAG = 20 * MINUTE;
/** An escape that has not ended after this many runs of the command is stuck. */
const MOST_RUNS = 10;

/** What `priority-tree audit` reads. */
export function audit({ inbox, reachableGateway: gateway }) {
  return readChainFacts(inbox, gateway && { gateway, readTruth: readGatewayTruth });
}

/** One run of `priority-tree escape`, by an account with no role. */
export function runEscape(world, index) {
  const { inbox, reachableGateway: gateway, user } = world;
  return new Escape({ inbox, gateway, index, openSender: async () => user }).run();
}

/** The executor clears what is ahead of the user at the last moment, which buys all the time that can be bought. */
async function stall(world, settling, { ahead, comeBackAt, hatch }) {
  await world.advanceTo(comeBackAt - 1);
  const isOpen = await readerOf(settling.network)(hatch)({ abi: escapeHatchAbi, functionName: "isOpen" });
  return ahead > 0 && world.execute(settling, world.executor, ahead, { hatch: isOpen ? hatch : undefined });
}

/** Takes the user as far as an open hatch, against an executor that does all it can to put that off. */
async function reachOpening(world, settling, index, play) {
  let stalls = play.chance(0.7);
  for (let run = 0; run < MOST_RUNS; run++) {
    const outcome = await runEscape(world, index).catch((error) => {
      throw error instanceof ProverError ? new Broken(`The user's escape fails: ${error.message}`) : error;
    });
    play.note(`escape ${index}: ${[...outcome.steps.map(({ name }) => name), outcome.state].join(", ")}`);
    if (outcome.state === "open") return outcome;
    if (outcome.waitingFor === "anchor") {
      await world.advanceTo(world.clock.now + ANCHOR_LAG);
      await world.showL1To(settling.network.chain);
    } else if (outcome.state === "waiting") {
      const hasStalled = stalls && (await stall(world, settling, outcome));
      stalls = false;
      if (hasStalled) play.count("the executor stalls an escape");
      else await world.advanceTo(outcome.comeBackAt);
    } else {
      throw new Broken(`The user is left ${outcome.state}, waiting for ${outcome.waitingFor}.`);
    }
  }
  throw new Broken(`The hatch has not opened after ${MOST_RUNS} runs of escape.`);
}

/** If `audit` gives a worst wait, a user with no role makes a request now, and must get it through within that. */
export async function checkWorstWait(world, play) {
  const facts = await audit(world);
  const wait = worstWaitOf(facts);
  if (!wait) {
    const causes = findingsOf(facts).filter(({ defeats }) => defeats);
    for (const code of new Set(causes.map(({ code }) => code))) play.count(`audit gives no wait: ${code}`);
    return;
  }
  const { hatch } = facts.layers.find(({ layer }) => layer === facts.settlement);
  const settling = facts.settlement === "l1" ? world.inbox : world.gateway;
  const deadline = world.clock.now + wait.seconds;
  play.note(`audit gives a worst wait of ${wait.seconds} s, behind ${wait.ahead}`);
  const index = world.tree.totalOperations;
  if (!(await world.request(1))) throw new Broken("The user cannot make a request.");
  if (play.chance(0.3)) await world.request(play.between(1, 10));
  await world.advanceTo(world.clock.now + EXPIRY);
  await reachOpening(world, settling, index, play);
  if (world.clock.now > deadline)
    throw new Broken(`The hatch opens ${world.clock.now - deadline} s after the worst wait.`);

  if (await world.execute(settling, world.executor, 0)) throw new Broken("An empty batch outdates the user's proof.");
  for (let calls = 0; world.executed.operations <= index; calls++) {
    if (calls === wait.provingTimes) throw new Broken(`The user's operation is pending after ${calls} calls.`);
    if (!(await world.execute(settling, world.user, hatch.quota, { hatch: hatch.address })))
      throw new Broken("The open hatch refuses the user's batch.");
  }
  play.count(`a user escapes on ${facts.settlement}${hatch.isOlder ? ", by release 2's hatch" : ""}`);
}

/** A stranger reports the inbox's head, waits, opens its hatch and executes. Any of that may revert. */
async function forceThroughHatch(world, inbox, { firstUnexecuted, totalOperations }) {
  const { network } = inbox;
  const hatch = await findHatch(readerOf(network), inbox.address);
  if (!hatch) return;
  const index = Number(firstUnexecuted);
  const logs = await Promise.all(
    world.inboxes.filter(({ network }) => network.layer === "l1").map((one) => findOperation(one, index)),
  );
  const { operation } = logs.find(Boolean);
  const proof = world.tree.prove(index, index + 1, Number(totalOperations));
  const attempt = (name, args) =>
    network.chain.attempt(world.user.address, callTo({ ...hatch, abi: escapeHatchAbi, network }, name, args));
  await world.advanceTo(Number(operation.expirationTimestamp));
  await attempt("report", [firstUnexecuted, operation, proof]);
  await world.advanceTo(world.clock.now + 3 * hatch.grace);
  await attempt("open", [firstUnexecuted]);
  await world.execute(inbox, world.user, hatch.quota, { hatch: hatch.address, fork: true });
}

/**
 * Every old message is delivered again, and everyone executes wherever they can: the rollup where it settles, and a
 * stranger and a prover that was left running on each other inbox. The world sees any operation that runs twice.
 */
export async function checkSingleExecution(world, play) {
  const newest = new Map(
    world.messages.map((message) => [`${message.receiver} ${message.destinationChainId}`, message]),
  );
  for (const message of newest.values()) await world.deliver(message);
  const states = await Promise.all(world.inboxes.map(async (inbox) => ({ inbox, ...(await inbox.read.status()) })));
  const settling = states.filter(({ inbox, settling }) => settling && !inbox.network.chain.isGone);
  if (settling.length < 2) return;
  play.count("an inbox that was left behind is tried");
  // The rollup's own comes first, so that what another executes is a second execution.
  const isOwn = ({ inbox }) => inbox === world.inbox || inbox === world.gateway;
  for (const state of settling.toSorted((a, b) => isOwn(b) - isOwn(a))) {
    const { inbox, firstUnexecuted, totalOperations } = state;
    const before = world.executed;
    if (!isOwn(state) && firstUnexecuted < totalOperations) await forceThroughHatch(world, inbox, state);
    await world.execute(inbox, world.executor, 4, { fork: true });
    if (!isOwn(state) && world.executed !== before)
      throw new Broken(`The inbox ${inbox.address} was left behind, and executes still.`);
  }
}
