import { expect } from "chai";
import { isWorthStoring, statusOf } from "../src/decisions/delivery.ts";

const NOW = 10_000;
const ready = { waitingFor: "relay", reason: "Ready.", sentAt: 5, expectedAt: NOW, stalled: false };
const hold = (waitingFor, more) => [{ waitingFor, reason: "Held.", since: NOW, ...more }];

describe("the status of a message", () => {
  for (const [name, delivery, holds, waitingFor, stalled] of [
    ["is the carrier's while nothing is held", ready, [], "relay", false],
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
