import type { VNode } from "preact";
import { hasCode } from "../../data/prover.ts";
import type { Listing } from "../../data/use-rows.ts";
import { useFailures, useSummary } from "../../data/use-summary.ts";
import type { ParsedFilter } from "../../model/filter.ts";
import { formatCount, plural } from "../../model/format.ts";
import { links } from "../../model/route.ts";
import { statuses, statusMeanings } from "../../model/wording.ts";

interface SummaryProps {
  listing: Listing;
  typed: ParsedFilter["typed"];
}

function Failures({ listing, typed }: SummaryProps): VNode | null {
  const { value } = useFailures(listing);
  if (!value?.count) return null;
  return (
    <a class="tally is-bad" href={links.operations(listing.chain.id, { ...typed, result: "failed" })}>
      {value.capped && "At least "}
      {formatCount(value.count)} failed on L2
    </a>
  );
}

export function Summary({ listing, typed }: SummaryProps): VNode {
  const { value, error } = useSummary(listing);
  const { id, status: chain } = listing.chain;
  if (!value || (error && !hasCode(error, "unavailable"))) {
    return <div class="summary quiet">{error ? "Could not count the matches." : "Counting…"}</div>;
  }
  return (
    <section class="summary" aria-label="Summary" aria-busy={value.capped}>
      <strong>
        {value.capped && "Counting: "}
        {plural(value.count, "operation")}
        {value.capped && " so far"}
      </strong>
      {!listing.filter.result && <Failures listing={listing} typed={typed} />}
      {statuses
        .filter((status) => value.byStatus[status] > 0)
        .map((status) => (
          <a
            key={status}
            class={`tally is-${status}`}
            href={links.operations(id, { ...typed, status })}
            title={statusMeanings[status]}
          >
            {formatCount(value.byStatus[status])} {status}
          </a>
        ))}
      {chain.firstStoredOperation > 0 && <span class="quiet">Stored from #{chain.firstStoredOperation}</span>}
    </section>
  );
}
