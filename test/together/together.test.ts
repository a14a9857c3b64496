import { expect } from "chai";
import { playSeed, reportOf } from "./play.ts";
import { World } from "./world.ts";

describe("the hatch, moves, forced resumes, replacements and spam, together", () => {
  let world;
  before(async () => (world = await World.deploy()));

  it("execute no operation twice, and let a user escape within each worst wait, for 40 seeds", async () => {
    const exercised = new Set();
    for (let seed = 1; seed <= 40; seed++) {
      const result = await playSeed(world, seed);
      if (result.broken) expect.fail(`${reportOf(seed, result)}\nReplay: ./run together --seed ${seed}`);
      for (const what of Object.keys(result.counts)) exercised.add(what);
    }
    expect([...exercised]).to.include.members([
      ...["a user escapes on l1", "a user escapes on gateway", "the executor stalls an escape"],
      ...["gateway force-resume", "gateway deploy --replace", "deploy --from-inbox", "hatch deploy", "spam"],
    ]);
  }).timeout(300_000);

  it("replay a seed exactly", async () => {
    expect((await playSeed(world, 7)).history).to.deep.equal((await playSeed(world, 7)).history);
  });
});
