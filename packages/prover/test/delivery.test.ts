import { expect } from "chai";
import { isWorthStoring, mayCheckpoint, needsAction, statusOf } from "../src/decisions/delivery.ts";

const NOW = 10_000;
const ready = { waitingFor: "relay", reason: "Ready.", sentAt: 5, expectedAt: NOW, stalled: false };
const hold = (waitingFor, more) => [{ waitingFor, reason: "Held.", since: NOW, ...more }];

describe("the status of a message", () => {
  for (const [name, delivery, holds, waitingFor, stalled] of [
    ["is the planner's while nothing is held", ready, [], "relay", false],
    ["blames a key with no funds", ready, hold("funds"), "key", true],
    ["blames a key with no role", ready, hold("revert", { isForbidden: true }), "key", true],
    ["tells of a checkpoint that cannot be sent", undefined, hold("funds"), "key", true],
    ["is stalled by a revert", ready, hold("revert"), "relay", true],
    ["gives a rising fee its time", ready, hold("stuck_transaction"), "relay", false],
    ["but not for ever", ready, hold("stuck_transaction", { since: 0 }), "relay", true],
    ["keeps a stall of its own", { ...ready, waitingFor: "node", stalled: true }, hold("cancellation"), "node", true],
  ])
    it(name, () => expect(statusOf(delivery, holds, NOW)).to.include({ waitingFor, stalled }));

  it("never holds the call", () => {
    expect(statusOf({ ...ready, call: {} }, [], NOW)).to.deep.equal(ready);
  });

  it("is stored when it changes, but not for each shift of a long estimate", () => {
    const week = { ...ready, expectedAt: NOW + 604_800 };
    const changes = [{ expectedAt: week.expectedAt + 3600 }, { expectedAt: NOW + 60 }, { expectedAt: undefined }];
    const verdicts = [...changes, { stalled: true }].map((change) => isWorthStoring({ ...week, ...change }, week, NOW));
    expect(verdicts).to.deep.equal([false, true, true, true]);
  });
});

describe("the alert on a move", () => {
  const DAY = 86_400;
  const waits = (waitingFor, age, more) => ({ waitingFor, sentAt: NOW - age, stalled: false, ...more });
  for (const [name, awaiting, delivery, fires] of [
    ["is silent while no move is under way", undefined, undefined, false],
    [
      "is silent through a week's wait for the anchor",
      "record",
      waits("anchor", 6 * DAY, { expectedAt: NOW + DAY }),
      false,
    ],
    ["is silent while a bridge carries the record", "record", waits("bridge", 6 * DAY), false],
    [
      "is silent while a checkpoint becomes final",
      "checkpoint",
      waits("finality", 60, { expectedAt: NOW + 700 }),
      false,
    ],
    ["fires on a message that is stalled", "record", waits("finality", 60, { stalled: true }), true],
    ["fires on a message that nobody relays", "entry", waits("relay", 60), true],
    ["fires on an anchor that nobody advances", "record", waits("anchor", 7 * DAY, { expectedAt: NOW }), true],
    ["fires on a push that nobody pays for", "entry", waits("anchor", DAY, { expectedAt: NOW + 900 }), true],
    ["fires on a checkpoint that nobody sends", "checkpoint", undefined, true],
    ["fires while the admin has yet to resume", "resume", undefined, true],
  ])
    it(name, () => expect(needsAction({ awaiting, delivery }, NOW)).to.equal(fires));
});

describe("another checkpoint", () => {
  const lost = { waitingFor: "bridge", stalled: true };
  for (const [name, sizes, delivery, may] of [
    ["is sent once the last has arrived", { sent: 5, arrived: 5 }, undefined, true],
    ["waits while the last is not final", { sent: 5, arrived: 2 }, ready, false],
    ["follows one that is final and being carried", { sent: 5, arrived: 2, final: 5 }, ready, true],
    ["waits while one has followed already", { sent: 9, arrived: 2, final: 5 }, ready, false],
    [
      "waits behind a stall that it would share",
      { sent: 9, arrived: 2, final: 5 },
      { ...lost, waitingFor: "node" },
      false,
    ],
    ["replaces those that a bridge has lost", { sent: 9, arrived: 2, final: 5 }, lost, true],
  ])
    it(name, () => expect(mayCheckpoint(sizes, delivery)).to.equal(may));
});
