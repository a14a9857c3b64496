#!/bin/sh
# With no arguments, builds and runs every test. With arguments, builds and hands them to Mocha.
set -eu

# Each worker loads the same thousands of modules.
export NODE_COMPILE_CACHE="${NODE_COMPILE_CACHE:-$PWD/node_modules/.cache/node}"

node scripts/install-postgres.ts
hardhat build --quiet
node scripts/build.mjs
[ $# -eq 0 ] || exec mocha "$@"

node scripts/generate-contracts.ts --check
hardhat test solidity --no-compile

# These folders go last. Once a worker has connected to Hardhat's network, its `deep.equal` is Hardhat's, which is many
# times slower than Chai's and takes 1, 1n and "1" for equal.
on_hardhat='bridge|bytecode|examples|forks|gateway|hatch|inbox|libraries|model|procedures|proven'
# Most tests wait for a node or a process, so there are more workers than cores. Their garbage dies young, and a larger
# young generation collects it less often.
exec mocha --parallel --jobs 4 --v8-min-semi-space-size=64 \
  'packages/*/test/**/*.test.ts' "test/!($on_hardhat)/**/*.test.ts" 'test/*.test.ts' "test/@($on_hardhat)/**/*.test.ts"
