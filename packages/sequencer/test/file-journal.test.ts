import { copyFileSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "chai";
import Database from "libsql";
import { fileJournal } from "../src/index.ts";

describe("a journal in a file", () => {
  let folder;
  before(() => (folder = mkdtempSync(join(tmpdir(), "priority-tree-"))));
  after(() => rmSync(folder, { recursive: true }));
  const refusal = (name) =>
    fileJournal(join(folder, name))
      .get("a")
      .then(expect.fail, ({ code, message }) => `${code}: ${message}`);

  it("keeps a second user out, under any name, until it is closed", async () => {
    const journal = fileJournal(join(folder, "batches.db"));
    await journal.set("a", "1");
    await journal.set("a", "2");
    await journal.set("b", "3");
    await journal.delete("b");
    symlinkSync(join(folder, "batches.db"), join(folder, "link.db"));
    expect(await refusal("link.db")).to.match(/^journal_unusable: Another program is using/);
    await journal.close();
    const again = fileJournal(join(folder, "link.db"));
    expect([await again.get("a"), await again.get("b")]).to.eql(["2", undefined]);
    await again.close();
  });

  it("is whole in its one file while it is open, so that a copy of that is a backup", async () => {
    const [journal, backup] = ["live.db", "backup.db"].map((name) => fileJournal(join(folder, name)));
    await journal.set("a", "1");
    copyFileSync(join(folder, "live.db"), join(folder, "backup.db"));
    expect(await backup.get("a")).to.equal("1");
    await Promise.all([journal.close(), backup.close()]);
  });

  it("leaves another program's file as it is, and names a path that cannot be", async () => {
    writeFileSync(join(folder, "notes.txt"), "some notes, long enough to be read as a header");
    const db = new Database(join(folder, "prover.db"));
    db.exec("create table meta (version integer)");
    db.close();
    const contents = () => ["notes.txt", "prover.db"].map((name) => readFileSync(join(folder, name)));
    const before = contents();
    expect(await refusal("notes.txt")).to.include("not a database");
    expect(await refusal("prover.db")).to.include("holds other tables");
    expect(await refusal("missing/batches.db")).to.include("ENOENT");
    expect(contents()).to.eql(before);
  });
});
