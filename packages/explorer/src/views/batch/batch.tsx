import type { BatchRecord } from "@priority-tree/client";
import { WAITS } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import { useProof } from "../../data/use-proof.ts";
import { useLoad } from "../../data/use-task.ts";
import { formatCount, formatRange, formatTime, plural } from "../../model/format.ts";
import { asExecuted, needsOperator } from "../../model/health.ts";
import { links } from "../../model/route.ts";
import { layers } from "../../model/wording.ts";
import { Card, Missing, Notice, Pager } from "../../parts/panels.tsx";
import { Badge, Copyable, Facts, optional } from "../../parts/text.tsx";
import { TreeFigure } from "./figure.tsx";
import { Payload } from "./payload.tsx";
import { ProofCheck } from "./proof-check.tsx";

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
    <Notice tone={needsOperator(waitingFor) ? "bad" : "info"} title={`Waiting for ${WAITS[waitingFor]}`}>
      {reason}
    </Notice>
  );
}

function Replaced({ put, executed }: { put: BatchRecord; executed: BatchRecord }): VNode {
  const contentsOf = ({ operationCount, from, to }: BatchRecord): string =>
    operationCount === 0 ? "no operations" : `${plural(operationCount, "operation")}, ${formatRange(from, to)}`;
  const difference =
    put.from !== executed.from || put.to !== executed.to
      ? contentsOf(put)
      : put.priorityOperationsHash !== executed.priorityOperationsHash
        ? `the rolling hash ${put.priorityOperationsHash}`
        : `the commitment ${put.commitment}`;
  return (
    <Notice tone="warn" title="Not as put">
      This is what the chain executed. The batch that the sequencer put under this number had {difference}.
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
  const { number, payload } = batch;
  const { value: proof, error } = useProof(chain, batch);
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
        {proof && <ProofCheck chain={chain.status} batch={batch} proof={proof} />}
        <Details batch={batch} />
      </div>
      {payload && (
        <Payload key={`${payload.firstBatch} ${payload.hash}`} chain={chain} number={number} payload={payload} />
      )}
    </>
  );
}

export function Batch({ chain, number }: { chain: LiveChain; number: number }): VNode {
  const { id, status } = chain;
  useTitle(`Batch ${number}`);
  const { value: put, error } = useLoad(() => prover.batch(id, number), chain.revision);
  const batch = put && asExecuted(put);
  return (
    <>
      <div class="heading">
        <h1>Batch {number}</h1>
        {batch && <Badge kind={batch.status} />}
        {batch?.status === "invalid" && (
          <span class="quiet">
            {plural(batch.operationCount, "operation")}, {formatRange(batch.from, batch.to)}, when it was put
          </span>
        )}
        {batch && batch.status !== "invalid" && batch.operationCount > 0 && (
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
      {put && batch ? (
        <>
          {put.executedInstead && <Replaced put={put} executed={batch} />}
          <Wait batch={batch} />
          {batch.status === "invalid" ? (
            <Details batch={batch} />
          ) : (
            // A batch that is put again under its number must not be checked against the old proof.
            <Proven key={`${batch.from} ${batch.priorityOperationsHash}`} chain={chain} batch={batch} />
          )}
        </>
      ) : (
        <Missing what="the batch" error={error} />
      )}
    </>
  );
}
