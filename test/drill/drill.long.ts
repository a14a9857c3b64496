import { expect } from "chai";
import { demandPrograms } from "../support/postgres.ts";
import { cleanUp } from "../support/rollup.ts";
import { runDrill } from "./drill.ts";
import { TROUBLES } from "./proofs.ts";
import { runRestores } from "./restores.ts";

describe("the drill, in short", () => {
  afterEach(cleanUp);

  it("executes each accepted batch once or reports it invalid, and L2 runs just what the chain did, through kills, reorgs, node faults, troubled proofs and a rival", async () => {
    const counts = await runDrill({ seed: 1, kills: 10, reorgs: 12 });
    expect(counts).to.include({ kills: 10, reorgs: 12, deletedDatabases: 1, stalls: 3 });
    expect(counts.nodeFaults).to.be.above(10);
    expect(counts.batchesExecuted).to.be.above(3);
    for (const name of ["sequencerKills", "l2Faults", "batchesOfTheRival", "results"])
      expect(counts[name], name).to.be.above(0);
    for (const name of TROUBLES) expect(counts[`${name}OnL1`], name).to.be.above(0);
  }).timeout(400_000);

  it("does so with two provers on PostgreSQL, on a round trip to a Gateway", async function () {
    demandPrograms(this);
    const counts = await runDrill({ seed: 1, kills: 3, reorgs: 4, provers: 2, trips: 1 });
    expect(counts).to.include({ kills: 3, reorgs: 4, roundTrips: 1, stalls: 3 });
    for (const name of TROUBLES) expect(counts[`${name}OnTheGateway`], name).to.be.above(0);
  }).timeout(400_000);

  for (const withHead of [true, false])
    it(`brings an L2 ${withHead ? "with" : "without"} head to the chain's operations after losses and restores, or stops with nothing changed`, async () => {
      const counts = await runRestores({ seed: 1, turns: withHead ? 12 : 8, withHead, prune: !withHead });
      for (const name of ["journals", "databases", "reorgs", "shortHistories", "stops"])
        expect(counts[name], name).to.be.above(0);
    }).timeout(400_000);
});
