// A link names an operation that its index does not have.
import type { ChainStatus, OperationRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import type { Absence } from "../../data/find-operation.ts";
import { links, type OperationRef } from "../../model/route.ts";
import { Card, Notice } from "../../parts/panels.tsx";
import { Badge, Copyable, Facts, optional } from "../../parts/text.tsx";

interface AbsentProps {
  chain: ChainStatus;
  wanted: OperationRef;
  absence: Absence;
}

/** A leaf holds the index and the expiry, so a transaction that is mined again makes an operation with a new hash. */
function Removed({ isMinedAgain }: { isMinedAgain: boolean }): VNode {
  return (
    <Notice tone={isMinedAgain ? "warn" : "bad"} title="Removed by a reorg">
      The block that held this operation is no longer on L1.{" "}
      {isMinedAgain
        ? "Its transaction was mined again: follow the operation that it made."
        : "Its transaction is usually mined again, and this page goes on looking. Send no other while your wallet shows it as pending or confirmed."}
    </Notice>
  );
}

function Unknown({ chain, absence: { occupant, related } }: AbsentProps): VNode {
  const cause = (): string => {
    if (related.length > 0)
      return "The link's index and hash do not go together. It may mean an operation listed below.";
    if (chain.state !== "live") return "The prover is not up to date with L1, so it cannot tell whether it exists.";
    if (occupant) return "No operation that the prover has read has this hash. Check that the link was copied whole.";
    return "The prover has not read it. A request that was just mined appears here within moments.";
  };
  return (
    <Notice tone="info" title="Not known yet">
      {cause()} This page goes on looking, so do not send the request again.
    </Notice>
  );
}

export function Absent(props: AbsentProps): VNode {
  const { l2ChainId: id } = props.chain;
  const { index, hash, transactionHash } = props.wanted;
  const { occupant, removed, related, more } = props.absence;
  const linkTo = (operation: OperationRecord): string => links.operation(id, operation.index, operation);
  const isStranger = occupant && !related.some((operation) => operation.index === index);
  return (
    <>
      {removed ? <Removed isMinedAgain={related.length > 0} /> : <Unknown {...props} />}
      <Card title={removed ? "Removed operation" : "What the link names"}>
        <Facts
          facts={{
            [removed ? "Mined again as" : "Found instead"]:
              related.length === 0 ? undefined : (
                <div class="actions">
                  {related.map((operation) => (
                    <span key={operation.index}>
                      <a href={linkTo(operation)}>Operation #{operation.index}</a> <Badge kind={operation.status} />
                    </span>
                  ))}
                  {more && <a href={links.operations(id, { transactionHash })}>and more</a>}
                </div>
              ),
            Hash: optional(hash, (value) => <Copyable value={value} />),
            "L1 transaction": optional(transactionHash, (value) => <Copyable value={value} />),
            "Its index": isStranger ? (
              <>
                #{index} {removed && "now "}belongs to <a href={linkTo(occupant)}>another operation</a>.
              </>
            ) : undefined,
          }}
        />
      </Card>
    </>
  );
}
