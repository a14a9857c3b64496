import type { BatchRecord, ChainStatus, ProofRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount } from "../../model/format.ts";
import { checkProof } from "../../model/proof-check.ts";
import { Card } from "../../parts/panels.tsx";
import { Badge, Copyable } from "../../parts/text.tsx";

interface VerdictProps {
  chain: ChainStatus;
  batch: BatchRecord;
  proof: ProofRecord;
}

function Trust({ chain, batch, proof }: VerdictProps): VNode {
  // The reader may paste this into a shell, so only hex and digits get in.
  const address = /^0x[0-9a-f]{40}$/i.test(chain.address) ? chain.address : "INBOX";
  const block = batch.layer === "l1" ? ` --block ${Number(batch.blockNumber)}` : "";
  return (
    <div class="trust">
      <p>Your browser did the hashing, but the root at size {formatCount(proof.treeSize)} is the prover's word:</p>
      <Copyable value={proof.root} />
      <p>To rule out a wrong root, ask the contract through an L1 node of your own, and compare:</p>
      <Copyable value={`cast call ${address} "rootAt(uint256)(bytes32)" ${Number(proof.treeSize)}${block}`} />
      <p>The contract knows its last 128 sizes and every 128th. For any other, ask at a block when it was recent.</p>
    </div>
  );
}

export function Verdict(props: VerdictProps): VNode {
  const { chain, batch, proof } = props;
  const checks = useMemo(() => checkProof(batch, proof, chain.startIndex), [proof]);
  const passed = checks.every((check) => check.passed);
  return (
    <Card title="Proof check" aside={<Badge kind={passed ? "good" : "bad"} label={passed ? "Verified" : "Failed"} />}>
      <ul class="checks">
        {checks.map(({ claim, passed }) => (
          <li key={claim} class={passed ? "is-good" : "is-bad"}>
            <b>{passed ? "Passed" : "Failed"}</b> {claim}
          </li>
        ))}
      </ul>
      {proof.itemHashes.length > 0 && <Trust {...props} />}
    </Card>
  );
}
