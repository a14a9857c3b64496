// Simulates the runs that a plan allows, to find the longest that passes and what holds up the rest.
import { type Failure, simulate } from "@priority-tree/protocol";
import type { View } from "@priority-tree/rpc";
import type { Request } from "@priority-tree/sender";
import type { Hex } from "viem";
import type { BatchToExecute } from "../adapters/adapter.ts";
import type { PutBatch } from "../decisions/batches.ts";
import type { Choices, Snapshot } from "../decisions/execution.ts";
import { longestPassing } from "../decisions/longest-passing.ts";
import { batchesInWords, type Payload, type Run } from "../decisions/payloads.ts";
import type { Wait } from "../decisions/route.ts";
import type { BatchStore } from "./batch-store.ts";
import type { JobParts } from "./job.ts";
import type { Verifier } from "./verifier.ts";

export interface TrialParts extends JobParts {
  store: BatchStore;
  verifier: Verifier;
}

/** A run that passes, with its transaction. */
interface Passed extends Run {
  request: Required<Request>;
  failure?: undefined;
}

export interface Outcome {
  passed?: Passed;
  /** What the first batch that does not pass waits for. */
  wait?: Wait;
  /** Nothing passes, for a cause that waiting will not end, unless the node is only ahead of the watcher. */
  revert?: { reason: string; refused?: Payload };
  /** Payloads that are known to hold nothing up. */
  cleared?: Payload[];
}

type Found = Partial<Failure> & { passed?: Passed };

export class Trial {
  readonly #parts: TrialParts;
  readonly #snapshot: Snapshot;
  readonly #choices: Choices;
  readonly #data = new Map<Payload, Hex>();

  constructor(parts: TrialParts, snapshot: Snapshot, choices: Choices) {
    this.#parts = parts;
    this.#snapshot = snapshot;
    this.#choices = choices;
  }

  /**
   * Runs with payloads come first. An inbox is tried without them too, since its admin can change the verifier at any
   * time, and its verifier is asked which it wants only if neither passes.
   */
  async run(): Promise<Outcome> {
    const { lease, network, verifier } = this.#parts;
    const { needsPayloads, provesAndExecutes } = lease.chain.adapter;
    const { bare, withPayloads } = this.#choices;
    if (!(await this.#loadPayloads())) return {};
    const proven = await this.#longest(withPayloads.runs);
    if (proven.passed) return { ...this.#outcomeOf(proven), cleared: proven.passed.payloads };

    const hasPayloads = withPayloads.runs.length > 0;
    if (!needsPayloads && (provesAndExecutes || !hasPayloads)) {
      const plain = await this.#longest(bare);
      const isAnswer =
        plain.passed || !provesAndExecutes || !(await verifier.wantsValidityProofs(network, this.#snapshot.record));
      if (isAnswer) return { ...this.#outcomeOf(plain), cleared: this.#snapshot.payloads };
    }
    if (!hasPayloads) return { wait: withPayloads.wait };
    const outcome = this.#outcomeOf(proven);
    if (!outcome.revert) return outcome;
    const obstacle = provesAndExecutes ? undefined : await this.#findObstacle();
    if (obstacle) return { revert: { reason: obstacle } };
    const refused = await this.#findRefused(proven);
    if (!refused) return outcome;
    const reason = `The contract refuses the payload of ${batchesInWords(refused)}: ${proven.failure}. Put another.`;
    return { revert: { reason, refused } };
  }

  /** False if one has been replaced meanwhile. That wakes the job again. */
  async #loadPayloads(): Promise<boolean> {
    for (const payload of new Set(this.#choices.withPayloads.runs.flatMap(({ payloads }) => payloads))) {
      const data = await this.#parts.store.payloadData(payload);
      if (!data) return false;
      this.#data.set(payload, data);
    }
    return true;
  }

  #batchesOf({ count, payloads }: Run): BatchToExecute[] {
    const data = new Map(payloads.map((payload) => [payload.lastBatch, this.#data.get(payload)]));
    return this.#snapshot.waiting.slice(0, count).map((batch) => ({ ...batch, payload: data.get(batch.number) }));
  }

  #longest(runs: Run[]): Promise<Found> {
    return longestPassing(runs.length, (place) => this.#simulate(runs[place - 1] as Run));
  }

  async #simulate(run: Run): Promise<Passed | Failure> {
    const { lease, network, signer, store } = this.#parts;
    const { data, treeSize } = await store.encode(this.#batchesOf(run));
    const call = { to: this.#choices.to, data, value: 0n };
    const simulation = await simulate(network, signer.address, call, lease.chain.adapter.errors ?? []);
    if (simulation.failure !== undefined) return simulation;
    const from = (this.#snapshot.waiting[0] as PutBatch).number;
    return { ...run, request: { call, gas: simulation.gas, work: { from, to: from + run.count, basis: treeSize } } };
  }

  #outcomeOf({ passed, failure, errorName: name, errorArgs: args = [] }: Found): Outcome {
    const reason = name && this.#parts.lease.chain.adapter.whyNotYet?.({ name, args });
    if (reason) return { passed, wait: { waitingFor: "verifier", reason } };
    // After a run that passed, the next batch may only need a transaction of its own.
    return passed ? { passed } : { revert: { reason: `The simulation fails: ${failure}.` } };
  }

  /** What keeps another rollup's contract from taking any payload. */
  async #findObstacle(): Promise<string | undefined> {
    const { lease, network, signer } = this.#parts;
    const { adapter } = lease.chain;
    const [view, { address }, { to }] = [network.view as View, this.#snapshot.record.l1, this.#choices];
    const fault = await adapter.checkContract?.(view.read(address));
    if (fault) return fault;
    const isExecutor = await adapter.isExecutor?.(view.read(to), signer.address, address);
    return isExecutor === false ? `The key's account ${signer.address} lacks the executor role on ${to}.` : undefined;
  }

  /** Of the shortest run. Another rollup's contract has no verifier to ask, so its adapter judges by the revert. */
  async #findRefused(failure: Found): Promise<Payload | undefined> {
    const { lease, network, verifier } = this.#parts;
    const run = this.#choices.withPayloads.runs[0] as Run;
    const { provesAndExecutes, refusesPayload = () => true } = lease.chain.adapter;
    const { errorName: name = "", errorArgs: args = [] } = failure;
    if (!provesAndExecutes) return refusesPayload({ name, args }) ? run.payloads[0] : undefined;
    const end = await verifier.findRefusedPayload(network, this.#snapshot.record, this.#batchesOf(run), failure);
    return run.payloads.find(({ lastBatch }) => lastBatch === end);
  }
}
