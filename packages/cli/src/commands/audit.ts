import { findingsOf, openGateway, openInbox, readChainFacts, worstWaitOf } from "@priority-tree/protocol";
import type { Command } from "commander";
import { ASSUMPTIONS, auditInWords } from "../inspect/audit-words.ts";
import { readTruth } from "../inspect/gateway-truth.ts";
import { connect } from "../nodes.ts";
import { defineCommand } from "../settings/define.ts";
import { gatewayRpcUrl, inboxSettings } from "../settings/shared.ts";

export function define(command: Command): void {
  defineCommand(command, {
    description:
      "For a risk reviewer. Says who can do what to a chain, on both layers, the worst wait that follows, and each " +
      "thing that would defeat the escape hatch. It needs no key and no prover, and exits 0 whatever it finds.",
    settings: { ...inboxSettings, gatewayRpcUrl },
    examples: [
      "audit --address 0x5FbD…0aa3",
      "audit --address 0x5FbD…0aa3 --gateway-rpc-url http://127.0.0.1:8546 --json",
    ],
    async action({ address, rpcUrl, gatewayRpcUrl }, { output }) {
      const inbox = await openInbox(await connect("l1", rpcUrl), address);
      const urls = (await inbox.read.status()).link.chainId === 0n ? undefined : gatewayRpcUrl;
      const gateway = urls && (await openGateway(inbox, await connect("gateway", urls)));
      const facts = await readChainFacts(inbox, gateway && { gateway, readTruth });
      const audit = { ...facts, worstWait: worstWaitOf(facts), findings: findingsOf(facts), assumptions: ASSUMPTIONS };
      output.result(audit, auditInWords(audit));
    },
  });
}
