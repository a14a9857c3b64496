import type { Logger } from "@priority-tree/rpc";
import { describe, type Network, pause } from "@priority-tree/rpc";
import type { Chain } from "../chain/chain.ts";
import type { Member } from "../decisions/lease-plan.ts";
import { evictExpired, heartbeat, leave } from "../store/leases.ts";
import type { Store } from "../store/store.ts";

/** Heartbeats after an outage that the other provers get, to show that they are alive too. */
const BEATS_OF_PATIENCE = 3;

export interface MembershipParts {
  store: Store;
  l1: Network;
  logger: Logger;
  leaseTimeout: number;
}

/**
 * Tells the other provers on the database that this one lives. It has a loop and a connection of its own: everything
 * else may be waiting for the lock of a frozen prover, which only this can evict. On SQLite a heartbeat is an empty
 * write, which shows that an idle prover could still store a batch.
 */
export class Membership {
  readonly me: Member;
  /** Milliseconds between heartbeats. */
  readonly interval: number;
  readonly #parts: MembershipParts;
  #sawNodeAt = performance.now();
  #unbrokenBeats = BEATS_OF_PATIENCE;
  #beat: Promise<unknown> | undefined;

  constructor(chains: Chain[], parts: MembershipParts) {
    this.#parts = parts;
    this.interval = parts.store.shared ? Math.min(500, parts.leaseTimeout / 4) : 500;
    this.me = {
      id: parts.store.session,
      serves: new Set(chains.map(({ id }) => id)),
      signs: new Set(chains.filter(({ signs }) => signs).map(({ id }) => id)),
      blind: false,
    };
  }

  /** False just after an outage of the database, when everyone's membership has run out. */
  get trustsExpiries(): boolean {
    return this.#unbrokenBeats >= BEATS_OF_PATIENCE;
  }

  async renew(): Promise<void> {
    const { store, l1, leaseTimeout } = this.#parts;
    if (!store.shared) return store.write(async () => {});
    if (!l1.failure) this.#sawNodeAt = performance.now();
    this.me.blind = performance.now() - this.#sawNodeAt > leaseTimeout;
    this.#beat = store.writeUrgently(async (db) => {
      await heartbeat(db, this.me, leaseTimeout);
      if (this.trustsExpiries) await evictExpired(db);
    });
    await this.#beat;
  }

  async run(signal: AbortSignal): Promise<void> {
    const { store, logger } = this.#parts;
    for (await pause(this.interval, signal); !signal.aborted; await pause(this.interval, signal)) {
      try {
        await this.renew();
        store.failure = undefined;
        if (this.#unbrokenBeats++ === 0) logger.info({}, "The database answers again.");
      } catch (error) {
        store.failure = `The database ${store.label} fails (${describe(error)}). Waiting for it.`;
        if (this.#unbrokenBeats > 0 && !signal.aborted) logger.warn({}, store.failure);
        this.#unbrokenBeats = 0;
      }
    }
  }

  /** Lets the others take over at once. */
  async end(): Promise<void> {
    const { store } = this.#parts;
    await this.#beat?.catch(() => {});
    if (store.shared) await store.writeUrgently((db) => leave(db, this.me.id));
  }
}
