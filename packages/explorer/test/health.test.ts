import { reasonCodes } from "@priority-tree/client";
import { expect } from "chai";
import { judged, NOW } from "../../../test/support/health-facts.ts";
import { arrange, linkTo, readChoice } from "../src/model/chain-list.ts";
import { healthOf, reasonLabels } from "../src/model/health.ts";

const troubleFirst = (chains) => arrange(chains, readChoice("#/"));

describe("explorer: a chain's health", () => {
  it("puts trouble first, and takes an ordinary wait for none", () => {
    const chains = [
      { waitingFor: "verifier" },
      { settlement: "moving", awaiting: "entry" },
      { state: "syncing" },
      { waitingFor: "funds" },
      { problem: { message: "No node answers." } },
      { state: "halted" },
    ].map((fields, l2ChainId) => judged({ status: { l2ChainId, ...fields } }));
    const labels = troubleFirst(chains).map((chain) => healthOf(chain).label);
    expect(labels).to.deep.equal(["Halted", "Blocked", "Degraded", "Moving", "Syncing", "Live"]);
  });

  it("ranks reasons as the prover does", () => {
    expect(Object.keys(reasonLabels)).to.deep.equal(reasonCodes);
  });

  it("is not green for a reason that it has never heard of", () => {
    const verdict = { level: "doomed", reasons: [{ code: "new", level: "doomed", message: "Why." }] };
    expect(healthOf({ verdict })).to.deep.equal({ tone: "bad", label: "In trouble", detail: "Why." });
  });
});

describe("explorer: a list of 1,000 chains", () => {
  const special = {
    400: { lag: 50 },
    733: { status: { oldestPendingAt: NOW - 4 * 86_400 } },
    937: { invalid: { number: 8, replaced: false } },
    950: { status: { totalOperations: 900, address: "0xfeed" } },
    1000: { status: { oldestPendingAt: undefined, settlement: "gateway", lastBatch: 7 } },
  };
  const chains = Array.from({ length: 1000 }, (_, at) => {
    const changes = special[at + 1];
    return judged({ ...changes, status: { ...changes?.status, l2ChainId: at + 1 } });
  });

  for (const [query, first, count = 1000] of [
    ["", [937, 733, 400, 1, 2]],
    ["sort=nonsense&level=nonsense", [937, 733, 400]],
    ["sort=chain&reversed=1", [1000, 999]],
    ["sort=backlog", [950, 1]],
    ["sort=wait", [733, 1]],
    ["sort=wait&reversed=1", [1000, 1]],
    ["sort=batch", [1000, 1]],
    ["level=in_trouble", [937, 733], 2],
    ["level=at_risk", [400], 1],
    ["q=+Chain+1,000+", [1000], 1],
    ["q=0xFEED", [950], 1],
    ["q=invalid", [937], 1],
    ["q=gateway", [1000], 1],
    ["q=trouble", [937, 733], 2],
    ["q=At+risk", [400], 1],
    ["q=73&level=in_trouble", [733], 1],
  ]) {
    it(`starts with ${first} for "${query}"`, () => {
      const choice = readChoice(`#/?${query}`);
      const ids = arrange(chains, choice).map(({ l2ChainId }) => l2ChainId);
      expect([ids.slice(0, first.length), ids.length]).to.deep.equal([first, count]);
      expect(readChoice(linkTo(choice))).to.deep.equal(choice);
    });
  }
});
