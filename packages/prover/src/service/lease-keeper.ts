import { createHash } from "node:crypto";
import type { Chain, Shared } from "../chain/chain.ts";
import { Lease } from "../chain/lease.ts";
import { describe } from "../errors.ts";
import {
  evictExpired,
  heartbeat,
  type Lease as LeaseRow,
  leave,
  type Member,
  readLeases,
  transferLease,
} from "../store/leases.ts";
import { pause } from "../timing.ts";
import { planLeases } from "./lease-plan.ts";

const POLL_MS = 500;

/** Decides which chains this process writes. On SQLite that is all of them; on PostgreSQL, its share. */
export class LeaseKeeper {
  readonly leases = new Map<number, Lease>();
  readonly #chains: ReadonlyMap<number, Chain>;
  readonly #shared: Shared;
  readonly #onLease: (lease: Lease) => void;
  readonly #me: Member;
  readonly #revisions = new Map<number, number>();
  /** Since when the database has answered without a break. */
  #upSince = 0;

  constructor(chains: ReadonlyMap<number, Chain>, shared: Shared, onLease: (lease: Lease) => void) {
    this.#chains = chains;
    this.#shared = shared;
    this.#onLease = onLease;
    const pool = createHash("sha256")
      .update([...chains.keys()].join())
      .digest("hex");
    this.#me = {
      id: shared.store.session,
      pool,
      signs: [...chains.values()].some((chain) => chain.options.signer) ? 1 : 0,
    };
  }

  async balance(): Promise<void> {
    const { store, settings } = this.#shared;
    const alive = store.shared ? await store.write((db) => heartbeat(db, this.#me, settings.leaseTimeout)) : [this.#me];
    if (store.shared) await store.write(evictExpired);
    const rows = (await store.read(readLeases)).filter(({ id }) => this.#chains.has(id));
    const { take, release } = planLeases(this.#me, alive, rows);

    for (const row of rows) {
      const lease = this.leases.get(row.id);
      if (lease && (lease.fence !== row.fence || lease.signal.aborted)) this.#drop(lease);
      else if (this.#revisions.get(row.id) !== row.revision) lease?.wake();
      this.#revisions.set(row.id, row.revision);
      // Ours by the store but not in memory: the reply to our taking it was lost.
      if (row.owner === this.#me.id && !this.leases.has(row.id) && !release.includes(row)) take.push(row);
    }
    for (const row of release) {
      const lease = this.leases.get(row.id);
      if (lease) this.#drop(lease);
      await store.write((db) => transferLease(db, row, null));
    }
    // After an outage everyone's membership has run out. The others get a moment to renew theirs.
    const patient = performance.now() - this.#upSince < 3 * POLL_MS && this.#upSince > 0;
    const deadline = store.shared ? performance.now() + settings.leaseTimeout / 4 : Number.POSITIVE_INFINITY;
    for (const row of take) {
      if (performance.now() > deadline) break;
      if (!patient || row.owner === null || row.owner === this.#me.id) await this.#take(row);
    }
  }

  async run(signal: AbortSignal): Promise<void> {
    const { store, settings } = this.#shared;
    for (let failing = false; store.shared && !signal.aborted; ) {
      await pause(Math.min(POLL_MS, settings.leaseTimeout / 4), signal);
      if (signal.aborted) return;
      if (failing) this.#upSince = performance.now();
      try {
        await this.balance();
        if (failing) settings.logger.info({}, "The database answers again.");
        failing = false;
      } catch (error) {
        if (!failing && !signal.aborted)
          settings.logger.warn({}, `The database ${store.label} fails (${describe(error)}). Waiting for it.`);
        failing = true;
      }
    }
  }

  /** Stops all writing at once, and then lets the others know. */
  async resign(): Promise<void> {
    for (const lease of this.leases.values()) lease.end();
    await this.#shared.store.write((db) => leave(db, this.#me.id));
  }

  async #take(row: LeaseRow): Promise<void> {
    const chain = this.#chains.get(row.id) as Chain;
    // What the last owner called live may be stale by now.
    const { result: taken, record } = await chain.write(async (change) => {
      if (!(await transferLease(change.db, row, this.#me.id))) return false;
      for (const layer of [change.record.l1, change.record.gateway])
        Object.assign(layer ?? {}, { state: "syncing", problem: undefined });
      return true;
    });
    if (!taken) return;
    const lease = new Lease(chain, row.fence + 1, record);
    this.leases.set(chain.id, lease);
    if (this.#shared.store.shared) chain.log("info", "This prover now writes the chain.");
    this.#onLease(lease);
  }

  #drop(lease: Lease): void {
    const { chain } = lease;
    lease.end();
    chain.storeFailure = undefined;
    this.leases.delete(chain.id);
    chain.log("info", "Another prover now writes the chain.");
  }
}
