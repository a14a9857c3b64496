import type { VNode } from "preact";
import type { LiveChain } from "../../data/use-chain.ts";
import { useWallTime } from "../../data/use-clock.ts";
import { useTitle } from "../../data/use-page.ts";
import type { Listing } from "../../data/use-rows.ts";
import { useKept, useVisit } from "../../data/use-visit.ts";
import { parseFilter } from "../../model/filter.ts";
import { formatCount } from "../../model/format.ts";
import { type HistoryId, intactBelow } from "../../model/history.ts";
import { pinFilter, type StatusRanges, statusRangesOf } from "../../model/status-ranges.ts";
import { AFTER_FAILURE } from "../../model/wording.ts";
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
  ranges: StatusRanges;
  historyId: HistoryId;
}

function Paused({ time, requested }: { time: number; requested: number }): VNode {
  return (
    <p class="quiet paused">
      Paused <Age time={time} now={useWallTime()} suffix=" ago" /> · {formatCount(requested)} requested since
    </p>
  );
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
  // Nothing is listed that the status does not count yet, so a pause ends where the list does. What takes the place of
  // operations that a reorg removed came after the pause, too.
  const end = pause ? Math.min(pause.ranges.seen.to, intactBelow(chain, pause.historyId) ?? Infinity) : totalOperations;
  const bounded = { ...filter, to: Math.min(end, filter.to ?? end) };
  const listing: Listing = {
    chain,
    filter: pause ? pinFilter(bounded, pause.ranges, status.firstStoredOperation) : bounded,
    // Rows may have changed their status between their own reading and that of the ranges.
    version: pause && filter.status ? `${historyId} ${pause.time}` : historyId,
    paused: pause !== null,
  };
  const toggle = (): void =>
    setPause(pause ? null : { time: Date.now() / 1000, ranges: statusRangesOf(status), historyId });
  return (
    <>
      <div class="heading">
        <h1>Operations</h1>
        {pause && <Paused time={pause.time} requested={Math.max(0, totalOperations - end)} />}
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
      {filter.result && (
        <Notice tone="info" title="What to do">
          {AFTER_FAILURE}
        </Notice>
      )}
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
