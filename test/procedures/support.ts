// The admin's procedures in this process, as the commands call them.
import { readFileSync } from "node:fs";
import { gatewayInboxAbi, provenMessengerAbi } from "@priority-tree/client";
import { deployGateway, deployHatch, Move, openGateway, openInbox, planHatch, Sender } from "@priority-tree/protocol";
import { readGatewayTruth } from "@priority-tree/prover";
import { connect } from "@priority-tree/rpc";
import { parseEventLogs, toHex } from "viem";
import { foreignAnchors } from "../prover/moves/stacks.ts";
import { readJson } from "../releases/support.ts";
import { artifact } from "../support/anvil.ts";
import { admin, deployRollup, executor, inboxConfig } from "../support/rollup.ts";

export const senderOf = (account) => new Sender(account, () => {});
export const sender = senderOf(admin);

export const VERIFIERS = {
  "today's example": artifact("contracts/examples/HashChainVerifier"),
  "release 2's example, which has no inbox()": JSON.parse(
    readFileSync(new URL("release-2-hash-chain-verifier.json", import.meta.url), "utf8"),
  ),
};

/** The code of the refusal, or the message of any other error. */
export const refusalOf = (promise) =>
  promise.then(
    () => "It passed.",
    (error) => error.code ?? error.message,
  );

export const deployToken = (node) => node.deploy(artifact("contracts/bridge/BridgedToken"));

/** An inbox of this package or of an earlier release: `rollup` for the test's own calls, and `inbox` for the procedures. */
export async function deployChain(node, { release = undefined, ...config } = {}) {
  const earlier = release && (await node.deploy(readJson(release, "PriorityInbox"), inboxConfig(config)));
  const rollup = await deployRollup(node, { ...config, at: earlier?.address });
  return { rollup, inbox: await openInbox(await connect("l1", [node.url]), rollup.address) };
}

export async function addHatch(inbox, settings) {
  const { address, calls } = await deployHatch(inbox, sender, await planHatch(inbox, settings));
  for (const call of calls) await sender.send(call);
  return address;
}

/** Links a Gateway, with proven messengers unless `config` names a relayer. */
export async function link({ rollup, inbox }, node, config = {}) {
  const network = await connect("gateway", [node.url]);
  const anchors = config.relayer ? {} : (await foreignAnchors(rollup.node, node)).anchors;
  await sender.send(await deployGateway(inbox, network, sender, { executor: executor.address, ...anchors, ...config }));
  const twin = await openGateway(inbox, network);
  const gateway = { ...node.contract(gatewayInboxAbi, twin.address), node };
  const options = { inbox, gateway: twin, progress() {}, timeout: 10_000, readTruth: readGatewayTruth };
  return {
    rollup,
    inbox,
    gateway,
    twin,
    witness: { gateway: twin, readTruth: readGatewayTruth },
    /** Takes the steps up to the next message. */
    move: (to, more) => new Move({ ...options, ...more }).run(to, sender, false),
    /** Hands the last message for that layer to its inbox, in the name of its messenger. */
    async deliver(to) {
      const [source, target] = to === "gateway" ? [rollup, gateway] : [gateway, rollup];
      const messengerOf = async ({ read }) => (await read("status")).link.messenger;
      const logs = await source.node.client.getLogs({ address: await messengerOf(source), fromBlock: 0n });
      const { payload } = parseEventLogs({ abi: provenMessengerAbi, eventName: "MessageSent", logs }).at(-1).args;
      const from = await messengerOf(target);
      await target.node.rpc("anvil_impersonateAccount", from);
      await target.node.rpc("anvil_setBalance", from, toHex(10n ** 18n));
      await target.write("receiveMessage", [source.node.chainId, source.address, payload], { from });
    },
  };
}
