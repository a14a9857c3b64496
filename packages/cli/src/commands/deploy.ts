import { DEFAULT_EXPIRY_DAYS, deployInbox, openInbox, type Replacement, replaceInbox } from "@priority-tree/protocol";
import type { Command } from "commander";
import { zeroAddress } from "viem";
import { openSender } from "../administer.ts";
import { CommandError } from "../errors.ts";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { spanOf } from "../output.ts";
import { abandonBridge } from "../settings/bridge-funds.ts";
import { defineCommand } from "../settings/define.ts";
import { kebab } from "../settings/setting.ts";
import { anyCase, party, required, rpcUrl, toggle } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";
import { unknownParentWarnings } from "../unknown-parent.ts";

/** A line for each setting of the old inbox that the new one lacks. */
function stepsLeft({ address, lastBatch, missing: { commitment, fee, hatch } }: Replacement): string[] {
  const run = (words: string): string => `"priority-tree ${words} --address ${address}"`;
  const stating = run(`admin set-commitment --batch ${lastBatch} --commitment ${commitment ?? "…"}`);
  const feeFlags = Object.entries(fee ?? {}).map(
    ([name, value]) => `--${kebab(name)} ${value}${/fee/i.test(name) ? "wei" : ""}`,
  );
  return [
    commitment === null &&
      `The old inbox does not know the commitment of its last batch. If a verifier needs it, run ${stating}.`,
    commitment && `The new inbox needs the commitment of the last batch from its admin: ${stating}.`,
    fee && `To give it the old one's fee: ${run(`admin set-fee ${feeFlags.join(" ")}`)}.`,
    hatch &&
      `Users have no escape hatch until its admin runs ${run(`hatch deploy --verifier … --grace ${hatch.grace}s --step ${hatch.step}s --quota ${hatch.quota}`)}.`,
  ].filter((line) => typeof line === "string");
}

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "Deploys an inbox on any JSON-RPC chain. With --upgradeable that takes two transactions, and a run that was cut " +
      "short goes on where it stopped.",
    settings: {
      l2ChainId: { about: "the rollup's chain id", value: "id", parse: parse.integer(1), required: true },
      rpcUrl: required(rpcUrl),
      admin: party("sets the fee, grants roles and moves the chain; the deployer by default"),
      executor: party("the prover's account; the deployer by default"),
      verifier: party("a contract that must call each batch proven; without it, the executor is trusted"),
      upgradeable: toggle("put it behind a proxy, which its admin can upgrade"),
      startIndex: { about: "the index of the first operation", value: "index", parse: parse.integer(), default: "0" },
      lastBatch: { about: "the last batch that has executed", value: "number", parse: parse.integer(), default: "0" },
      fromInbox: anyCase("an inbox that admin retire has stopped: go on from its queue, with its settings"),
      abandonBridge,
      expiryPeriod: {
        about: `from a request to its expiry; that of --from-inbox, or else ${DEFAULT_EXPIRY_DAYS}d`,
        value: "time",
        parse: parse.period,
      },
      ...keySettings,
    },
    examples: [
      "deploy --l2-chain-id 270 --rpc-url http://127.0.0.1:8545 --account deployer",
      "deploy --l2-chain-id 270 --upgradeable --admin 0x7099…79C8 --executor 0x3C44…93BC",
      "deploy --l2-chain-id 270 --start-index 81000 --last-batch 500000 --admin 0x7099…79C8 --json",
    ],
    async action(values, context) {
      const { l2ChainId, startIndex, fromInbox } = values;
      if (fromInbox && startIndex + values.lastBatch > 0) {
        throw new CommandError("--from-inbox sets the start index and the last batch. Leave those flags out.");
      }
      const sender = await openSender(context);
      const network = await connect("l1", values.rpcUrl);
      const { progress } = context.output;
      const old = fromInbox && (await openInbox(network, fromInbox));
      const expiryPeriod =
        values.expiryPeriod ?? (old ? Number((await old.read.origin()).expiryPeriod) : DEFAULT_EXPIRY_DAYS * 86_400);
      const config = { ...values, expirySeconds: expiryPeriod };
      const replacement = old && (await replaceInbox(old, sender, config, progress));
      for (const line of replacement ? stepsLeft(replacement) : []) progress(line);
      const commitment = { startIndex, treeSize: 0, firstUnexecuted: startIndex, peaks: [] };
      const { address, blockNumber, isLeftover } =
        replacement ?? (await deployInbox(network, sender, { ...config, commitment }));
      if (isLeftover)
        progress("This key's last transaction made this very inbox, and it is unused, so it is taken up.");
      // For a replacement, `stepsLeft` has said it.
      if (!old && values.verifier && values.verifier !== zeroAddress) {
        for (const warning of await unknownParentWarnings(await openInbox(network, address))) {
          progress(`Warning: ${warning}`);
        }
      }
      context.output.result(
        { chainId: network.chainId, l2ChainId, address, blockNumber, expiryPeriod },
        `The inbox of L2 chain ${l2ChainId} is at ${address}, in block ${blockNumber} of chain ${network.chainId}.\n` +
          `Its operations expire ${spanOf(expiryPeriod)} after their request.\n` +
          (values.upgradeable ? `It is a proxy, which its admin upgrades with "priority-tree upgrade".\n` : "") +
          `Next: priority-tree run --address ${address}`,
      );
    },
  });
}
