import { Backoff, type Clock, describe, type Network, rpcErrorIn, traceOf, type View } from "@priority-tree/rpc";
import type { AttemptStore, Event, JobId, Request, Signer, Wait } from "@priority-tree/sender";
import { Driver, WIDEST_GAP, waitsOf } from "@priority-tree/sender";
import PQueue from "p-queue";
import type { Change } from "../chain/chain.ts";
import type { Metrics } from "../metrics.ts";
import type { ProverSettings } from "../options.ts";
import type { ChainJob } from "./job.ts";
import { behindStuck, KeyMonitor } from "./key-monitor.ts";

/** Without a new block, waiting jobs and transactions are looked at after this many polls. */
const POLLS_PER_RETRY = 5;
/** So many failures in a row are no passing fault. */
const LASTING = 3;

export interface SchedulerParts {
  network: Network;
  signer: Signer;
  store: AttemptStore<Change>;
  metrics: Metrics;
  settings: Pick<ProverSettings, "logger" | "maxInFlight" | "concurrency" | "maxFeePerGas" | "minPriorityFee">;
  clock: Clock;
  signal: AbortSignal;
}

/** Takes turns among the jobs that share one key on one network, and tells each what holds it up. */
export class Scheduler {
  readonly monitor: KeyMonitor;
  readonly #parts: SchedulerParts;
  readonly #driver: Driver<Change>;
  readonly #backoff: Backoff;
  readonly #jobs = new Map<JobId | undefined, ChainJob>();
  /** To be planned now, in the order in which they fell due; and at the next block. */
  readonly #due = new Set<ChainJob>();
  readonly #later = new Set<ChainJob>();
  /** A job plans again only once the watcher has read the block of its last transaction. */
  readonly #notBefore = new WeakMap<ChainJob, number>();
  /** The jobs that took part in this round, each with its error if it had one; and their failed rounds in a row. */
  readonly #outcomes = new Map<ChainJob, unknown>();
  readonly #failedRounds = new WeakMap<ChainJob, number>();
  #seen: View | undefined;
  #polls = 0;
  #running = false;
  #woken = false;

  constructor(parts: SchedulerParts) {
    const { network, settings, signal } = parts;
    const limits = { ceiling: settings.maxFeePerGas, leastTip: settings.minPriorityFee };
    const policy = { ...limits, longestQueue: WIDEST_GAP, outbidsOthers: true, givesUp: true };
    this.#parts = parts;
    this.#driver = new Driver({ ...parts, policy, onEvent: (event) => this.#note(event) });
    this.#backoff = new Backoff(network.pollInterval);
    this.monitor = new KeyMonitor(parts);
    network.onPoll(() => {
      this.#polls++;
      void this.#run();
    }, signal);
  }

