import { fileURLToPath } from "node:url";
import hardhatEthers from "@nomicfoundation/hardhat-ethers";
import hardhatChaiMatchers from "@nomicfoundation/hardhat-ethers-chai-matchers";
import hardhatIgnition from "@nomicfoundation/hardhat-ignition-ethers";
import { defineConfig } from "hardhat/config";

/** The compiler comes from the `solc` package, so the lockfile pins it and a build downloads nothing. */
export const compiler = {
  version: "0.8.39",
  path: fileURLToPath(import.meta.resolve("solc/soljson.js")),
  // Many more runs would push the inbox, and contracts that inherit it, past the size limit of 24,576 bytes.
  settings: { viaIR: true, optimizer: { enabled: true, runs: 1_000 }, evmVersion: "cancun" },
};

/**
 * Through IR, each contract that holds an inbox takes half a minute to compile. These are tested for what they do, not
 * for gas or size, so they take the plain pipeline, which is five times as fast and which users may choose too.
 */
const plain = { ...compiler, settings: { optimizer: { enabled: true, runs: 200 }, evmVersion: "cancun" } };
const PLAINLY_COMPILED = [
  "contracts/examples/UpgradedRollup.sol",
  "test/inbox/CustomInbox.sol",
  "test/inbox/InboxDriver.sol",
  "test/inbox/InboxInvariants.t.sol",
  "test/inbox/heirs/BaseRollup.sol",
];
const profile = { compilers: [compiler], overrides: Object.fromEntries(PLAINLY_COMPILED.map((path) => [path, plain])) };

export default defineConfig({
  plugins: [hardhatEthers, hardhatChaiMatchers, hardhatIgnition],
  solidity: { profiles: { default: profile, production: profile } },
  paths: { sources: ["contracts", "bench/gas"] },
  test: {
    solidity: {
      // The exhaustive tests loop inside one call.
      gasLimit: 2n ** 40n,
      blockGasLimit: false,
      transactionGasCap: false,
      fuzz: { runs: 128 },
      invariant: { runs: 32, depth: 64, failOnRevert: true },
    },
  },
});
