import type { Hex } from "viem";

/** Names one reason to send. A job has one nonce in flight at a time. */
export type JobId = string;

/** The numbered pieces of a job's work, `[from, to)`, that a call does. `basis` is the job's own note on the call. */
export interface Work {
  from: number;
  to: number;
  basis: number;
}

export const NO_WORK: Work = { from: 0, to: 0, basis: 0 };

/** One signed transaction. A nonce can have several, and any of them may be the one that is mined. */
export interface Attempt {
  nonce: number;
  /** Counts from 0 under each nonce. */
  attempt: number;
  hash: Hex;
  /** Undefined if it only clears a nonce that no job wants. */
  job: JobId | undefined;
  /** It is a transfer to the key itself, which only uses the nonce up. */
  cancels: boolean;
  work: Work;
  signedBlock: number;
  minedBlock: number | null;
}

/** The attempts of one key on one network. `Scope` is a database transaction, which a job opens. */
export interface AttemptStore<Scope> {
  /** Other processes write to it too. */
  readonly shared: boolean;
  /** The nonce after the highest stored one, or 0. */
  nextNonce(): Promise<number>;
  /** Attempts that are not known to be mined, or whose nonce is free again by this count. By nonce, then attempt. */
  open(mined: number): Promise<Attempt[]>;
  raw(attempt: Attempt): Promise<Hex>;
  /** False if another process took its place first. */
  insert(scope: Scope, attempt: Attempt, raw: Hex): Promise<boolean>;
  setMined(scope: Scope, nonce: number, minedBlock: number | null): Promise<void>;
  delete(scope: Scope, nonce: number): Promise<void>;
  deleteFinal(finalizedBlock: number): Promise<void>;
}

export function memoryStore({ shared = false } = {}): AttemptStore<unknown> {
  let rows: (Attempt & { raw: Hex })[] = [];
  const find = ({ nonce, attempt }: Attempt): (typeof rows)[number] | undefined =>
    rows.find((row) => row.nonce === nonce && row.attempt === attempt);
  return {
    shared,
    nextNonce: async () => Math.max(-1, ...rows.map(({ nonce }) => nonce)) + 1,
    open: async (mined) =>
      rows
        .filter(({ nonce, minedBlock }) => minedBlock === null || nonce >= mined)
        .sort((a, b) => a.nonce - b.nonce || a.attempt - b.attempt),
    raw: async (attempt) => find(attempt)?.raw as Hex,
    insert: async (_, attempt, raw) => !find(attempt) && rows.push({ ...attempt, raw }) > 0,
    async setMined(_, nonce, minedBlock) {
      rows = rows.map((row) => (row.nonce === nonce ? { ...row, minedBlock } : row));
    },
    async delete(_, nonce) {
      rows = rows.filter((row) => row.nonce !== nonce);
    },
    async deleteFinal(block) {
      rows = rows.filter(({ minedBlock }) => minedBlock === null || minedBlock > block);
    },
  };
}
