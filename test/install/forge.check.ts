import { expect } from "chai";
import { createProject, install, pinned, run, tarball } from "./support.ts";

/** Forge and anvil are released together. */
const FORGE = pinned("@foundry-rs/anvil").replace("anvil", "forge");
const TESTS = ["testFuzz_executesAnyRange", "test_gasOfABatchOfSeven", "test_refusesAnotherSibling"];

describe("a Foundry project that inherits the inbox, and makes its proofs with ProofBuilder", () => {
  let folder;
  before(async () => {
    folder = createProject("forge", "forge-project");
    await install(folder, [await tarball(), FORGE, pinned("solc"), pinned("hardhat")]);
  });

  it("passes its fuzz test and its gas check in forge", async () => {
    const [{ test_results: results }] = Object.values(
      JSON.parse(await run(folder, "node_modules/.bin/forge", ["test", "--json"])),
    );
    const outcomes = Object.entries(results).map(([name, { status, reason }]) => [
      name.split("(")[0],
      reason ?? status,
    ]);
    expect(outcomes).to.have.deep.members(TESTS.map((name) => [name, "Success"]));
  });

  it("passes the same tests in Hardhat", async () => {
    const printed = await run(folder, "node_modules/.bin/hardhat", ["test", "solidity"]);
    for (const name of TESTS) expect(printed).to.include(`✔ ${name}`);
  });
});
