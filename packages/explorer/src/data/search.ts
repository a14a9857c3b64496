import type { ChainStatus, OperationQuery, OperationRecord } from "@priority-tree/client";
import { aliasOf } from "../model/alias.ts";
import { links } from "../model/route.ts";
import { readAddress, readHash, readIndex } from "../model/typed-input.ts";
import { hasCode, prover } from "./prover.ts";

export interface Hit {
  chain: number;
  label: string;
  href: string;
}

/** One thing that a text could be. */
export interface Guess {
  query: OperationQuery;
  /** The list that shows the matches. */
  list?: { label: string; filter: Record<string, string> };
}

/** Chains asked at once. With more, requests would time out in the browser's queue. */
const AT_ONCE = 4;

export function guessesFor(text: string): Guess[] {
  const [hash, address, index] = [readHash(text), readAddress(text), readIndex(text)];
  if (hash) {
    const filter = { transactionHash: hash };
    return [{ query: { hash } }, { query: filter, list: { label: "Operations of this transaction", filter } }];
  }
  if (address) {
    const alias = aliasOf(address);
    const aliased = `Operations from this contract, which sends under its alias ${alias}`;
    return [
      { query: { sender: address }, list: { label: "Operations from this sender", filter: { sender: address } } },
      { query: { sender: alias }, list: { label: aliased, filter: { sender: address, alias: "true" } } },
      { query: { target: address }, list: { label: "Operations to this target", filter: { target: address } } },
    ];
  }
  return index === undefined ? [] : [{ query: { from: index, to: index + 1 } }];
}

function hitOf(chain: number, { query, list }: Guess, [first, second]: OperationRecord[]): Hit[] {
  if (!first) return [];
  if (list && (second || !query.transactionHash)) {
    return [{ chain, href: links.operations(chain, list.filter), label: list.label }];
  }
  return [{ chain, href: links.operation(chain, first.index, first), label: `Operation #${first.index}` }];
}

async function ask(chain: number, guess: Guess): Promise<Hit[]> {
  const { query } = guess;
  try {
    return hitOf(chain, guess, (await prover.operations(chain, { ...query, unconfirmed: true, limit: 2 })).operations);
  } catch (error) {
    if (!hasCode(error, "gone") || query.from === undefined) throw error;
    // It exists, and its page says why the store lacks it.
    return [{ chain, href: links.operation(chain, query.from), label: `Operation #${query.from}, no longer stored` }];
  }
}

/** Gives a function that looks in some chains. When it is called again, it asks only those that have changed. */
export function startSearch(guesses: Guess[]): (chains: ChainStatus[], signal: AbortSignal) => Promise<Hit[]> {
  const answers = new Map<number, { version: string; hits: Hit[] }>();
  async function lookIn({ l2ChainId: id, storeId, root, firstStoredOperation, state }: ChainStatus): Promise<Hit[]> {
    const version = `${storeId} ${root} ${firstStoredOperation}`;
    const known = answers.get(id);
    if (known?.version === version) return known.hits;
    const hits = (await Promise.all(guesses.map((guess) => ask(id, guess)))).flat();
    // A chain that syncs may have operations under its root that it does not serve yet.
    if (state === "live") answers.set(id, { version, hits });
    return hits;
  }
  return async (chains, signal) => {
    const hits: Hit[] = [];
    for (let at = 0; at < chains.length && !signal.aborted; at += AT_ONCE) {
      hits.push(...(await Promise.all(chains.slice(at, at + AT_ONCE).map(lookIn))).flat());
    }
    return hits;
  };
}
