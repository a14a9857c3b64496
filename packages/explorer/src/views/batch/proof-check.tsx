import type { BatchRecord, ChainStatus, ProofRecord } from "@priority-tree/client";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatCount } from "../../model/format.ts";
import { checkProof, lastingSize, provenanceOf } from "../../model/proof-check.ts";
import { Card } from "../../parts/panels.tsx";
import { Badge, Copyable } from "../../parts/text.tsx";

interface ProofCheckProps {
  chain: ChainStatus;
  batch: BatchRecord;
  proof: ProofRecord;
}

function Trust({ chain, batch, proof }: ProofCheckProps): VNode {
  // The reader may paste this into a shell, so only hex and digits get in.
  const address = /^0x[0-9a-f]{40}$/i.test(chain.address) ? chain.address : "INBOX";
  const provenance = provenanceOf(batch, proof);
  return (
    <div class="trust">
      {provenance && <p>{provenance}</p>}
      <p>Your browser did the hashing, but the root at size {formatCount(proof.treeSize)} is the prover's word:</p>
      <Copyable value={proof.root} />
      <p>To rule out a wrong root, set ETH_RPC_URL to an L1 node of your own, ask the contract, and compare:</p>
      <Copyable value={`cast call ${address} "rootAt(uint256)(bytes32)" ${Number(proof.treeSize)}`} />
      {proof.treeSize !== lastingSize(proof.treeSize) && (
        <p>The contract forgets this size 128 requests after it. This page then takes one that it keeps for ever.</p>
      )}
    </div>
  );
}

export function ProofCheck(props: ProofCheckProps): VNode {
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
