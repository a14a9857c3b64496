import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { prover } from "../data/prover.ts";
import { type Reading, readSearch, startSearch } from "../data/search.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useTitle } from "../data/use-page.ts";
import { usePoll } from "../data/use-task.ts";
import { useRedirect } from "../data/use-visit.ts";
import { links, ownLinkIn } from "../model/route.ts";
import { faultOfHex } from "../model/typed-input.ts";
import { Card, Empty, Missing } from "../parts/panels.tsx";

interface SearchProps {
  /** Without one, all chains are searched. */
  chain?: LiveChain;
  text: string;
}

/** What is true of a text that finds nothing. */
const MISSES: Record<Reading["kind"], string> = {
  hash:
    "This page goes on looking. It finds a request or a batch once the prover has read its transaction's block, and an " +
    "L2 transaction if the sequencer reports it. Any other transaction, one that reverted, or one from before the " +
    "store's first record is never found.",
  address:
    "No stored operation has it as its sender or target. A deposit through a bridge is the bridge's operation, and " +
    "cannot be found by the depositor's address: search for the hash of its L1 transaction, which your wallet shows.",
  operation: "The prover has read no request with this index. This page goes on looking.",
  batch: "No batch with this number has been handed over or executed. This page goes on looking.",
};

function Matches({ chain, text, reading: { kind, guesses } }: SearchProps & { reading: Reading }): VNode {
  const [search] = useState(() => startSearch(guesses));
  const { value: hits, error } = usePoll(
    async (signal) => search(chain ? [chain.status] : await prover.chains(), signal),
    chain?.revision,
  );
  const only = hits?.length === 1 ? hits[0] : undefined;
  useRedirect(only?.href);

  if (!hits || only) return <Missing what="the matches" error={error} />;
  if (hits.length === 0) {
    return (
      <Empty title={`No ${kind === "batch" ? kind : "operation"} matches "${text}"${kind === "address" ? "" : " yet"}`}>
        {MISSES[kind]} {chain && <a href={links.search(undefined, text)}>Search all chains</a>}
      </Empty>
    );
  }
  return (
    <Card title={`Matches for ${text}`}>
      <ul class="hits">
        {hits.map((hit) => (
          <li key={hit.href}>
            <a href={hit.href}>{hit.label}</a> <span class="quiet">on chain {hit.chain}</span>
          </li>
        ))}
      </ul>
    </Card>
  );
}

export function Search({ chain, text }: SearchProps): VNode {
  useTitle("Search");
  const ownLink = ownLinkIn(text);
  useRedirect(ownLink);
  if (ownLink) return <Missing what="the link" />;
  const reading = readSearch(text);
  if (reading) return <Matches chain={chain} text={text} reading={reading} />;
  return (
    <Empty title={`"${text}" cannot be searched for`}>
      Write an index such as 1042, a batch such as Batch 7, a hash or transaction hash (0x and 64 hex digits), or an
      address (0x and 40). {faultOfHex(text)}
    </Empty>
  );
}
