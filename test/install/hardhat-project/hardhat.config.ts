import { fileURLToPath } from "node:url";
import hardhatEthers from "@nomicfoundation/hardhat-ethers";
import hardhatIgnition from "@nomicfoundation/hardhat-ignition-ethers";
import { defineConfig } from "hardhat/config";
import solc from "solc/package.json" with { type: "json" };

const compiler = {
  version: solc.version,
  path: fileURLToPath(import.meta.resolve("solc/soljson.js")),
  settings: { optimizer: { enabled: true }, evmVersion: "cancun" },
};

export default defineConfig({
  plugins: [hardhatEthers, hardhatIgnition],
  solidity: {
    profiles: { default: compiler, production: compiler },
    npmFilesToBuild: ["priority-tree/contracts/PriorityInbox.sol"],
  },
});
