import { readFileSync, writeFileSync } from "node:fs";
import { expect } from "chai";
import { measureBridge } from "../../bench/gas/bridge.ts";
import { HARDFORKS, startChain } from "../../bench/gas/chain.ts";
import { ours } from "../../bench/gas/contenders.ts";
import { measureHatch } from "../../bench/gas/hatch.ts";
import { measureInbox } from "../../bench/gas/inbox.ts";
import { measureQueue, SIZE } from "../../bench/gas/scenarios.ts";

function expectSnapshot(name, figures) {
  const path = new URL(`../../snapshots/${name}.json`, import.meta.url);
  if (process.env.UPDATE_GAS_SNAPSHOTS) writeFileSync(path, `${JSON.stringify(figures, null, 2)}\n`);
  const advice = "Gas has moved. If that is intended, run ./run snapshot:gas and update docs/gas.md";
  expect(figures, advice).to.deep.equal(JSON.parse(readFileSync(path, "utf8")));
}

for (const hardfork of HARDFORKS) {
  describe(`gas under ${hardfork} at 3.2M leaves`, function () {
    this.timeout(300_000);

    it("of the library equals its snapshot", async () => {
      expectSnapshot(`${hardfork}/PriorityTree`, await measureQueue(await startChain(hardfork), ours, SIZE));
    });

    it("of the inbox equals its snapshot", async () => {
      const figures = await measureInbox(await startChain(hardfork), SIZE);
      expectSnapshot(`${hardfork}/PriorityInbox`, figures);
    });

    // Its limits on L2 are set by the dearer fork.
    if (hardfork === "amsterdam")
      it("of the bridge equals its snapshot, and first deposits fit their limits on L2", async () => {
        const figures = await measureBridge(hardfork, SIZE, { proxy: true });
        expectSnapshot(`${hardfork}/Bridge`, figures);
      });

    it("of the escape hatch equals its snapshot", async () => {
      const figures = await measureHatch(await startChain(hardfork), SIZE);
      expectSnapshot(`${hardfork}/EscapeHatch`, figures);
    });
  });
}
