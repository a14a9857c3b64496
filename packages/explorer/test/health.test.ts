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

  it("tells of a report with its deadline and rate, and of an open hatch", () => {
    const under = (hatch) => healthOf({ state: "live", settlement: "l1", hatches: [{ deadlines: [], ...hatch }] });
    const deadlines = [{ index: 7, opensAt: 86_400 }];
    expect(under({ operationsPerHour: 0 }).label).to.equal("Live");
    expect(under({ deadlines, operationsPerHour: 2.5 }).detail).to.match(
      /#7 .* 1970-01-02 00:00:00 UTC.* 2\.5 an hour/,
    );
    expect(under({ deadlines })).to.include({ tone: "bad", label: "Reported late" });
    expect(under({ deadlines, open: true, due: 8 })).to.include({ tone: "bad", label: "Hatch open" });
    expect(under({ problem: "It cannot be read." }).label).to.equal("Degraded");
  });
});
