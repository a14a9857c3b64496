// A disk that is full, or fails.
import type { Scope } from "./tables.ts";

/** More than a batch or a signed transaction usually takes. */
const ROOM_BYTES = 2 ** 18;

/** A file size limit or a quota shows as an I/O error. */
export function isOutOfRoom(error: unknown): boolean {
  return /^SQLITE_(FULL|IOERR)/.test(String((error as { code?: unknown } | undefined)?.code));
}

/** The database could not read or write its own files. Those are PostgreSQL's classes of codes for that. */
export function isDiskFault(error: unknown): boolean {
  const code = String((error as { code?: unknown } | undefined)?.code);
  return /^(SQLITE_(IOERR|CORRUPT|NOTADB|CANTOPEN)|(58...|53100|XX00[12])$)/.test(code);
}

/** Changes nothing, but makes the commit need room. Else a tiny write that still fits would pass for a recovery. */
export async function demandRoom({ db, chain }: Scope): Promise<void> {
  await db
    .insertInto("peaks")
    .values({ chain, treeSize: -1, peaks: " ".repeat(ROOM_BYTES) })
    .execute();
  await db.deleteFrom("peaks").where("chain", "=", chain).where("treeSize", "=", -1).execute();
}
