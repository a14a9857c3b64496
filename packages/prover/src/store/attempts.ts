import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Address, Hex } from "viem";
import type { Store } from "./store.ts";
import type { Attempt, Db, Scope, Tables } from "./tables.ts";

/** One key on one network. */
export interface Account {
  network: string;
  signer: Address;
}

/** The signed bytes can be 256 kB of text, and are read only to be sent. */
export type AttemptSummary = Omit<Attempt, "raw">;

const SUMMARY = [
  "network",
  "signer",
  "nonce",
  "attempt",
  "chain",
  "duty",
  "cancels",
  "hash",
  "fromBatch",
  "toBatch",
  "treeSize",
  "signedAt",
  "signedBlock",
  "minedBlock",
] as const;

/** A chain's attempts that are not known to be mined, under any key. */
export function readUnminedOfChain({ db, chain }: Scope): Promise<AttemptSummary[]> {
  return db.selectFrom("attempts").select(SUMMARY).where("chain", "=", chain).where("minedBlock", "is", null).execute();
}

/** The nonce after the highest stored one, or 0. */
export async function readNextNonce(db: Db, { network, signer }: Account): Promise<number> {
  const own = db.selectFrom("attempts").select("nonce").where("network", "=", network).where("signer", "=", signer);
  return ((await own.orderBy("nonce", "desc").limit(1).executeTakeFirst())?.nonce ?? -1) + 1;
}

/** Locks the signer's row and stores the attempt. False if another prover took its place first. */
export async function insertAttempt(db: Db, attempt: Attempt): Promise<boolean> {
  const { network, signer, signedAt } = attempt;
  await db
    .insertInto("signers")
    .values({ network, address: signer, signedAt })
    .onConflict((conflict) => conflict.columns(["network", "address"]).doUpdateSet({ signedAt }))
    .execute();
  const result = await db
    .insertInto("attempts")
    .values(attempt)
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  return result.numInsertedOrUpdatedRows === 1n;
}

/** The attempts of one key on one network. A write for a chain runs in that chain's transaction. */
export interface AttemptBook {
  /** Other provers write to it too. */
  shared: boolean;
  account(): Account;
  nextNonce(): Promise<number>;
  /** Attempts that are not known to be mined, or whose nonce is free again by this count. By nonce, then attempt. */
  open(mined: number): Promise<AttemptSummary[]>;
  raw(attempt: AttemptSummary): Promise<Hex>;
  insert(scope: Scope, attempt: Attempt): Promise<boolean>;
  /** These two hold for all attempts at the same nonce. */
  setMined(scope: Scope, attempt: AttemptSummary, minedBlock: number | null): Promise<void>;
  delete(scope: Scope, attempt: AttemptSummary): Promise<void>;
  deleteFinal(finalizedBlock: number): Promise<void>;
}

/** `account` is asked each time, since a network has no chain id until one of its nodes answers. */
export function attemptBook(store: Store, account: () => Account): AttemptBook {
  const isOf =
    ({ network, signer }: Account, nonce?: number) =>
    (row: ExpressionBuilder<Tables, "attempts">): Expression<SqlBool> =>
      row.and({ network, signer, nonce });
  return {
    shared: store.shared,
    account,
    nextNonce: () => store.read((db) => readNextNonce(db, account())),
    open: (mined) =>
      store.read((db) => {
        const own = db.selectFrom("attempts").select(SUMMARY).where(isOf(account()));
        const open = own.where("minedBlock", "is", null).union(own.where("nonce", ">=", mined));
        return open.orderBy("nonce").orderBy("attempt").execute();
      }),
    raw: (one) =>
      store.read(async (db) => {
        const own = db.selectFrom("attempts").select("raw").where(isOf(one, one.nonce));
        return (await own.where("attempt", "=", one.attempt).executeTakeFirstOrThrow()).raw;
      }),
    insert: ({ db }, attempt) => insertAttempt(db, attempt),
    async setMined({ db }, one, minedBlock) {
      await db.updateTable("attempts").set({ minedBlock }).where(isOf(one, one.nonce)).execute();
    },
    async delete({ db }, one) {
      await db.deleteFrom("attempts").where(isOf(one, one.nonce)).execute();
    },
    deleteFinal: (block) =>
      store.write(async (db) => {
        await db.deleteFrom("attempts").where(isOf(account())).where("minedBlock", "<=", block).execute();
      }),
  };
}