  /** Serves the job until its lease ends. */
  add(job: ChainJob): void {
    this.#jobs.set(job.id, job);
    job.lease.onWake(() => {
      this.#due.add(job);
      if (!this.#woken) setImmediate(() => void this.#run());
      this.#woken = true;
    });
    job.lease.signal.addEventListener("abort", () => {
      if (this.#jobs.get(job.id) === job) this.#jobs.delete(job.id);
      this.#due.delete(job);
      this.#later.delete(job);
    });
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    try {
      do {
        this.#woken = false;
        const { view, failure, doubt } = this.#parts.network;
        if (!view || failure || doubt || !this.#backoff.due || this.#jobs.size === 0) return;
        const moved = view !== this.#seen || this.#polls >= POLLS_PER_RETRY || this.#backoff.failures > 0;
        if (moved) {
          [this.#seen, this.#polls] = [view, 0];
          for (const job of this.#later) this.#due.add(job);
          this.#later.clear();
        }
        if (moved || this.#due.size > 0) await this.#round(view);
        this.#backoff.reset();
      } while (this.#woken);
    } catch (error) {
      await this.#holdAll(error);
    } finally {
      this.#running = false;
    }
  }

  async #round(view: View): Promise<void> {
    const { network, settings } = this.#parts;
    this.#outcomes.clear();
    await this.#driver.tend(this.#jobs.values(), view.head);
    const { open, round } = this.#driver.account;
    const inFlight = [...open.values()].filter(({ nonce, last }) => nonce >= round.mined || this.#jobs.has(last.job));
    const busy = new Map(inFlight.map(({ nonce, last }) => [this.#jobs.get(last.job), nonce]));
    const stuck = round.stuck ?? Number.POSITIVE_INFINITY;
    const free: ChainJob[] = [];
    for (const job of this.#due) {
      // A reorg can leave the chain shorter than that block.
      const lags = job.lease.readThrough[job.layer] < Math.min(view.head.number, this.#notBefore.get(job) ?? 0);
      if (busy.has(job) || lags || round.stuck !== undefined) this.#later.add(job);
      else free.push(job);
    }
    const blocked = [...this.#due].filter((job) => job.kind === "execute" && !busy.has(job));
    this.#due.clear();
    const requests = await this.#plan(free, settings.maxInFlight - inFlight.length);
    if (requests.length > 0) await this.#driver.send(requests, (network.view ?? view).head);

    const waits = waitsOf(this.#driver.account);
    const behind = behindStuck(this.#driver.account);
    for (const job of new Set([...this.#outcomes.keys(), ...busy.keys(), ...blocked])) {
      const isBehind = job && (busy.get(job) ?? Number.POSITIVE_INFINITY) > stuck;
      if (job) await this.#tell(job, this.#lastingFailure(job) ?? waits.get(job.id) ?? (isBehind ? behind : undefined));
    }
    await this.monitor.doChores(view);
  }

  /** Plans until about `places` jobs have something to send. Those that get no turn are first at the next block. */
  async #plan(jobs: ChainJob[], places: number): Promise<[ChainJob, Request][]> {
    const requests: [ChainJob, Request][] = [];
    const planned: ChainJob[] = [];
    const planOne = async (job: ChainJob): Promise<void> => {
      if (requests.length >= places) return void this.#later.add(job);
      if (!this.#outcomes.has(job)) this.#outcomes.set(job, undefined);
      const request = await planUnlessPaused(job).catch((error) => this.#fail(job, error));
      if (request === "idle") return;
      if (typeof request === "object" && requests.length >= places) return void this.#later.add(job);
      if (typeof request === "object") requests.push([job, request]);
      planned.push(job);
    };
    await new PQueue({ concurrency: this.#parts.settings.concurrency }).addAll(jobs.map((job) => () => planOne(job)));
    for (const job of planned) this.#later.add(job);
    return requests;
  }

  #note(event: Event): void {
    const { job: id } = event.type === "failed" ? event.action : { job: undefined, ...event };
    const job = this.#jobs.get(id);
    const [anyJob] = this.#jobs.values();
    if (anyJob) this.monitor.note(event, job ?? anyJob, this.#driver.account);
    if (event.type === "failed" && anyJob) this.#fail(job ?? anyJob, event.cause);
    if (job && (event.type === "settled" || event.type === "abandoned")) {
      this.#notBefore.set(job, event.type === "settled" ? event.block : this.#driver.account.round.head.number);
      this.#due.add(job);
    }
  }

  /** One chain's trouble must not hold up the others. */
  #fail(job: ChainJob, error: unknown): void {
    this.#outcomes.set(job, error);
    const message = `The ${job.kind} transaction is held up: ${describe(error)}`;
    if (!job.lease.signal.aborted) job.lease.chain.log(rpcErrorIn(error) ? "debug" : "warn", message, traceOf(error));
  }

  #lastingFailure(job: ChainJob): Wait | undefined {
    const error = this.#outcomes.get(job);
    const rounds = error ? (this.#failedRounds.get(job) ?? 0) + 1 : 0;
    this.#failedRounds.set(job, rounds);
    return rounds >= LASTING ? failing(error) : undefined;
  }

  async #tell(job: ChainJob, wait: Wait | undefined): Promise<void> {
    if (wait) await job.wait(wait).catch((error) => this.#fail(job, error));
  }

  /** A failure of the whole round holds up every job that has something to send. */
  async #holdAll(error: unknown): Promise<void> {
    this.#backoff.fail();
    const level = this.#backoff.failures === LASTING ? "warn" : "debug";
    const fields = { signer: this.#driver.account.address, ...traceOf(error) };
    this.#parts.settings.logger[level](fields, `Sending is held up: ${describe(error)}`);
    if (this.#backoff.failures < LASTING) return;
    for (const job of new Set([...this.#due, ...this.#later])) {
      const hasWork = job.kind === "execute" || typeof (await job.plan().catch(() => {})) === "object";
      if (hasWork) await this.#tell(job, failing(error));
    }
  }
}

/** A paused job still plans, since that is how it follows a message and keeps its proofs. Its signer is not asked. */
async function planUnlessPaused(job: ChainJob): Promise<Request | "idle" | "later"> {
  const request = await job.plan();
  return typeof request === "object" && (await job.lease.isPaused()) ? "later" : request;
}

/** Reading may go on, and then nothing else would show it. */
function failing(error: unknown): Wait {
  return { waitingFor: "stuck_transaction", reason: `Sending keeps failing: ${describe(error)}` };
}
