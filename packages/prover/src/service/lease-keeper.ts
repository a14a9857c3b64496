import { describe, type LayerName, pause, unixTime } from "@priority-tree/rpc";
import type { Chain } from "../chain/chain.ts";
import { Lease } from "../chain/lease.ts";
import { type LeaseRow, planLeases } from "../decisions/lease-plan.ts";
import { gatewayUnread } from "../decisions/progress.ts";
import { SILENT_AFTER } from "../decisions/verdict/thresholds.ts";
import { readLeases, readMembers, transferLease } from "../store/leases.ts";
import { readLineage } from "../store/lineage.ts";
import type { MembershipParts } from "./membership.ts";
import { Membership } from "./membership.ts";

/** Decides which chains this process writes. On SQLite that is all of them; on PostgreSQL, its share. */
export class LeaseKeeper {
  readonly leases = new Map<number, Lease>();
  readonly #chains: ReadonlyMap<number, Chain>;
  readonly #parts: MembershipParts;
  readonly #onLease: (lease: Lease) => void;
  readonly #membership: Membership;
  readonly #revisions = new Map<number, number>();
  #lineage: string | undefined;
  #resigned = false;

  constructor(chains: ReadonlyMap<number, Chain>, parts: MembershipParts, onLease: (lease: Lease) => void) {
    this.#chains = chains;
    this.#parts = parts;
    this.#onLease = onLease;
    this.#membership = new Membership([...chains.values()], parts);
  }

  /** Takes what is free now, and goes on in the background until the signal aborts. */
  async start(signal: AbortSignal): Promise<void> {
    const { shared } = this.#parts.store;
    await this.#membership.renew();
    void this.#membership.run(signal);
    await this.#balance();
    if (shared) void this.#run(signal);
  }

  /** Stops all writing at once, and then lets the others know. */
  async resign(): Promise<void> {
    this.#resigned = true;
    for (const lease of this.leases.values()) lease.end();
    await this.#membership.end();
  }

  async #run(signal: AbortSignal): Promise<void> {
    const { interval } = this.#membership;
    for (await pause(interval, signal); !signal.aborted; await pause(interval, signal)) {
      // An outage is the membership's to report.
      await this.#balance()
        .then(() => this.#publishAges())
        .catch((error) => this.#parts.logger.debug({}, `The leases cannot be balanced: ${describe(error)}`));
    }
  }

  async #balance(): Promise<void> {
    const { store } = this.#parts;
    const { me } = this.#membership;
    const { lineage, alive, rows } = await store.read(async (db) => ({
      lineage: await readLineage(db),
      alive: store.shared ? await readMembers(db) : [me],
      rows: (await readLeases(db)).filter(({ id }) => this.#chains.has(id)),
    }));
    // A replica or a backup may lack our last commits, so each chain is taken again and read from what it has.
    if (lineage !== this.#lineage)
      for (const lease of this.leases.values()) this.#drop(lease, "The database has restarted, or is another copy.");
    this.#lineage = lineage;
    for (const row of rows) this.#follow(row);

    const { take, release } = planLeases(me.id, alive, rows);
    const patient = !this.#membership.trustsExpiries;
    for (const row of release) {
      const lease = this.leases.get(row.id);
      if (lease) this.#drop(lease);
      await store.write((db) => transferLease(db, row, null));
    }
    // Ours by the store but not in memory: the reply to our taking it was lost.
    const forgotten = rows.filter((row) => row.owner === me.id && !this.leases.has(row.id) && !release.includes(row));
    const wanted = [...forgotten, ...take.filter(({ owner }) => owner === null || !patient)];
    // Side by side, so that one locked chain holds up no other, and the chains that start together share their calls.
    const outcomes = await Promise.allSettled(wanted.map((row) => this.#take(row)));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }

  /** The other provers answer for our chains too, and must not take for fresh what we have stopped reading. */
  async #publishAges(): Promise<void> {
    for (const lease of this.leases.values()) {
      for (const layer of ["l1", "gateway"] satisfies LayerName[]) {
        const seconds = lease.unreadFor(layer);
        const isStored = lease.record.unreadSince?.[layer] !== undefined;
        if (seconds === undefined || seconds >= SILENT_AFTER === isStored) continue;
        await lease.write(async ({ record }) => {
          record.unreadSince = { ...record.unreadSince, [layer]: isStored ? undefined : unixTime() - seconds };
        });
      }
    }
  }

  /** Takes note of what other provers did to the chain. */
  #follow({ id, fence, revision }: LeaseRow): void {
    const lease = this.leases.get(id);
    if (lease && (lease.fence !== fence || lease.signal.aborted)) this.#drop(lease);
    if (this.#revisions.get(id) !== revision) this.#chains.get(id)?.notify();
    this.#revisions.set(id, revision);
  }

  async #take(row: LeaseRow): Promise<void> {
    const chain = this.#chains.get(row.id) as Chain;
    // What the last owner called live may be stale by now.
    const { result: taken, record } = await chain.write(async (change) => {
      if (!(await transferLease(change.db, row, this.#membership.me.id))) return false;
      for (const layer of [change.record.l1, change.record.gateway])
        Object.assign(layer ?? {}, { state: "syncing", problem: undefined });
      if (!chain.followsGateway) Object.assign(change.record.gateway ?? {}, { problem: gatewayUnread() });
      return true;
    });
    if (!taken || this.#resigned) return;
    const lease = new Lease(chain, row.fence + 1, record);
    this.leases.set(chain.id, lease);
    if (this.#parts.store.shared) chain.log("info", "This prover now writes the chain.");
    this.#onLease(lease);
  }

  #drop(lease: Lease, reason = "Another prover now writes the chain."): void {
    const { chain } = lease;
    lease.end();
    chain.storeFailure = undefined;
    this.leases.delete(chain.id);
    chain.log("info", reason);
  }
}
