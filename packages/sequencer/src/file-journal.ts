import { appendFileSync, existsSync, realpathSync } from "node:fs";
import type Database from "libsql";
import { SequencerError } from "./errors.ts";
import type { Journal } from "./journal.ts";

/** A write waits so long for another program that reads the file, such as a backup. */
const READER_WAIT_MS = 30_000;

interface Opened extends Record<"get" | "set" | "delete", Database.Statement> {
  close(): void;
}

/** A journal in an SQLite file, which is made if it is missing. It survives `kill -9`, and keeps a second sequencer out. */
export function fileJournal(path: string): Journal {
  let opening: Promise<Opened> | undefined;
  async function use<T>(work: (opened: Opened) => T): Promise<T> {
    opening ??= open(path);
    try {
      return work(await opening);
    } catch (cause) {
      if (cause instanceof SequencerError) throw cause;
      const message = `The journal ${path} cannot be used (${(cause as Error).message}). Check its path, its permissions and the disk's free space.`;
      throw new SequencerError("journal_unusable", message, { cause });
    }
  }
  return {
    get: (key) => use(({ get }) => (get.get([key]) as { value: string } | undefined)?.value),
    set: (key, value) => use(({ set }) => set.run([key, value])),
    delete: (key) => use((opened) => opened.delete.run([key])),
    async close() {
      const opened = await opening?.catch(() => undefined);
      opening = undefined;
      opened?.close();
    },
  };
}

async function open(path: string): Promise<Opened> {
  // It is native code, which a sequencer with a journal of its own should not have to load.
  const { default: Sqlite } = await import("libsql");
  if (!existsSync(path)) appendFileSync(path, "");
  // Two names for one file must share a lock.
  const file = realpathSync(path);
  // The system frees this lock however the process ends. It has a file of its own, since libsql closes a connection
  // only once its statements are garbage collected.
  const lock = new Sqlite(`${file}.lock`);
  try {
    lock.exec("pragma journal_mode = off; begin exclusive");
    const db = new Sqlite(file, { timeout: READER_WAIT_MS });
    if (db.prepare("select 1 from sqlite_master where tbl_name != 'journal'").get([])) {
      throw new SequencerError("journal_unusable", `${path} holds other tables. Give the journal a file of its own.`);
    }
    // With no write-ahead log the one file has every commit, and no log is left to spoil a backup that replaces it.
    db.exec("pragma journal_mode = truncate; pragma synchronous = full");
    db.exec("create table if not exists journal (key text primary key, value text not null)");
    return {
      get: db.prepare("select value from journal where key = ?"),
      set: db.prepare("insert or replace into journal values (?, ?)"),
      delete: db.prepare("delete from journal where key = ?"),
      close() {
        db.close();
        lock.close();
      },
    };
  } catch (cause) {
    lock.close();
    if ((cause as { code?: string }).code !== "SQLITE_BUSY") throw cause;
    throw new SequencerError("journal_unusable", `Another program is using ${path}. Stop it first.`, { cause });
  }
}
