import { thresholdsOf } from "../../packages/prover/src/decisions/verdict/thresholds.ts";
import { verdictOf } from "../../packages/prover/src/decisions/verdict/verdict.ts";
import { defaults } from "../../packages/prover/src/options.ts";

export const NOW = 1_800_000_000;
export const KEY = `0x${"ab".repeat(20)}`;

const networkOf = (layer, chainId, changes) => ({
  layer,
  chainId,
  head: { number: 900, timestamp: NOW - 12 },
  silentFor: 0,
  unreadFor: 0,
  finalityStalled: false,
  nodes: ["in_use", "standby"],
  accounts: [],
  ...changes,
});

/** Of a chain that is well, with 5 operations pending since a minute ago, but for the changes. */
export function healthFacts({ status, l1, gateway, ...changes } = {}) {
  return {
    now: NOW,
    thresholds: thresholdsOf(defaults),
    startedAt: NOW - 60,
    executedAt: {},
    lag: 0,
    settlesElsewhere: false,
    permissionless: false,
    nextLayer: "l1",
    problemLayer: "l1",
    executedInLastHour: 10,
    ...changes,
    status: {
      l2ChainId: 270,
      address: `0x${"12".repeat(20)}`,
      state: "live",
      settlement: "l1",
      blockNumber: 900,
      totalOperations: 45,
      confirmedOperations: 45,
      firstUnexecuted: 40,
      lastBatch: 6,
      nextBatch: 8,
      nextOperation: 42,
      oldestPendingAt: NOW - 60,
      networks: [networkOf("l1", 1, l1), networkOf("gateway", 505, gateway)],
      ...status,
    },
  };
}

/** The status that a prover would serve. */
export function judged(changes) {
  const facts = healthFacts(changes);
  return { ...facts.status, verdict: verdictOf(facts) };
}

/** A hatch with one report, of operation 43, that lets it open in `left` seconds. */
export function reported(left, operationsPerHour, more) {
  const deadlines = [{ index: 43, opensAt: NOW + left }];
  return { hatches: [{ layer: "l1", open: false, due: 0, reports: 1, deadlines, operationsPerHour, ...more }] };
}
