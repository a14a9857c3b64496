import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { hashOperation } from "@priority-tree/client";
import { verifyRangeProof } from "@priority-tree/tree";
import { expect } from "chai";
import Database from "libsql";
import { importSnapshot } from "../../packages/prover/src/snapshot/import.ts";
import { Store } from "../../packages/prover/src/store/store.ts";
import { expectToHold } from "../releases/support.ts";
import { onEachDatabase } from "../support/postgres.ts";
import { cleanUp } from "../support/rollup.ts";
import { readAnswers } from "./fixtures/answers.ts";
import { tempFile } from "./support.ts";

const FOLDER = join(import.meta.dirname, "fixtures");
const releases = readdirSync(FOLDER).flatMap((name) => /^(release-\d+)\.db$/.exec(name)?.[1] ?? []);

function schemaOf(db) {
  const connection = new Database(db);
  const rows = connection.prepare("select sql from sqlite_master order by name").all();
  connection.close();
  return rows.map(({ sql }) => sql);
}

for (const release of releases) {
  describe(`the files of ${release}`, () => {
    afterEach(cleanUp);
    const file = (extension) => join(FOLDER, `${release}.${extension}`);
    const expected = JSON.parse(readFileSync(file("json"), "utf8"));

    it("open as a database, which then has the schema of a new one", async () => {
      const [db, fresh] = [tempFile(), tempFile()];
      copyFileSync(file("db"), db);
      await Promise.all([db, fresh].map(async (name) => (await Store.open(name)).close()));
      expect(schemaOf(db), "a released migration never changes").to.deep.equal(schemaOf(fresh));

      const answers = await readAnswers(db, expected.removal?.hash);
      expectToHold(answers, expected);
      const statuses = (list) => [...new Set(list.map(({ status }) => status))];
      expect(statuses(answers.operations)).to.deep.equal(["finalized", "executed", "batched", "confirmed", "seen"]);
      expect(statuses(answers.batches)).to.deep.equal(["queued", "submitted", "executed", "finalized"]);
      for (const operation of answers.operations)
        expect(hashOperation(270, operation.index, operation)).to.equal(operation.hash);
      for (const proof of answers.proofs) expect(verifyRangeProof(proof, proof.from, proof)).to.equal(true);
    });

    onEachDatabase((newDatabase) => {
      it("import as a snapshot, under a new store id and new event ids", async () => {
        const db = await newDatabase();
        await importSnapshot({ db, file: file("snapshot") });
        const answers = await readAnswers(db);
        const { storeId, ...status } = expected.status;
        const events = expected.events.map(({ id, ...event }) => event);
        // A snapshot leaves removals out.
        expectToHold(answers, { ...expected, status, events, removal: undefined });
        expect(answers.status.storeId).not.to.equal(storeId);
        expect(Number(answers.events[0].id)).to.be.above(Number(expected.events.at(-1).id));
      });
    });
  });
}
