// Two anvils with proven messengers, over the stand-ins of a stack.
import { gatewayInboxAbi } from "@priority-tree/client";
import { deployGateway, openGateway, openInbox, Sender } from "@priority-tree/protocol";
import { diagnose } from "@priority-tree/prover";
import { connect } from "@priority-tree/rpc";
import { admin, deployRollup, executor, startNode } from "../../support/rollup.ts";
import { until } from "../../support/until.ts";
import { relayer } from "./support.ts";

export const senderOf = (account) => new Sender(account, () => {});

export async function prepare(makeStack, ...args) {
  const [l1, other] = await Promise.all([startNode({ finality: 8 }), startNode({ chainId: 505, finality: 8 })]);
  const rollup = await deployRollup(l1);
  const stack = await makeStack(l1, other, ...args);
  const inbox = await openInbox(await connect("l1", [l1.url]), rollup.address);
  const network = await connect("gateway", [other.url]);
  const deploy = (config = stack.anchors, sender = senderOf(admin)) =>
    deployGateway(inbox, network, sender, { executor: executor.address, ...config });
  return { l1, other, rollup, stack, inbox, network, deploy };
}

/** A linked pair, and the options of a prover whose relayer has no role. */
export async function link(makeStack, ...args) {
  const world = await prepare(makeStack, ...args);
  const { other, inbox, network, deploy } = world;
  await senderOf(admin).send(await deploy());
  const twin = await openGateway(inbox, network);
  const gateway = other.contract(gatewayInboxAbi, twin.address);
  return { ...world, twin, gateway, chain: { relayer, gatewayRpcUrls: [other.url] } };
}

export const deliveryBecomes = (prover, waitingFor, more = () => true) =>
  until(async () => {
    const { delivery } = await prover.status();
    if (delivery?.waitingFor === waitingFor && more(delivery)) return delivery;
    throw new Error(`Last seen: ${JSON.stringify(delivery)}`);
  });

export async function proofChecks({ rollup, l1, chain }, rpcUrls = [l1.url]) {
  const checks = await diagnose({ rpcUrls, chains: [{ address: rollup.address, ...chain }], db: ":memory:" });
  return checks.filter(({ name }) => name === "proofs");
}
