import { expect } from "chai";
import { diceOf } from "../../../test/drill/dice.ts";
import { afterPoll, NO_TIMING, nextPollAt } from "../src/views/block-timing.ts";

const BLOCKS = 300;
const ROUND_TRIP_MS = 50;

/**
 * Polls a chain on which block `n` follows `gap(n, roll)` seconds after its parent, and reaches the node `delay(n, roll)`
 * milliseconds after its timestamp. Gives the polls for each block, and the mean and longest wait until one is seen.
 */
function watch({ gap = () => 12, delay = () => 300, skew = 0, stamp = (time) => time, pushes = () => false }) {
  const dice = diceOf(12, "blocks");
  const roll = () => (1 + dice.below(1000)) / 1000;
  let time = 0;
  const blocks = Array.from({ length: BLOCKS }, (_, number) => {
    time += gap(number, roll);
    return { number, timestamp: Math.floor(stamp(time, number)) + skew, arrival: time * 1000 + delay(number, roll) };
  });
  const waits = [];
  let [timing, polls, pushed] = [NO_TIMING, 0, false];
  for (let now = blocks[0].arrival; waits.length < BLOCKS; polls++) {
    const head = blocks.findLast(({ arrival }) => arrival <= now);
    now += ROUND_TRIP_MS;
    while (waits.length <= head.number) waits.push(now - blocks[waits.length].arrival);
    timing = afterPoll(timing, { ...head, pushed }, now);
    const planned = nextPollAt(timing, 1000, pushes(0));
    const next = blocks[head.number + 1];
    pushed = next !== undefined && pushes(next.number) && next.arrival <= planned;
    now = Math.max(now, pushed ? next.arrival : planned);
  }
  return { polls: polls / BLOCKS, mean: waits.reduce((a, b) => a + b) / BLOCKS, longest: Math.max(...waits) };
}

describe("the timing of polls", () => {
  // A chain, then the most polls for a block, and the longest mean wait and single wait in milliseconds.
  const chains = {
    "steady 12 s blocks": [{}, 2, 600, 1200],
    "a clock that is an hour ahead": [{ skew: -3600 }, 2, 600, 1200],
    "a clock that is a day behind": [{ skew: 86_400 }, 2, 600, 1200],
    "blocks that arrive 1 to 4 s into their slot": [{ delay: (_, roll) => 1000 + 3000 * roll() }, 2.5, 900, 3100],
    "one slot in twenty missed": [{ gap: (_, roll) => (roll() < 0.05 ? 24 : 12) }, 2.5, 600, 1200],
    "a timer that drifts against its timestamps": [{ gap: () => 12.07 }, 2.5, 700, 2100],
    "a node that becomes 5 s slower": [{ delay: (n) => (n < 100 ? 300 : 5300) }, 2, 600, 2100],
    "a node that becomes 5 s quicker": [{ delay: (n) => (n < 100 ? 5300 : 300) }, 2, 700, 5600],
    "a halt of ten minutes": [{ gap: (n) => (n === 100 ? 605 : 12) }, 4, 600, 1200],
    "5 s blocks": [{ gap: () => 5 }, 2, 600, 1200],
    "a change from 12 s to 4 s blocks": [{ gap: (n) => (n < 100 ? 12 : 4) }, 2.5, 700, 8600],
    "2 s blocks": [{ gap: () => 2 }, 2, 600, 1100],
    "four blocks a second": [{ gap: () => 0.25 }, 0.25, 600, 1100],
    "blocks at random, 12 s apart on average": [{ gap: (_, roll) => -12 * Math.log(roll()) }, 13, 700, 12_000],
    "steady timestamps on blocks that come quickly": [{ gap: () => 1.5, stamp: (_, n) => n * 12 }, 1.5, 600, 1100],
    "pushed heads": [{ pushes: () => true }, 1.1, 100, 100],
    "pushes that stop in silence": [{ pushes: (n) => n < 100 }, 2, 600, 3200],
  };
  for (const [name, [chain, polls, mean, longest]] of Object.entries(chains)) {
    it(`suits ${name}`, () => {
      const result = watch(chain);
      const all = JSON.stringify(result);
      expect(result.polls, all).to.be.at.most(polls);
      expect(result.mean, all).to.be.at.most(mean);
      expect(result.longest, all).to.be.at.most(longest);
    });
  }
});
