import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "chai";
import { startChain } from "../../bench/gas/chain.ts";
import { ours } from "../../bench/gas/contenders.ts";
import { measureHatch } from "../../bench/gas/hatch.ts";
import { INBOX_TARGETS, measureInbox } from "../../bench/gas/inbox.ts";
import { measureQueue } from "../../bench/gas/scenarios.ts";

const SIZE = 3_200_000;

function expectSnapshot(name, figures) {
  const path = new URL(`../../snapshots/${name}.json`, import.meta.url);
  if (process.env.UPDATE_GAS_SNAPSHOTS) writeFileSync(path, `${JSON.stringify(figures, null, 2)}\n`);
  const advice = "Gas has moved. If that is intended, run ./run snapshot:gas and update docs/gas.md";
  expect(figures, advice).to.deep.equal(JSON.parse(readFileSync(path, "utf8")));
}

describe("gas under Osaka at 3.2M leaves", () => {
  it("of the library equals its snapshot", async () => {
    expectSnapshot("PriorityTree", await measureQueue(await startChain("osaka"), ours, SIZE));
  });

  it("of the inbox equals its snapshot, and meets its targets", async () => {
    const figures = await measureInbox(await startChain("osaka"), SIZE);
    expectSnapshot("PriorityInbox", figures);
    for (const [scenario, most] of Object.entries(INBOX_TARGETS))
      expect(figures[scenario], scenario).to.be.at.most(most);
  });

  it("of the escape hatch equals its snapshot", async () => {
    expectSnapshot("EscapeHatch", await measureHatch(await startChain("osaka"), SIZE));
  });
});
