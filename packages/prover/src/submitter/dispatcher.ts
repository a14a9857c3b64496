import type { View } from "@priority-tree/rpc";
import { Backoff, describe, traceOf } from "@priority-tree/rpc";
import PQueue from "p-queue";
import type { ProverSettings } from "../options.ts";
import { behind, type Duty, dutyKey, guard, type Intent } from "./duty.ts";
import { type NonceReport, Nonces } from "./nonces.ts";
import { holdFor, LASTING, Streaks } from "./streaks.ts";
import type { Wallet } from "./wallet.ts";

/** Without a new block, waiting duties and transactions are looked at after this many polls. */
const POLLS_PER_RETRY = 5;
const CHORES_EVERY_MS = 15_000;
const CHORES_WHILE_EMPTY_MS = 2000;

type DispatchOptions = Pick<ProverSettings, "logger" | "maxInFlight" | "concurrency">;

/** Takes turns among the duties that share one key on one network. */
export class Dispatcher {
  readonly #wallet: Wallet;
  readonly #options: DispatchOptions;
  readonly #nonces: Nonces;
  readonly #backoff: Backoff;
  readonly #planning = new Streaks();
  readonly #duties = new Map<string, Duty>();
  /** To be planned now, in the order in which they fell due; and at the next block. */
  readonly #due = new Set<Duty>();
  readonly #later = new Set<Duty>();
  /** A duty plans again only once the watcher has read the block of its last transaction. */
  readonly #notBefore = new WeakMap<Duty, number>();
  #seen: View | undefined;
  #polls = 0;
  #running = false;
  #woken = false;
  #choresAt = Number.NEGATIVE_INFINITY;

  constructor(wallet: Wallet, options: DispatchOptions, signal: AbortSignal) {
    this.#wallet = wallet;
    this.#options = options;
    this.#nonces = new Nonces(wallet);
    this.#backoff = new Backoff(wallet.network.pollInterval);
    wallet.network.onPoll(() => {
      this.#polls++;
      void this.#run();
    }, signal);
  }

  /** Serves the duty until its lease ends. */
  add(duty: Duty): void {
    const key = dutyKey(duty.lease.chain.id, duty.kind);
    this.#duties.set(key, duty);
    duty.lease.onWake(() => {
      this.#due.add(duty);
      if (!this.#woken) setImmediate(() => void this.#run());
      this.#woken = true;
    });
    duty.lease.signal.addEventListener("abort", () => {
      if (this.#duties.get(key) === duty) this.#duties.delete(key);
      this.#due.delete(duty);
      this.#later.delete(duty);
    });
  }

  async #run(): Promise<void> {
    if (this.#running) return;
    this.#running = true;
    try {
      do {
        this.#woken = false;
        const { view, failure } = this.#wallet.network;
        if (!view || failure || !this.#backoff.due || this.#duties.size === 0) return;
        const moved = view !== this.#seen || this.#polls >= POLLS_PER_RETRY || this.#backoff.failures > 0;
        if (moved) {
          [this.#seen, this.#polls] = [view, 0];
          for (const duty of this.#later) this.#due.add(duty);
          this.#later.clear();
        }
        if (moved || this.#due.size > 0) await this.#round(view);
        this.#backoff.reset();
      } while (this.#woken);
    } catch (error) {
      this.#backoff.fail();
      const level = this.#backoff.failures === LASTING ? "warn" : "debug";
      this.#options.logger[level](
        { signer: this.#wallet.address, ...traceOf(error) },
        `Sending is held up: ${describe(error)}`,
      );
      if (this.#backoff.failures >= LASTING) await this.#holdAll(error);
    } finally {
      this.#running = false;
    }
  }

  async #round(view: View): Promise<void> {
    const round = this.#wallet.startRound(view);
    const report = await this.#nonces.tend(this.#duties, round);
    for (const [duty, block] of report.settled) {
      this.#notBefore.set(duty, block);
      this.#due.add(duty);
    }
    const intents = await this.#plan(
      await this.#takeFree(report, view),
      this.#options.maxInFlight - report.open.length,
    );
    if (intents.size > 0) await this.#nonces.send(intents, round);
    // Whoever funds an empty key wants to see that it has helped.
    const every = this.#wallet.funds?.transactionsLeft === 0 ? CHORES_WHILE_EMPTY_MS : CHORES_EVERY_MS;
    if (performance.now() - this.#choresAt > every) await this.#doChores(view);
  }

  /** Takes the due duties that may send now. The others wait, and say what for. */
  async #takeFree({ open, stuck }: NonceReport, { head }: View): Promise<Duty[]> {
    const busy = new Set(open.map(({ last }) => dutyKey(last.chain, last.duty)));
    const due = [...this.#due];
    this.#due.clear();
    const free: Duty[] = [];
    for (const duty of due) {
      const isBusy = busy.has(dutyKey(duty.lease.chain.id, duty.kind));
      // A reorg can leave the chain shorter than that block.
      const lagging = duty.lease.readThrough[duty.layer] < Math.min(head.number, this.#notBefore.get(duty) ?? 0);
      if (isBusy || lagging || stuck) this.#later.add(duty);
      else free.push(duty);
      if (stuck && !isBusy && duty.kind === "execute") {
        const { waitingFor, reason } = behind(stuck);
        await guard(duty, () => duty.hold(waitingFor, reason));
      }
    }
    return free;
  }

  /** Plans until about `places` duties have something to send. Those that get no turn are first at the next block. */
  async #plan(duties: Duty[], places: number): Promise<Map<Duty, Intent>> {
    const intents = new Map<Duty, Intent>();
    const planned: Duty[] = [];
    const planOne = async (duty: Duty): Promise<void> => {
      const intent = intents.size < places ? await this.#planning.guard(duty, () => duty.plan()) : "crowded";
      if (intent === "idle") return;
      if (intent === "crowded" || (typeof intent === "object" && intents.size >= places))
        return void this.#later.add(duty);
      if (typeof intent === "object") intents.set(duty, intent);
      planned.push(duty);
    };
    await new PQueue({ concurrency: this.#options.concurrency }).addAll(duties.map((duty) => () => planOne(duty)));
    for (const duty of planned) this.#later.add(duty);
    return intents;
  }

  /** A failure of the whole round holds up every duty that has something to send. */
  async #holdAll(error: unknown): Promise<void> {
    for (const duty of new Set([...this.#due, ...this.#later]))
      await guard(duty, async () => {
        if (duty.kind === "execute" || typeof (await duty.plan()) === "object") await holdFor(duty, error);
      });
  }

  async #doChores(view: View): Promise<void> {
    const { finalized } = view;
    this.#choresAt = performance.now();
    await this.#wallet.reportBalance(view);
    if (finalized) await this.#wallet.book.deleteFinal(finalized.number);
  }
}
