// One rollup on L1 and two Gateways, with the truth about it: what was requested, sent and executed anywhere.
import { readFileSync } from "node:fs";
import {
  encodeHeader,
  escapeHatchAbi,
  opL1BlockAnchorAbi,
  opL1BlockAnchorBytecode,
  priorityInboxAbi,
  provenMessengerAbi,
  relayedMessengerAbi,
} from "@priority-tree/client";
import {
  callTo,
  deployGateway,
  deployHatch,
  deployInbox,
  hashChainCommitment,
  openGateway,
  openInbox,
  planHatch,
  stateCommitment,
  topicOf,
} from "@priority-tree/protocol";
import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { decodeEventLog, encodeAbiParameters, keccak256, parseAbiParameters, toHex, zeroHash } from "viem";
import { OP_L1_BLOCK } from "../../packages/protocol/src/moves/proven/op-stack.ts";
import { GENESIS_TIME, InProcessChain, senderOf } from "../support/in-process-chain.ts";

export const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
export const L2_CHAIN_ID = 270;
export const EXPIRY = 2 * HOUR;
const GENESIS = keccak256("0x01");

export function compiled(file, name = file.split("/").at(-1)) {
  return JSON.parse(readFileSync(new URL(`../../artifacts/${file}.sol/${name}.json`, import.meta.url), "utf8"));
}

const VERIFIER = compiled("contracts/examples/HashChainVerifier");
const [ANCHOR, L1_BLOCK] = ["StandInAnchor", "StandInL1Block"].map((name) =>
  compiled("contracts/testing/StandIns", name),
);
const REQUESTED = topicOf(priorityInboxAbi, "NewPriorityOperation");
const EXECUTED = topicOf(priorityInboxAbi, "BatchExecuted");
const SENT = topicOf(relayedMessengerAbi, "MessageSent");
const EMPTY_PROOF = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };

const hashOf = (types, values) => keccak256(encodeAbiParameters(parseAbiParameters(types), values));
const wordsOf = (data) =>
  data
    .slice(2)
    .match(/.{64}/g)
    .map((word) => `0x${word}`);

/** A promise that does not hold. */
export class Broken extends Error {}

export class World {
  clock = { now: GENESIS_TIME };

  /** A chain that settles on L1 and is linked to the first Gateway by proven messengers. Each layer has a hatch. */
  static async deploy() {
    const world = new World();
    const { clock } = world;
    world.l1 = await InProcessChain.start("l1", 31337, clock);
    world.gateways = [
      await InProcessChain.start("gateway", 505, clock),
      await InProcessChain.start("gateway", 506, clock),
    ];
    [world.admin, world.executor, world.relayer, world.user] = world.l1.accounts.map(senderOf);
    await world.#deployStandIns();
    await world.#deployRollup();
    for (const chain of world.chains) await chain.save();
    await world.reset();
    return world;
  }

  get chains() {
    return [this.l1, ...this.gateways];
  }

