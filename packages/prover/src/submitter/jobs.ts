import type { Clock, Network } from "@priority-tree/rpc";
import type { Lease } from "../chain/lease.ts";
import type { ChainOptions } from "../options.ts";
import type { BatchStore } from "./batch-store.ts";
import { CheckpointJob } from "./checkpoint-job.ts";
import { Deliveries } from "./deliveries.ts";
import { ExecuteJob } from "./execute-job.ts";
import type { ChainJob } from "./job.ts";
import { RelayJob } from "./relay-job.ts";
import type { Verifier } from "./verifier.ts";

/** All that a chain's keys have to send, on either layer. */
export function jobsOf(
  lease: Lease,
  { l1, gateway }: { l1: Network; gateway: Network | undefined },
  options: ChainOptions,
  { batches, verifier, clock }: { batches: BatchStore; verifier: Verifier; clock: Clock },
): ChainJob[] {
  const { signer, relayer = signer } = options;
  const networks = gateway ? [l1, gateway] : [l1];
  const executing = signer
    ? networks.map((network) => new ExecuteJob({ lease, network, signer, store: batches, verifier }, clock))
    : [];
  if (!gateway) return executing;
  const deliveries = new Deliveries(lease, { l1, gateway });
  if (!relayer) {
    deliveries.watch();
    return executing;
  }
  const checkpoint = new CheckpointJob({ lease, network: l1, signer: relayer }, deliveries, batches, options);
  return [
    ...executing,
    checkpoint,
    ...networks.map((network) => new RelayJob({ lease, network, signer: relayer }, deliveries)),
  ];
}
