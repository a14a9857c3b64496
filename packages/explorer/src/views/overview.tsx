import type { ChainStatus } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { prover } from "../data/prover.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useNow, useWallTime } from "../data/use-clock.ts";
import { useTitle } from "../data/use-page.ts";
import { useFailures } from "../data/use-summary.ts";
import { useLoad } from "../data/use-task.ts";
import { formatCount, formatDuration, formatTime, plural } from "../model/format.ts";
import { backlogOf, oldestWaitOf } from "../model/health.ts";
import { links } from "../model/route.ts";
import { statusRangesOf } from "../model/status-ranges.ts";
import { layers, type OperationStatus } from "../model/wording.ts";
import { Chart } from "../parts/chart.tsx";
import { Card, Missing, Notice } from "../parts/panels.tsx";
import { Reasons } from "../parts/reasons.tsx";
import { Copyable, Facts, NONE, optional } from "../parts/text.tsx";
import { BatchTable } from "./batches.tsx";
import { Hatch } from "./hatch.tsx";
import { MoveCard } from "./move.tsx";
import { NetworkCards } from "./networks.tsx";

function Count(props: { label: string; note: string; href: string; children: ComponentChildren }): VNode {
  return (
    <a href={props.href}>
      <span>{props.label}</span>
      <strong>{props.children}</strong>
      <small>{props.note}</small>
    </a>
  );
}

function finalityOf({ lastBatch, finalizedBatch }: ChainStatus): string {
  if (lastBatch === 0) return "none has executed";
  return finalizedBatch === 0 ? "none is finalized" : `finalized up to ${finalizedBatch}`;
}

function Counts({ status }: { status: ChainStatus }): VNode {
  const now = useWallTime();
  const { l2ChainId: id, totalOperations, firstUnexecuted } = status;
  const ranges = statusRangesOf(status);
  const countOf = (name: OperationStatus): string => formatCount(ranges[name].to - ranges[name].from);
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
        {optional(oldestWaitOf(status, now), formatDuration) ?? NONE}
      </Count>
      <Count label="Seen" note="await confirmations" href={withStatus("seen")}>
        {countOf("seen")}
      </Count>
      <Count label="Confirmed" note="await the sequencer" href={withStatus("confirmed")}>
        {countOf("confirmed")}
      </Count>
      <Count label="Batched" note="await execution" href={withStatus("batched")}>
        {countOf("batched")}
      </Count>
      <Count label="Last batch" note={finalityOf(status)} href={links.batches(id)}>
        {status.lastBatch || NONE}
      </Count>
    </section>
  );
}

function Failures({ chain }: { chain: LiveChain }): VNode | null {
  const { value } = useFailures({ chain, filter: {}, version: chain.historyId, paused: false });
  if (!value?.count) return null;
  return (
    <Notice tone="warn" title={`${plural(value.count, "operation")} failed on L2`}>
      That is the sequencer's word.{" "}
      <a href={links.operations(chain.id, { result: "failed" })}>See which, and what to do</a>
    </Notice>
  );
}

function Charts({ chain }: { chain: LiveChain }): VNode {
  const { value: stats, error } = useLoad(() => prover.stats(chain.id), chain.revision, 1000);
  if (!stats) return <Missing what="the charts" error={error} />;
  const { totalOperations, firstUnexecuted } = chain.status;
  const backlog = stats.backlog.map(({ time, operations }) => ({ time, value: operations }));
  // The last level holds until now, however long ago it was reached.
  const [last, now] = [backlog.at(-1), Math.floor(Date.now() / 1000)];
  if (last && last.time < now) backlog.push({ time: now, value: last.value });
  return (
    <div class="columns thirds">
      <Chart
        title="Backlog"
        note="Requested and not yet executed"
        empty={
          totalOperations === 0
            ? "No requests yet."
            : `Steady at ${formatCount(backlogOf(chain.status))} since this prover caught up.`
        }
        points={backlog}
        format={formatCount}
        stepped
      />
      <Chart
        title="Time to execution"
        note="The longest wait in each batch"
        empty={firstUnexecuted === 0 ? "No operation has executed yet." : "This prover has timed no recent execution."}
        points={stats.batches.map(({ time, waitSeconds }) => ({ time, value: waitSeconds }))}
        format={formatDuration}
        seconds
      />
      <Chart
        title="Gas per operation"
        note="A batch's gas, divided among its operations"
        empty="This prover sent no recent batch with operations."
        points={stats.batches.map(({ time, gasPerOperation }) => ({ time, value: gasPerOperation }))}
        format={formatCount}
      />
    </div>
  );
}

export function Overview({ chain }: { chain: LiveChain }): VNode {
  const { id, status } = chain;
  useTitle(`Chain ${id}`);
  const now = useNow();
  const recent = useLoad(() => prover.batches(id, { limit: 6 }), chain.revision);
  // Figures that stopped when the chain left L1 would pass for today's.
  const isKnown = status.settlement !== "away";
  return (
    <>
      <h1 class="unseen-label">Chain {id}</h1>
      <Reasons status={status} />
      {isKnown && <Counts status={status} />}
      <Failures chain={chain} />
      <MoveCard status={status} />
      {status.hatches?.map((hatch) => (
        <Hatch key={hatch.layer} chain={status} hatch={hatch} />
      ))}
      {isKnown && <Charts chain={chain} />}
      <div class="columns">
        {isKnown && (
          <Card title="Latest batches" aside={<a href={links.batches(id)}>All batches</a>}>
            <BatchTable chain={status} page={recent} brief />
          </Card>
        )}
        <Card title="Chain">
          <Facts
            facts={{
              "Settlement layer": layers[status.settlement],
              Backlog: isKnown ? undefined : "Unknown",
              "Forced resume": optional(
                status.forcedResumeAt,
                (time) => `Allowed ${time > now ? "from" : "since"} ${formatTime(time)}`,
              ),
              "Next batch waits for": optional(status.waitingFor, (wait) => WAITS[wait]),
              Inbox: <Copyable value={status.address} />,
              Root: <Copyable value={status.root} />,
              "Tree size": formatCount(status.totalOperations - status.startIndex),
              "First leaf": status.startIndex > 0 ? `#${status.startIndex}` : undefined,
              "Stored from": `#${status.firstStoredOperation}`,
              L1: `Chain ${status.l1ChainId}, stored up to block ${status.blockNumber}`,
            }}
          />
        </Card>
      </div>
      <NetworkCards status={status} />
    </>
  );
}
