import type { ChainStatus, OperationQuery } from "@priority-tree/client";
import { aliasOf } from "../model/alias.ts";
import { links } from "../model/route.ts";
import { readAddress, readHash, readNamedNumber } from "../model/typed-input.ts";
import { hasCode, prover } from "./prover.ts";

export interface Hit {
  chain: number;
  label: string;
  href: string;
}

/** Looks in a chain for one thing that a text could be. */
type Guess = (chain: number) => Promise<Hit[]>;

export interface Reading {
  kind: "hash" | "address" | "operation" | "batch";
  guesses: Guess[];
}

/** The list that shows the matches. */
interface List {
  label: string;
  filter: Record<string, string>;
}

/** Chains asked at once. With more, requests would time out in the browser's queue. */
const AT_ONCE = 4;
/** One transaction can execute many batches. Each has a link to the one before it. */
const MOST_HITS = 20;

export function readSearch(text: string): Reading | undefined {
  const [hash, address, named] = [readHash(text), readAddress(text), readNamedNumber(text)];
  if (hash) {
    const filter = { transactionHash: hash };
    const guesses = [
      operations({ hash }),
      operations(filter, { label: "Operations of this transaction", filter }),
      operations({ l2TransactionHash: hash }),
      batchesOf(hash),
    ];
    return { kind: "hash", guesses };
  }
  if (address) {
    const alias = aliasOf(address);
    const aliased = `Operations from this contract, which sends under its alias ${alias}`;
    const guesses = [
      operations({ sender: address }, { label: "Operations from this sender", filter: { sender: address } }),
      operations({ sender: alias }, { label: aliased, filter: { sender: address, alias: "true" } }),
      operations({ target: address }, { label: "Operations to this target", filter: { target: address } }),
    ];
    return { kind: "address", guesses };
  }
  if (!named) return undefined;
  const { kind, number } = named;
  return { kind, guesses: [kind === "batch" ? batch(number) : operations({ from: number, to: number + 1 })] };
}

function operations(query: OperationQuery, list?: List): Guess {
  return async (chain) => {
    try {
      const found = (await prover.operations(chain, { ...query, unconfirmed: true, limit: list ? 2 : MOST_HITS }))
        .operations;
      if (list && found.length > (query.transactionHash ? 1 : 0)) {
        return [{ chain, href: links.operations(chain, list.filter), label: list.label }];
      }
      return found.map((it) => ({
        chain,
        href: links.operation(chain, it.index, it),
        label: `Operation #${it.index}`,
      }));
    } catch (error) {
      if (!hasCode(error, "gone") || query.from === undefined) throw error;
      // It exists, and its page says why the store lacks it.
      return [{ chain, href: links.operation(chain, query.from), label: `Operation #${query.from}, no longer stored` }];
    }
  };
}

function batchHit(chain: number, number: number): Hit {
  return { chain, href: links.batch(chain, number), label: `Batch ${number}` };
}

function batchesOf(transactionHash: `0x${string}`): Guess {
  return async (chain) => {
    const { batches } = await prover.batches(chain, { transactionHash, limit: MOST_HITS });
    return batches.map(({ number }) => batchHit(chain, number));
  };
}

function batch(number: number): Guess {
  return async (chain) => {
    try {
      await prover.batch(chain, number);
    } catch (error) {
      if (hasCode(error, "not_found")) return [];
      if (!hasCode(error, "gone")) throw error;
    }
    return [batchHit(chain, number)];
  };
}

/** Gives a function that looks in some chains. When it is called again, it asks only those that may have changed. */
export function startSearch(guesses: Guess[]): (chains: ChainStatus[], signal: AbortSignal) => Promise<Hit[]> {
  const answers = new Map<number, { version: string; hits: Hit[] }>();
  async function lookIn(chain: ChainStatus, isAlone: boolean): Promise<Hit[]> {
    const { l2ChainId: id, storeId, root, firstStoredOperation, nextBatch, lastBatch, finalizedBatch, state } = chain;
    const version = [storeId, root, firstStoredOperation, nextBatch, lastBatch, finalizedBatch].join();
    const known = answers.get(id);
    // A result from L2 changes no status. Among many chains, it is found when its batch moves on.
    if (!isAlone && known?.version === version) return known.hits;
    const hits = (await Promise.all(guesses.map((guess) => guess(id)))).flat();
    // A chain that syncs may have operations under its root that it does not serve yet.
    if (state === "live") answers.set(id, { version, hits });
    return hits;
  }
  return async (chains, signal) => {
    const hits: Hit[] = [];
    for (let at = 0; at < chains.length && !signal.aborted; at += AT_ONCE) {
      const group = chains.slice(at, at + AT_ONCE);
      hits.push(...(await Promise.all(group.map((chain) => lookIn(chain, chains.length === 1)))).flat());
    }
    return hits;
  };
}
