import type { Explanation, OperationRecord, OperationResult } from "@priority-tree/client";
import type { ComponentChildren, VNode } from "preact";
import { prover } from "../data/prover.ts";
import type { LiveChain } from "../data/use-chain.ts";
import { useTick, useTitle } from "../data/use-page.ts";
import { useLoad } from "../data/use-task.ts";
import { formatDecimal, formatDuration, formatTime, plural } from "../model/format.ts";
import { needsOperator } from "../model/health.ts";
import { links } from "../model/route.ts";
import { layers, outcomes, statuses, statusMeanings, waits } from "../model/wording.ts";
import { Card, Missing, Notice, Pager } from "../parts/panels.tsx";
import { Age, Badge, Copyable, Facts, optional } from "../parts/text.tsx";

interface Stage {
  name: string;
  time?: number;
  note: ComponentChildren;
}

/** One for each status, in their order. */
function stagesOf(chain: number, { operation, batch, confirmedAt, finalizedAt }: Explanation): Stage[] {
  const block = (number?: number): string => (number === undefined ? "" : `, in block ${number}`);
  return [
    { name: "Requested", time: operation.timestamp, note: `On L1${block(operation.blockNumber)}` },
    { name: "Confirmed", time: confirmedAt, note: statusMeanings.confirmed },
    {
      name: "Batched",
      time: batch?.putAt,
      note: batch && <a href={links.batch(chain, batch.number)}>Batch {batch.number}</a>,
    },
    {
      name: "Executed",
      time: batch?.executedAt,
      note: batch?.layer && `On ${layers[batch.layer]}${block(batch.blockNumber)}`,
    },
    { name: "Finalized", time: finalizedAt, note: statusMeanings.finalized },
  ];
}

function Journey({ chain, explanation }: { chain: number; explanation: Explanation }): VNode {
  const { operation, waitingFor } = explanation;
  const reached = statuses.indexOf(operation.status);
  const requested = operation.timestamp;
  return (
    <ol class="journey">
      {stagesOf(chain, explanation).map(({ name, time, note }, position) => (
        <li key={name} class={position <= reached ? "done" : ""} aria-current={position === reached + 1 && "step"}>
          <strong>{name}</strong>
          {position <= reached && time !== undefined && (
            <span>
              {formatTime(time)}
              {position > 0 && requested !== undefined && <em> +{formatDuration(time - requested)}</em>}
            </span>
          )}
          {position <= reached && <span>{note}</span>}
          {position === reached + 1 && waitingFor && <span class="waiting">Waiting for {waits[waitingFor]}</span>}
        </li>
      ))}
    </ol>
  );
}

function Fields({ chain, operation }: { chain: number; operation: OperationRecord }): VNode {
  const filterBy = (name: "sender" | "target" | "transactionHash"): ComponentChildren =>
    optional(operation[name], (value) => <Copyable value={value} href={links.operations(chain, { [name]: value })} />);
  return (
    <Facts
      facts={{
        Hash: <Copyable value={operation.hash} />,
        Sender: filterBy("sender"),
        Target: filterBy("target"),
        "L1 transaction": filterBy("transactionHash"),
        Age: optional(operation.timestamp, (time) => <Age time={time} />),
        Expires: optional(operation.expirationTimestamp, formatTime),
        "L2 gas limit": optional(operation.gasLimit, formatDecimal),
        "L2 tip": optional(operation.layer2Tip, (tip) => `${formatDecimal(tip)} wei`),
        Data: optional(operation.data, (data) => (
          <>
            {plural(Math.floor(data.length / 2) - 1, "byte")}
            {data !== "0x" && <Copyable value={data} />}
          </>
        )),
      }}
    />
  );
}

function Result({ result }: { result: OperationResult }): VNode {
  return (
    <Card title="On L2">
      <Facts
        facts={{
          Status: <Badge kind={result.status === "failed" ? "bad" : "good"} label={outcomes[result.status]} />,
          "L2 transaction": optional(result.transactionHash, (hash) => <Copyable value={hash} />),
          Source: "The sequencer's word. Nothing on L1 proves it.",
        }}
      />
    </Card>
  );
}

export function Operation({ chain, index }: { chain: LiveChain; index: number }): VNode {
  const { id, status } = chain;
  useTitle(`Operation #${index}`);
  // Confirmations and expiry move on with no event.
  const { value, error } = useLoad(() => prover.explain(id, index), `${chain.revision} ${useTick(2000)}`);
  const neighbour = (other: number): string | undefined =>
    other >= status.firstStoredOperation && other < status.totalOperations ? links.operation(id, other) : undefined;
  return (
    <>
      <div class="heading">
        <h1>Operation #{index}</h1>
        {value && <Badge kind={value.operation.status} />}
        {value?.operation.result?.status === "failed" && <Badge kind="bad" label={outcomes.failed} />}
        <Pager
          steps={[
            { label: "Previous", href: neighbour(index - 1) },
            { label: "Next", href: neighbour(index + 1) },
          ]}
        />
      </div>
      {value?.expired && (
        <Notice tone="bad" title="Past its expiry">
          It should have executed by now. It keeps its place in the queue, and its progress says what can force it
          through.
        </Notice>
      )}
      {value ? (
        <>
          <Card
            title="Progress"
            aside={needsOperator(value.waitingFor) && <Badge kind="warn" label="Needs the operator" />}
          >
            <p class="sentence">{value.sentence}</p>
            <Journey chain={id} explanation={value} />
          </Card>
          {value.operation.result && <Result result={value.operation.result} />}
          <Card title="Request">
            <Fields chain={id} operation={value.operation} />
          </Card>
        </>
      ) : (
        <Missing what="the operation" error={error} />
      )}
    </>
  );
}
