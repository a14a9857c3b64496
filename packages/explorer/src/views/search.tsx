import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { prover } from "../data/prover.ts";
import { type Guess, guessesFor, startSearch } from "../data/search.ts";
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

function Matches({ chain, text, guesses }: SearchProps & { guesses: Guess[] }): VNode {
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
      <Empty title={`No operation matches "${text}" yet`}>
        This page goes on looking, and opens the request once its L1 transaction is mined and the prover has read that
        block. One that reverted, or is from before the store's first record, cannot be found.{" "}
        {chain && <a href={links.search(undefined, text)}>Search all chains</a>}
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
  const guesses = guessesFor(text);
  if (guesses.length > 0) return <Matches chain={chain} text={text} guesses={guesses} />;
  return (
    <Empty title={`"${text}" cannot be searched for`}>
      Write an index such as 1042, a hash or transaction hash (0x and 64 hex digits), or an address (0x and 40).{" "}
      {faultOfHex(text)}
    </Empty>
  );
}
