import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect } from "chai";

/** A folder for the enclosing suite. `write` gives the file's path. */
export function scratchFolder() {
  const folder = {
    path: "",
    write(name, content) {
      const file = join(folder.path, name);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, content);
      return file;
    },
  };
  before(() => {
    folder.path = mkdtempSync(join(tmpdir(), "priority-tree-cli-"));
  });
  after(() => rmSync(folder.path, { recursive: true, force: true }));
  return folder;
}

/** The message of the one-line error that `action` throws. */
export async function refusalOf(action) {
  try {
    await action();
  } catch (error) {
    expect(error.name, error.stack).to.equal("CommandError");
    expect(error.message).to.not.include("\n");
    return error.message;
  }
  return expect.fail("It was accepted.");
}
