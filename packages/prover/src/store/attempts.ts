import type { AttemptStore, JobId, Attempt as SenderAttempt } from "@priority-tree/sender";
import type { Expression, ExpressionBuilder, SqlBool } from "kysely";
import type { Address } from "viem";
import type { Store } from "./store.ts";
import type { Attempt, Db, JobKind, Scope, Tables } from "./tables.ts";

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

export function jobId(chain: number, kind: JobKind): JobId {
  return `${chain} ${kind}`;
}

export function parseJobId(id: JobId): { chain: number; kind: JobKind } {
  const [chain, kind] = id.split(" ");
  return { chain: Number(chain), kind: kind as JobKind };
}

function attemptOf({ chain, duty, cancels, fromBatch, toBatch, treeSize, ...row }: AttemptSummary): SenderAttempt {
  const job = duty === "clear" ? undefined : jobId(chain, duty);
  return { ...row, job, cancels: cancels === 1, work: { from: fromBatch, to: toBatch, basis: treeSize } };
}

/** `account` is asked each time, since a network has no chain id until one of its nodes answers. */
export function attemptStore(store: Store, account: () => Account): AttemptStore<Scope> {
  const own =
    (nonce?: number) =>
    (row: ExpressionBuilder<Tables, "attempts">): Expression<SqlBool> =>
      row.and({ ...account(), nonce });
  return {
    shared: store.shared,
    nextNonce: () => store.read((db) => readNextNonce(db, account())),
    open: (mined) =>
      store.read(async (db) => {
        const all = db.selectFrom("attempts").select(SUMMARY).where(own());
        const open = all.where("minedBlock", "is", null).union(all.where("nonce", ">=", mined));
        return (await open.orderBy("nonce").orderBy("attempt").execute()).map(attemptOf);
      }),
    raw: ({ nonce, attempt }) =>
      store.read(async (db) => {
        const all = db.selectFrom("attempts").select("raw").where(own(nonce));
        return (await all.where("attempt", "=", attempt).executeTakeFirstOrThrow()).raw;
      }),
    insert: ({ db, chain }, { job, cancels, work, ...attempt }, raw) =>
      insertAttempt(db, {
        ...account(),
        ...attempt,
        ...{ fromBatch: work.from, toBatch: work.to, treeSize: work.basis },
        chain,
        duty: job ? parseJobId(job).kind : "clear",
        cancels: cancels ? 1 : 0,
        raw,
        signedAt: Date.now(),
      }),
    async setMined({ db }, nonce, minedBlock) {
      await db.updateTable("attempts").set({ minedBlock }).where(own(nonce)).execute();
    },
    async delete({ db }, nonce) {
      await db.deleteFrom("attempts").where(own(nonce)).execute();
    },
    deleteFinal: (block) =>
      store.write(async (db) => {
        await db.deleteFrom("attempts").where(own()).where("minedBlock", "<=", block).execute();
      }),
  };
}
