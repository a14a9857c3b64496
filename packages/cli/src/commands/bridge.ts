import { deployBridge, openInbox, requireBridgeable } from "@priority-tree/protocol";
import type { Command } from "commander";
import { openSender } from "../administer.ts";
import { keySettings } from "../keys/settings.ts";
import { connect, connectL2 } from "../nodes.ts";
import { table } from "../output.ts";
import { defineCommand } from "../settings/define.ts";
import { inboxSettings, l2RpcUrl, required, toggle } from "../settings/shared.ts";

export function define(bridge: Command): void {
  bridge.description("Manages the bridge, which takes ether and ERC-20s to L2 and back.");

  defineCommand(bridge.command("deploy").summary("deploy the bridge's halves on L2 and on L1"), {
    description:
      "Deploys the bridge for an inbox whose commitments are the hashes of L2's blocks. The key needs funds on both " +
      "chains, and gets no role. A run that was cut short goes on where it stopped.",
    settings: {
      ...inboxSettings,
      l2RpcUrl: required(l2RpcUrl),
      immutableInbox: toggle("bind the bridge for life to an inbox that nobody can upgrade"),
      ...keySettings,
    },
    examples: ["bridge deploy --address 0x5FbD…0aa3 --l2-rpc-url http://127.0.0.1:9545"],
    async action(values, context) {
      const sender = await openSender(context);
      const inbox = await openInbox(await connect("l1", values.rpcUrl), values.address);
      const l2 = await connectL2(values.l2RpcUrl);
      await requireBridgeable(inbox, l2, values);
      const { l1Bridge, l2Bridge } = await deployBridge(inbox, l2, sender);
      const addresses = table([
        ["Bridge on L1", l1Bridge],
        ["Bridge on L2", l2Bridge],
      ]);
      context.output.result(
        { chainId: inbox.network.chainId, l2ChainId: l2.chainId, l1Bridge, l2Bridge },
        `${addresses}\nGive these addresses out once a batch has executed the block in which L2's half was made.`,
      );
    },
  });
}
