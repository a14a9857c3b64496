#!/usr/bin/env node
// npm's compiler, with as much of the native one's command line as forge uses. Forge then downloads nothing.
const { readFileSync } = require("node:fs");
const solc = require("solc");

const version = `solc, the solidity compiler commandline interface\nVersion: ${solc.version().replace("Emscripten.clang", "Linux.g++")}`;
console.log(process.argv.includes("--version") ? version : solc.compile(readFileSync(0, "utf8")));
