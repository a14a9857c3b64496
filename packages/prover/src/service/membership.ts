import type { Chain, Shared } from "../chain/chain.ts";
import { describe } from "../errors.ts";
import { evictExpired, heartbeat, leave, type Member } from "../store/leases.ts";
import { pause } from "../timing.ts";

/** Heartbeats after an outage that the other provers get, to show that they are alive too. */
const BEATS_OF_PATIENCE = 3;

/**
 * Tells the other provers on the database that this one lives. It has a loop and a connection of its own: everything
 * else may be waiting for the lock of a frozen prover, which only this can evict.
 */
export class Membership {
  readonly me: Member;
  /** Milliseconds between heartbeats. */
  readonly interval: number;
  readonly #chains: Chain[];
  readonly #shared: Shared;
  #sawNodeAt = performance.now();
  #unbrokenBeats = BEATS_OF_PATIENCE;
  #beat: Promise<unknown> | undefined;

  constructor(chains: Chain[], shared: Shared) {
    this.#chains = chains;
    this.#shared = shared;
    this.interval = Math.min(500, shared.settings.leaseTimeout / 4);
    this.me = {
      id: shared.store.session,
      serves: new Set(chains.map(({ id }) => id)),
      signs: new Set(chains.filter(({ options }) => options.signer).map(({ id }) => id)),
      blind: false,
    };
  }

  /** False just after an outage of the database, when everyone's membership has run out. */
  get trustsExpiries(): boolean {
    return this.#unbrokenBeats >= BEATS_OF_PATIENCE;
  }

  async renew(): Promise<void> {
    const { store, settings } = this.#shared;
    if (!store.shared) return;
    if (!this.#chains[0]?.networks.l1.failure) this.#sawNodeAt = performance.now();
    this.me.blind = performance.now() - this.#sawNodeAt > settings.leaseTimeout;
    this.#beat = store.writeUrgently(async (db) => {
      await heartbeat(db, this.me, settings.leaseTimeout);
      if (this.trustsExpiries) await evictExpired(db);
    });
    await this.#beat;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { store, settings } = this.#shared;
    for (await pause(this.interval, signal); !signal.aborted; await pause(this.interval, signal)) {
      try {
        await this.renew();
        if (this.#unbrokenBeats++ === 0) settings.logger.info({}, "The database answers again.");
      } catch (error) {
        if (this.#unbrokenBeats > 0 && !signal.aborted)
          settings.logger.warn({}, `The database ${store.label} fails (${describe(error)}). Waiting for it.`);
        this.#unbrokenBeats = 0;
      }
    }
  }

  /** Lets the others take over at once. */
  async end(): Promise<void> {
    const { store } = this.#shared;
    await this.#beat?.catch(() => {});
    if (store.shared) await store.writeUrgently((db) => leave(db, this.me.id));
  }
}
