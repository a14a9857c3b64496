import { type Crossing, crossingsOf, examineCrossing, type MoveState, readStatus } from "@priority-tree/protocol";
import type { Network, View } from "@priority-tree/rpc";
import { isOutage, optionName } from "@priority-tree/rpc";
import { type Address, zeroAddress } from "viem";
import { inboxAdapter } from "../adapters/inbox.ts";
import type { ProverSettings } from "../options.ts";
import type { Identified } from "../service/identify.ts";
import { readGatewayTruth } from "./gateway-truth.ts";
import { checkHatch } from "./hatch.ts";
import { checkBalance, checkRelayer, checkRole } from "./keys.ts";
import { failed, failedWith, type Outcome, ok, type Report, warning } from "./report.ts";

/** `connect` gives the Gateway's network, or undefined if no node of it answers. */
export async function checkGateway(
  report: Report,
  l1: Network,
  { options, state: { move } }: Identified,
  settings: ProverSettings,
  connect: (urls: string[]) => Promise<Network | undefined>,
): Promise<void> {
  const { address, gatewayRpcUrls: urls = [], signer, permissionless, relayer = signer } = options;
  if (!move || move.link.inbox === zeroAddress) {
    const unused = warning(
      `The inbox ${address} has no Gateway yet.`,
      `Run "priority-tree gateway deploy" to use one.`,
    );
    if (urls.length > 0) await report.check("gateway", () => unused);
    return;
  }
  const { link } = move;
  if (urls.length === 0) {
    const cure = `Give a node of chain ${link.chainId} with ${optionName("gatewayRpcUrls")}.`;
    await report.check("gateway", () =>
      move.settling
        ? warning("The chain has a Gateway, and the prover could not follow it there.", cure)
        : failed("The chain has left L1, and no node of its Gateway is given.", cure),
    );
    return;
  }
  const gateway = await connect(urls);
  if (!gateway) return;

  let twin: MoveState | undefined;
  const linked = await report.check("gateway", async () => {
    if (gateway.chainId !== link.chainId) {
      const what = `The Gateway is chain ${link.chainId}, and the node at ${gateway.rpc.label} is on chain ${gateway.chainId}.`;
      return failed(what, `Check ${optionName("gatewayRpcUrls")}.`);
    }
    const there = await readStatus((gateway.view as View).read(link.inbox)).catch((error) =>
      isOutage(error) ? Promise.reject(error) : undefined,
    );
    if (there?.move.link.inbox !== address || there.move.link.chainId !== l1.chainId) {
      return failed(
        `Chain ${link.chainId} has no inbox at ${link.inbox} that is linked to ${address}.`,
        `Check that its node is in sync; if the Gateway was reset, see "priority-tree gateway --help".`,
      );
    }
    twin = there.move;
    return ok(`The inbox ${link.inbox} on chain ${link.chainId} is linked to this one.`);
  });
  if (!linked || !twin) return;
  await report.check("gateway_tree", async () => {
    const { problem, vouched } = await readGatewayTruth(
      { network: l1, address },
      { network: gateway, address: link.inbox },
    );
    if (!problem) return ok("Its entry, checkpoints and batches agree with L1's leaves.");
    const truly =
      vouched && ` By L1's leaves, the head is ${vouched.firstUnexecuted} and the last batch ${vouched.lastBatch}.`;
    return failedWith({ ...problem, message: `${problem.message}${truly ?? ""}` });
  });
  const { messenger } = twin.link;
  const crossings = crossingsOf({ l1, gateway }, move, twin);
  for (const crossing of [crossings.gateway, crossings.l1]) await report.check("proofs", () => checkProofs(crossing));

  await checkHatch(report, gateway, link.inbox, permissionless);
  if (signer && !permissionless)
    await report.check("role", () => checkRole(gateway, link.inbox, inboxAdapter, signer.address));
  if (relayer && !permissionless) {
    await report.check("relayer", () => checkRelayer(l1, link.messenger, relayer.address));
    await report.check("relayer", () => checkRelayer(gateway, messenger, relayer.address));
  }
  const fund = (network: Network, account: Address): Promise<boolean> =>
    report.check("balance", () => checkBalance(network, account, settings.maxFeePerGas));
  if (signer) await fund(gateway, signer.address);
  if (relayer && relayer.address !== signer?.address)
    for (const network of [l1, gateway]) await fund(network, relayer.address);
}

/** A messenger that is not a proven one gets no outcome. */
async function checkProofs(crossing: Crossing): Promise<Outcome | undefined> {
  const health = await examineCrossing(crossing);
  if (!health) return undefined;
  const { state, finding, cure = "" } = health;
  return state === "provable" ? ok(finding) : (state === "uncertain" ? warning : failed)(finding, cure);
}
