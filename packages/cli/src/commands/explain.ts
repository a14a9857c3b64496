import type { OperationFilter, ProverClient } from "@priority-tree/client";
import type { Command } from "commander";
import type { Hex } from "viem";
import { CommandError } from "../errors.ts";
import { connectProver, onlyChain, proverSettings } from "../inspect/prover.ts";
import { defineCommand } from "../settings/define.ts";
import { operation } from "../settings/shared.ts";

async function indicesOf(prover: ProverClient, chain: number, filter: OperationFilter): Promise<number[]> {
  const indices: number[] = [];
  let from: number | undefined;
  do {
    const page = await prover.operations(chain, { ...filter, from, unconfirmed: true });
    indices.push(...page.operations.map(({ index }) => index));
    from = page.next;
  } while (from !== undefined);
  return indices;
}

async function search(prover: ProverClient, chain: number, hash: Hex): Promise<number[]> {
  for (const filter of [{ hash }, { transactionHash: hash }]) {
    const indices = await indicesOf(prover, chain, filter);
    if (indices.length > 0) return indices;
  }
  throw new CommandError(
    `The prover knows no operation or request with the hash ${hash} on chain ${chain}. ` +
      "Check that the transaction was mined and did not revert, and that it is not older than the prover's history.",
  );
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Says where an operation is and what it waits for. A transaction may hold several operations, " +
      "so --json prints { explanations: [...] }.",
    argument: "operation",
    settings: {
      operation,
      ...proverSettings,
    },
    examples: ["explain 1042", "explain 0x9c1f…7be2 --chain 270 --prover-url http://127.0.0.1:8480"],
    async action({ operation, ...choice }, { output }) {
      const prover = connectProver(choice);
      const { l2ChainId } = await onlyChain(prover, choice);
      const indices = typeof operation === "number" ? [operation] : await search(prover, l2ChainId, operation);
      const explanations = [];
      for (const index of indices) explanations.push(await prover.explain(l2ChainId, index));
      output.result({ explanations }, explanations.map(({ sentence }) => sentence).join("\n"));
    },
  });
}
