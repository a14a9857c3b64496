import { expect } from "chai";
import { reportOf, simulate } from "./simulate.ts";

describe("sending through modelled nodes, any of whose replies may be wrong, null, late or refused", () => {
  it("executes each batch once, at no more than three times the market, and wastes little, for 200 seeds", async () => {
    let batches = 0;
    for (let seed = 1; seed <= 200; seed++) {
      const result = await simulate(seed);
      if (result.broken) expect.fail(reportOf(seed, result));
      batches += result.tally.batches;
    }
    expect(batches).to.be.above(2000);
  }).timeout(300_000);

  it("replays a seed exactly", async () => {
    expect((await simulate(7)).history).to.deep.equal((await simulate(7)).history);
  });
});
