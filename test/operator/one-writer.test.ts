import { statSync } from "node:fs";
import { dirname } from "node:path";
import { diagnose, exportSnapshot, importSnapshot } from "@priority-tree/prover";
import { expect } from "chai";
import { sql } from "kysely";
import { Store } from "../../packages/prover/src/store/store.ts";
import { cleanUp, defer, deployRollup, runProver, startNode } from "../support/rollup.ts";
import { checksums, refusalOf, tempFile } from "./support.ts";

// Before 3.51.3, SQLite can lose commits if a second connection checkpoints or writes beside the first.
describe("a SQLite file that a prover has open", () => {
  afterEach(cleanUp);

  it("is neither written nor checkpointed by doctor, an export or an import", async () => {
    const [db, file, rollup] = [tempFile(), tempFile("state.snapshot"), await deployRollup(await startNode())];
    const prover = await runProver(rollup, { db });
    await prover.stop();
    const writer = await Store.open(db);
    defer(() => writer.close());
    await writer.write((open) => sql`create table only_in_the_log (a)`.execute(open));
    expect(statSync(`${db}-wal`).size).to.be.above(0);
    const before = checksums(dirname(db));

    const checks = await diagnose({ rpcUrls: [rollup.node.url], chains: [{ address: rollup.address }], db });
    expect(checks.find(({ name }) => name === "database").status).to.equal("ok");
    await exportSnapshot({ db, file });
    expect(await refusalOf(importSnapshot({ db, file }))).to.include("Another process is using");
    const reader = await Store.open(db, { readOnly: true });
    await refusalOf(reader.read((open) => sql`pragma wal_checkpoint(passive)`.execute(open)));
    await reader.close();
    expect(checksums(dirname(db))).to.deep.equal(before);
  });
});
