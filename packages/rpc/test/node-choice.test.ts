import { expect } from "chai";
import { chooseNode, firstChoice, mayStandIn, stateOfNode } from "../src/nodes/node-choice.ts";

const PATIENCE = 36;

/** A history is a list of `[second, event]`, among three nodes. */
const play = (history) =>
  history.reduce(
    (choice, [second, event]) => chooseNode(choice, event, second * 1000),
    firstChoice(3, PATIENCE * 1000),
  );

const seen = (node, ancestry, ours = {}, theirs = {}) => ({
  type: "compared",
  node,
  ancestry,
  heights: { ours: { head: 100, stillFor: 0, ...ours }, theirs: { head: 100, ...theirs } },
});
const useless = (node, lags) => ({ type: "useless", node, why: "No logs.", lags });
const down = { type: "down", node: 0 };
const ahead = (ancestry, ours) => seen(1, ancestry, ours, { head: 200 });
const finalizes = (finalized, ours = 10) => seen(1, "same", { finalized: ours }, { finalized });
const knownFork = [
  [0, ahead("diverged")],
  [36, ahead("diverged", { head: 103 })],
];

describe("the choice of a node", () => {
  const histories = {
    "takes one that stood in": [2, [[0, { type: "stood-in", node: 2, why: "Down." }]]],
    "stays until another is known to be on our chain": [0, [[0, useless(0)]]],
    "leaves a useless one for one on our chain": [
      1,
      [
        [0, useless(0)],
        [0, seen(1, "same")],
      ],
    ],
    "does not leave a useless one for a fork": [
      0,
      [
        [0, useless(0)],
        [0, ahead("diverged")],
      ],
    ],
    "does not leave a useless one for one that lacks our newest block": [
      0,
      [
        [0, useless(0)],
        [0, seen(1, "short")],
      ],
    ],
    "forgets a complaint that found no better node": [
      0,
      [
        [0, useless(0)],
        [37, seen(1, "same")],
      ],
    ],
    "moves once when many chains complain of one node": [
      1,
      [
        [0, useless(0)],
        [0, seen(1, "same")],
        [0, useless(0)],
        [0, seen(2, "same")],
      ],
    ],
    "gives a slower third node its turn": [
      2,
      [
        [0, useless(0)],
        [0, seen(1, "same")],
        [1, useless(1)],
        [1, seen(0, "same")],
        [2, seen(2, "same")],
      ],
    ],
    "goes back if the third does not answer": [
      0,
      [
        [0, useless(0)],
        [0, seen(1, "same")],
        [1, seen(2, "silent")],
        [1, useless(1)],
        [1, seen(0, "same")],
      ],
    ],
    "leaves one that lags only for one that is ahead": [
      0,
      [
        [0, useless(0, true)],
        [0, seen(1, "same")],
      ],
    ],
    "leaves one that lags at once for one that is ahead": [
      1,
      [
        [0, useless(0, true)],
        [0, ahead("same")],
      ],
    ],
    "does not follow a lead at first sight": [
      0,
      [
        [0, ahead("same")],
        [35, ahead("same")],
      ],
    ],
    "leaves a head that is frozen": [
      1,
      [
        [0, ahead("same")],
        [36, ahead("same")],
      ],
    ],
    "leaves a node that is still syncing": [
      1,
      [
        [0, ahead("same")],
        [36, ahead("same", { head: 150 })],
      ],
    ],
    "stays with one that is always a block late": [
      0,
      [
        [0, seen(1, "same", {}, { head: 101 })],
        [36, seen(1, "same", { head: 103 }, { head: 104 })],
      ],
    ],
    "stays after one reply with a head that is too high": [
      0,
      [
        [0, ahead("same")],
        [36, seen(1, "same")],
      ],
    ],
    "stays when the lead turns out to be a fork's": [
      0,
      [
        [0, ahead("same")],
        [36, ahead("diverged", { head: 103 })],
      ],
    ],
    "leaves a finalized tag that is frozen": [
      1,
      [
        [0, finalizes(40)],
        [36, finalizes(40)],
      ],
    ],
    "stays with a tag that catches up": [
      0,
      [
        [0, finalizes(40)],
        [36, finalizes(72, 40)],
      ],
    ],
    "does not prefer a node that calls its head final": [
      0,
      [
        [0, finalizes(100)],
        [36, finalizes(100)],
      ],
    ],
    "leaves one that is stuck on a dropped block": [
      1,
      [
        [0, ahead("diverged", { stillFor: 5000 })],
        [120, ahead("diverged", { stillFor: 125_000 })],
      ],
    ],
    "does not take a known fork when the chain stops": [
      0,
      [...knownFork, [400, ahead("diverged", { stillFor: 364_000 })]],
    ],
    "leaves one that lacks a final block, also for one that it made look like a fork": [
      1,
      [...knownFork, [40, seen(0, "foreign")], [40, ahead("diverged")]],
    ],
    "stays if all lack a final block": [
      0,
      [
        [0, seen(0, "foreign")],
        [0, seen(1, "foreign")],
      ],
    ],
  };
  for (const [name, [node, history]] of Object.entries(histories)) {
    it(name, () => {
      expect(play(history).current).to.equal(node);
    });
  }

  const standIns = {
    "never compared": [false, []],
    "on our chain": [true, [[0, seen(1, "same")]]],
    "with another newest block, at a hiccup": [
      false,
      [
        [59, down],
        [59, seen(1, "diverged")],
      ],
    ],
    "with another newest block, in an outage": [
      true,
      [
        [0, down],
        [30, down],
        [59, seen(1, "diverged")],
      ],
    ],
    "without our newest block, in an outage": [
      true,
      [
        [0, down],
        [59, seen(1, "short")],
      ],
    ],
    "without our newest block, at two hiccups": [
      false,
      [
        [0, down],
        [1, { type: "answered", node: 0 }],
        [59, down],
        [59, seen(1, "short")],
      ],
    ],
    "that cannot show our final block, in an outage": [
      false,
      [
        [0, down],
        [59, seen(1, "unsynced")],
      ],
    ],
    "with another final block, in an outage": [
      false,
      [
        [0, down],
        [59, seen(1, "foreign")],
      ],
    ],
  };
  for (const [name, [may, history]] of Object.entries(standIns))
    it(`${may ? "lets" : "does not let"} a node ${name} stand in`, () =>
      expect(mayStandIn(play(history), 1, 60_000)).to.equal(may));

  it("reports a fork that lasts, shuns it in an outage, and takes it back once it agrees", () => {
    expect(stateOfNode(play(knownFork.slice(0, 1)), 1)).to.equal("standby");
    const outage = [...knownFork, [40, down], [900, ahead("diverged")]];
    expect([stateOfNode(play(outage), 1), mayStandIn(play(outage), 1, 900_000)]).to.deep.equal(["forked", false]);
    expect(stateOfNode(play([...outage, [901, seen(1, "same")]]), 1)).to.equal("standby");
  });
});
