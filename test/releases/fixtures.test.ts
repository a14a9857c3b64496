import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect } from "chai";
import { fixture, releases } from "./support.ts";

describe("a release's fixtures", () => {
  it("have the bytes that they were committed with", () => {
    const sums = releases.map((release) => readFileSync(fixture(release, "SHA256SUMS"), "utf8"));
    for (const line of sums.join("").trim().split("\n")) {
      const [sum, file] = line.split("  ");
      expect(createHash("sha256").update(readFileSync(file)).digest("hex"), file).to.equal(sum);
    }
  });

  for (const script of ["test/operator/fixtures/write.ts", "test/releases/write.ts"]) {
    it(`are not written again by ${script}`, async () => {
      const { code, stderr } = await promisify(execFile)(process.execPath, [script, "."]).catch((error) => error);
      expect(code).to.equal(1);
      expect(stderr).to.include("never changes");
    });
  }
});
