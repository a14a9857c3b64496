// A user's program. Each expected error shows that a type has not fallen back to `any`.
import assert from "node:assert/strict";
import { PriorityTree, type Proof, verifyRangeProof } from "priority-tree";
import { type ChainStatus, hashOperation, inboxActions, ProverClient, priorityInboxAbi } from "priority-tree/client";
import { type Adapter, inboxAdapter, ProverError, startProver } from "priority-tree/prover";
import { fileJournal, runSequencer, SequencerError } from "priority-tree/sequencer";
import { createPublicClient, createWalletClient, encodeFunctionData, http, zeroAddress, zeroHash } from "viem";
import { anvil } from "viem/chains";

const fields = { gasLimit: 1n, expirationTimestamp: 2n, layer2Tip: 0n, data: "0x" } as const;
const tree = new PriorityTree();
for (const index of [0, 1, 2]) {
  tree.append(hashOperation(270, index, { sender: zeroAddress, target: zeroAddress, ...fields }));
}
const proof: Proof = tree.prove(0, 2);
assert(verifyRangeProof(proof, 0, { root: tree.root(), treeSize: 3 }));

const adapter: Adapter = inboxAdapter;
const batch = { number: 1, from: 0, to: 2, priorityOperationsHash: zeroHash, commitment: zeroHash };
const calldata = adapter.encodeExecution?.([batch], proof, { l2ChainId: 270 }, zeroAddress);
assert(calldata?.endsWith(proof.itemHashes[1].slice(2)));
await assert.rejects(startProver({ rpcUrls: [], chains: [], port: 0, db: ":memory:" }), ProverError);
assert.throws(() => new ProverClient({ url: "no URL" }), TypeError);
const journal = fileJournal("batches.db");
await journal.set("position", "damaged");
const prover = new ProverClient({ url: "http://127.0.0.1:8480" });
await assert.rejects(runSequencer({ prover, chain: 270, journal, execute() {} }), SequencerError);
const wallet = createWalletClient({ account: zeroAddress, chain: anvil, transport: http() }).extend(inboxActions());
createPublicClient({ chain: anvil, transport: http() }).extend(inboxActions());
console.log("ok");

export function mistakes(status: ChainStatus): void {
  // @ts-expect-error
  tree.append(1);
  // @ts-expect-error
  status.state = "asleep";
  // @ts-expect-error
  encodeFunctionData({ abi: priorityInboxAbi, functionName: "missing" });
  // @ts-expect-error
  adapter.encodeExecution?.([], { treeSize: "3" }, { l2ChainId: 270 }, zeroAddress);
  // @ts-expect-error
  wallet.requestOperation({ inbox: zeroAddress, target: zeroAddress, gasLimit: 1 });
  // @ts-expect-error
  runSequencer({ prover, chain: 270, journal: new Map(), execute: () => ({ results: [{ index: 0, status: "ok" }] }) });
  // @ts-expect-error
  startProver({ rpcUrls: [], chains: [{ address: 1 }] });
}
