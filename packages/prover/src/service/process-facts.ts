// What this process sees of a chain's nodes and keys, for its status and its verdict.
import type { NetworkStatus } from "@priority-tree/client";
import type { Network } from "@priority-tree/rpc";
import type { Address } from "viem";
import type { Chain } from "../chain/chain.ts";
import type { Lease } from "../chain/lease.ts";
import type { ProcessFacts } from "../decisions/verdict/facts.ts";
import { thresholdsOf } from "../decisions/verdict/thresholds.ts";
import type { ChainOptions, ProverSettings } from "../options.ts";
import type { Identified } from "./identify.ts";
import type { Networks } from "./networks.ts";
import type { Workers } from "./workers.ts";

type Accounts = NetworkStatus["accounts"];

export interface ProcessParts {
  settings: ProverSettings;
  networks: Networks;
  workers: Workers;
  /** In Unix seconds. */
  startedAt: number;
}

export function processFactsOf(
  { settings, networks, workers, startedAt }: ProcessParts,
  { store, storeFailure, permissionless }: Chain,
  { options, executionDelay }: Identified,
  lease: Lease | undefined,
): ProcessFacts {
  const gateway = networks.gateway(options.gatewayRpcUrls);
  const accountsOn = (network: Network): Accounts =>
    [...rolesOf(options, gateway !== undefined)].flatMap(([address, roles]) => {
      const funds = workers.fundsOf(network, address);
      return funds ? [{ address, roles, balance: `${funds.balance}`, transactionsLeft: funds.transactionsLeft }] : [];
    });
  return {
    networks: [networks.l1, gateway].flatMap((network) =>
      network ? { ...networkStatusOf(network, accountsOn(network)), unreadFor: lease?.unreadFor(network.layer) } : [],
    ),
    readThrough: lease?.readThrough.l1,
    permissionless,
    thresholds: thresholdsOf(settings, executionDelay),
    startedAt,
    storeFailure: storeFailure ?? store.failure,
    storeFault: store.recentFault,
  };
}

export function networkStatusOf({ layer, chainId, view, silentFor, rpc }: Network, accounts: Accounts): NetworkStatus {
  return {
    layer,
    chainId,
    head: view && { number: view.head.number, timestamp: view.head.timestamp },
    silentFor: Math.floor(silentFor / 1000),
    finalityStalled: view?.finalityStalled ?? false,
    nodes: rpc.nodePool.states,
    accounts,
  };
}

function rolesOf({ signer, relayer = signer }: ChainOptions, relays: boolean): Map<Address, Accounts[number]["roles"]> {
  const roles = new Map<Address, Accounts[number]["roles"]>();
  for (const [role, key] of [
    ["executor", signer],
    ["relayer", relays ? relayer : undefined],
  ] as const) {
    const address = key?.address.toLowerCase() as Address | undefined;
    if (address) roles.set(address, [...(roles.get(address) ?? []), role]);
  }
  return roles;
}
