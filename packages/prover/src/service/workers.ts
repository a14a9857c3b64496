import { zeroAddress } from "viem";
import { gatewayAdapter } from "../adapters/inbox.ts";
import type { Shared } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import type { Signer } from "../options.ts";
import type { Network } from "../rpc/network.ts";
import type { LayerName } from "../store/tables.ts";
import { CheckpointDuty } from "../submitter/checkpoint-duty.ts";
import type { Duty } from "../submitter/duty.ts";
import { ExecuteDuty } from "../submitter/execute-duty.ts";
import { RelayDuty } from "../submitter/relay-duty.ts";
import { Sender } from "../submitter/sender.ts";
import { Wallet } from "../submitter/wallet.ts";
import { Follower } from "../watcher/follower.ts";

type DutyClass = new (lease: Lease, layer: LayerName, network: Network, account: Wallet["address"]) => Duty;

/** Starts a leased chain's watchers and duties. They end with the lease. */
export class Workers {
  readonly #shared: Shared;
  readonly #signal: AbortSignal;
  readonly #senders = new Map<Network, Map<string, Sender>>();

  constructor(shared: Shared, signal: AbortSignal) {
    this.#shared = shared;
    this.#signal = signal;
  }

  start(lease: Lease): void {
    const { adapter, networks, options } = lease.chain;
    const { signer, relayer = signer, address } = options;
    const { l1, gateway } = networks;
    this.#shared.metrics.startCounting(lease.chain.id, gateway ? ["l1", "gateway"] : ["l1"]);
    new Follower(lease, { layer: "l1", network: l1, address, adapter, origin: lease.record.origin }).start(
      lease.signal,
    );
    if (gateway) followGateway(lease, gateway);
    if (!adapter.encodeExecution) return;

    this.#assign(lease, "l1", signer, ExecuteDuty);
    if (!gateway) return;
    this.#assign(lease, "gateway", signer, ExecuteDuty);
    this.#assign(lease, "l1", relayer, CheckpointDuty);
    this.#assign(lease, "l1", relayer, RelayDuty);
    this.#assign(lease, "gateway", relayer, RelayDuty);
  }

  #assign(lease: Lease, layer: LayerName, signer: Signer | undefined, Kind: DutyClass): void {
    const network = lease.chain.networks[layer];
    if (!signer || !network) return;
    const wallet = new Wallet(layer, network, signer, this.#shared);
    const senders = this.#senders.get(network) ?? new Map<string, Sender>();
    const sender = senders.get(wallet.address) ?? new Sender(wallet, this.#shared, this.#signal);
    this.#senders.set(network, senders.set(wallet.address, sender));
    sender.add(new Kind(lease, layer, network, wallet.address));
  }
}

/** Follows whichever inbox L1 names on this network. The admin can set or change it while the prover runs. */
function followGateway(lease: Lease, network: Network): void {
  let current: { address: string; ending: AbortController } | undefined;
  lease.signal.addEventListener("abort", () => current?.ending.abort());
  network.onPoll(() => {
    const link = lease.record.l1.move?.link;
    const stored = lease.record.gateway?.address === link?.inbox;
    // A Gateway that is down is followed all the same if we know it, so that its trouble shows.
    const here = link?.chainId === network.chainId || (network.chainId === 0 && stored);
    const address = link && here && link.inbox !== zeroAddress ? link.inbox : undefined;
    if (address === current?.address) return;
    current?.ending.abort();
    current = address && { address, ending: new AbortController() };
    if (!address || !current) return;
    const source = {
      layer: "gateway" as const,
      network,
      address,
      adapter: gatewayAdapter,
      origin: lease.record.origin,
    };
    new Follower(lease, source).start(current.ending.signal);
  }, lease.signal);
}
