import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import hardhatEthers from "@nomicfoundation/hardhat-ethers";
import hardhatChaiMatchers from "@nomicfoundation/hardhat-ethers-chai-matchers";
import hardhatIgnition from "@nomicfoundation/hardhat-ignition-ethers";
import { defineConfig } from "hardhat/config";
import type { HardhatPlugin } from "hardhat/types/plugins";

/** The compiler comes from the `solc` package, so the lockfile pins it and a build downloads nothing. */
export const compiler = {
  version: "0.8.39",
  path: fileURLToPath(import.meta.resolve("solc/soljson.js")),
  // Many more runs would push the inbox, and contracts that inherit it, past the size limit of 24,576 bytes.
  settings: { viaIR: true, optimizer: { enabled: true, runs: 1_000 }, evmVersion: "cancun" },
};

/** What the guide gives a rollup that inherits the inbox, as our own implementation does. */
const forHeirs = { ...compiler, settings: { ...compiler.settings, optimizer: { enabled: true, runs: 200 } } };
const FOR_HEIRS = [
  "contracts/PriorityInboxImplementation.sol",
  "test/inbox/CustomInbox.sol",
  "test/inbox/heirs/BaseRollup.sol",
  "test/inbox/heirs/MyRollup.sol",
];

/**
 * Through IR, a contract that holds an inbox takes half a minute to compile. These are tested for what they do, not for
 * gas, so they take the plain pipeline, which is five times as fast and which users may choose too.
 */
export const plain = { ...compiler, settings: { optimizer: { enabled: true, runs: 200 }, evmVersion: "cancun" } };
const PLAIN = [
  "contracts/examples/UpgradedRollup.sol",
  "test/inbox/DemandFee.t.sol",
  "test/inbox/InboxDriver.sol",
  "test/inbox/InboxInvariants.t.sol",
  "test/libraries/QueueDriver.sol",
  "test/libraries/QueueInvariants.t.sol",
];

const profile = {
  compilers: [compiler],
  overrides: Object.fromEntries([...FOR_HEIRS.map((path) => [path, forHeirs]), ...PLAIN.map((path) => [path, plain])]),
};

/** Each group of settings is one job. Hardhat leaves a core idle, so on two cores it would run them in turn. */
const everyCore: HardhatPlugin = {
  id: "every-core",
  hookHandlers: {
    solidity: async () => ({
      default: async () => ({
        build: (context, roots, options, next) =>
          next(context, roots, { concurrency: availableParallelism(), ...options }),
      }),
    }),
  },
};

export default defineConfig({
  plugins: [hardhatEthers, hardhatChaiMatchers, hardhatIgnition, everyCore],
  solidity: {
    profiles: { default: profile, production: profile },
    npmFilesToBuild: ["@openzeppelin/contracts/proxy/ERC1967/ERC1967Proxy.sol"],
  },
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
