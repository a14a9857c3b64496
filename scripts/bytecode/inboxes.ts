// The three shipped inboxes: how each starts, and how its tree grows.
import { bytes, calldata, encode, list, type Value } from "./abi.ts";
import { append } from "./checks/append.ts";
import { type Contracts, deploy, HATCH, INBOX, send, USER, VERIFIER } from "./contracts.ts";
import { fromWords, WORD } from "./evm/bytes.ts";
import type { StandIn, World } from "./evm/transaction.ts";
import type { Queue } from "./queue.ts";
import { L2_CHAIN_ID, peaksOf, REQUEST, range, type TrueTree } from "./true-tree.ts";

const CHAIN_ID = 1n;
const IMPLEMENTATION = 0x4000n;
const MESSENGER = 0x5000n;
const TWIN = { chainId: 2n, inbox: 0x6000n };
const LAST_BATCH = 41n;
const EXPIRY_PERIOD = 0n;
const HATCH_SETTINGS = [3600n, 60n, 100n];

/** The tree that an inbox imports when it starts. */
export interface Start {
  tree: TrueTree;
  size: bigint;
  head: bigint;
}

interface Inbox {
  window: bigint;
  deploy(world: World, contracts: Contracts, start: Start): World;
  /** Makes `size` known. On L1 it is at least the queue's own. */
  grow(queue: Queue, size: bigint): Queue;
}

const L1 = {
  window: 128n,
  grow: (queue: Queue, size: bigint): Queue => range(queue.size, size).reduce(append, queue),
};

export const INBOXES = {
  PriorityInbox: {
    ...L1,
    deploy(world, contracts, start) {
      const config = [L2_CHAIN_ID, USER, USER, VERIFIER, EXPIRY_PERIOD, LAST_BATCH, commitmentOf(start)];
      return deploy(world, INBOX, contracts.PriorityInbox, fromWords(encode([config])));
    },
  },
  PriorityInboxImplementation: {
    ...L1,
    deploy(world, { PriorityInboxImplementation, ERC1967Proxy }, start) {
      const first = deploy(world, IMPLEMENTATION, PriorityInboxImplementation, fromWords([L2_CHAIN_ID, EXPIRY_PERIOD]));
      // A selector shifts the words of this call, so it is appended as bytes.
      const call = calldata("initialize", USER, USER, VERIFIER, LAST_BATCH, commitmentOf(start));
      const args = [...fromWords([IMPLEMENTATION, BigInt(2 * WORD), BigInt(call.length)]), ...call];
      return deploy(first, INBOX, ERC1967Proxy, args);
    },
  },
  GatewayInbox: {
    window: 1n,
    deploy(world, contracts, start) {
      const config = [L2_CHAIN_ID, USER, USER, VERIFIER, [TWIN.chainId, TWIN.inbox, MESSENGER]];
      return deliverEntry(deploy(world, INBOX, contracts.GatewayInbox, fromWords(encode([config]))), start);
    },
    grow: (queue, size) => ({
      ...queue,
      world: deliverEntry(queue.world, { ...queue, size }),
      ...(size > queue.size && { size }),
      subtreeEnds: new Set([...queue.subtreeEnds, ...endsOfPeaks(size)]),
    }),
  },
} satisfies Record<string, Inbox>;

export type InboxName = keyof typeof INBOXES;

/** A new inbox with a verifier that agrees to everything, and a hatch that takes its reports. */
export function startQueue(name: InboxName, contracts: Contracts, start: Start): Queue {
  const agree: StandIn = () => ({ succeeded: true, output: fromWords([1n]) });
  const genesis: World = {
    block: { chainId: CHAIN_ID, number: 1n, timestamp: REQUEST.timestamp },
    accounts: new Map([VERIFIER, MESSENGER].map((address) => [address, agree])),
    storage: new Map(),
  };
  const inbox = INBOXES[name];
  const hatchArgs = fromWords([INBOX, VERIFIER, ...HATCH_SETTINGS]);
  return {
    ...start,
    world: deploy(inbox.deploy(genesis, contracts, start), HATCH, contracts.EscapeHatch, hatchArgs),
    window: inbox.window,
    subtreeEnds: new Set(endsOfPeaks(start.size)),
    lastBatch: LAST_BATCH,
    parent: undefined,
    hasVerifier: true,
  };
}

function endsOfPeaks(size: bigint): bigint[] {
  return peaksOf(size).map(({ to }) => to);
}

function commitmentOf({ tree, size, head }: Start): Value {
  return [tree.startIndex, size, tree.startIndex + head, list(tree.peaks(size))];
}

/** The first entry opens the epoch, and later ones are its checkpoints. */
function deliverEntry(world: World, start: Start): World {
  const epoch = 1n;
  const route = [L2_CHAIN_ID, TWIN.chainId, TWIN.inbox, CHAIN_ID, INBOX];
  const payload = encode([route, bytes(encode([[epoch, LAST_BATCH, commitmentOf(start)]]))]);
  return send(world, calldata("receiveMessage", TWIN.chainId, TWIN.inbox, bytes(payload)), MESSENGER);
}
