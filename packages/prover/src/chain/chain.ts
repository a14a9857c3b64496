import type { Logger } from "@priority-tree/rpc";
import { describe, unixTime } from "@priority-tree/rpc";
import PQueue from "p-queue";
import type { Adapter } from "../adapters/adapter.ts";
import { progressOf } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import { bumpRevision, readChain, saveRecord } from "../store/chain-record.ts";
import { appendEvents, type NewEvent } from "../store/events.ts";
import { demandRoom, isOutOfRoom } from "../store/room.ts";
import type { Store } from "../store/store.ts";
import type { Db, Scope } from "../store/tables.ts";
import type { TreeCache } from "./tree-cache.ts";

export interface ChainParts {
  id: number;
  adapter: Adapter;
  /** This process has the executor's key. */
  signs: boolean;
  /** That key has no role, and is used only while the escape hatch is open. */
  permissionless?: boolean;
  /** This process has nodes of the chain's Gateway. */
  followsGateway: boolean;
  store: Store;
  trees: TreeCache;
  /** Limits the tasks on the store, over all chains. */
  tasks: PQueue;
  logger: Logger;
}

/** A chain as of one committed state. */
export interface Reading extends Scope {
  record: ChainRecord;
}

/** An open transaction that holds the chain's lock. Changes to `record` and the events commit with it. */
export interface Change extends Reading {
  events: NewEvent[];
}

/** Another prover owns the chain now. */
export class LeaseLostError extends Error {
  override readonly name = "LeaseLostError";
}

/** One chain that this process serves, whether or not it holds the lease. Its tasks run one at a time, and never wait for a node. */
export class Chain {
  readonly id: number;
  readonly adapter: Adapter;
  readonly signs: boolean;
  readonly permissionless: boolean;
  readonly followsGateway: boolean;
  readonly store: Store;
  readonly trees: TreeCache;
  /** Why the owner's last write failed, if it did. It is kept here because the store cannot take it. */
  storeFailure: string | undefined;
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #listeners = new Set<() => void>();
  readonly #tasks: PQueue;
  readonly #logger: Logger;

  constructor({ id, adapter, signs, permissionless = false, followsGateway, store, trees, tasks, logger }: ChainParts) {
    this.id = id;
    this.adapter = adapter;
    this.signs = signs;
    this.permissionless = permissionless;
    this.followsGateway = followsGateway;
    this.store = store;
    this.trees = trees;
    this.#tasks = tasks;
    this.#logger = logger;
  }

  log(level: keyof Logger, message: string, fields: object = {}): void {
    this.#logger[level]({ chain: this.id, ...fields }, message);
  }

  /** A read that needs no tree, and so need not wait its turn. */
  peek<T>(work: (reading: Reading) => Promise<T>): Promise<T> {
    return this.store.read(async (db) => {
      const scope = { db, chain: this.id };
      return work({ ...scope, record: (await readChain(scope)).record });
    });
  }

  read<T>(work: (reading: Reading) => Promise<T>): Promise<T> {
    return this.#task(() => this.peek(work));
  }

  /** Runs `work` in one transaction. With `fence`, only while that lease stands. */
  write<T>(work: (change: Change) => Promise<T>, fence?: number): Promise<{ result: T; record: ChainRecord }> {
    return this.#task(async () => {
      const events: NewEvent[] = [];
      const outcome = await this.#commit(async (db) => {
        const scope = { db, chain: this.id };
        const row = await readChain(scope, true);
        if (fence !== undefined && row.fence !== fence) throw new LeaseLostError();
        const result = await applyChange({ ...scope, record: row.record, events }, work);
        if (events.length > 0 && this.store.shared) await bumpRevision(scope);
        return { result, record: row.record };
      });
      if (events.length > 0) this.notify();
      return outcome;
    });
  }

  /** Calls `listener` after each commit that has events, another prover's too, until the signal aborts. */
  onEvents(listener: () => void, signal: AbortSignal): void {
    this.#listeners.add(listener);
    signal.addEventListener("abort", () => this.#listeners.delete(listener));
  }

  notify(): void {
    for (const listener of this.#listeners) listener();
  }

  /** The watcher keeps trying to write, and clears it. */
  noteStoreFailure(error: unknown): void {
    const message = `The database ${this.store.label} fails (${describe(error)}). Check it, and its disk.`;
    this.log(this.storeFailure ? "debug" : "warn", message);
    this.storeFailure = message;
  }

  noteStoreRecovery(): void {
    if (this.storeFailure) this.log("info", "The database takes writes again.");
    this.storeFailure = undefined;
  }

  async #commit<T>(work: (db: Db) => Promise<T>): Promise<T> {
    try {
      return await this.store.write(async (db) => {
        if (this.storeFailure && !this.store.shared) await demandRoom({ db, chain: this.id });
        return work(db);
      });
    } catch (error) {
      if (isOutOfRoom(error)) this.noteStoreFailure(error);
      throw error;
    }
  }

  #task<T>(work: () => Promise<T>): Promise<T> {
    return this.#queue.add(() => this.#tasks.add(work));
  }
}

async function applyChange<T>(change: Change, work: (change: Change) => Promise<T>): Promise<T> {
  const { record } = change;
  const before = { json: JSON.stringify(record), settlement: progressOf(record).settlement };
  const result = await work(change);
  const { settlement, firstUnexecuted } = progressOf(record);
  if (settlement !== before.settlement) change.events.push({ type: "move", from: 0, to: 0, detail: settlement });
  if (JSON.stringify(record) !== before.json) await saveRecord(change, record);
  if (change.events.length > 0) {
    const backlog = Math.max(0, record.checkedOperations - firstUnexecuted);
    await appendEvents(change, change.events, record.l1.state === "live" ? unixTime() : null, backlog);
  }
  return result;
}
