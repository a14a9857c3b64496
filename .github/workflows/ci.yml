name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    name: ${{ matrix.stages }}
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        stages: ["lint typecheck", "test", "test:long", "test:install", "coverage", "verify"]
    env:
      # Ubuntu's own Chromium is a snap, and the runner has Chrome already.
      CHROMIUM: /usr/bin/google-chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Cache the packages
        uses: actions/cache@v4
        with:
          path: |
            ~/.npm
            ~/.local/share/pnpm/store
          key: packages-${{ matrix.stages }}-${{ hashFiles('pnpm-lock.yaml') }}
          restore-keys: packages-${{ matrix.stages }}-
      # Hardhat checks its cache against the sources, so an older one is a safe start.
      - name: Cache the compiled contracts
        if: matrix.stages != 'lint typecheck'
        uses: actions/cache@v4
        with:
          path: |
            artifacts
            cache
          key: contracts-${{ matrix.stages }}-${{ hashFiles('contracts/**', 'test/**/*.sol', 'bench/**/*.sol', 'hardhat.config.ts', 'pnpm-lock.yaml') }}
          restore-keys: contracts-${{ matrix.stages }}-
      - name: Cache Lean and its proofs
        if: matrix.stages == 'verify'
        uses: actions/cache@v4
        with:
          path: |
            .tools/lean
            lean/.lake
          key: lean-${{ hashFiles('scripts/verify.sh', 'lean/**/*.lean') }}
          restore-keys: lean-
      - run: .ci/run ${{ matrix.stages }}
