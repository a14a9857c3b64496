import type { Explanation, OperationRecord } from "@priority-tree/client";
import type { OperationRef } from "../model/route.ts";
import { hasCode, prover } from "./prover.ts";

const MOST_RELATED = 5;

/** What is known of a hash that the link's index does not have. */
export interface Absence {
  /** The prover saw a reorg remove the operation with this very hash. */
  removed: boolean;
  /** The operation that has the index now. */
  occupant?: OperationRecord;
  /** The operations with the link's hash, or else those of its transaction, and whether there are more. */
  related: OperationRecord[];
  more: boolean;
}

/** With neither, the link has no hash and nothing has its index. That is an answer too, and outlasts a lost connection. */
export interface Finding {
  explanation?: Explanation;
  absence?: Absence;
}

export async function findOperation(chain: number, { index, hash, transactionHash }: OperationRef): Promise<Finding> {
  const explanation = await prover.explain(chain, index).catch((error) => {
    if (!hasCode(error, "not_found")) throw error;
    return undefined;
  });
  if (!hash || explanation?.operation.hash === hash) return { explanation };

  const query = { unconfirmed: true, limit: MOST_RELATED + 1 };
  const [{ removed }, byHash, byTransaction] = await Promise.all([
    prover.removal(chain, hash),
    prover.operations(chain, { ...query, hash }),
    transactionHash && prover.operations(chain, { ...query, transactionHash }),
  ]);
  const [same] = byHash.operations;
  // The prover has read it since the first question.
  if (same?.index === index) return { explanation: await prover.explain(chain, index) };
  const related = same ? [same] : (byTransaction?.operations ?? []);
  return {
    absence: {
      removed,
      occupant: explanation?.operation,
      related: related.slice(0, MOST_RELATED),
      more: related.length > MOST_RELATED,
    },
  };
}
