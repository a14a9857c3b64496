import type { LayerName, Network } from "@priority-tree/rpc";
import type { Job, JobId, PendingTransaction, Request, Signer, Wait } from "@priority-tree/sender";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { jobId } from "../store/attempts.ts";
import type { JobKind } from "../store/tables.ts";

export interface JobParts {
  lease: Lease;
  network: Network;
  signer: Signer;
}

/** One reason for a chain to send transactions on one layer, with one key. It ends with the lease. */
export abstract class ChainJob implements Job<Change> {
  readonly id: JobId;
  readonly kind: JobKind;
  readonly lease: Lease;
  readonly layer: LayerName;
  readonly network: Network;
  readonly signer: Signer;

  constructor(kind: JobKind, { lease, network, signer }: JobParts) {
    this.id = jobId(lease.chain.id, kind);
    this.kind = kind;
    this.lease = lease;
    this.layer = network.layer;
    this.network = network;
    this.signer = signer;
  }

  /** What to send now. `idle` sleeps until the chain changes; `later` is asked again at the next block. */
  abstract plan(): Promise<Request | "idle" | "later">;

  /** Tells the operator why nothing moves. */
  abstract wait(wait: Wait): Promise<void>;

  write<T>(work: (change: Change) => Promise<T>): Promise<T> {
    return this.lease.write(work);
  }

  /** A pause lets only a transaction in flight be signed again, since other chains' nonces may wait behind it. */
  async wants({ record }: Change, inFlight?: PendingTransaction): Promise<boolean> {
    return inFlight !== undefined || record.pause === undefined;
  }

  /** Once the logs are read, it makes no difference whose transaction used the nonce. */
  async maySettleUnseen(block: number): Promise<boolean> {
    return this.lease.readThrough[this.layer] >= block;
  }
}
