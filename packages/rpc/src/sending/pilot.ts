import type { Hex } from "viem";
import type { Network } from "../views/network.ts";
import { broadcast } from "./account.ts";
import type { FeeLimits, Fees } from "./fees.ts";
import type { Flight, Outlook, Rejection, Terms } from "./flight.ts";
import { afterBroadcast, afterSigning, feesToOutbid, isDue, review } from "./flight.ts";

/** What a pilot needs from whoever owns the nonce. */
export interface Controls {
  /** The bytes of the attempt that was signed last. */
  raw(): Promise<Hex>;
  /** The network's newest block. */
  block: number;
  /** Even a first broadcast goes to every node. */
  everywhere?: boolean;
  /** Left out by one who may only pass the bytes on. */
  signer?: {
    look(): Promise<Outlook>;
    /** Signs the same call on these terms. False if that cannot be done now. */
    sign(terms: Terms): Promise<boolean>;
  };
}

/** The time in resend periods. It never jumps, whatever is done to the machine's clock. */
export function periodsOf({ resendAfter }: Network): number {
  return performance.now() / resendAfter;
}

/** Carries out what `flight.ts` decides for one nonce. The prover and the command both send through it. */
export class Pilot {
  /** Why the fee is not raised, though the transaction waits. */
  hold: string | undefined;
  readonly #network: Network;
  readonly #limits: FeeLimits;
  #flight: Flight;

  constructor(network: Network, limits: FeeLimits, nonce: number, terms: Terms) {
    this.#network = network;
    this.#limits = limits;
    this.#flight = { nonce, terms };
  }

  /** The nodes' refusal of the last broadcast. */
  get rejection(): Rejection | undefined {
    return this.#flight.sent?.rejection;
  }

  /** The periods between the first and the last time that the nodes gave their answer. */
  get waited(): number {
    const { sent } = this.#flight;
    return sent ? sent.at - sent.since : 0;
  }

  get feesToOutbid(): Fees | undefined {
    return feesToOutbid(this.#flight);
  }

  /** Another attempt is on offer from here on. */
  signed(terms: Terms): void {
    this.#flight = afterSigning(this.#flight, terms);
    this.hold = undefined;
  }

  /** The pool has lost a transaction that it took, so it is due at once. */
  dropped(): void {
    const { sent } = this.#flight;
    if (sent && !sent.rejection) this.#flight = { ...this.#flight, sent: { ...sent, at: Number.NEGATIVE_INFINITY } };
  }

  /** Does what is due. The same bytes go to every node before anything is signed, since that costs nothing. */
  async advance(controls: Controls): Promise<void> {
    if (!isDue(this.#flight, periodsOf(this.#network))) return;
    const { sent, terms: modest } = this.#flight;
    const { signer } = controls;
    await this.#send(controls, controls.everywhere || sent !== undefined);
    if (!sent || !signer) return;

    const remedy = review(this.#flight, await signer.look(), this.#limits, periodsOf(this.#network));
    this.hold = remedy.action === "hold" ? remedy.reason : undefined;
    if (remedy.action !== "sign" || !(await signer.sign(remedy.terms))) return;
    this.signed(remedy.terms);
    try {
      await this.#send(controls, true);
    } finally {
      // The refusals may be a passing fault, and a probe that stayed on offer would be paid in full when it ends.
      const wasTaken = this.#flight.sent && !this.rejection;
      if (remedy.probe && !wasTaken && (await signer.sign(modest))) this.signed(modest);
    }
    if (!this.#flight.sent) await this.#send(controls, true);
  }

  async #send({ raw, block }: Controls, everywhere: boolean): Promise<void> {
    const { rpc } = this.#network;
    const rejection = await broadcast(rpc, await raw(), everywhere);
    const nodes = everywhere ? rpc.roster.nodes.length : 1;
    this.#flight = afterBroadcast(this.#flight, { rejection, block, nodes }, periodsOf(this.#network));
  }
}
