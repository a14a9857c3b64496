// The prover's own code for choosing nodes, planning executions, carrying messages, sending, and judging a chain.

import { silent } from "@priority-tree/rpc";
import { DEFAULT_FEE_CEILING } from "@priority-tree/sender";
import { inboxAdapter } from "../../packages/prover/src/adapters/inbox.ts";
import { LeaseLostError } from "../../packages/prover/src/chain/chain.ts";
import { factsOf } from "../../packages/prover/src/decisions/verdict/facts.ts";
import { verdictOf } from "../../packages/prover/src/decisions/verdict/verdict.ts";
import { networkStatusOf } from "../../packages/prover/src/service/process-facts.ts";
import { jobsOf } from "../../packages/prover/src/submitter/jobs.ts";
import { Scheduler } from "../../packages/prover/src/submitter/scheduler.ts";
import { findWrongProof, inboxOf } from "./contracts.ts";
import { timeOf } from "./node.ts";

const ignore = () => {};
const counter = { inc: ignore, set: ignore };
const metrics = { balance: counter, feePerGas: counter, transactions: counter, feesPaid: counter };

/** It holds no lease until it is told to `take` one. */
export function startProver({ chains, networks, database, signer, clock, onUnknown }) {
  // A fault of a node must reach the log as one, and never as an error that the code did not expect.
  const log = (fields, message) => fields?.stack && onUnknown(`${message}\n${fields.stack}`);
  const logger = { ...silent, debug: log, warn: log };
  const settings = { logger, maxInFlight: 64, concurrency: 8, maxFeePerGas: DEFAULT_FEE_CEILING };
  const { signal } = new AbortController();
  const schedulers = new Map(
    Object.values(networks).map((network) => {
      const store = database.attempts[network.layer];
      return [network, new Scheduler({ network, signer, store, metrics, settings, clock, signal })];
    }),
  );
  const leases = new Map();

  return {
    leases,
    take(rollup) {
      const rules = chains[rollup.layer].head.state.rollups[rollup.id];
      const lease = leaseOf(rollup, rules, log);
      const verifier = {
        wantsValidityProofs: async () => rules.needsProofs,
        findRefusedPayload: async (_network, _record, batches) => findWrongProof(batches),
      };
      leases.set(rollup, lease);
      lease.signal.addEventListener("abort", () => leases.delete(rollup));
      const own = { l1: networks.l1, gateway: rollup.layer === "gateway" ? networks.gateway : undefined };
      for (const job of jobsOf(
        lease,
        own,
        { address: inboxOf(rollup.id), signer },
        { batches: rollup, verifier, clock },
      ))
        schedulers.get(job.network).add(job);
      lease.wake();
    },
    verdict(stored, readAt, thresholds, now) {
      const seen = Object.values(networks).map((network) => ({
        ...networkStatusOf(network, []),
        unreadFor: now - readAt[network.layer],
      }));
      return verdictOf(factsOf(stored, { networks: seen, readThrough: Infinity, thresholds, startedAt: 0 }, now));
    },
    /** Looks at each head, lets the watchers read it, and starts the rounds that follow. */
    async poll() {
      for (const network of Object.values(networks)) {
        await network.look();
        const block = chains[network.layer].blocks[network.view?.head.number];
        if (block && block.hash === network.view.head.hash)
          for (const [rollup, lease] of leases) {
            if (!network.failure) rollup.readAt[network.layer] = timeOf(chains[network.layer].head);
            if (rollup.watch(network.layer, block)) lease.wake();
          }
        network.beat();
      }
    },
  };
}

function leaseOf(rollup, { hasRole }, log) {
  const [ending, listeners] = [new AbortController(), []];
  return {
    chain: {
      id: rollup.id,

      adapter: inboxAdapter,
      permissionless: !hasRole,
      log: (_level, message, fields) => ending.signal.aborted || log(fields, message),
    },
    get record() {
      return rollup.record;
    },
    readThrough: rollup.readThrough,
    signal: ending.signal,
    end: () => ending.abort(),
    isPaused: async () => rollup.record.pause !== undefined,
    write: (work) =>
      ending.signal.aborted ? Promise.reject(new LeaseLostError()) : work({ record: rollup.record, events: [] }),
    onWake: (listener) => listeners.push(listener),
    wake() {
      if (!ending.signal.aborted) for (const listener of listeners) listener();
    },
  };
}
