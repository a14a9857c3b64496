import { expect } from "chai";
import { BACKLOGS, MESSENGERS, measureMoves, measureRequest, stepsOverBudget, stepsTooDearProven } from "./move-gas.ts";

describe("Gateway: the gas of a move [gas]", () => {
  const base = {};

  before(async () => {
    for (const [kind, messengers] of Object.entries(MESSENGERS)) base[kind] = await measureMoves(2, messengers);
  });

  for (const pending of BACKLOGS) {
    it(`grows only with the peaks, and leaves a request's cost alone, at ${pending} pending`, async () => {
      expect(stepsOverBudget(base.relayed, await measureMoves(pending, MESSENGERS.relayed))).to.deep.equal([]);
      const { away, home } = await measureRequest(pending);
      expect(away).to.equal(home);
    });

    it(`grows only with the peaks when messages are proven, at ${pending} pending`, async () => {
      expect(stepsOverBudget(base.proven, await measureMoves(pending, MESSENGERS.proven))).to.deep.equal([]);
    });
  }

  it("is dearer by a bounded amount when messages are proven", () => {
    expect(stepsTooDearProven(base.relayed, base.proven)).to.deep.equal([]);
  });
});