  async #deployStandIns() {
    this.spammer = await this.l1.deploy(compiled("test/support/contracts/Spammer"));
    for (const chain of this.gateways) {
      await chain.change("hardhat_setCode", OP_L1_BLOCK, L1_BLOCK.deployedBytecode);
      const ours = { abi: opL1BlockAnchorAbi, bytecode: opL1BlockAnchorBytecode };
      chain.anchors = {
        l1Anchor: (await this.l1.deploy(ANCHOR)).address,
        gatewayAnchor: (await chain.deploy(ours, OP_L1_BLOCK)).address,
      };
    }
  }

  async #deployRollup() {
    const { admin, l1 } = this;
    const [first] = this.gateways;
    const executor = this.executor.address;
    const commitment = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
    const config = { l2ChainId: L2_CHAIN_ID, executor, expirySeconds: EXPIRY, commitment };
    this.firstAddress = (await deployInbox(l1.network, admin, config)).address;
    const inbox = await openInbox(l1.network, this.firstAddress);
    await admin.send(await stateCommitment(inbox, 0, GENESIS));
    await admin.send(await deployGateway(inbox, first.network, admin, { executor, ...first.anchors }));
    for (const layer of [inbox, await openGateway(inbox, first.network)]) {
      const settings = { verifier: await this.deployVerifier(layer), grace: HOUR, step: 10 * MINUTE, quota: 8 };
      const { calls } = await deployHatch(layer, admin, await planHatch(layer, settings));
      for (const call of calls) await admin.send(call);
    }
  }

  /** Goes back to the deployment. */
  async reset() {
    this.clock.now = GENESIS_TIME;
    for (const chain of this.chains) {
      await chain.restore();
      chain.isGone = false;
      chain.onReceipt = (receipt) => this.#observe(chain, receipt);
    }
    this.tree = new PriorityTree();
    this.executed = { operations: 0, lastBatch: 0, commitment: GENESIS };
    this.messages = [];
    /** The rollup's inbox on L1, and the one that it is linked to. */
    this.inbox = await openInbox(this.l1.network, this.firstAddress);
    this.gateway = await openGateway(this.inbox, this.gateways[0].network);
    /** Every inbox that the rollup has had, on any layer. */
    this.inboxes = [this.inbox, this.gateway];
  }

  #observe(chain, { logs }) {
    for (const log of logs) {
      const [topic, first] = log.topics;
      if (topic === REQUESTED) this.tree.append(log.data.slice(0, 66));
      if (topic === EXECUTED) this.#noteBatch(chain, log.address, Number(first), wordsOf(log.data));
      if (topic !== SENT) continue;
      const { args } = decodeEventLog({ abi: relayedMessengerAbi, ...log });
      this.messages.push({ ...args, source: chain, outbox: log.address });
    }
  }

  /** Whichever inbox executes a batch, it must go on exactly where the last one ended. */
  #noteBatch({ chainId }, inbox, number, [from, to, , commitment]) {
    const { operations, lastBatch } = this.executed;
    const what = `Batch ${number} on ${inbox} of chain ${chainId}`;
    if (Number(from) < operations && from !== to) throw new Broken(`${what} executes operation ${Number(from)} twice.`);
    if (Number(from) !== operations || number !== lastBatch + 1)
      throw new Broken(`${what} starts at operation ${Number(from)}, after batch ${lastBatch} ended at ${operations}.`);
    this.executed = { operations: Number(to), lastBatch: number, commitment };
  }

  get pending() {
    return this.tree.totalOperations - this.executed.operations;
  }

  /** The linked Gateway's inbox, if there is one and its chain has a node. */
  get reachableGateway() {
    return this.gateway?.network.chain.isGone ? undefined : this.gateway;
  }

  async advanceTo(time) {
    if (time <= this.clock.now) return;
    this.clock.now = time;
    for (const chain of this.chains) await chain.mine();
  }

  async deployVerifier({ network, address }) {
    return (await network.chain.deploy(VERIFIER, address)).address;
  }

  /** Makes requests in one transaction, unless the fee is beyond a user. Tells whether it did. */
  async request(count) {
    const spammer = { ...this.spammer, network: this.l1.network };
    const call = callTo(spammer, "spam", [this.inbox.address, BigInt(count), this.user.address, "0x"], 10n ** 17n);
    return (await this.l1.attempt(this.user.address, call)) !== undefined;
  }

  /**
   * Tries a batch of up to `count` operations from the inbox's head, and tells whether it passed. It goes to `hatch` if
   * one is given. It goes on from L2's true state, or with `fork`, from whatever that inbox holds.
   */
  async execute(inbox, sender, count, { hatch = undefined, fork = false } = {}) {
    const { firstUnexecuted, lastBatch, totalOperations } = await inbox.read.status();
    const [from, size] = [Number(firstUnexecuted), Number(totalOperations)];
    const to = Math.min(from + count, size);
    const proof = to > from ? this.tree.prove(from, to, size) : EMPTY_PROOF;
    const priorityOperationsHash = rollingHash(proof.itemHashes);
    const parent = fork ? await inbox.read.lastBatchCommitment() : this.executed.commitment;
    const commitment = hashChainCommitment({ parent, priorityOperationsHash });
    const batch = { number: lastBatch + 1n, operationCount: to - from, priorityOperationsHash, commitment };
    const target = hatch ? { abi: escapeHatchAbi, address: hatch, network: inbox.network } : inbox;
    const call = callTo(target, "executeBatches", [[batch], proof]);
    return (await inbox.network.chain.attempt(sender.address, call)) !== undefined;
  }

  /** Has the stack tell a Gateway of L1's newest block. */
  async showL1To(chain) {
    const { number, hash } = await this.l1.read("eth_getBlockByNumber", ["latest", false]);
    const l1Block = { abi: L1_BLOCK.abi, address: OP_L1_BLOCK, network: chain.network };
    await this.admin.send(callTo(l1Block, "set", [BigInt(number), hash]));
  }

  /** Carries a message of any age, as a relayer may and as anyone may with a proof. Tells whether it was taken. */
  async deliver(message) {
    const { source, sender, receiver, payload, destinationChainId } = message;
    const chain = this.chains.find(({ chainId }) => BigInt(chainId) === destinationChainId);
    if (source.isGone || chain.isGone) return false;
    const { link } = await this.inboxes
      .find(({ address, network }) => address === receiver && network.chain === chain)
      .read.status();
    const messenger = { address: link.messenger, network: chain.network };
    const proof = await this.#prove(message, chain);
    const call = proof
      ? callTo({ ...messenger, abi: provenMessengerAbi }, "relay", [sender, receiver, payload, proof])
      : callTo({ ...messenger, abi: relayedMessengerAbi }, "relay", [source.chainId, sender, receiver, payload]);
    return (await chain.attempt(this.relayer.address, call)) !== undefined;
  }

  /** Anchors the source's newest block and proves the message there. Undefined if a relayed messenger sent it. */
  async #prove({ source, outbox, sender, receiver, payload }, chain) {
    const fields = [source.chainId, chain.chainId, sender, receiver, keccak256(payload)];
    const slot = hashOf("bytes32, uint256", [hashOf("uint256, uint256, address, address, bytes32", fields), 0n]);
    if ((await source.read("eth_getStorageAt", [outbox, slot, "latest"])) === zeroHash) return undefined;
    const block = await source.read("eth_getBlockByNumber", ["latest", false]);
    const { accountProof, storageProof } = await source.read("eth_getProof", [
      outbox,
      [slot],
      toHex(BigInt(block.number)),
    ]);
    const { network } = chain;
    if (chain === this.l1) {
      const anchor = { abi: ANCHOR.abi, address: source.anchors.l1Anchor, network };
      await this.admin.send(callTo(anchor, "set", [BigInt(block.number), block.hash]));
    } else {
      await this.showL1To(chain);
      await this.user.send(
        callTo({ abi: opL1BlockAnchorAbi, address: chain.anchors.gatewayAnchor, network }, "advance", []),
      );
    }
    return { header: encodeHeader(block), accountProof, storageProof: storageProof[0].proof };
  }
}
