import { expect } from "chai";
import { BACKLOGS, measureMoves, stepsOverBudget } from "./move-gas.ts";

describe("Gateway: the gas of a move [gas]", () => {
  let base;

  before(async () => {
    base = await measureMoves(2);
  });

  for (const pending of BACKLOGS) {
    it(`grows only with the peaks, and leaves a request's cost alone, at ${pending} pending`, async () => {
      const measured = await measureMoves(pending);
      expect(stepsOverBudget(base, measured)).to.deep.equal([]);
      expect(measured.request.away).to.equal(measured.request.home);
    });
  }
});
