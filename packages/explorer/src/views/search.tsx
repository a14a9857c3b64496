import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { queriesFor, search } from "../data/search.ts";
import { useTitle } from "../data/use-page.ts";
import { useLoad } from "../data/use-task.ts";
import { links } from "../model/route.ts";
import { Card, Empty, Missing } from "../parts/panels.tsx";

export function Search({ chain, text }: { chain?: number; text: string }): VNode {
  useTitle("Search");
  const queries = queriesFor(text);
  const { value: hits, error } = useLoad(async () => (queries.length > 0 ? search(queries, chain) : []));
  const only = hits?.length === 1 ? hits[0] : undefined;
  // Replaced, or the Back button would land here and be sent forward again.
  useEffect(() => only && location.replace(only.href), [only]);

  if (queries.length === 0) {
    return (
      <Empty title={`"${text}" cannot be searched for`}>
        Write an index such as 1042, a hash or transaction hash (0x and 64 hex digits), or an address (0x and 40).
      </Empty>
    );
  }
  if (!hits || only) return <Missing what="the matches" error={error} />;
  if (hits.length === 0) {
    return (
      <Empty title={`No operation matches "${text}"`}>
        A request appears here once its L1 transaction is mined and the prover has read that block. One from before the
        store's first record cannot be found.{" "}
        {chain !== undefined && <a href={links.search(undefined, text)}>Search all chains</a>}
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
