#!/bin/sh
# With no arguments, builds and runs every test. With arguments, builds and hands them to Mocha.
set -eu

node scripts/install-postgres.ts
hardhat build --quiet
node scripts/build.mjs
[ $# -eq 0 ] || exec mocha "$@"

node scripts/generate-contracts.ts --check
hardhat test solidity --no-compile
# Most tests wait for a node or a process, so there are more workers than cores.
exec mocha --parallel --jobs 3 'test/**/*.test.ts' 'packages/*/test/**/*.test.ts'
