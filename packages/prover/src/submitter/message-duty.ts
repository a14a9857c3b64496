import type { WaitingFor } from "@priority-tree/client";
import { simulate } from "@priority-tree/protocol";
import { type Call, LAYERS, type LayerName, type Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { Change } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import { openHatch } from "../decisions/hatch.ts";
import type { AttemptSummary } from "../store/attempts.ts";
import type { DutyKind } from "../store/tables.ts";
import type { Carriage } from "./carriage.ts";
import type { Duty, Intent, Mined, Slot } from "./duty.ts";

/** What the duties of a move share: they act only while the chain is away, and report to the log and the status. */
export abstract class MessageDuty implements Duty {
  abstract readonly kind: DutyKind;
  readonly lease: Lease;
  readonly layer: LayerName;
  protected readonly network: Network;
  protected readonly carriage: Carriage;
  readonly #relayer: Address;
  #told = "";
  #simulationFailed = false;

  constructor(lease: Lease, network: Network, relayer: Address, carriage: Carriage) {
    this.lease = lease;
    this.layer = network.layer;
    this.network = network;
    this.carriage = carriage;
    this.#relayer = relayer;
  }

  abstract plan(): Promise<Intent | "idle" | "later">;

  async hold(waitingFor: WaitingFor, reason: string, isForbidden = false): Promise<void> {
    if (reason !== this.#told)
      this.lease.chain.log("warn", `The ${this.kind} transaction waits. ${reason}`, { layer: this.layer });
    this.#told = reason;
    const place = `The ${this.kind} transaction on ${LAYERS[this.layer].name} waits.`;
    await this.carriage.hold(this, { waitingFor, reason: `${place} ${reason}`, isForbidden });
  }

  signed({ record }: Change, { attempt }: AttemptSummary): Promise<void> {
    // A replacement is signed because the transaction is stuck, which it still is.
    return attempt === 0 ? this.carriage.release(this, record) : Promise.resolve();
  }

  settled({ record }: Change, _slot: Slot, _mined: Mined | undefined): Promise<void> {
    return this.carriage.release(this, record);
  }

  protected get isLive(): boolean {
    const { chain, record } = this.lease;
    if (chain.permissionless && !openHatch(record)) return false;
    return this.carriage.isLive;
  }

  /** There is nothing to send, and so nothing that is held up. */
  protected async rest<T extends "idle" | "later">(until: T): Promise<T> {
    await this.carriage.release(this);
    return until;
  }

  protected async tryCall(call: Call): Promise<Intent | "later"> {
    const simulation = await simulate(this.network, this.#relayer, call);
    if (simulation.failure === undefined) {
      if (this.#simulationFailed) await this.carriage.release(this);
      this.#simulationFailed = false;
      return { ...call, gas: simulation.gas };
    }
    this.#simulationFailed = true;
    const isForbidden = simulation.errorName === "AccessControlUnauthorizedAccount";
    await this.hold("revert", `The simulation fails: ${simulation.failure}.`, isForbidden);
    return "later";
  }
}
