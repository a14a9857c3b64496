import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ProverClient } from "@priority-tree/client";
import { startProver } from "@priority-tree/prover";
import { rollingHash } from "@priority-tree/tree";
import { until } from "../../test/support/until.ts";
import { SyntheticChain } from "./synthetic-chain.ts";
import { CHAIN, EXECUTION_LAG, hashesOfBlock, PER_BLOCK } from "./traffic.ts";

export interface FilledProver {
  url: string;
  client: ProverClient;
  chain: SyntheticChain;
  /** Waits until the store holds all that is mined. */
  inStep(): Promise<void>;
  stop(): Promise<void>;
}

/** A real prover on a SQLite file, which has read this many operations. Each of the five statuses has some. */
export async function startFilledProver(operations: number): Promise<FilledProver> {
  const folder = mkdtempSync(join(tmpdir(), "priority-tree-bench-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true }));
  const chain = new SyntheticChain();
  chain.mine(operations / PER_BLOCK);
  const prover = await startProver({
    rpcUrls: [await chain.listen()],
    chains: [{ address: chain.address, adapter: chain.adapter }],
    db: join(folder, "prover.db"),
    port: 0,
    confirmations: 1,
    pollInterval: 100,
  });
  const client = new ProverClient({ url: prover.url });
  const inStep = async (): Promise<void> => {
    const isThere = async (): Promise<boolean> =>
      (await client.chain(CHAIN)).totalOperations === chain.head * PER_BLOCK;
    await until(isThere, { timeout: 900_000, interval: 100 });
  };
  await inStep();
  const number = chain.head - EXECUTION_LAG + 1;
  const priorityOperationsHash = rollingHash(hashesOfBlock(number));
  await client.putBatch(CHAIN, number, { operationCount: PER_BLOCK, priorityOperationsHash });
  return { url: prover.url, client, chain, inStep, stop: () => prover.stop().then(() => chain.close()) };
}
