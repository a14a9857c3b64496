import type { OperationRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useLoad } from "../../data/use-task.ts";
import { links, type OperationRef } from "../../model/route.ts";
import { Card, Notice } from "../../parts/panels.tsx";
import { Badge, Copyable, Facts, optional } from "../../parts/text.tsx";

const MOST_LISTED = 5;

interface RemovedProps {
  chain: LiveChain;
  wanted: OperationRef;
  /** The operation that has the index now. */
  occupant?: OperationRecord;
}

/** A leaf holds the index and the expiry, so a transaction that is mined again makes an operation with a new hash. */
export function Removed({ chain, wanted, occupant }: RemovedProps): VNode {
  const { index, hash, transactionHash } = wanted;
  const query = { ...(transactionHash ? { transactionHash } : { hash }), unconfirmed: true, limit: MOST_LISTED + 1 };
  const { value: page } = useLoad(() => prover.operations(chain.id, query), chain.revision);
  const again = page?.operations ?? [];
  const isStranger = page && occupant && (!transactionHash || occupant.transactionHash !== transactionHash);
  return (
    <>
      <Notice tone={again.length > 0 ? "warn" : "bad"} title="Removed by a reorg">
        The block that held this operation is no longer on L1.{" "}
        {again.length > 0
          ? "Its transaction was mined again: follow the operation that it made."
          : "Its transaction may yet be mined again, and this page goes on looking. Check it in your wallet before you send another."}
      </Notice>
      <Card title="Removed operation">
        <Facts
          facts={{
            "Mined again as":
              again.length === 0 ? undefined : (
                <div class="actions">
                  {again.slice(0, MOST_LISTED).map((operation) => (
                    <span key={operation.index}>
                      <a href={links.operation(chain.id, operation.index, operation)}>Operation #{operation.index}</a>{" "}
                      <Badge kind={operation.status} />
                    </span>
                  ))}
                  {again.length > MOST_LISTED && <a href={links.operations(chain.id, { transactionHash })}>and more</a>}
                </div>
              ),
            Hash: optional(hash, (value) => <Copyable value={value} />),
            "L1 transaction": optional(transactionHash, (value) => <Copyable value={value} />),
            "Its index": isStranger ? (
              <>
                #{index} now belongs to <a href={links.operation(chain.id, index, occupant)}>another operation</a>.
              </>
            ) : undefined,
          }}
        />
      </Card>
    </>
  );
}
