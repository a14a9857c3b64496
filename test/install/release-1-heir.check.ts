import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import solc from "solc";
import { ROOT } from "./support.ts";

const WITH_UUPS = `
import {UUPSUpgradeable} from "@openzeppelin/contracts/proxy/utils/UUPSUpgradeable.sol";

contract UupsRollup is MyRollup, UUPSUpgradeable {
    function _authorizeUpgrade(address) internal override onlyRole(DEFAULT_ADMIN_ROLE) {}
}`;

const read = (path) =>
  readFileSync(join(ROOT, path.replace(/^priority-tree\//, "").replace(/^@/, "node_modules/@")), "utf8");

describe("the rollup of release 1's guide", () => {
  it("compiles unchanged with that guide's settings, and fits with UUPS", () => {
    const input = {
      language: "Solidity",
      sources: { "MyRollup.sol": { content: read("test/releases/1/MyRollup.sol.txt") + WITH_UUPS } },
      settings: {
        viaIR: true,
        optimizer: { enabled: true, runs: 1000 },
        evmVersion: "cancun",
        outputSelection: { "MyRollup.sol": { UupsRollup: ["evm.deployedBytecode.object"] } },
      },
    };
    const { errors = [], contracts } = JSON.parse(
      solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }),
    );
    expect(errors.map(({ formattedMessage }) => formattedMessage)).to.deep.equal([]);
    expect(contracts["MyRollup.sol"].UupsRollup.evm.deployedBytecode.object.length / 2).to.be.within(1, 24_576);
  });
});
