import type { VerdictReason } from "@priority-tree/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLag, useStale } from "../data/freshness.ts";
import { type LiveChain, useChain } from "../data/use-chain.ts";
import { L1Time } from "../data/use-clock.ts";
import { headTimeOf } from "../model/clock.ts";
import { plural } from "../model/format.ts";
import { healthOf, unreadFor } from "../model/health.ts";
import { reorgsSince } from "../model/history.ts";
import { type ChainRoute, links } from "../model/route.ts";
import { settlements } from "../model/wording.ts";
import { Dock } from "../parts/dock.tsx";
import { Missing, Notice } from "../parts/panels.tsx";
import { WorstReason } from "../parts/reasons.tsx";
import { Badge } from "../parts/text.tsx";
import { Batch } from "./batch/batch.tsx";
import { Batches } from "./batches.tsx";
import { Nodes } from "./networks.tsx";
import { Operation } from "./operation/operation.tsx";
import { Operations } from "./operations/operations.tsx";
import { Overview } from "./overview.tsx";
import { Search } from "./search.tsx";

/** These are worded for the operator. An operation's page says what the hatch means for it, from a reply of its own. */
const HATCH_REASONS: VerdictReason["code"][] = ["hatch_open", "reported_late", "hatch_unusable"];

function viewOf(route: ChainRoute, chain: LiveChain): VNode {
  switch (route.view) {
    case "overview":
      return <Overview chain={chain} />;
    case "nodes":
      return <Nodes chain={chain} />;
    case "operations":
      return <Operations chain={chain} query={route.query} />;
    case "operation":
      return <Operation key={route.index} chain={chain} wanted={route} />;
    case "batches":
      return <Batches key={route.to} chain={chain} to={route.to} />;
    case "batch":
      return <Batch key={route.number} chain={chain} number={route.number} />;
    case "search":
      return <Search key={route.text} chain={chain} text={route.text} />;
  }
}

function ReorgNotice({ chain }: { chain: LiveChain }): VNode | null {
  const [known, setKnown] = useState(chain.historyId);
  const reorg = reorgsSince(chain, known)?.[0];
  if (!reorg) return null;
  return (
    <Notice tone="info" title="Reorg">
      Recent blocks were replaced. That left {plural(reorg.totalOperations, "operation")}, with batch {reorg.lastBatch}{" "}
      executed last.{" "}
      <button type="button" class="link" onClick={() => setKnown(chain.historyId)}>
        Dismiss
      </button>
    </Notice>
  );
}

/** What all views of one chain share: its status, its clock, its tabs, and word of any trouble. */
export function ChainFrame({ route }: { route: ChainRoute }): VNode {
  const { value: chain, error } = useChain(route.chain);
  const stale = useStale();
  useLag(chain && unreadFor(chain.status));
  if (!chain) return <Missing what={`chain ${route.chain}`} error={error} />;
  const { tone, label } = healthOf(chain.status);
  const { settlement, verdict } = chain.status;
  const reasons = verdict.reasons.filter(({ code }) => route.view !== "operation" || !HATCH_REASONS.includes(code));
  const tabs = [
    { name: "Overview", href: links.overview(chain.id), views: ["overview", "nodes"] },
    { name: "Operations", href: links.operations(chain.id), views: ["operations", "operation"] },
    { name: "Batches", href: links.batches(chain.id), views: ["batches", "batch"] },
  ];
  return (
    <L1Time value={headTimeOf(chain.status)}>
      <nav class="tabs" aria-label="Chain">
        {tabs.map(({ name, href, views }) => (
          <a key={name} href={href} aria-current={views.includes(route.view) ? "page" : undefined}>
            {name}
          </a>
        ))}
        <span class="standing">
          <span class="quiet">{settlements[settlement]}</span>
          {stale ? <Badge kind="warn" label="Unknown" /> : <Badge kind={tone} label={label} />}
        </span>
      </nav>
      {viewOf(route, chain)}
      <Dock>
        {route.view !== "overview" && <WorstReason chain={chain.id} reasons={reasons} />}
        <ReorgNotice key={chain.status.storeId} chain={chain} />
      </Dock>
    </L1Time>
  );
}
