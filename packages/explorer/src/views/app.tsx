import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { useFreshness } from "../data/freshness.ts";
import { usePosition } from "../data/use-position.ts";
import { useCurrentVisit, VisitContext } from "../data/use-visit.ts";
import { links, parseRoute, type Route } from "../model/route.ts";
import { Dock } from "../parts/dock.tsx";
import { PageAge } from "../parts/page-age.tsx";
import { Empty } from "../parts/panels.tsx";
import { SearchBox } from "../parts/search-box.tsx";
import { ChainFrame } from "./chain-frame.tsx";
import { Chains } from "./chains.tsx";
import { Search } from "./search.tsx";

function viewOf(route: Route): VNode {
  if ("chain" in route) return <ChainFrame key={route.chain} route={route} />;
  if (route.view === "search") return <Search key={route.text} text={route.text} />;
  if (route.view === "chains") return <Chains />;
  return (
    <Empty title="There is no such page">
      Check the address, or start from <a href={links.chains}>the list of chains</a>.
    </Empty>
  );
}

export function App(): VNode {
  const visit = useCurrentVisit();
  const route = parseRoute(visit.fragment);
  const chain = "chain" in route ? route.chain : undefined;
  const main = useRef<HTMLElement>(null);
  const doubtful = useFreshness((freshness) => freshness.doubtful);
  usePosition(visit, main);

  return (
    <VisitContext value={visit}>
      <header class="top">
        <nav aria-label="Breadcrumb">
          <a class="brand" href={links.chains}>
            <img src="icon.svg" alt="" width="22" height="22" />
            Priority Tree
          </a>
          {chain !== undefined && <a href={links.overview(chain)}>Chain {chain}</a>}
        </nav>
        <PageAge />
        <SearchBox chain={chain} />
      </header>
      <main ref={main} tabIndex={-1} class={doubtful ? "doubtful" : undefined}>
        {viewOf(route)}
        {chain === undefined && <Dock />}
      </main>
    </VisitContext>
  );
}
