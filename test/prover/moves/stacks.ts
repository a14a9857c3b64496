// Stand-ins for a Gateway's stack on two anvils. Each gives the anchors' settings for `gateway deploy`, and two ways
// to let time pass: `down` tells the Gateway of L1's blocks, and `up` tells L1 of a block of the Gateway.
import { readFileSync } from "node:fs";
import { aliasAddress } from "@priority-tree/client";
import { concat, keccak256, toHex, zeroHash } from "viem";
import { accounts, artifact } from "../../support/anvil.ts";

/** The stack has nonces of its own, and a gas limit that needs no estimate. */
const asStack = { from: accounts[5].address, gas: 1_000_000n };

const standIn = (name) =>
  JSON.parse(
    readFileSync(new URL(`../../../artifacts/contracts/testing/StandIns.sol/StandIn${name}.json`, import.meta.url)),
  );

const deploy = (node, name, ...args) => node.deploy(standIn(name), ...args);

const blockOf = (node, number) => node.client.getBlock(number === undefined ? {} : { blockNumber: BigInt(number) });

async function tell(contract, node, at) {
  const { number, hash } = await blockOf(node, at);
  await contract.write("set", [number, hash], asStack);
}

export async function foreignAnchors(l1, gateway) {
  const [here, there] = await Promise.all([deploy(l1, "Anchor"), deploy(gateway, "Anchor")]);
  return {
    anchors: { l1Anchor: here.address, gatewayAnchor: there.address },
    here,
    there,
    down: (at) => tell(there, l1, at),
    up: (at) => tell(here, gateway, at),
  };
}

/** Puts the stand-in where the OP Stack has its predeploy. That spoils the proofs of its block, so another is mined. */
async function predeployL1Block(gateway) {
  const [address, { abi, deployedBytecode }] = ["0x4200000000000000000000000000000000000015", standIn("L1Block")];
  await gateway.rpc("anvil_setCode", address, deployedBytecode);
  await gateway.mine();
  return gateway.contract(abi, address);
}

export async function opStack(l1, gateway, { delay = 0, predeployed = false } = {}) {
  const registry = await deploy(l1, "GameRegistry", delay);
  const l1Block = await (predeployed ? predeployL1Block(gateway) : deploy(gateway, "L1Block"));
  return {
    anchors: { opRegistry: registry.address, opL1Block: l1Block.address },
    registry,
    down: (at) => tell(l1Block, l1, at),
    /** With `byTime`, the game names its block as one of a super root does. */
    async up(at, { byTime = false } = {}) {
      const { number, hash, stateRoot, timestamp } = await blockOf(gateway, at);
      const passer = await gateway.rpc("eth_getProof", "0x4200000000000000000000000000000000000016", [], toHex(number));
      const outputRoot = keccak256(concat([zeroHash, stateRoot, passer.storageHash, hash]));
      await registry.write("propose", [outputRoot, byTime ? timestamp : number], asStack);
    },
  };
}

export async function arbitrum(l1, gateway) {
  const outbox = await l1.deploy(artifact("test/support/contracts/PushingOutbox"));
  const buffer = await gateway.deploy(artifact("test/support/contracts/PushedBuffer"), aliasAddress(outbox.address));
  const tickets = () => l1.client.getContractEvents({ ...outbox, eventName: "Ticket", fromBlock: 0n });
  return {
    anchors: { arbitrumOutbox: outbox.address, arbitrumBuffer: buffer.address },
    outbox,
    tickets,
    /** The Gateway learns only what somebody has pushed. */
    async down() {
      const { number, hash } = (await tickets()).at(-1).args;
      await buffer.write("receiveHashes", [number, [hash]], asStack);
    },
    up: async (at) => outbox.write("updateSendRoot", [zeroHash, (await blockOf(gateway, at)).hash], asStack),
  };
}

/** The settings as flags of the command. */
export const flagsOf = (anchors) =>
  Object.entries(anchors).flatMap(([name, value]) => [`--${name.replace(/[A-Z]/g, "-$&").toLowerCase()}`, value]);
