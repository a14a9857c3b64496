import type { BatchRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import { useLoad } from "../../data/use-task.ts";
import { formatCount, formatRange, formatTime, plural } from "../../model/format.ts";
import { needsOperator } from "../../model/health.ts";
import { links } from "../../model/route.ts";
import { layers, waits } from "../../model/wording.ts";
import { Card, Missing, Notice, Pager } from "../../parts/panels.tsx";
import { Badge, Copyable, Facts, optional } from "../../parts/text.tsx";
import { TreeFigure } from "./figure.tsx";
import { Verdict } from "./verdict.tsx";

function Wait({ batch: { status, waitingFor, reason } }: { batch: BatchRecord }): VNode | null {
  if (status === "invalid") {
    return (
      <Notice tone="bad" title="Invalid">
        {reason}
      </Notice>
    );
  }
  if (!waitingFor || waitingFor === "finality") return null;
  return (
    <Notice tone={needsOperator(waitingFor) ? "warn" : "info"} title={`Waiting for ${waits[waitingFor]}`}>
      {reason}
    </Notice>
  );
}

function Details({ batch }: { batch: BatchRecord }): VNode {
  return (
    <Card title="Batch">
      <Facts
        facts={{
          "Rolling hash": <Copyable value={batch.priorityOperationsHash} />,
          Commitment: <Copyable value={batch.commitment} />,
          Transaction: optional(batch.transactionHash, (hash) => <Copyable value={hash} />),
          "Handed over": optional(batch.putAt, formatTime),
          Submitted: optional(batch.submittedAt, formatTime),
          Executed: optional(batch.executedAt, formatTime),
          Block: optional(batch.layer, (layer) => `${batch.blockNumber} of ${layers[layer]}`),
          Gas: optional(batch.gasUsed, formatCount),
        }}
      />
    </Card>
  );
}

function Proven({ chain, batch }: { chain: LiveChain; batch: BatchRecord }): VNode {
  // A proof can be large, and changes only when the batch moves on.
  const { value: proof, error } = useLoad(
    () => prover.batchProof(chain.id, batch.number),
    `${batch.status} ${batch.waitingFor}`,
  );
  return (
    <>
      <Card title="Its place in the tree">
        {proof ? (
          <TreeFigure batch={batch} proof={proof} startIndex={chain.status.startIndex} />
        ) : (
          <Missing what="the proof" error={error} />
        )}
      </Card>
      <div class="columns">
        {proof && <Verdict chain={chain.status} batch={batch} proof={proof} />}
        <Details batch={batch} />
      </div>
    </>
  );
}

export function Batch({ chain, number }: { chain: LiveChain; number: number }): VNode {
  const { id, status } = chain;
  useTitle(`Batch ${number}`);
  const { value: batch, error } = useLoad(() => prover.batch(id, number), chain.revision);
  return (
    <>
      <div class="heading">
        <h1>Batch {number}</h1>
        {batch && <Badge kind={batch.status} />}
        {batch && batch.operationCount > 0 && (
          <a href={links.operations(id, { batch: number })}>
            {plural(batch.operationCount, "operation")}, {formatRange(batch.from, batch.to)}
          </a>
        )}
        <Pager
          steps={[
            { label: "Previous", href: number > 1 ? links.batch(id, number - 1) : undefined },
            { label: "Next", href: number + 1 < status.nextBatch ? links.batch(id, number + 1) : undefined },
          ]}
        />
      </div>
      {batch ? (
        <>
          <Wait batch={batch} />
          {/* A batch that is put again under its number must not be checked against the old proof. */}
          <Proven key={`${batch.from} ${batch.priorityOperationsHash}`} chain={chain} batch={batch} />
        </>
      ) : (
        <Missing what="the batch" error={error} />
      )}
    </>
  );
}
