import { expect } from "chai";
import { reportOf, simulate } from "./simulate.ts";

describe("sending through modelled nodes, any of whose replies may be wrong, null, late or refused", () => {
  it("executes each batch once, at no more than three times the market, wastes little, and calls no stall well, for 200 seeds", async () => {
    const total = { batches: 0, byHatch: 0, messages: 0, payments: 0, proofs: 0, stalls: 0 };
    for (let seed = 1; seed <= 200; seed++) {
      const result = await simulate(seed);
      if (result.broken) expect.fail(reportOf(seed, result));
      for (const name of Object.keys(total)) total[name] += result.tally[name];
    }
    for (const [name, count] of Object.entries(total)) expect(count, name).to.be.above(40);
  }).timeout(300_000);

  it("replays a seed exactly", async () => {
    expect((await simulate(7)).history).to.deep.equal((await simulate(7)).history);
  });
});
