import { spawnSync } from "node:child_process";
import { closeSync, openSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect } from "chai";

describe("output that cannot be written", () => {
  it("fails the command, with the cause", () => {
    const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
    const readOnly = openSync(main, "r");
    const { status, stderr } = spawnSync(process.execPath, [main, "--version"], {
      stdio: ["ignore", readOnly, "pipe"],
    });
    closeSync(readOnly);
    expect(`${stderr}`.match(/^error: Cannot write the output \(EBADF\)/gm)).to.have.length(1);
    expect(status).to.equal(1);
  });
});
