import { expect } from "chai";
import { nextStep } from "../src/escape/next-step.ts";

const NOW = 1000;
const late = { index: 5, reportable: 5, expiresAt: NOW, sent: 9, arrived: 9 };
const report = (index, opensAt) => ({ index, opensAt, reportedAt: opensAt - 100, head: 2 });
const waiting = (comeBackAt) => ({ state: "waiting", comeBackAt, latestAt: comeBackAt + 30 });

const CASES = [
  ["waits for the expiry", { expiresAt: NOW + 1, sent: 0 }, {}, { state: "early", comeBackAt: NOW + 1 }],
  ["reports from the expiry", {}, {}, { take: "report", index: 5 }],
  ["reports a later operation for one without a leaf", { reportable: 7 }, {}, { take: "report", index: 7 }],
  ["checkpoints what was never sent", { sent: 5, arrived: 5 }, {}, { take: "checkpoint" }],
  ["relays what was sent", { sent: 6, arrived: 5 }, {}, { take: "relay" }],
  ["never reports twice", {}, { reports: [report(5, NOW + 500)] }, waiting(NOW + 500)],
  ["takes no earlier operation's report", {}, { reports: [report(4, NOW)] }, { take: "report", index: 5 }],
  ["relies on a later report that is as soon", {}, { reports: [report(8, NOW + 100)] }, waiting(NOW + 100)],
  ["reports if that is sooner", {}, { reports: [report(8, NOW + 101)] }, { take: "report", index: 5 }],
  ["comes back for the soonest", {}, { reports: [report(5, NOW + 9), report(8, NOW + 2)] }, waiting(NOW + 2)],
  [
    "promises no later than three graces",
    {},
    { step: 99, maxDelay: 300, reports: [report(5, NOW + 9)] },
    { ...waiting(NOW + 9), latestAt: NOW + 209 },
  ],
  [
    "promises what release 2's hatch does",
    {},
    { step: 99, reports: [report(5, NOW + 9)] },
    { ...waiting(NOW + 9), latestAt: NOW + 306 },
  ],
  [
    "takes the bound of an older report that runs out later now",
    {},
    {
      step: 99,
      maxDelay: 300,
      reports: [report(5, NOW + 9), { index: 8, reportedAt: NOW - 200, head: 0, opensAt: NOW + 98 }],
    },
    { ...waiting(NOW + 9), latestAt: NOW + 100 },
  ],
  ["opens on any that covers it", {}, { reports: [report(5, NOW + 9), report(8, NOW)] }, { take: "open", index: 8 }],
  ["does nothing once it is due", {}, { due: 6, reports: [report(5, NOW)] }, { state: "open" }],
  ["is not covered by an opening short of it", {}, { due: 5, reports: [report(5, NOW)] }, { take: "open", index: 5 }],
];

describe("a user's next step", () => {
  for (const [name, operation, state, expected] of CASES) {
    it(name, () => {
      const hatch = { grace: 100, step: 10, due: 0, reports: [], ...state };
      expect(nextStep({ ...late, ...operation, hatch }, NOW)).to.deep.equal(expected);
    });
  }
});
