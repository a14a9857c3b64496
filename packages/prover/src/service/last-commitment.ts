import { priorityInboxAbi as abi } from "@priority-tree/client";
import { readerOf, unlessMissing } from "@priority-tree/protocol";
import { rpcErrorIn } from "@priority-tree/rpc";
import { type Hex, zeroHash } from "viem";
import { inboxAdapter } from "../adapters/inbox.ts";
import { notCaughtUp } from "../chain/refusal.ts";
import { hostingGateway } from "../decisions/progress.ts";
import type { ChainRecord } from "../decisions/records.ts";
import type { Identified } from "./identify.ts";
import type { Networks } from "./networks.ts";

/** From the inbox that executed last. Zero if the contract keeps none, as release 1's and other rollups' do not. */
export async function readLastCommitment(
  networks: Networks,
  { adapter, options }: Identified,
  record: ChainRecord,
): Promise<Hex> {
  if (adapter.name !== inboxAdapter.name) return zeroHash;
  const gateway = hostingGateway(record);
  const network = gateway ? networks.gateway(options.gatewayRpcUrls) : networks.l1;
  const unknown = notCaughtUp(
    "No node tells the commitment of the batch before. Give this batch's, or try again later.",
  );
  if (!network) throw unknown;
  const read = readerOf(network)((gateway ?? record.l1).address);
  const commitment = await unlessMissing(read({ abi, functionName: "lastBatchCommitment" })).catch((error) => {
    throw rpcErrorIn(error) ? unknown : error;
  });
  return commitment ?? zeroHash;
}
