/**
 * Texts by key, for one sequencer at a time. Each change must be whole and durable once it resolves; none need share a
 * transaction. A `Map` is a journal that lasts as long as the process.
 */
export interface Journal {
  get(key: string): string | null | undefined | Promise<string | null | undefined>;
  set(key: string, value: string): unknown;
  delete(key: string): unknown;
  /** Called when `runSequencer` ends. */
  close?(): unknown;
}

/** Proofs end at any time, so calls overlap. This passes them on one at a time, in the order in which they were made. */
export function serialJournal(journal: Journal): Required<Journal> {
  let last: Promise<unknown> = Promise.resolve();
  function inTurn<T>(call: () => T | Promise<T>): Promise<T> {
    const result = last.then(call);
    last = result.catch(() => {});
    return result;
  }
  return {
    get: (key) => inTurn(() => journal.get(key)),
    set: (key, value) => inTurn(() => journal.set(key, value)),
    delete: (key) => inTurn(() => journal.delete(key)),
    close: () => inTurn(() => journal.close?.()),
  };
}
