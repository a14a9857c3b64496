import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "chai";
import { BRIDGE_TARGETS, measureBridge } from "../../bench/gas/bridge.ts";
import { HARDFORKS, startChain } from "../../bench/gas/chain.ts";
import { ours } from "../../bench/gas/contenders.ts";
import { HATCH_TARGETS, measureHatch } from "../../bench/gas/hatch.ts";
import { INBOX_TARGETS, measureInbox } from "../../bench/gas/inbox.ts";
import { measureQueue, SIZE } from "../../bench/gas/scenarios.ts";

function expectSnapshot(name, figures) {
  const path = new URL(`../../snapshots/${name}.json`, import.meta.url);
  if (process.env.UPDATE_GAS_SNAPSHOTS) writeFileSync(path, `${JSON.stringify(figures, null, 2)}\n`);
  const advice = "Gas has moved. If that is intended, run ./run snapshot:gas and update docs/gas.md";
  expect(figures, advice).to.deep.equal(JSON.parse(readFileSync(path, "utf8")));
}

function expectTargets(targets, figures) {
  for (const [scenario, most] of Object.entries(targets)) expect(figures[scenario], scenario).to.be.at.most(most);
}

for (const hardfork of HARDFORKS) {
  describe(`gas under ${hardfork} at 3.2M leaves`, function () {
    this.timeout(300_000);

    it("of the library equals its snapshot", async () => {
      expectSnapshot(`${hardfork}/PriorityTree`, await measureQueue(await startChain(hardfork), ours, SIZE));
    });

    it("of the inbox equals its snapshot, and meets its targets", async () => {
      const figures = await measureInbox(await startChain(hardfork), SIZE);
      expectSnapshot(`${hardfork}/PriorityInbox`, figures);
      expectTargets(INBOX_TARGETS[hardfork], figures);
    });

    // Its target and its limits on L2 are set by the dearer fork.
    if (hardfork === "amsterdam")
      it("of the bridge equals its snapshot and meets its target, and first deposits fit their limits on L2", async () => {
        const figures = await measureBridge(hardfork, SIZE, { proxy: true });
        expectSnapshot(`${hardfork}/Bridge`, figures);
        expectTargets(BRIDGE_TARGETS, figures);
      });

    it("of the escape hatch equals its snapshot, and meets any targets", async () => {
      const figures = await measureHatch(await startChain(hardfork), SIZE);
      expectSnapshot(`${hardfork}/EscapeHatch`, figures);
      if (hardfork === "osaka") expectTargets(HATCH_TARGETS, figures);
    });
  });
}
