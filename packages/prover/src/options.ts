import type { OperationRecord } from "@priority-tree/client";
import type { Clock, Logger } from "@priority-tree/rpc";
import { DEFAULT_RPC_TIMEOUT, realClock, silent } from "@priority-tree/rpc";
import type { Signer } from "@priority-tree/sender";
import { DEFAULT_FEE_CEILING } from "@priority-tree/sender";
import type { Address, Hex } from "viem";
import type { Adapter } from "./adapters/adapter.ts";
import { checkOptions } from "./check-options.ts";
import { DEFAULT_ADDRESS } from "./default-address.ts";

export interface ChainOptions {
  /** The inbox on L1. */
  address: Address;
  /** Reads a contract other than `PriorityInbox`. */
  adapter?: Adapter;
  /** Where to read logs from, for an adapter that cannot tell. */
  fromBlock?: number;
  /** L2 chain ids that an upgrade gave the inbox by mistake. Operations that were hashed with one are served too. */
  otherL2ChainIds?: number[];
  /** The executor. Without it, the prover only watches and proves. */
  signer?: Signer;
  /** `signer` needs no role, and sends only while the escape hatch is open. */
  permissionless?: boolean;
  /** Carries messages between L1 and the Gateway. `signer` by default. */
  relayer?: Signer;
  /** Nodes of the Gateway, in order of preference. */
  gatewayRpcUrls?: string[];
  /** Passed to the messenger with each checkpoint, for a native bridge. */
  bridgeOptions?: Hex;
  /** Wei paid to the messenger with each checkpoint. */
  bridgeFee?: bigint;
}

export interface ProverOptions {
  /** Nodes of L1, in order of preference. */
  rpcUrls: string[];
  chains: ChainOptions[];
  /** A SQLite file, `:memory:` or a `postgres://` URL. */
  db?: string;
  host?: string;
  /** 0 takes a free port. */
  port?: number;
  /** Demanded for writes. Required unless `host` is a loopback address. */
  token?: string;
  /** Origins whose web pages may read the API, such as `https://app.example`, `loopback` for the reader's own machine, or `*` for all. None by default. */
  corsOrigins?: string[];
  /** When an operation is offered to the sequencer. `finalized` by default, and 0 on a development chain. */
  confirmations?: number | "safe" | "finalized";
  /** Takes L1 blocks this deep as final, and those of a Gateway whose nodes lack the `finalized` tag. */
  finalityDepth?: number;
  /** Whether the chains are for development. By default one is if its first node calls itself anvil or Hardhat. */
  development?: boolean;
  /** Milliseconds between looks at the head. By default they follow the chain's rhythm; without one, 1,000, or 100 on a development chain. */
  pollInterval?: number;
  /** Milliseconds that a node has to answer. */
  rpcTimeout?: number;
  /** On a cold start, read every log since the deployment. */
  fullHistory?: boolean;
  /** Delete finalized history. */
  prune?: boolean;
  /** The fee ceiling, in wei per gas. */
  maxFeePerGas?: bigint;
  /** The least tip to offer, in wei per gas, for a chain whose nodes suggest too little. */
  minPriorityFee?: bigint;
  /** Milliseconds after which a transaction that is not mined is replaced. 36,000 by default, and 3,000 on a development chain. */
  resendAfter?: number;
  /** Transactions that one key may have in flight. */
  maxInFlight?: number;
  /** Memory for trees, over all chains. The tree in use stays even if it is larger. */
  cacheBytes?: number;
  /** Tasks that run at once, over all chains. */
  concurrency?: number;
  /** Milliseconds of silence after which other provers on the same PostgreSQL take over. */
  leaseTimeout?: number;
  /** Milliseconds that an operation may wait before its chain is in trouble. Six hours by default. */
  overdueAfter?: number;
  /** Milliseconds for which work may wait with nothing executing before its chain is at risk. An hour by default. */
  stalledAfter?: number;
  /** Milliseconds that the newest block may be old before a chain is in trouble. Three minutes by default. */
  staleAfter?: number;
  /** Silent by default. */
  logger?: Logger;
}

/** What `dev` and the tests may give besides. It is no part of the package's types. */
export interface InternalOptions extends ProverOptions {
  /** Measures how long a node or a reader of events has been waited for. A test passes one that can skip ahead. */
  clock?: Clock;
  /** For an L2 that tests rewind. While this holds of an operation's record, a reader of that one is told to try again. */
  isStale?: (operation: OperationRecord) => Promise<boolean>;
}

export const defaults = {
  db: "priority-tree.db",
  ...DEFAULT_ADDRESS,
  rpcTimeout: DEFAULT_RPC_TIMEOUT,
  maxFeePerGas: DEFAULT_FEE_CEILING,
  maxInFlight: 64,
  cacheBytes: 128 * 2 ** 20,
  concurrency: 8,
  leaseTimeout: 8000,
  overdueAfter: 6 * 3_600_000,
  stalledAfter: 3_600_000,
  staleAfter: 180_000,
} satisfies Partial<ProverOptions>;

export type ProverSettings = InternalOptions & typeof defaults & { logger: Logger; clock: Clock };

/** @throws ProverError if an option could work on no chain. */
export function withDefaults(options: ProverOptions): ProverSettings {
  checkOptions(options);
  const given = Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined));
  return { ...defaults, logger: silent, clock: realClock, ...(given as unknown as ProverOptions) } as ProverSettings;
}
