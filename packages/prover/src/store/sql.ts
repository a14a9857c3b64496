// The few places where SQLite and PostgreSQL differ, and the conversions at the store's edge.
import { CompiledQuery, PostgresAdapter } from "kysely";
import type { Hex } from "viem";
import type { Bytes, Db, Tables } from "./tables.ts";

export function isPostgres(db: Db): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

export function toBytes(hex: Hex): Buffer {
  return Buffer.from(hex.slice(2), "hex");
}

/** A view, not a copy. */
export function asBuffer(bytes: Bytes): Buffer {
  return ArrayBuffer.isView(bytes) ? Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length) : Buffer.from(bytes);
}

export function toHex(bytes: Bytes): Hex {
  return `0x${asBuffer(bytes).toString("hex")}`;
}

/** Few statement shapes, so that each is prepared once. */
const ROWS_PER_STATEMENT = [256, 16, 1];

/** Inserts many rows without the query builder, which costs more for each row than SQLite does. */
export async function insertMany<Table extends keyof Tables, Item>(
  db: Db,
  table: Table,
  columns: readonly (keyof Tables[Table] & string)[],
  items: readonly Item[],
  valuesOf: (item: Item) => unknown[],
): Promise<void> {
  let done = 0;
  for (const rows of ROWS_PER_STATEMENT) {
    for (; items.length - done >= rows; done += rows) {
      const values: unknown[] = [];
      for (let at = done; at < done + rows; at++) values.push(...valuesOf(items[at] as Item));
      await db.executeQuery(CompiledQuery.raw(insertStatement(isPostgres(db), table, columns, rows), values));
    }
  }
}

const statements = new Map<string, string>();

function insertStatement(postgres: boolean, table: string, columns: readonly string[], rows: number): string {
  const key = `${postgres} ${table} ${rows} ${columns}`;
  let statement = statements.get(key);
  if (statement === undefined) {
    let parameter = 0;
    const row = (): string => `(${columns.map(() => (postgres ? `$${++parameter}` : "?"))})`;
    // "or fail" spares SQLite a journal for each statement; the transaction is rolled back anyway.
    const verb = postgres ? "insert" : "insert or fail";
    statement = `${verb} into ${table} (${columns.map((name) => `"${name}"`)}) values ${Array.from({ length: rows }, row)}`;
    statements.set(key, statement);
  }
  return statement;
}
