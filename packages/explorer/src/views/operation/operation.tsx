import type { Explanation } from "@priority-tree/client";
import type { VNode } from "preact";
import { hasCode, prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useTitle } from "../../data/use-page.ts";
import { usePoll } from "../../data/use-task.ts";
import { useRedirect } from "../../data/use-visit.ts";
import { needsOperator } from "../../model/health.ts";
import { links, type OperationRef } from "../../model/route.ts";
import { readHash } from "../../model/typed-input.ts";
import { outcomes } from "../../model/wording.ts";
import { Card, Empty, Missing, Pager } from "../../parts/panels.tsx";
import { Badge } from "../../parts/text.tsx";
import { DeadlineCard, RequestCard, ResultCard } from "./cards.tsx";
import { Journey } from "./journey.tsx";
import { Removed } from "./removed.tsx";

/** What has the index now. That nothing has is an answer too, and outlasts a lost connection like any other. */
async function explainIndex(chain: number, index: number): Promise<{ explanation?: Explanation }> {
  try {
    return { explanation: await prover.explain(chain, index) };
  } catch (error) {
    if (hasCode(error, "not_found")) return {};
    throw error;
  }
}

function Present({ chain, explanation }: { chain: LiveChain; explanation: Explanation }): VNode {
  const { operation, sentence, waitingFor } = explanation;
  return (
    <>
      <Card title="Progress" aside={needsOperator(waitingFor) && <Badge kind="warn" label="Needs the operator" />}>
        <p class="sentence">{sentence}</p>
        <Journey chain={chain.id} explanation={explanation} />
      </Card>
      <div class="columns">
        <DeadlineCard chain={chain} explanation={explanation} />
        <ResultCard operation={operation} />
      </div>
      <RequestCard chain={chain.id} operation={operation} />
    </>
  );
}

export function Operation({ chain, wanted }: { chain: LiveChain; wanted: OperationRef }): VNode {
  const { id, status } = chain;
  const { index, hash } = wanted;
  // Confirmations and expiry move on with no event.
  const { value, error } = usePoll(() => explainIndex(id, index), chain.revision);
  const occupant = value?.explanation?.operation;
  const shown = !hash || occupant?.hash === hash ? value?.explanation : undefined;
  // A prover that is behind may not have come to the index yet.
  const isRemoved = hash && value && !shown && (occupant || status.state === "live");
  // From now on the address names this very operation, through a reload and for whoever it is sent to.
  useRedirect(!hash && occupant && readHash(occupant.hash) ? links.operation(id, index, occupant) : undefined);
  useTitle(`Operation #${index}${isRemoved ? ", removed" : ""}`);

  const neighbour = (other: number): string | undefined =>
    other >= status.firstStoredOperation && other < status.totalOperations ? links.operation(id, other) : undefined;
  const body = (): VNode => {
    if (shown) return <Present chain={chain} explanation={shown} />;
    if (isRemoved) return <Removed key={hash} chain={chain} wanted={wanted} occupant={occupant} />;
    if (!value) return <Missing what="the operation" error={error} />;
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
