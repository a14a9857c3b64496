import { simulate } from "@priority-tree/protocol";
import { LAYERS } from "@priority-tree/rpc";
import type { Attempt, Call, PendingTransaction, Receipt, Request, Wait } from "@priority-tree/sender";
import type { Change } from "../chain/chain.ts";
import { openHatch } from "../decisions/hatch.ts";
import type { JobKind } from "../store/tables.ts";
import type { Deliveries } from "./deliveries.ts";
import { ChainJob, type JobParts } from "./job.ts";

/** What the jobs of a move share: they act only while the chain is away, and report to the log and the status. */
export abstract class MessageJob extends ChainJob {
  protected readonly deliveries: Deliveries;
  #told = "";
  #simulationFailed = false;

  constructor(kind: JobKind, parts: JobParts, deliveries: Deliveries) {
    super(kind, parts);
    this.deliveries = deliveries;
  }

  async wait({ waitingFor, reason }: Wait, isForbidden = false): Promise<void> {
    if (reason !== this.#told)
      this.lease.chain.log("warn", `The ${this.kind} transaction waits. ${reason}`, { layer: this.layer });
    this.#told = reason;
    const place = `The ${this.kind} transaction on ${LAYERS[this.layer].name} waits.`;
    await this.deliveries.hold(this, { waitingFor, reason: `${place} ${reason}`, isForbidden });
  }

  signed({ record }: Change, { attempt }: Attempt): Promise<void> {
    // A replacement is signed because the transaction is stuck, which it still is.
    return attempt === 0 ? this.deliveries.release(this, record) : Promise.resolve();
  }

  settled({ record }: Change, _transaction: PendingTransaction, _receipt: Receipt | undefined): Promise<void> {
    return this.deliveries.release(this, record);
  }

  protected get isLive(): boolean {
    const { chain, record } = this.lease;
    if (chain.permissionless && !openHatch(record)) return false;
    return this.deliveries.isLive;
  }

  /** There is nothing to send, and so nothing that is held up. */
  protected async rest<T extends "idle" | "later">(until: T): Promise<T> {
    await this.deliveries.release(this);
    return until;
  }

  protected async tryCall(call: Call): Promise<Request | "later"> {
    const simulation = await simulate(this.network, this.signer.address, call);
    if (simulation.failure === undefined) {
      if (this.#simulationFailed) await this.deliveries.release(this);
      this.#simulationFailed = false;
      return { call, gas: simulation.gas };
    }
    this.#simulationFailed = true;
    const isForbidden = simulation.errorName === "AccessControlUnauthorizedAccount";
    await this.wait({ waitingFor: "revert", reason: `The simulation fails: ${simulation.failure}.` }, isForbidden);
    return "later";
  }
}
