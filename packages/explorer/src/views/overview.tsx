import type { ChainStatus } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { prover } from "../data/prover.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useTitle } from "../data/use-page.ts";
import { useLoad } from "../data/use-task.ts";
import { formatCount, formatDuration } from "../model/format.ts";
import { backlogOf } from "../model/health.ts";
import { links } from "../model/route.ts";
import { layers, waits } from "../model/wording.ts";
import { Chart } from "../parts/chart.tsx";
import { Card, Missing } from "../parts/panels.tsx";
import { Age, Copyable, Facts, optional } from "../parts/text.tsx";
import { BatchTable } from "./batches.tsx";
import { Hatch } from "./hatch.tsx";

function Count(props: { label: string; note: string; href: string; children: ComponentChildren }): VNode {
  return (
    <a href={props.href}>
      <span>{props.label}</span>
      <strong>{props.children}</strong>
      <small>{props.note}</small>
    </a>
  );
}

function Counts({ status }: { status: ChainStatus }): VNode {
  const { l2ChainId: id, totalOperations, firstUnexecuted } = status;
  // A chain can execute an operation that this prover does not count as confirmed yet.
  const batchedTo = Math.max(status.nextOperation, firstUnexecuted);
  const confirmedTo = Math.max(status.confirmedOperations, batchedTo);
  const withStatus = (name: string): string => links.operations(id, { status: name });
  const hasBacklog = backlogOf(status) > 0;
  return (
    <section class="card counts" aria-label="Counts">
      <Count label="Backlog" note={`of ${formatCount(totalOperations)} requested`} href={links.operations(id)}>
        {formatCount(backlogOf(status))}
      </Count>
      <Count
        label="Oldest wait"
        note={hasBacklog ? `operation #${firstUnexecuted}` : "nothing is pending"}
        href={hasBacklog ? links.operation(id, firstUnexecuted) : links.operations(id)}
      >
        <Age time={status.oldestPendingAt} />
      </Count>
      <Count label="Seen" note="await confirmations" href={withStatus("seen")}>
        {formatCount(Math.max(0, totalOperations - confirmedTo))}
      </Count>
      <Count label="Confirmed" note="await the sequencer" href={withStatus("confirmed")}>
        {formatCount(confirmedTo - batchedTo)}
      </Count>
      <Count label="Batched" note="await execution" href={withStatus("batched")}>
        {formatCount(batchedTo - firstUnexecuted)}
      </Count>
      <Count label="Last batch" note={`finalized up to ${status.finalizedBatch}`} href={links.batches(id)}>
        {status.lastBatch}
      </Count>
    </section>
  );
}

function Charts({ chain }: { chain: LiveChain }): VNode {
  const { value: stats, error } = useLoad(() => prover.stats(chain.id), chain.revision, 1000);
  if (!stats) return <Missing what="the charts" error={error} />;
  return (
    <div class="columns thirds">
      <Chart
        title="Backlog"
        note="Requested and not yet executed"
        empty="No requests yet."
        points={stats.backlog.map(({ time, operations }) => ({ time, value: operations }))}
        format={formatCount}
        stepped
      />
      <Chart
        title="Time to execution"
        note="The longest wait in each batch"
        empty="No operation has executed yet."
        points={stats.batches.map(({ time, waitSeconds }) => ({ time, value: waitSeconds }))}
        format={formatDuration}
        seconds
      />
      <Chart
        title="Gas per operation"
        note="A batch's gas, divided among its operations"
        empty="This prover has sent no batch with operations yet."
        points={stats.batches.map(({ time, gasPerOperation }) => ({ time, value: gasPerOperation }))}
        format={formatCount}
      />
    </div>
  );
}

export function Overview({ chain }: { chain: LiveChain }): VNode {
  const { id, status } = chain;
  useTitle(`Chain ${id}`);
  const recent = useLoad(() => prover.batches(id, { limit: 6 }), chain.revision);
  return (
    <>
      <h1 class="unseen-label">Chain {id}</h1>
      <Counts status={status} />
      {status.hatches?.map((hatch) => (
        <Hatch key={hatch.layer} chain={id} hatch={hatch} />
      ))}
      <Charts chain={chain} />
      <div class="columns">
        <Card title="Latest batches" aside={<a href={links.batches(id)}>All batches</a>}>
          <BatchTable chain={id} page={recent} brief />
        </Card>
        <Card title="Chain">
          <Facts
            facts={{
              "Settlement layer": layers[status.settlement],
              "Next batch waits for": optional(status.waitingFor, (wait) => waits[wait]),
              Inbox: <Copyable value={status.address} />,
              Root: <Copyable value={status.root} />,
              "Tree size": formatCount(status.totalOperations - status.startIndex),
              "First leaf": status.startIndex > 0 ? `#${status.startIndex}` : undefined,
              "Stored from": `#${status.firstStoredOperation}`,
              L1: `Chain ${status.l1ChainId}, read up to block ${status.blockNumber}`,
            }}
          />
        </Card>
      </div>
    </>
  );
}
