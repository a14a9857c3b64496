import { expect } from "chai";
import { reasonCodes } from "../../packages/client/src/schemas.ts";
import { judged, NOW, reported } from "../support/health-facts.ts";
import { DAY, holding, RISK, TROUBLE, WELL } from "./verdict-cases.ts";

describe("the verdict on a chain", () => {
  for (const [name, changes] of Object.entries(WELL))
    it(`is well with ${name}`, () => expect(judged(changes).verdict).to.deep.equal({ level: "well", reasons: [] }));

  for (const [level, cases] of Object.entries({ in_trouble: TROUBLE, at_risk: RISK })) {
    for (const [code, changes, subject, words] of cases) {
      it(`is ${level} for ${code}, saying "${words}"`, () => {
        const { verdict } = judged(changes);
        const message = verdict.reasons[0]?.message;
        expect(verdict).to.deep.equal({ level, reasons: [{ code, level, message, ...subject }] });
        expect(message).to.include(words);
      });
    }
  }

  it("lists trouble before risks, and causes before their effects", () => {
    const status = { waitingFor: "funds", oldestPendingAt: NOW - DAY };
    const { reasons } = judged({
      status,
      lag: 20,
      l1: holding(0, "executor"),
      gateway: holding(0, "executor"),
    }).verdict;
    const codes = reasons.map(({ code }) => code);
    expect(codes).to.deep.equal(["no_funds", "batch_blocked", "operation_overdue", "no_funds", "lagging"]);
  });

  it("still warns of a hatch's deadline, and of an overdue operation, while the chain is paused", () => {
    const status = { ...reported(3600, 2), oldestPendingAt: NOW - DAY, pause: { since: NOW }, waitingFor: "pause" };
    const { level, reasons } = judged({ status }).verdict;
    expect(level).to.equal("in_trouble");
    expect(reasons.map(({ code }) => code)).to.deep.equal(["reported_late", "operation_overdue", "paused"]);
  });

  it("has a case for each of its reasons", () => {
    expect([...TROUBLE, ...RISK].map(([code]) => code)).to.include.members([...reasonCodes]);
  });
});
