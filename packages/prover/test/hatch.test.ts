import { expect } from "chai";
import {
  deadlineOf,
  deadlinesOf,
  decidingReports,
  KEPT_REPORTS,
  listHatches,
  mostPressing,
} from "../src/decisions/hatch.ts";
import { routeOf } from "../src/decisions/route.ts";

const HOUR = 3600;
const clock = { grace: 10 * HOUR, step: HOUR };

describe("a report's deadline", () => {
  // Operation 14 was reported at hour 0, with the head at 10. Times are in hours.
  const report = { index: 14, reportedAt: 0, head: 10 };
  for (const [name, head, now, opensAt, executeBy, operationsLeft, operationsPerHour] of [
    ["spreads the operations over the grace and the steps", 10, 0, 10, 14, 5, 0.36],
    ["is put off by a step for each operation", 13, 0, 13, 14, 2, 0.15],
    ["asks for one a step when a step is left", 10, 9, 10, 14, 5, 1],
    ["hangs on the next operation when less is left", 10, 9.75, 10, 14, 5, 4],
    ["has no rate from the moment that the hatch can open", 10, 10, 10, 14, 5, undefined],
    ["is the last of them for the operation itself", 14, 12, 14, 14, 1, 0.5],
    ["gives no time for what a forced resume brought back", 1, 5, 10, 14, 14, 2],
  ]) {
    it(name, () => {
      const deadline = deadlineOf(clock, report, head, now * HOUR);
      expect(deadline).to.include({ opensAt: opensAt * HOUR, executeBy: executeBy * HOUR, operationsLeft });
      expect(deadline.operationsPerHour).to.equal(operationsPerHour);
    });
  }

  it("ends at three graces behind 20,160 requests, and at eight days on a hatch of release 2", () => {
    const [day, behindSpam] = [24 * HOUR, { index: 20_160, reportedAt: 0, head: 0 }];
    const old = { grace: day, step: 30 };
    const bounded = { ...old, maxDelay: 3 * day };
    expect(deadlineOf(bounded, behindSpam, 0, 0)).to.include({ executeBy: 3 * day, operationsPerHour: 280.02 });
    expect(deadlineOf(bounded, behindSpam, 20_160, 0)).to.include({ opensAt: 3 * day });
    expect(deadlineOf(old, behindSpam, 20_160, 0)).to.include({ opensAt: 8 * day });
  });

  for (const maxDelay of [undefined, 30 * HOUR]) {
    it(`names a rate that is enough at every operation, and no more, ${maxDelay ? "with" : "without"} a limit`, () => {
      const far = { ...report, index: 40 };
      const opensAt = (head) => Math.min(clock.grace + Math.max(0, head - 10) * clock.step, maxDelay ?? Infinity);
      const isOpenedOn = (head, now, perHour) =>
        Array.from({ length: far.index + 1 - head }, (_, done) => done).some(
          (done) => now + ((done + 1) * HOUR) / perHour > opensAt(head + done) + 1e-6,
        );
      for (let head = 0; head <= far.index; head++) {
        for (let now = 0; now < opensAt(head); now += 1700) {
          const { operationsPerHour } = deadlineOf({ ...clock, maxDelay }, far, head, now);
          const rates = [operationsPerHour, Math.max(0, operationsPerHour - 0.011)];
          expect(rates.map((rate) => isOpenedOn(head, now, rate))).to.deep.equal([false, true]);
        }
      }
    });
  }

  it("is found for each operation among 2,000 reports, in whatever order they were made", () => {
    const bounded = { grace: 1000, step: 7, maxDelay: 3000 };
    const all = Array.from({ length: 2000 }, (_, at) => ({
      index: 400 + at,
      reportedAt: at + ((at * 7919) % 90),
      head: (at * 31) % 400,
    }));
    const opensAt = (one) => deadlineOf(bounded, one, 400, 0).opensAt;
    const times = all.map(opensAt);
    const deciding = decidingReports(bounded, all, 400);
    const found = all.map(({ index }) => opensAt(deciding.findLast((one) => one.index >= index)));
    expect(found).to.deep.equal(times.map((_, at) => Math.min(...times.slice(at))));
  });

  it("is listed by time, and not once its operation has executed", () => {
    const reports = [
      { index: 9, reportedAt: 0, head: 0 },
      { index: 12, reportedAt: 0, head: 5 },
      { index: 20, reportedAt: HOUR, head: 10 },
    ];
    expect(deadlinesOf(clock, reports, 10, 0).map(({ index }) => index)).to.deep.equal([20, 12]);
  });

  it("keeps a status small under a flood of reports, with the true count, first deadline and rate", () => {
    const all = Array.from({ length: 5000 }, (_, index) => ({ index, reportedAt: index, head: 0 }));
    const reports = mostPressing(clock, all, 0, 0);
    const l1 = { address: "0x01", cursor: { firstUnexecuted: 0, lastBatch: 0 } };
    const hatch = { ...clock, inbox: "0x01", due: 0, reports, unkept: all.length - reports.length };
    const [status] = listHatches({ l1, hatches: { l1: hatch } }, 0);
    const rates = deadlinesOf(clock, all, 0, 0).map(({ operationsPerHour }) => operationsPerHour);
    expect(reports.length).to.be.at.most(KEPT_REPORTS);
    expect(status).to.include({ reports: 5000, reportedBelow: 5000, operationsPerHour: Math.max(...rates) });
    expect(status.deadlines.map(({ index }) => index)).to.deep.equal([...Array(20).keys()]);
  });
});

