import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { useFragment } from "../data/use-page.ts";
import { links, parseRoute, type Route } from "../model/route.ts";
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
  const fragment = useFragment();
  const route = parseRoute(fragment);
  const chain = "chain" in route ? route.chain : undefined;
  const main = useRef<HTMLElement>(null);

  // As after a page load, a new view starts at its top. A new filter leaves the focus in its field.
  const [path] = fragment.split("?");
  useEffect(() => {
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <header class="top">
        <nav aria-label="Breadcrumb">
          <a class="brand" href={links.chains}>
            <img src="icon.svg" alt="" width="22" height="22" />
            Priority Tree
          </a>
          {chain !== undefined && <a href={links.overview(chain)}>Chain {chain}</a>}
        </nav>
        <SearchBox chain={chain} />
      </header>
      <main ref={main} tabIndex={-1}>
        {viewOf(route)}
      </main>
    </>
  );
}
