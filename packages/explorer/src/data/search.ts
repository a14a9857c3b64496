import type { OperationQuery, OperationRecord } from "@priority-tree/client";
import { links } from "../model/route.ts";
import { readAddress, readHash, readIndex } from "../model/typed-input.ts";
import { hasCode, prover } from "./prover.ts";

export interface Hit {
  chain: number;
  label: string;
  href: string;
}

/** Chains asked at once. With more, requests would time out in the browser's queue. */
const AT_ONCE = 4;

/** One query for each thing that the text could be. None if it could be nothing. */
export function queriesFor(text: string): OperationQuery[] {
  const hash = readHash(text);
  if (hash) return [{ hash }, { transactionHash: hash }];
  const address = readAddress(text);
  if (address) return [{ sender: address }, { target: address }];
  const index = readIndex(text);
  return index === undefined ? [] : [{ from: index, to: index + 1 }];
}

function hitOf(chain: number, query: OperationQuery, [first, second]: OperationRecord[]): Hit[] {
  if (!first) return [];
  const { sender, target, transactionHash } = query;
  const href = links.operations(chain, { sender, target, transactionHash });
  if (sender) return [{ chain, href, label: "Operations from this sender" }];
  if (target) return [{ chain, href, label: "Operations to this target" }];
  if (second) return [{ chain, href, label: "Operations of this transaction" }];
  return [{ chain, href: links.operation(chain, first.index), label: `Operation #${first.index}` }];
}

async function ask(chain: number, query: OperationQuery): Promise<Hit[]> {
  try {
    return hitOf(chain, query, (await prover.operations(chain, { ...query, unconfirmed: true, limit: 2 })).operations);
  } catch (error) {
    if (!hasCode(error, "gone") || query.from === undefined) throw error;
    // It exists, and its page says why the store lacks it.
    return [{ chain, href: links.operation(chain, query.from), label: `Operation #${query.from}, no longer stored` }];
  }
}

/** Looks in one chain, or else in all. */
export async function search(queries: OperationQuery[], chain?: number): Promise<Hit[]> {
  const chains = chain === undefined ? (await prover.chains()).map(({ l2ChainId }) => l2ChainId) : [chain];
  const hits: Hit[] = [];
  while (chains.length > 0) {
    const answers = chains.splice(0, AT_ONCE).flatMap((id) => queries.map((query) => ask(id, query)));
    hits.push(...(await Promise.all(answers)).flat());
  }
  return hits;
}
