import type { Network, View } from "@priority-tree/rpc";
import { corroborated } from "@priority-tree/rpc";
import type { Address } from "viem";
import { gatewayAdapter, inboxAdapter } from "../adapters/inbox.ts";
import { problemOfDoubt } from "../decisions/gateway-check.ts";
import type { ExecutionCounters, Problem } from "../decisions/records.ts";
import { completeOrigin } from "../service/identify.ts";
import { ReadFault } from "../watcher/faults.ts";
import { inspectGateway } from "../watcher/gateway/inspect.ts";

export interface GatewayTruth {
  /** What contradicts L1, or keeps the Gateway from being checked. */
  problem?: Problem;
  /** While the chain is away: how far it has come with L1's own operations. */
  vouched?: ExecutionCounters;
  /** Whether the Gateway's counters are those, so that L1 would skip nothing by resuming on its record. */
  isRecordTrue: boolean;
}

interface Deployed {
  network: Network;
  address: Address;
}

/** Compares a Gateway's inbox with L1's, with no prover and no database. It reads the logs of the whole stay. */
export async function readGatewayTruth(inbox: Deployed, gateway: Deployed): Promise<GatewayTruth> {
  // L1 is looked at last, so that it is not behind what the Gateway shows.
  await gateway.network.poll();
  const view = gateway.network.view as View;
  const { network } = inbox;
  await network.poll();
  const address = inbox.address.toLowerCase() as Address;
  const found = await corroborated(network.rpc, () => inboxAdapter.readOrigin((network.view as View).read(address)));
  const origin = completeOrigin(found, inboxAdapter);
  const there = { network: gateway.network, address: gateway.address.toLowerCase() as Address };
  try {
    const source = { ...there, adapter: gatewayAdapter(() => 0), origin };
    const { check, claimed } = await inspectGateway({ network, address, origin }, source, view);
    const vouched = check.vouched && {
      firstUnexecuted: check.vouched.firstUnexecuted,
      lastBatch: check.vouched.lastBatch,
    };
    const isRecordTrue =
      !claimed || (claimed.firstUnexecuted === vouched?.firstUnexecuted && claimed.lastBatch === vouched.lastBatch);
    return { problem: check.doubt && problemOfDoubt(check.doubt), vouched, isRecordTrue };
  } catch (error) {
    if (!(error instanceof ReadFault)) throw error;
    const message = `The Gateway cannot be checked against L1. ${error.finding} Use nodes of both chains that keep their logs.`;
    return { problem: { code: error.code, message }, isRecordTrue: false };
  }
}
