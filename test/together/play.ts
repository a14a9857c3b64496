// One seed: a few of the manual's procedures amid traffic, with steps left out, and then both promises.
import { ProverError, rpcErrorIn } from "@priority-tree/rpc";
import { diceOf } from "../drill/dice.ts";
import { checkSingleExecution, checkWorstWait } from "./promises.ts";
import { IN_VAIN, PROCEDURES, STEPS, TRAFFIC } from "./steps.ts";
import { Broken } from "./world.ts";

const FORGETS_A_STEP = 0.12;
const TRAFFIC_BETWEEN_STEPS = 0.35;
const AUDITS_BETWEEN_STEPS = 0.03;

/** A seed's choices, its history, and the counts of what it exercised. */
class Play {
  history = [];
  counts = {};
  #dice;

  constructor(seed) {
    this.#dice = diceOf(seed, "together");
  }

  chance = (probability) => this.#dice.below(100) < probability * 100;
  between = (least, most) => least + this.#dice.below(most - least + 1);
  pick = (choices) => this.#dice.pick(choices);
  note = (line) => this.history.push(line);

  count(what, detail = undefined) {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
    this.note(detail ? `${what}: ${detail}` : what);
  }
}

async function take(world, play, name) {
  try {
    const outcome = await STEPS[name](world, play);
    play.count(outcome === IN_VAIN ? `${name} (in vain)` : name);
  } catch (error) {
    // A node's error that no guard has put into words is a fault.
    if (error instanceof ProverError && !rpcErrorIn(error)) return play.count(`${name} (refused)`, error.message);
    play.note(name);
    throw error;
  }
}

/** Most procedures suit where the chain is, and a few are begun at the wrong time. */
async function chooseProcedure(world, play) {
  const { linked, l1, away, unsafe, anywhere } = PROCEDURES;
  if (play.chance(0.05)) return play.pick([...linked, ...l1, ...away]);
  if (play.chance(0.25)) return play.pick(anywhere);
  const { settling } = await world.inbox.read.status();
  if (play.chance(settling ? 0.08 : 0.2)) return settling ? unsafe.l1 : unsafe.away;
  if (!settling) return play.pick(away);
  return play.pick(world.reachableGateway && play.chance(0.65) ? linked : l1);
}

async function unfold(world, play) {
  await take(world, play, play.pick(["request", "spam"]));
  for (let left = play.between(1, 4); left > 0; left--) {
    for (const name of await chooseProcedure(world, play)) {
      if (!play.chance(FORGETS_A_STEP)) await take(world, play, name);
      while (play.chance(TRAFFIC_BETWEEN_STEPS)) await take(world, play, play.pick(TRAFFIC));
      if (play.chance(AUDITS_BETWEEN_STEPS)) await checkWorstWait(world, play);
    }
  }
  await checkWorstWait(world, play);
  await checkSingleExecution(world, play);
}

/** `broken` says which promise failed, or what was thrown. */
export async function playSeed(world, seed) {
  const play = new Play(seed);
  await world.reset();
  const broken = await unfold(world, play).catch((error) => (error instanceof Broken ? error.message : error.stack));
  return { history: play.history, counts: play.counts, broken };
}

export function reportOf(seed, { history, broken }) {
  return [...history, `Seed ${seed}: ${broken ?? "Both promises hold."}`].join("\n");
}
