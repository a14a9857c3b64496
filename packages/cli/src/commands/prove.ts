import type { ProofRecord } from "@priority-tree/client";
import { ProverApiError } from "@priority-tree/client";
import type { Command } from "commander";
import { CommandError } from "../errors.ts";
import { connectProver, onlyChain, proverSettings, withoutProver } from "../inspect/prover.ts";
import { loadAdapter } from "../service/adapter.ts";
import { adapterSettings, otherL2ChainId } from "../service/settings.ts";
import { defineCommand } from "../settings/define.ts";
import { gatewayRpcUrl, rpcUrl } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Prints, as JSON, a proof of the operations [from, to) that passes when the head is at --from. " +
      "It asks a running prover; with --address and --rpc-url it needs none, and reads the chain itself.",
    settings: {
      from: { about: "the first operation", value: "index", parse: parse.integer(), required: true },
      to: { about: "the operation after the last", value: "index", parse: parse.integer(), required: true },
      treeSize: {
        about: "the size to prove against; by default one that the contract knows",
        value: "size",
        parse: parse.integer(),
      },
      ...proverSettings,
      rpcUrl,
      gatewayRpcUrl,
      ...adapterSettings,
      otherL2ChainId,
    },
    examples: ["prove --from 0 --to 7", "prove --from 0 --to 7 --address 0x5FbD…0aa3 --rpc-url http://127.0.0.1:8545"],
    async action(values, { output, tiers }) {
      const { from, to, treeSize } = values;
      if (from > to) throw new CommandError(`--from ${from} lies after --to ${to}. A range is [from, to).`);
      const direct = withoutProver(values, tiers);

      const prove = async (fullHistory: boolean): Promise<ProofRecord> => {
        let prover = connectProver(values);
        if (direct) {
          output.progress(fullHistory ? "The range is old: reading the whole history ..." : "Reading the chain ...");
          const { temporaryProver } = await import("../inspect/temporary-prover.ts");
          const { fromBlock, otherL2ChainId: otherL2ChainIds, gatewayRpcUrl: gatewayRpcUrls } = values;
          const adapter = await loadAdapter(values.adapter);
          const chain = { address: direct.address, adapter, fromBlock, otherL2ChainIds, gatewayRpcUrls };
          prover = await temporaryProver({ rpcUrls: direct.rpcUrls, chain, fullHistory });
        }
        return prover.proof((await onlyChain(prover, values)).l2ChainId, { from, to, treeSize });
      };

      const proof = await prove(false).catch((error) => {
        if (direct && error instanceof ProverApiError && error.code === "gone") return prove(true);
        throw error;
      });
      output.result(proof);
    },
  });
}
