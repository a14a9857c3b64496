// The two nodes of the demo's L2: a censor's, and a user's own.
import type { ProverClient } from "@priority-tree/client";
import { ProverError } from "@priority-tree/rpc";
import type { Commit, SequencerOptions } from "@priority-tree/sequencer";
import { type Address, type Client, createTestClient, type Hex, http, isAddressEqual } from "viem";
import { getBlock, getRawTransaction, sendRawTransactionSync } from "viem/actions";
import { runOnAnvil, startL2 } from "../l2.ts";
import type { Lifetime } from "../lifetime.ts";

/** Its clock counts blocks, so two such nodes make the same blocks of the same batches. */
export async function startL2Node(life: Lifetime, chainId: number): Promise<string> {
  const url = await startL2(life, { port: 0, chainId, flags: ["--timestamp", "1"] });
  await createTestClient({ mode: "anvil", transport: http(url) }).setBlockTimestampInterval({ interval: 1 });
  return url;
}

/** Gives a new node the block that holds the bridge, which a real chain would publish as its genesis. */
export async function copyGenesis(from: Client, to: Client): Promise<void> {
  for (const hash of (await getBlock(from)).transactions)
    await sendRawTransactionSync(to, { serializedTransaction: await getRawTransaction(from, { hash }) });
}

/** It runs what the chain has executed, but of its own accord stops short of any operation that `victim` sent. */
export function censoring(url: string, victim: Address): Pick<SequencerOptions, "execute" | "rollback"> {
  const { execute, rollback } = runOnAnvil(url);
  return {
    rollback,
    async execute(batch) {
      const at = batch.operations.findIndex(({ sender }) => sender && isAddressEqual(sender, victim));
      const operations = batch.executed || at < 0 ? batch.operations : batch.operations.slice(0, at);
      return { ...(await execute({ ...batch, operations })), operationCount: operations.length };
    },
  };
}

/** Rebuilds L2 from what L1 has executed, with nothing of the operator's, and runs the escape's batch on top. */
export function committingOn(url: string, prover: ProverClient): Commit {
  const { execute, rollback } = runOnAnvil(url);
  return async ({ chain, number: next, parent, operations }) => {
    await rollback(1);
    let commitment: Hex | undefined;
    for (let number = 1; number < next; number++) {
      const { from, to } = await prover.batch(chain, number);
      if (from === to) continue;
      const page = await prover.operations(chain, { from, to });
      ({ commitment } = await execute({ number, operations: page.operations }));
    }
    if (commitment !== parent) throw new ProverError(`L2 was rebuilt to ${commitment}, not ${parent}. That is a bug.`);
    return (await execute({ number: next, operations })).commitment as Hex;
  };
}
