packages:
  - packages/*
  - bench/peers
  - test/evm-node

# The root package.json must stay readable by npm, so it cannot list the workspace's packages.
# Hoisting lets tests, benchmarks and scripts import them all the same.
publicHoistPattern:
  - "@priority-tree/*"
  - "@arbitrum/nitro-contracts"
  - "@eth-optimism/contracts-bedrock"
