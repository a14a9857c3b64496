// A local Gateway that moves by proofs. The messengers and anchors are the real ones of an OP Stack Gateway. The stack's
// own contracts are stand-ins, and this process plays its node and its proposer.
import { setTimeout as sleep } from "node:timers/promises";
import {
  callTo,
  deployContract,
  deployGateway,
  dueMessage,
  type GatewayInbox,
  type Inbox,
  MESSAGE_PASSER,
  openGateway,
  readerOf,
  readGatewayStatus,
  readStatus,
  Sender,
} from "@priority-tree/protocol";
import { connect, describe, type LayerName, type Logger, type Network } from "@priority-tree/rpc";
import { concat, type Hex, keccak256, parseEther, toHex, zeroHash } from "viem";
import { privateKeyToAccount } from "viem/accounts";
import {
  standInGameRegistryAbi,
  standInGameRegistryBytecode,
  standInL1BlockAbi,
  standInL1BlockBytecode,
} from "./generated/stand-ins.ts";
import type { Lifetime } from "./lifetime.ts";
import { admin, executor } from "./stack.ts";

const LOOK_EVERY_MS = 250;

/** The stack has a key of its own, since the user sends with the admin's and the prover with the executor's. */
const stack = new Sender(privateKeyToAccount(keccak256(toHex("priority-tree dev stack"))), () => {});

type Head = { number: bigint; hash: Hex; stateRoot: Hex };

/** Tells a layer of one of the other's blocks. */
type Tell = (block: Head) => Promise<unknown>;

/** What an OP Stack proposer claims of a block, in version 0 of the format. */
async function readOutputRoot({ client }: Network, { number, hash, stateRoot }: Head): Promise<Hex> {
  const { storageHash } = await client.getProof({ address: MESSAGE_PASSER, storageKeys: [], blockNumber: number });
  return keccak256(concat([zeroHash, stateRoot, storageHash, hash]));
}

/** Deploys and links a Gateway. Until this process ends, a layer that waits for a message hears of the other's head. */
export async function linkLocalGateway(
  life: Lifetime,
  inbox: Inbox,
  gatewayRpcUrl: string,
  logger?: Logger,
): Promise<GatewayInbox> {
  const [l1, network] = [inbox.network, await connect("gateway", [gatewayRpcUrl])];
  for (const on of [l1, network])
    await admin.send({
      network: on,
      purpose: "fund the stack",
      to: stack.address,
      data: "0x",
      value: parseEther("100"),
    });
  const withNoDelay = concat([standInGameRegistryBytecode, zeroHash]);
  const [{ address: opRegistry }, { address: opL1Block }] = await Promise.all([
    deployContract(l1, stack, "the games' registry", withNoDelay),
    deployContract(network, stack, "L1Block", standInL1BlockBytecode),
  ]);
  await admin.send(await deployGateway(inbox, network, admin, { executor: executor.address, opRegistry, opL1Block }));
  const gateway = await openGateway(inbox, network);

  const registry = { network: l1, abi: standInGameRegistryAbi, address: opRegistry };
  const l1Block = { network, abi: standInL1BlockAbi, address: opL1Block };
  const tell: Record<LayerName, Tell> = {
    gateway: ({ number, hash }) => stack.send(callTo(l1Block, "set", [number, hash])),
    l1: async (block) => stack.send(callTo(registry, "propose", [await readOutputRoot(network, block), block.number])),
  };
  const stopping = new AbortController();
  const playing = playStack(inbox, gateway, tell, stopping.signal, logger);
  life.onEnd(() => {
    stopping.abort();
    return playing;
  });
  return gateway;
}

/** It sends nothing while no message is due, so chains that mine on demand stay still. */
async function playStack(
  inbox: Inbox,
  gateway: GatewayInbox,
  tell: Record<LayerName, Tell>,
  signal: AbortSignal,
  logger?: Logger,
): Promise<void> {
  let told: Hex | undefined;
  for (; !signal.aborted; await sleep(LOOK_EVERY_MS)) {
    try {
      const { move: here } = await readStatus(readerOf(inbox.network)(inbox.address));
      if (here.settling) continue;
      const { move: there } = await readGatewayStatus(readerOf(gateway.network)(gateway.address), here.epoch);
      const to = dueMessage(here, there)?.to;
      if (!to) continue;
      const head = await (to === "l1" ? gateway : inbox).network.client.getBlock();
      if (head.hash !== told) await tell[to](head);
      told = head.hash;
    } catch (error) {
      // The user may rewind either chain at any moment.
      logger?.warn({}, `The Gateway's stack will try again. ${describe(error)}`);
    }
  }
}
