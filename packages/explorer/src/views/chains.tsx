import type { ChainStatus } from "@priority-tree/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLag, useStale } from "../data/freshness.ts";
import { prover } from "../data/prover.ts";
import { useTitle } from "../data/use-page.ts";
import { usePoll } from "../data/use-task.ts";
import { useKept, useVisit } from "../data/use-visit.ts";
import { arrange, type ChainChoice, type ChainOrder, linkTo, readChoice } from "../model/chain-list.ts";
import { formatCount, formatDuration, plural } from "../model/format.ts";
import { backlogOf, healthOf, type Level, levels, lookOfLevel, oldestWaitOf, unreadFor } from "../model/health.ts";
import { links } from "../model/route.ts";
import { layers } from "../model/wording.ts";
import { Empty, Missing } from "../parts/panels.tsx";
import { SubjectLink } from "../parts/reasons.tsx";
import { Badge, NONE, optional, ShortHex } from "../parts/text.tsx";

/** All rows are drawn again at each poll, so there are only this many until the reader asks for more. */
const ROWS_AT_ONCE = 100;

interface Choosing {
  choice: ChainChoice;
  choose(choice: ChainChoice): void;
}

interface ListProps extends Choosing {
  chains: ChainStatus[];
  /** The verdicts are old, so none is shown. */
  stale: boolean;
}

/** The choice is part of the address, but no step for Back: that would be one for each letter typed. */
function useChoice(): Choosing {
  const [, render] = useState({});
  // Each step through the history is a new visit, and has the address read again.
  useVisit();
  const choose = (choice: ChainChoice): void => {
    history.replaceState(history.state, "", linkTo(choice));
    render({});
  };
  return { choice: readChoice(location.hash), choose };
}

function ChainRow({ chain, stale }: { chain: ChainStatus; stale: boolean }): VNode {
  const { l2ChainId: id, verdict } = chain;
  const [worst, ...others] = stale ? [] : verdict.reasons;
  const { tone, label, detail } = stale ? { tone: "unknown", label: "Unknown", detail: undefined } : healthOf(chain);
  return (
    <tr class={`is-${tone}`}>
      <th scope="row">
        <a href={links.overview(id)}>Chain {id}</a>
      </th>
      <td class="state">
        <Badge kind={tone} label={label} />
        {detail && <span class="why">{detail}</span>}
      </td>
      <td class="culprit">
        {worst && <SubjectLink chain={id} reason={worst} />}
        {others.length > 0 && <a href={links.overview(id)}>{plural(others.length, "more reason")}</a>}
      </td>
      <td class="level">{stale ? NONE : lookOfLevel(verdict.level).name}</td>
      <td class="number" data-label="Backlog">
        {chain.settlement === "away" ? "Unknown" : formatCount(backlogOf(chain))}
      </td>
      <td class="number" data-label="Oldest wait">
        {optional(oldestWaitOf(chain, Date.now() / 1000), formatDuration) ?? NONE}
      </td>
      <td data-label="Layer">{layers[chain.settlement]}</td>
      <td class="number wide">{chain.lastBatch}</td>
      <td class="wide">
        <ShortHex value={chain.address} />
      </td>
    </tr>
  );
}

function SortingHeader({
  choice,
  choose,
  by,
  name,
  kind,
}: Choosing & { by: ChainOrder; name: string; kind?: string }): VNode {
  const isChosen = choice.sort === by;
  // Only the ids start from the lowest.
  const direction = (by === "chain") !== choice.reversed ? "ascending" : "descending";
  return (
    <th class={kind} aria-sort={isChosen ? direction : undefined}>
      <button type="button" onClick={() => choose({ ...choice, sort: by, reversed: isChosen && !choice.reversed })}>
        {name}
      </button>
    </th>
  );
}

function Filters({ choice, choose, chains, stale }: ListProps): VNode {
  return (
    <div class="chain-filters">
      {([undefined, ...Object.keys(levels)] as (Level | undefined)[]).map((level) => (
        <button
          key={level}
          type="button"
          class="button"
          aria-pressed={choice.level === level}
          onClick={() => choose({ ...choice, level })}
        >
          {level ? levels[level].name : "All"}{" "}
          <span class="quiet">
            {stale && level ? "?" : formatCount(level ? countOf(chains, level) : chains.length)}
          </span>
        </button>
      ))}
      <input
        type="search"
        aria-label="Filter the chains"
        placeholder="Filter by id, inbox, verdict or reason"
        value={choice.text}
        onInput={({ currentTarget }) => choose({ ...choice, text: currentTarget.value })}
      />
    </div>
  );
}

function ChainTable({ chains, stale, ...choosing }: ListProps): VNode {
  const [most, setMost] = useKept("chains", ROWS_AT_ONCE);
  const chosen = arrange(chains, choosing.choice);
  if (chains.length === 0)
    return <Empty title="No chains yet">A chain appears once the prover has read its inbox.</Empty>;
  if (chosen.length === 0) {
    return (
      <Empty title="No chain matches">
        <a href={links.chains}>Show all chains</a>
      </Empty>
    );
  }
  return (
    <>
      <table>
        <thead>
          <tr>
            <SortingHeader {...choosing} by="chain" name="Chain" />
            <th class="unsorted">State</th>
            <th class="unsorted">At fault</th>
            <SortingHeader {...choosing} by="verdict" name="Verdict" />
            <SortingHeader {...choosing} by="backlog" name="Backlog" kind="number" />
            <SortingHeader {...choosing} by="wait" name="Oldest wait" kind="number" />
            <th class="unsorted">Layer</th>
            <SortingHeader {...choosing} by="batch" name="Last batch" kind="number wide" />
            <th class="wide">Inbox</th>
          </tr>
        </thead>
        <tbody>
          {chosen.slice(0, most).map((chain) => (
            <ChainRow key={chain.l2ChainId} chain={chain} stale={stale} />
          ))}
        </tbody>
      </table>
      {chosen.length > most && (
        <p class="more-chains">
          The first {formatCount(most)} of {formatCount(chosen.length)}.{" "}
          <button type="button" class="link" onClick={() => setMost(most + ROWS_AT_ONCE)}>
            Show more
          </button>
        </p>
      )}
    </>
  );
}

function countOf(chains: ChainStatus[], level: Level): number {
  return chains.filter(({ verdict }) => verdict.level === level).length;
}

function tallyOf(chains: ChainStatus[], stale: boolean): string {
  if (stale) return "health unknown";
  const [troubled, atRisk] = [countOf(chains, "in_trouble"), countOf(chains, "at_risk")];
  return `${troubled ? formatCount(troubled) : "none"} in trouble${atRisk ? ` · ${formatCount(atRisk)} at risk` : ""}`;
}

export function Chains(): VNode {
  useTitle("Chains");
  const [choosing, stale] = [useChoice(), useStale()];
  const { value: chains, error } = usePoll(() => prover.chains());
  useLag(chains?.reduce((most, chain) => Math.max(most, unreadFor(chain)), 0));
  if (!chains) return <Missing what="the chains" error={error} />;
  const pending = chains.reduce((sum, chain) => sum + backlogOf(chain), 0);
  return (
    <>
      <div class="heading">
        <h1>Chains</h1>
        <p class="quiet">
          {plural(chains.length, "chain")} · {tallyOf(chains, stale)} · {plural(pending, "pending operation")}
        </p>
      </div>
      {chains.length > 1 && <Filters {...choosing} chains={chains} stale={stale} />}
      <div class="card table chains">
        <ChainTable {...choosing} chains={chains} stale={stale} />
      </div>
    </>
  );
}
