// What the sequencer asks of L2, with its answers checked.
import { hashFrom } from "./batch.ts";
import { SequencerError } from "./errors.ts";
import type { L2Head, SequencerSettings } from "./options.ts";

type L2 = Pick<SequencerSettings, "head" | "rollback">;

const badHead = (what: string): SequencerError => new SequencerError("bad_outcome", `head returned ${what}.`);

/** Undefined if L2 does not say. */
export async function readHead(l2: L2): Promise<L2Head | undefined> {
  const head = await l2.head();
  if (head === undefined) return undefined;
  const number = head?.number;
  if (!Number.isSafeInteger(number) || number < 0)
    throw badHead("no batch's number. Return { number, commitment }, where number is a JavaScript number, 0 or more");
  if (number === 0) return { number };
  const commitment = hashFrom(head.commitment);
  if (!commitment) throw badHead(`a commitment for batch ${number} that is not 0x and 64 hex digits`);
  return { number, commitment };
}

/** Where L2 stands once it has run this batch. */
export async function headAfter(l2: L2, number: number): Promise<L2Head | undefined> {
  const head = await readHead(l2);
  if (head && head.number !== number) throw badHead(`batch ${head.number} just after execute ran batch ${number}`);
  return head;
}

export async function undo(l2: L2, number: number): Promise<void> {
  await l2.rollback(number);
  const head = await readHead(l2);
  if (head && head.number >= number) throw badHead(`batch ${head.number} just after rollback(${number})`);
}
