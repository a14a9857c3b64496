import type { VNode } from "preact";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import type { Listing } from "../../data/use-rows.ts";
import { useKept, useVisit } from "../../data/use-visit.ts";
import { parseFilter } from "../../model/filter.ts";
import { formatCount } from "../../model/format.ts";
import { type HistoryId, intactBelow } from "../../model/history.ts";
import { Notice } from "../../parts/panels.tsx";
import { Age } from "../../parts/text.tsx";
import { SenderAlias } from "./alias.tsx";
import { ExportButtons } from "./export-buttons.tsx";
import { FilterForm } from "./filter-form.tsx";
import { OperationList } from "./list.tsx";
import { Summary } from "./summary.tsx";

/** The chain as it was when the list was paused. */
interface Pause {
  time: number;
  totalOperations: number;
  historyId: HistoryId;
}

export function Operations({ chain, query }: { chain: LiveChain; query: string }): VNode {
  useTitle(`Operations of chain ${chain.id}`);
  const visit = useVisit();
  const [pause, setPause] = useKept<Pause | null>("pause", null);
  const parsed = parseFilter(query);
  const { filter, typed } = parsed;
  const errors = Object.values(parsed.errors);
  const { historyId, status } = chain;
  const { totalOperations } = status;
  // What takes the place of operations that a reorg removed came after the pause, too.
  const end = pause && Math.min(pause.totalOperations, intactBelow(chain, pause.historyId) ?? Infinity);
  const listing: Listing = {
    chain,
    filter: end === null ? filter : { ...filter, to: Math.min(end, filter.to ?? end) },
    paused: pause !== null,
  };
  const toggle = (): void => setPause(pause ? null : { time: Date.now() / 1000, totalOperations, historyId });
  return (
    <>
      <div class="heading">
        <h1>Operations</h1>
        {pause && (
          <p class="quiet paused">
            Paused <Age time={pause.time} suffix=" ago" /> · {formatCount(Math.max(0, totalOperations - (end ?? 0)))}{" "}
            requested since
          </p>
        )}
        <div class="actions">
          <button type="button" class="button" onClick={toggle}>
            {pause ? "Resume" : "Pause"}
          </button>
          {errors.length === 0 && (
            <ExportButtons key={query} chain={chain.id} parsed={{ ...parsed, filter: listing.filter }} />
          )}
        </div>
      </div>
      <FilterForm chain={chain.id} parsed={parsed} />
      {errors.map((error) => (
        <Notice key={error} tone="bad" title="Check the filter">
          {error}
        </Notice>
      ))}
      {filter.sender && <SenderAlias key={filter.sender} chain={chain} sender={filter.sender} typed={typed} />}
      {errors.length === 0 && (
        <div key={visit.id} class="card results">
          <Summary listing={listing} typed={typed} />
          <OperationList listing={listing} filtered={Object.keys(typed).length > 0} />
        </div>
      )}
    </>
  );
}