describe("the route of an execution", () => {
  /** Batches of these sizes from operation 100, as a prover on L1 usually takes them. */
  function situation(sizes, due, more) {
    let end = 100;
    const waiting = sizes.map((size, at) => {
      end += size;
      return { number: at + 1, from: end - size, to: end };
    });
    const hatch = due && { address: "hatch", due, quota: more?.quota ?? 4 };
    return {
      layer: "l1",
      inbox: "inbox",
      hatch,
      waiting,
      known: sizes.length,
      usual: Math.min(256, sizes.length),
      ...more,
    };
  }
  const halving = (given, currentQuota) => ({ ...given, hatch: { ...given.hatch, currentQuota } });
  const times = (count, size) => Array(count).fill(size);

  for (const [name, given, expected] of [
    ["is the inbox without a hatch", situation([1, 1]), { to: "inbox", least: 1, most: 2 }],
    ["is the inbox once all that was due has executed", situation([0], 100), { to: "inbox", least: 1, most: 1 }],
    [
      "is an open hatch, with batches up to the quota",
      situation([0, 3, 1, 5], 110),
      { to: "hatch", least: 3, most: 4 },
    ],
    ["needs only what is due, if that is less", situation([2, 1], 102), { to: "hatch", least: 1, most: 2 }],
    ["is the same with no role", situation([4], 110, { permissionless: true }), { to: "hatch", least: 1, most: 1 }],
    [
      "takes more batches than usual for the quota",
      situation(times(400, 1), 900, { quota: 300 }),
      { least: 300, most: 300 },
    ],
    [
      "takes more operations than usual for it",
      situation(times(13, 300), 9000, { quota: 3500, usual: 11 }),
      { least: 12, most: 12 },
    ],
    [
      "waits while too few are sealed",
      situation([1, 2], 110),
      { waitingFor: "quota", reason: "[100, 104), and they are sealed only up to 103" },
    ],
    [
      "says when they could never fit",
      situation([3000, 3000], 9000, { quota: 3500 }),
      { waitingFor: "quota", reason: "Withdraw them" },
    ],
    [
      "says when the quota halves, if a transaction cannot hold it",
      halving(situation(times(985, 1), 9000, { quota: 1500 }), { operations: 1500, halvesAt: 86_400 }),
      { waitingFor: "quota", reason: "halves at 1970-01-02T00:00:00Z" },
    ],
    [
      "takes the quota of the moment",
      halving(situation(times(985, 1), 9000, { quota: 1500 }), { operations: 750 }),
      { to: "hatch", least: 750 },
    ],
    ["says so of empty batches too", situation(times(985, 0), 110), { waitingFor: "quota", reason: "Withdraw them" }],
    ["is cut where a Gateway's transaction is full", situation(times(4, 1000), 0, { layer: "gateway" }), { most: 2 }],
    ["counts empty batches too", situation([2800, ...times(9, 0)], 0, { layer: "gateway" }), { most: 3 }],
    [
      "is none for a batch that fits only L1",
      situation([3000], 0, { layer: "gateway" }),
      { waitingFor: "revert", reason: "at most 2800" },
    ],
    [
      "is none for a quota that fits only L1",
      situation([2000, 1000], 9000, { layer: "gateway", quota: 3000 }),
      { waitingFor: "quota", reason: "quota is at most 2800" },
    ],
    ["waits for what a Gateway lacks", situation([3, 9], 104, { known: 1, usual: 1 }), { waitingFor: "checkpoint" }],
    [
      "waits with no role while it is closed",
      situation([4], 100, { permissionless: true }),
      { waitingFor: "hatch", reason: "closed" },
    ],
    [
      "waits with no role and no hatch",
      situation([4], undefined, { permissionless: true }),
      { waitingFor: "hatch", reason: "no escape hatch" },
    ],
  ]) {
    it(name, () => {
      const { reason = "", ...fields } = expected;
      const route = routeOf(given);
      expect(route).to.include(fields);
      expect(route.reason ?? "").to.include(reason);
    });
  }
});
