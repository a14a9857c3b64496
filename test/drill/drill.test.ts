import { expect } from "chai";
import { cleanUp } from "../support/rollup.ts";
import { runDrill } from "./drill.ts";

describe("the drill, in short", () => {
  afterEach(cleanUp);

  it("executes each accepted batch once or reports it invalid, through kills, reorgs and node faults", async () => {
    const counts = await runDrill({ seed: 1, kills: 10, reorgs: 12 });
    expect(counts).to.include({ kills: 10, reorgs: 12, deletedDatabases: 1 });
    expect(counts.nodeFaults).to.be.above(10);
    expect(counts.batchesExecuted).to.be.above(3);
  }).timeout(400_000);
});
