import { inboxAdapter } from "@priority-tree/prover";
import { expect } from "chai";
import { guarded } from "../src/adapters/guard.ts";

const mine = (members) => guarded({ ...inboxAdapter, name: "mine", ...members });

describe("an adapter in plain JavaScript", () => {
  it("is named if it gives true where a reason is wanted", () => {
    const { whyNotYet } = mine({ whyNotYet: ({ name }) => name === "Early" });
    expect(whyNotYet({ name: "Other", args: [] })).to.equal(false);
    expect(() => whyNotYet({ name: "Early", args: [] })).to.throw(/"mine" fails in whyNotYet .* a sentence/);
  });

  it("is named if its target is no address", () => {
    expect(() => mine({ executionTarget: "timelock.eth" })).to.throw('"mine" must give an address as executionTarget');
  });
});
