// viem's clients over our nodes. CCIP-read is off in all of them, or a contract could make us fetch any URL.
import type { Client, PublicClient, ReadContractParameters } from "viem";
import { createClient, createPublicClient, custom } from "viem";
import { readContract } from "viem/actions";
import type { BlockId, Caller } from "./chain-node.ts";

const SETTINGS = { ccipRead: false, cacheTime: 0, pollingInterval: 250 } as const;

function transportOf(rpc: Caller, block?: BlockId): ReturnType<typeof custom> {
  const request = ({ method, params }: { method: string; params: unknown[] }): Promise<unknown> =>
    block ? rpc.requestAt(method, params.slice(0, 1), block) : rpc.request(method, params);
  return custom({ request }, { retryCount: 0 });
}

/** With a block, it makes each call at that one, whichever block viem names. */
export function clientAt(rpc: Caller, block?: BlockId): Client {
  return createClient({ ...SETTINGS, transport: transportOf(rpc, block) });
}

/** A reply that does not decode counts against its node. */
export function readFrom(rpc: Caller, call: ReadContractParameters, block?: BlockId): Promise<unknown> {
  return rpc.ask((node) => readContract(clientAt(node, block), call));
}

export function clientOf(rpc: Caller): PublicClient {
  const client = createPublicClient({ ...SETTINGS, transport: transportOf(rpc) });
  return Object.assign(client, { readContract: (call: ReadContractParameters) => readFrom(rpc, call) });
}
