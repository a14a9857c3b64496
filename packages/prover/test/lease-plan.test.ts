import { expect } from "chai";
import * as fc from "fast-check";
import { planLeases } from "../src/decisions/lease-plan.ts";

const member = (id, serves, signs = serves, blind = false) => ({
  id,
  serves: new Set(serves),
  signs: new Set(signs),
  blind,
});

/** Lets the members act in turn until none wants a change. `owners[n]` is the owner of chain `n`. */
function settle(alive, owners) {
  const leases = owners.map((owner, id) => ({ id, owner }));
  for (let turn = 0, calm = 0; calm < alive.length; turn++) {
    expect(turn, "turns").to.be.below(alive.length * 4);
    const { id, serves } = alive[turn % alive.length];
    const own = leases.filter((lease) => serves.has(lease.id));
    const { take, release } = planLeases(id, alive, own);
    for (const lease of take) lease.owner = id;
    for (const lease of release) lease.owner = null;
    calm = take.length + release.length > 0 ? 0 : calm + 1;
  }
  return leases.map(({ owner }) => owner);
}

describe("the plan of leases", () => {
  it("leaves a lone chain with its owner when a standby joins", () => {
    expect(settle([member("a", [0]), member("b", [0])], ["b"])).to.deep.equal(["b"]);
  });

  it("gives a newcomer its share, and moves no more than that", () => {
    const all = [0, 1, 2, 3];
    expect(settle([member("a", all), member("b", all)], ["b", "b", "b", "b"])).to.deep.equal(["b", "b", "a", "a"]);
  });

  it("gives each chain to the prover that has its key", () => {
    const alive = [member("a", [0, 1], [1]), member("b", [0, 1], [0])];
    expect(settle(alive, ["a", "b"])).to.deep.equal(["b", "a"]);
  });

  it("takes a chain from a prover whose node is down, unless all are down", () => {
    const blind = (id) => member(id, [0], [0], true);
    expect(settle([blind("a"), member("b", [0])], ["a"])).to.deep.equal(["b"]);
    expect(settle([blind("a"), blind("b")], ["a"])).to.deep.equal(["a"]);
  });

  it("comes to rest with a live owner for each chain that anyone serves, and a key wherever there is one", async () => {
    const chains = [0, 1, 2, 3, 4, 5, 6];
    const lists = fc.subarray(chains).chain((serves) => fc.tuple(fc.constant(serves), fc.subarray(serves)));
    const owners = fc.array(fc.constantFrom(null, "dead", "0", "1"), { minLength: 7, maxLength: 7 });
    const property = fc.property(fc.array(lists, { minLength: 1, maxLength: 4 }), owners, (members, before) => {
      const alive = members.map(([serves, signs], at) => member(String(at), serves, signs));
      for (const [chain, owner] of settle(alive, before).entries()) {
        for (const list of ["serves", "signs"]) {
          if (alive.some((one) => one[list].has(chain))) expect(alive[owner]?.[list].has(chain)).to.equal(true);
        }
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 500 });
  });
});
