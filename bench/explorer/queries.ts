import type { OperationFilter } from "@priority-tree/client";
import { startStopwatch } from "../support/stopwatch.ts";
import type { FilledProver } from "./filled-prover.ts";
import { account, CHAIN, hashOf, PER_BLOCK, timeOf, transactionOf } from "./traffic.ts";

const ROUNDS = 61;
const WARM_UP_ROUNDS = 5;
/** As many as the page asks for. */
const PAGE_ROWS = 200;

export interface Case {
  name: string;
  /** `block` differs in each round, so that a look-up does not just find the pages of the last one. */
  filter(block: number): OperationFilter;
  /** How many rows must come back, at any size. */
  rows: number;
}

const filterCase = (name: string, rows: number, filter: Case["filter"]): Case => ({ name, rows, filter });
const [bridge, vault] = [account("bridge"), account("vault")];

export const cases: Case[] = [
  filterCase("No filter", PAGE_ROWS, () => ({})),
  ...(["seen", "confirmed", "batched", "executed", "finalized"] as const).map((status) =>
    filterCase(`Status ${status}`, PAGE_ROWS, () => ({ status })),
  ),
  filterCase("Busy sender", PAGE_ROWS, () => ({ sender: bridge })),
  filterCase("Rare sender", 6, () => ({ sender: account("rare sender") })),
  filterCase("Busy target", PAGE_ROWS, () => ({ target: vault })),
  filterCase("Rare target", 8, () => ({ target: account("rare target") })),
  filterCase("Busy sender, busy target", PAGE_ROWS, () => ({ sender: bridge, target: vault })),
  filterCase("Busy sender, rare target", 2, () => ({ sender: bridge, target: account("rare target") })),
  filterCase("Busy sender, busy target, no match", 0, () => ({ sender: bridge, target: account("app 1") })),
  filterCase("Busy sender, finalized", PAGE_ROWS, () => ({ sender: bridge, status: "finalized" })),
  filterCase("Batch", PAGE_ROWS, (block) => ({ batch: block })),
  filterCase("Time", PAGE_ROWS, (block) => ({ since: timeOf(block), until: timeOf(block + 2) })),
  filterCase("Search by index", 1, (block) => ({ from: block * PER_BLOCK, to: block * PER_BLOCK + 1 })),
  filterCase("Search by hash", 1, (block) => ({ hash: hashOf(block * PER_BLOCK) })),
  filterCase("Search by transaction", 2, (block) => ({ transactionHash: transactionOf(block * PER_BLOCK) })),
  filterCase("Search with no match", 0, (block) => ({ hash: hashOf(-block) })),
];

/** Milliseconds for what the page fetches: the first rows, and the summary. The prover is in this process. */
async function answer({ client, chain }: FilledProver, { name, filter, rows }: Case, round: number): Promise<number> {
  const query = { ...filter(1 + ((round * 997) % (chain.head - 10))), unconfirmed: true };
  const readSeconds = startStopwatch();
  const { operations, next } = await client.operations(CHAIN, { ...query, order: "desc", limit: PAGE_ROWS });
  const { count } = await client.summary(CHAIN, query);
  const elapsed = readSeconds() * 1000;
  if (operations.length !== rows || count < rows || (rows < PAGE_ROWS && next !== undefined)) {
    throw new Error(
      `"${name}" gave ${operations.length} rows, a count of ${count} and next ${next}, not ${rows} rows.`,
    );
  }
  return elapsed;
}

/** The median for each prover. They take turns, so that other work on the machine slows all alike. */
export async function timeCase(provers: FilledProver[], testCase: Case): Promise<number[]> {
  const times = provers.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [position, prover] of provers.entries()) times[position].push(await answer(prover, testCase, round));
  }
  return times.map((all) => all.slice(WARM_UP_ROUNDS).sort((a, b) => a - b)[ROUNDS >> 1]);
}
