import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import { parseFilter } from "../../model/filter.ts";
import { Notice } from "../../parts/panels.tsx";
import { ExportButtons } from "./export-buttons.tsx";
import { FilterForm } from "./filter-form.tsx";
import { OperationList } from "./list.tsx";
import { Summary } from "./summary.tsx";

export function Operations({ chain, query }: { chain: LiveChain; query: string }): VNode {
  useTitle(`Operations of chain ${chain.id}`);
  // How many operations the chain had when the list was paused.
  const [pausedAt, setPausedAt] = useState<number>();
  const paused = pausedAt !== undefined;
  const parsed = parseFilter(query);
  const errors = Object.values(parsed.errors);
  const { totalOperations, storeId } = chain.status;
  return (
    <>
      <div class="heading">
        <h1>Operations</h1>
        {paused && (
          <p class="quiet" role="status">
            Paused · {Math.max(0, totalOperations - pausedAt)} requested since
          </p>
        )}
        <div class="actions">
          <button type="button" class="button" onClick={() => setPausedAt(paused ? undefined : totalOperations)}>
            {paused ? "Resume" : "Pause"}
          </button>
          {errors.length === 0 && <ExportButtons key={query} chain={chain.id} parsed={parsed} />}
        </div>
      </div>
      <FilterForm chain={chain.id} parsed={parsed} />
      {errors.map((error) => (
        <Notice key={error} tone="bad" title="Check the filter">
          {error}
        </Notice>
      ))}
      {errors.length === 0 && (
        <div key={`${storeId} ${query}`} class="card results">
          <Summary chain={chain} parsed={parsed} paused={paused} />
          <OperationList chain={chain} parsed={parsed} paused={paused} />
        </div>
      )}
    </>
  );
}
