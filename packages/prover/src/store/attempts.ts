import type { Address, Hex } from "viem";
import type { Attempt, Db, Scope } from "./tables.ts";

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

/** Attempts that are not known to be mined, or whose nonce is free again by the node's count. By nonce, then attempt. */
export function readOpenAttempts(db: Db, { network, signer }: Account, nextOnChain: number): Promise<AttemptSummary[]> {
  const own = db.selectFrom("attempts").select(SUMMARY).where("network", "=", network).where("signer", "=", signer);
  return own
    .where("minedBlock", "is", null)
    .union(own.where("nonce", ">=", nextOnChain))
    .orderBy("nonce")
    .orderBy("attempt")
    .execute();
}

/** A chain's attempts that are not known to be mined, under any key. */
export function readUnminedOfChain({ db, chain }: Scope): Promise<AttemptSummary[]> {
  return db.selectFrom("attempts").select(SUMMARY).where("chain", "=", chain).where("minedBlock", "is", null).execute();
}

export async function readRaw(db: Db, { network, signer, nonce, attempt }: AttemptSummary): Promise<Hex> {
  const own = db.selectFrom("attempts").select("raw").where("network", "=", network).where("signer", "=", signer);
  return (await own.where("nonce", "=", nonce).where("attempt", "=", attempt).executeTakeFirstOrThrow()).raw;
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

export async function setMinedBlock(
  db: Db,
  { network, signer, nonce }: AttemptSummary,
  minedBlock: number | null,
): Promise<void> {
  await db
    .updateTable("attempts")
    .set({ minedBlock })
    .where("network", "=", network)
    .where("signer", "=", signer)
    .where("nonce", "=", nonce)
    .execute();
}

export async function deleteFinalAttempts(db: Db, { network, signer }: Account, finalizedBlock: number): Promise<void> {
  await db
    .deleteFrom("attempts")
    .where("network", "=", network)
    .where("signer", "=", signer)
    .where("minedBlock", "<=", finalizedBlock)
    .execute();
}
