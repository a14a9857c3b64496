import { Counter, Gauge, Registry } from "prom-client";

/** What is counted as it happens. The chains' gauges are read at each scrape: see `chain-gauges.ts`. */
export class Metrics {
  readonly registry = new Registry();
  readonly rpcCalls = this.#counter("rpc_calls_total", "Calls to nodes.", ["method"]);
  readonly rpcErrors = this.#counter("rpc_errors_total", "Calls that a node failed or refused, reverts aside.", [
    "method",
    "reason",
  ]);
  readonly nodeSwitches = this.#counter("node_switches_total", "Times that another node took over.", ["layer"]);
  readonly reorgs = this.#counter("reorgs_total", "Reorgs that undid operations or executions.", ["chain", "layer"]);
  readonly invalidations = this.#counter("invalidations_total", "Times that waiting batches became invalid.", [
    "chain",
  ]);
  readonly transactions = this.#counter("transactions_total", "Nonces used, by outcome.", ["chain", "outcome"]);
  readonly feesPaid = this.#counter("fees_paid_wei_total", "Fees of mined transactions.", ["chain", "layer"]);
  readonly feePerGas = this.gauge("fee_per_gas_wei", "The fee cap of the last transaction signed.", [
    "network",
    "signer",
  ]);
  readonly balance = this.gauge("signer_balance_wei", "The signer's balance.", ["network", "signer"]);

  /** Prometheus sees no increase in a counter that first appears at 1, so an alert would miss the first event. */
  startCounting(chain: number, layers: string[]): void {
    this.invalidations.inc({ chain }, 0);
    this.transactions.inc({ chain, outcome: "reverted" }, 0);
    for (const layer of layers) for (const counter of [this.reorgs, this.feesPaid]) counter.inc({ chain, layer }, 0);
  }

  gauge<Label extends string>(
    name: string,
    help: string,
    labelNames: Label[],
    collect?: (this: Gauge<Label>) => void | Promise<void>,
  ): Gauge<Label> {
    return new Gauge({ name: `priority_tree_${name}`, help, labelNames, collect, registers: [this.registry] });
  }

  #counter<Label extends string>(name: string, help: string, labelNames: Label[]): Counter<Label> {
    return new Counter({ name: `priority_tree_${name}`, help, labelNames, registers: [this.registry] });
  }
}
