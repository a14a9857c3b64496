import { expect } from "chai";
import { healthOf, troubleFirst } from "../src/model/health.ts";

describe("explorer: a chain's health", () => {
  it("puts trouble first, and takes an ordinary wait for none", () => {
    const chains = [
      { waitingFor: "verifier" },
      { settlement: "moving", awaiting: "entry" },
      { state: "syncing" },
      { waitingFor: "funds" },
      { problem: { message: "No node answers." } },
      { state: "halted" },
    ].map((fields, l2ChainId) => ({ l2ChainId, state: "live", settlement: "l1", ...fields }));
    const labels = troubleFirst(chains).map((chain) => healthOf(chain).label);
    expect(labels).to.deep.equal(["Halted", "Blocked", "Degraded", "Moving", "Syncing", "Live"]);
  });
});
