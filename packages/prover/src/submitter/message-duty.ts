import { simulate } from "@priority-tree/protocol";
import type { Call, LayerName, Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { Lease } from "../chain/lease.ts";
import { openHatch } from "../decisions/hatch.ts";
import { linkedGateway } from "../decisions/progress.ts";
import type { DutyKind } from "../store/tables.ts";
import type { Duty, Intent } from "./duty.ts";

/** What the duties of a move share: they act only while the chain is away, and report to the log. */
export abstract class MessageDuty implements Duty {
  abstract readonly kind: DutyKind;
  readonly lease: Lease;
  readonly layer: LayerName;
  protected readonly network: Network;
  readonly #relayer: Address;
  #told = "";

  constructor(lease: Lease, network: Network, relayer: Address) {
    this.lease = lease;
    this.layer = network.layer;
    this.network = network;
    this.#relayer = relayer;
  }

  abstract plan(): Promise<Intent | "idle" | "later">;

  async hold(_waitingFor: string, reason: string): Promise<void> {
    if (reason !== this.#told)
      this.lease.chain.log("warn", `The ${this.kind} transaction waits. ${reason}`, { layer: this.layer });
    this.#told = reason;
  }

  protected get isLive(): boolean {
    const { chain, record } = this.lease;
    if (chain.permissionless && !openHatch(record)) return false;
    // A doubt about the Gateway stops no message, since the way back needs its record.
    return record.l1.state === "live" && linkedGateway(record)?.state === "live";
  }

  protected async tryCall(call: Call): Promise<Intent | "later"> {
    const simulation = await simulate(this.network, this.#relayer, call);
    if (simulation.failure === undefined) return { ...call, gas: simulation.gas };
    await this.hold("revert", `The simulation fails: ${simulation.failure}.`);
    return "later";
  }
}
