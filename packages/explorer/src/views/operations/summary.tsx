import type { VNode } from "preact";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useLoad } from "../../data/use-task.ts";
import type { ParsedFilter } from "../../model/filter.ts";
import { formatCount, plural } from "../../model/format.ts";
import { links } from "../../model/route.ts";
import { statuses, statusMeanings } from "../../model/wording.ts";

export interface ResultProps {
  chain: LiveChain;
  parsed: ParsedFilter;
  paused: boolean;
}

export function Summary({ chain, parsed, paused }: ResultProps): VNode {
  const { value, error } = useLoad(() => prover.summary(chain.id, parsed.filter), paused || chain.revision);
  const { firstStoredOperation } = chain.status;
  if (!value) return <div class="summary quiet">{error ? "Could not count the matches." : "Counting…"}</div>;
  return (
    <section class="summary" aria-label="Summary">
      <strong>
        {value.capped && "Over "}
        {plural(value.count, "operation")}
      </strong>
      {value.capped && <span class="quiet">The newest of them:</span>}
      {statuses
        .filter((status) => value.byStatus[status] > 0)
        .map((status) => (
          <a
            key={status}
            class={`tally is-${status}`}
            href={links.operations(chain.id, { ...parsed.typed, status })}
            title={statusMeanings[status]}
          >
            {formatCount(value.byStatus[status])} {status}
          </a>
        ))}
      {firstStoredOperation > 0 && <span class="quiet">Stored from #{firstStoredOperation}</span>}
    </section>
  );
}
