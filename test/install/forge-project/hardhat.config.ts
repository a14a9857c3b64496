import { fileURLToPath } from "node:url";
import { defineConfig } from "hardhat/config";
import solc from "solc/package.json" with { type: "json" };

export default defineConfig({
  paths: { sources: "src" },
  solidity: {
    version: solc.version,
    path: fileURLToPath(import.meta.resolve("solc/soljson.js")),
    settings: { optimizer: { enabled: true }, evmVersion: "cancun" },
  },
});
