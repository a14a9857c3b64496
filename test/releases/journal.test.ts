import { copyFileSync, existsSync } from "node:fs";
import { join } from "node:path";
import { fileJournal, runSequencer } from "@priority-tree/sequencer";
import { expect } from "chai";
import { cleanUp, runProver, tempFolder } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { fixture, readJson, releases, restoreRollup } from "./support.ts";

describe("a sequencer's journal", () => {
  afterEach(cleanUp);

  for (const release of releases.filter((it) => existsSync(fixture(it, "journal.db"))))
    it(`of release ${release} gives a new prover its batches, results and proofs, and L2 runs nothing again`, async () => {
      const { outcomes, hasProofs } = readJson(release, "journal");
      const rollup = await restoreRollup(release, "journal");
      await rollup.node.rpc("evm_setAutomine", true);
      const prover = await runProver(rollup);
      const file = join(tempFolder(), "batches.db");
      copyFileSync(fixture(release, "journal.db"), file);

      const [stop, ran] = [new AbortController(), []];
      const running = runSequencer({
        prover: prover.client,
        chain: 270,
        journal: fileJournal(file),
        interval: 15,
        signal: stop.signal,
        execute: ({ number }) => void ran.push(number),
        // That inbox executes nothing without a proof, so each must come from the journal.
        prove: hasProofs && (() => {}),
      });
      await prover.statusBecomes({ lastBatch: 3 });
      await until(async () => {
        const { operations } = await prover.client.operations(270);
        return expect(operations.map(({ result }) => result)).to.eql(outcomes.flatMap(({ results }) => results));
      });
      stop.abort();
      await running;
      const { batches } = await prover.client.batches(270);
      expect(batches.reverse().map((it) => it.commitment)).to.eql(outcomes.map((it) => it.commitment));
      expect(ran).to.eql([]);
    });
});
