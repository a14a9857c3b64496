import type { Explanation } from "@priority-tree/client";
import type { VNode } from "preact";
import { findOperation } from "../../data/find-operation.ts";
import { useStale } from "../../data/freshness.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import { usePoll } from "../../data/use-task.ts";
import { useRedirect } from "../../data/use-visit.ts";
import { needsOperator } from "../../model/health.ts";
import { links, type OperationRef } from "../../model/route.ts";
import { readHash } from "../../model/typed-input.ts";
import { hasExecuted, outcomes } from "../../model/wording.ts";
import { Card, Empty, Missing, Pager } from "../../parts/panels.tsx";
import { Badge } from "../../parts/text.tsx";
import { Absent } from "./absent.tsx";
import { RequestCard, ResultCard } from "./cards.tsx";
import { DeadlineCard } from "./deadline.tsx";
import { Journey } from "./journey.tsx";

function Present({ chain, explanation }: { chain: LiveChain; explanation: Explanation }): VNode {
  const { operation, progress, waitingFor } = explanation;
  const isBlocked = !useStale() && needsOperator(waitingFor);
  return (
    <>
      <Card title="Progress" aside={isBlocked && <Badge kind="warn" label="Needs the operator" />}>
        <p class="sentence">{progress}</p>
        <Journey chain={chain.id} explanation={explanation} />
      </Card>
      <div class="columns">
        <DeadlineCard chain={chain.status} explanation={explanation} />
        <ResultCard chain={chain.status} operation={operation} />
      </div>
      <RequestCard chain={chain.id} operation={operation} />
    </>
  );
}

export function Operation({ chain, wanted }: { chain: LiveChain; wanted: OperationRef }): VNode {
  const { id, status } = chain;
  const { index, hash } = wanted;
  const { value, error } = usePoll(
    async () => ({ hash, ...(await findOperation(id, wanted)) }),
    `${hash} ${chain.revision}`,
  );
  // The answer may be for the address before this one, which had another hash or none.
  const occupant = value?.explanation?.operation;
  const shown = !hash || occupant?.hash === hash ? value?.explanation : undefined;
  const absence = value?.hash === hash ? value?.absence : undefined;
  const isRemoved = absence?.removed;
  // From now on the address names this very operation, through a reload and for whoever it is sent to.
  useRedirect(!hash && occupant && readHash(occupant.hash) ? links.operation(id, index, occupant) : undefined);
  useTitle(`Operation #${index}${isRemoved ? ", removed" : ""}`);

  const neighbour = (other: number): string | undefined =>
    other >= status.firstStoredOperation && other < status.totalOperations ? links.operation(id, other) : undefined;
  const body = (): VNode => {
    if (shown) return <Present chain={chain} explanation={shown} />;
    if (absence) return <Absent chain={status} wanted={wanted} absence={absence} />;
    if (!value || value.hash !== hash) return <Missing what="the operation" error={error} />;
    return (
      <Empty title={`Operation #${index} is not known yet`}>
        {status.state === "live"
          ? `The next request will be #${status.totalOperations}.`
          : "The prover is not up to date with L1, so it cannot tell whether it exists."}{" "}
        This page goes on looking.
      </Empty>
    );
  };
  return (
    <>
      <div class="heading">
        <h1>Operation #{index}</h1>
        {isRemoved && <Badge kind="bad" label="Removed" />}
        {shown && <Badge kind={shown.operation.status} />}
        {shown?.opening && hasExecuted(shown.operation) && <Badge kind="warn" label="Forced" />}
        {shown?.operation.result?.status === "failed" && <Badge kind="bad" label={outcomes.failed} />}
        {shown?.expired && <Badge kind="bad" label="Past its expiry" />}
        <Pager
          steps={[
            { label: "Previous", href: neighbour(index - 1) },
            { label: "Next", href: neighbour(index + 1) },
          ]}
        />
      </div>
      {body()}
    </>
  );
}
