import { type Block, type Clock, type Network, unlessUnsupported, type View } from "@priority-tree/rpc";
import type { Account, AttemptStore, Event, Receipt, Signer, Wait } from "@priority-tree/sender";
import { readBalance } from "@priority-tree/sender";
import type { Address, Hex } from "viem";
import { type Funds, fundsOf } from "../decisions/funds.ts";
import type { Metrics } from "../metrics.ts";
import { parseJobId } from "../store/attempts.ts";
import type { ChainJob } from "./job.ts";

const CHORES_EVERY_MS = 15_000;
/** Whoever funds an empty key wants to see that it has helped. */
const CHORES_WHILE_EMPTY_MS = 2000;

interface MonitorParts {
  network: Network;
  signer: Signer;
  store: Pick<AttemptStore<never>, "deleteFinal">;
  metrics: Metrics;
  clock: Clock;
}

/** What the operator sees of one key on one network: its funds, its metrics and its lines in the log. */
export class KeyMonitor {
  /** As last read. */
  funds: Funds | undefined;
  readonly #parts: MonitorParts;
  #choresAt = Number.NEGATIVE_INFINITY;

  constructor(parts: MonitorParts) {
    this.#parts = parts;
  }

  get #labels(): { network: number; signer: string } {
    return { network: this.#parts.network.chainId, signer: this.#parts.signer.address.toLowerCase() };
  }

  /** Reads the balance, and forgets the attempts that are final, if that is due. */
  async doChores({ head, finalized }: View): Promise<void> {
    const { network, signer, store, metrics, clock } = this.#parts;
    if (clock.now() - this.#choresAt <= (this.funds?.transactionsLeft === 0 ? CHORES_WHILE_EMPTY_MS : CHORES_EVERY_MS))
      return;
    this.#choresAt = clock.now();
    this.funds = await readFunds(network, signer.address, head, this.funds);
    metrics.balance.set(this.#labels, Number(this.funds.balance));
    if (finalized) await store.deleteFinal(finalized.number);
  }

  note(event: Event, { lease: { chain }, layer }: ChainJob, { address }: Account): void {
    const { metrics } = this.#parts;
    if (event.type === "priced") metrics.balance.set(this.#labels, Number(event.balance));
    if (event.type === "signed") metrics.feePerGas.set(this.#labels, Number(event.transaction.terms.fees.maxFeePerGas));
    if (event.type === "reopened")
      chain.log("info", `The transaction with nonce ${event.nonce} is no longer mined, and is sent again.`);
    if (event.type === "abandoned") {
      const finding = `Nonce ${event.nonce} is far from the key's count, so its transaction is given up and signed anew.`;
      chain.log("warn", `${finding} Check that the nodes count ${address}'s transactions right.`);
    }
    if (event.type !== "settled") return;
    const { job, nonce, receipt } = event;
    const outcome = outcomeOf(receipt);
    metrics.transactions.inc({ chain: chain.id, outcome });
    metrics.feesPaid.inc({ chain: chain.id, layer }, Number(receipt?.fee ?? 0));
    const message = `The ${job ? parseJobId(job).kind : "clear"} transaction with nonce ${nonce} is ${outcome}.`;
    chain.log(outcome === "mined" ? "debug" : "info", message, { transactionHash: receipt?.attempt.hash });
  }
}

/** Providers bill each call, so the tip that `last` has is kept for as long as the key is idle and not empty. */
export async function readFunds({ rpc }: Network, address: Address, head: Block, last?: Funds): Promise<Funds> {
  const [balance, baseFee] = [await readBalance(rpc, address), head.baseFee ?? 0n];
  if (balance === last?.balance && last.transactionsLeft !== 0) return fundsOf(balance, baseFee, last.tip);
  const price = BigInt((await unlessUnsupported(rpc.request<Hex>("eth_gasPrice"))) ?? 0);
  return fundsOf(balance, baseFee, price > baseFee ? price - baseFee : 0n);
}

/** Why a job waits while an earlier nonce of its key is overdue. */
export function behindStuck({ address, open, round: { stuck } }: Account): Wait | undefined {
  if (stuck === undefined) return undefined;
  const job = open.get(stuck)?.last.job;
  const reason = job
    ? `It shares the key ${address} with chain ${parseJobId(job).chain}, whose nonce ${stuck} is stuck.`
    : `Nonce ${stuck} of ${address} is stuck, and comes first.`;
  return { waitingFor: "stuck_transaction", reason };
}

function outcomeOf(receipt: Receipt | undefined): string {
  if (!receipt) return "superseded";
  if (receipt.attempt.cancels) return "cancelled";
  return receipt.succeeded ? "mined" : "reverted";
}
