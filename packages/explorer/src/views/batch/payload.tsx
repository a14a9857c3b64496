import type { PayloadSummary } from "@priority-tree/client";
import type { VNode } from "preact";
import { prover } from "../../data/prover.ts";
import type { LiveChain } from "../../data/use-chain.ts";
import { useLoad } from "../../data/use-task.ts";
import { plural } from "../../model/format.ts";
import { asExecuted } from "../../model/health.ts";
import { verifyCommand } from "../../model/payload-check.ts";
import { links } from "../../model/route.ts";
import { Card } from "../../parts/panels.tsx";
import { Badge, Copyable, Facts } from "../../parts/text.tsx";

interface PayloadProps {
  chain: LiveChain;
  /** The batch that shows it. */
  number: number;
  payload: PayloadSummary;
}

export function Payload({ chain, number, payload }: PayloadProps): VNode {
  const { id, status } = chain;
  const { firstBatch, lastBatch, size, hash, refused, reason } = payload;
  // The data can be large, so it is read only once.
  const { value } = useLoad(() =>
    Promise.all([
      prover.payload(id, number),
      prover.batches(id, { to: lastBatch + 1, limit: lastBatch - firstBatch + 2 }),
    ]),
  );
  const command = value && verifyCommand(status, value[0], value[1].batches.map(asExecuted));
  const link = (batch: number): VNode => <a href={links.batch(id, batch)}>{batch}</a>;
  return (
    <Card title="Payload" aside={refused && <Badge kind="bad" label="Refused" />}>
      <Facts
        facts={{
          Covers:
            firstBatch === lastBatch ? (
              "This batch"
            ) : (
              <>
                Batches {link(firstBatch)} to {link(lastBatch)}
              </>
            ),
          Size: plural(size, "byte"),
          Hash: <Copyable value={hash} />,
          Refusal: reason,
        }}
      />
      {command && (
        <div class="trust">
          <p>If it is a validity proof, ask the verifier about it through an L1 node of your own:</p>
          <Copyable value={command} />
        </div>
      )}
    </Card>
  );
}
