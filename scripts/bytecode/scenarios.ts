// The bounds of the check. docs/security.md states them, so change both together.
import type { InboxName } from "./inboxes.ts";
import { range } from "./true-tree.ts";

export interface Scenario {
  name: string;
  inboxes: InboxName[];
  startIndex: bigint;
  /** The size that the inbox starts with. */
  imported: bigint;
  /** The sizes that it reaches in turn, by appends or by checkpoints. Calls are tried at each. */
  sizes: bigint[];
  /** In rising order. Each is tried as the head, as the end of a range and as a proof's size, in every combination. */
  positions: bigint[];
  /** Whether every list of a few batches is tried too, at the last size. */
  withBatchLists?: boolean;
}

const L1: InboxName[] = ["PriorityInbox", "PriorityInboxImplementation"];
const ALL: InboxName[] = [...L1, "GatewayInbox"];

const through = (first: bigint, last: bigint): bigint[] => range(first, last + 1n);
const around = (middle: bigint, distance: bigint): bigint[] => through(middle - distance, middle + distance);

export const SCENARIOS: Scenario[] = [
  {
    name: "lists of batches",
    inboxes: ALL,
    startIndex: 1000n,
    imported: 3n,
    sizes: [9n],
    positions: [1n],
    withBatchLists: true,
  },
  {
    name: "from empty",
    inboxes: ALL,
    startIndex: 0n,
    imported: 0n,
    sizes: through(0n, 9n),
    positions: through(0n, 10n),
  },
  {
    name: "17 leaves",
    inboxes: ["PriorityInbox"],
    startIndex: 0n,
    imported: 0n,
    sizes: [17n],
    positions: through(0n, 18n),
  },
  ...through(1n, 7n).map((imported) => ({
    name: `an import of ${imported}`,
    inboxes: ALL,
    startIndex: 1000n,
    imported,
    sizes: [imported, 8n],
    positions: through(0n, 9n),
  })),
  {
    name: "checkpoints out of order",
    inboxes: ["GatewayInbox"],
    startIndex: 1000n,
    imported: 3n,
    sizes: [11n, 6n, 11n],
    positions: through(0n, 12n),
  },
  {
    name: "the window's edge",
    inboxes: L1,
    startIndex: 0n,
    imported: 0n,
    sizes: around(129n, 1n),
    positions: [...through(0n, 3n), ...around(128n, 1n)],
  },
  {
    name: "the ring's second turn, after an import",
    inboxes: L1,
    startIndex: 1000n,
    imported: 101n,
    sizes: [228n, 229n, 385n],
    positions: [100n, 101n, 102n, 128n, ...around(257n, 1n), 384n, 385n],
  },
  ...[16n, 32n, 62n].map((power) => ({
    name: `across 2^${power}`,
    inboxes: ALL,
    startIndex: 1000n,
    imported: 2n ** power - 2n,
    sizes: [2n ** power - 1n, 2n ** power + 2n],
    positions: through(2n ** power - 3n, 2n ** power + 2n),
  })),
];
