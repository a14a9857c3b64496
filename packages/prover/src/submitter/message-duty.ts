import type { Abi, Address } from "viem";
import type { Lease } from "../chain/lease.ts";
import { healthOf } from "../chain/progress.ts";
import type { Network } from "../rpc/network.ts";
import type { DutyKind, LayerName } from "../store/tables.ts";
import type { Call, Duty, Intent } from "./duty.ts";
import { simulate } from "./simulate.ts";

/** What the duties of a move share: they act only while the chain is away, and report to the log. */
export abstract class MessageDuty implements Duty {
  abstract readonly kind: DutyKind;
  readonly lease: Lease;
  readonly layer: LayerName;
  readonly #network: Network;
  readonly #relayer: Address;
  #told = "";

  constructor(lease: Lease, layer: LayerName, network: Network, relayer: Address) {
    this.lease = lease;
    this.layer = layer;
    this.#network = network;
    this.#relayer = relayer;
  }

  abstract plan(): Promise<Intent | "idle" | "later">;

  async hold(_waitingFor: string, reason: string): Promise<void> {
    if (reason !== this.#told)
      this.lease.chain.log("warn", `The ${this.kind} transaction waits. ${reason}`, { layer: this.layer });
    this.#told = reason;
  }

  protected get isLive(): boolean {
    const { record } = this.lease;
    return healthOf(record).state !== "syncing" && record.l1.state === "live" && record.gateway?.state === "live";
  }

  protected async tryCall(call: Call, errors: Abi, spareGas?: bigint): Promise<Intent | "later"> {
    const simulation = await simulate(this.#network, this.#relayer, call, errors, spareGas);
    if (simulation.failure === undefined) return { ...call, gas: simulation.gas };
    await this.hold("revert", `The simulation fails: ${simulation.failure}.`);
    return "later";
  }
}
