// An inbox on a simulated chain, with the off-chain tree that a prover would keep beside it.
import { readFileSync } from "node:fs";
import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import { id, ZeroAddress, ZeroHash } from "ethers";
import { network } from "hardhat";

export const L2_CHAIN_ID = 270n;
export const EXPIRY_PERIOD = 3600;
export const TARGET = "0x000000000000000000000000000000000000dEaD";
export const EMPTY_PROOF = { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] };

export async function startChain(chainId = 31337) {
  return chainOf(chainId, await network.create({ override: { chainId, hardfork: "osaka" } }));
}

/** The chain behind a connection of Hardhat's. */
export async function chainOf(chainId, { ethers }) {
  const [admin, executor, user, relayer] = await ethers.getSigners();
  const rpc = (method, ...params) => ethers.provider.send(method, params);
  return { chainId, ethers, rpc, admin, executor, user, relayer };
}

export function inboxConfig(chain, overrides = {}) {
  return {
    l2ChainId: L2_CHAIN_ID,
    admin: chain.admin.address,
    executor: chain.executor.address,
    verifier: ZeroAddress,
    expiryPeriod: EXPIRY_PERIOD,
    lastBatch: 0,
    commitment: { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] },
    ...overrides,
  };
}

/** A commitment with made-up peaks. Its leaves cannot be proven, but those appended to it can. */
export function inventCommitment(treeSize, firstUnexecuted = treeSize) {
  const bits = BigInt(treeSize).toString(2).replaceAll("0", "");
  return { startIndex: 0, treeSize, firstUnexecuted, peaks: [...bits].map((_, position) => id(`peak ${position}`)) };
}

/** Deploys a contract of this checkout, or with `release`, that release's bytecode. */
export async function deployContract(chain, name, args, release = undefined) {
  if (!release) return chain.ethers.deployContract(name, args);
  const { abi, bytecode } = JSON.parse(
    readFileSync(new URL(`../../releases/${release}/${name}.json`, import.meta.url)),
  );
  return (await chain.ethers.getContractFactory(abi, bytecode)).deploy(...args);
}

/** `implementation` behind a new ERC-1967 proxy, which calls its `method` first. */
export async function behindProxy(chain, implementation, method, args = []) {
  const setup = implementation.interface.encodeFunctionData(method, args);
  return implementation.attach((await chain.ethers.deployContract("MyProxy", [implementation, setup])).target);
}

/** `[known, commitment]` */
export async function lastCommitmentOf(inbox) {
  return [await inbox.hasLastBatchCommitment(), await inbox.lastBatchCommitment()];
}

/** The least gas with which the call passes: a node's own estimate may hold a margin. */
export async function leastGas(method, args, value = 0n) {
  let [low, high] = [0, 8_000_000];
  while (high - low > 1) {
    const gasLimit = (low + high) >> 1;
    const passes = await method.staticCall(...args, { value, gasLimit }).then(Boolean, () => false);
    if (passes) high = gasLimit;
    else low = gasLimit;
  }
  return high;
}

export async function mined(transaction) {
  return (await transaction).wait();
}

/** The arguments of each event of this name that `contract` logged. */
export function eventsOf(receipt, contract, name) {
  const { topicHash } = contract.interface.getEvent(name);
  return receipt.logs
    .filter((log) => log.address === contract.target && log.topics[0] === topicHash)
    .map((log) => contract.interface.parseLog(log).args);
}

export async function expectRevert(call, contract, error, ...args) {
  const assertion = expect(call).to.be.revertedWithCustomError(contract, error);
  await (args.length === 0 ? assertion : assertion.withArgs(...args));
}

export class Rollup {
  /** By absolute index. */
  hashes = new Map();

  constructor(chain, inbox, tree = new PriorityTree()) {
    Object.assign(this, { chain, inbox, tree });
  }

  static async deploy(chain, overrides = {}, release = undefined) {
    const config = inboxConfig(chain, overrides);
    const inbox = await deployContract(chain, "PriorityInbox", [config], release);
    return new Rollup(chain, inbox, PriorityTree.fromPeaks(config.commitment));
  }

  /** Makes requests at the exact fee, and returns their receipts. */
  async request(count = 1, data = "0xc0ffee") {
    const receipts = [];
    const inbox = this.inbox.connect(this.chain.user);
    for (let made = 0; made < count; made++) {
      const value = await inbox.quote(100_000, data.length / 2 - 1);
      const receipt = await mined(inbox.requestOperation(TARGET, 100_000, 0, data, { value, gasLimit: 2_000_000 }));
      const [{ index, hash }] = eventsOf(receipt, inbox, "NewPriorityOperation");
      this.hashes.set(Number(index), hash);
      this.tree.append(hash);
      receipts.push(receipt);
    }
    return receipts;
  }

  hashesOf(from, to) {
    return Array.from({ length: to - from }, (_, offset) => this.hashes.get(from + offset));
  }

  /** The honest arguments of `executeBatches` for the next batches on `layer`, with these numbers of operations. */
  async plan(counts, layer = this.inbox, treeSize = this.tree.size) {
    const head = Number(await layer.firstUnexecuted());
    let number = Number(await layer.lastBatch());
    let end = head;
    const batches = counts.map((operationCount) => {
      end += operationCount;
      const priorityOperationsHash = rollingHash(this.hashesOf(end - operationCount, end));
      return { number: ++number, operationCount, priorityOperationsHash, commitment: ZeroHash };
    });
    const from = Math.max(head, this.tree.startIndex);
    return [batches, end > from ? this.tree.prove(from, end, treeSize) : EMPTY_PROOF];
  }

  /** Executes a batch of one operation for each commitment, on L1 or on `gateway`. */
  async commit(commitments, gateway = undefined) {
    const { inbox, chain } = gateway ?? this;
    const counts = commitments.map(() => 1);
    const [batches, proof] = await this.plan(counts, inbox, gateway && (await inbox.status()).sentSize);
    const committed = batches.map((batch, i) => ({ ...batch, commitment: commitments[i] }));
    return inbox.connect(chain.executor).executeBatches(committed, proof);
  }

  submit(batches, proof) {
    return this.inbox.connect(this.chain.executor).executeBatches(batches, proof);
  }

  async execute(...counts) {
    return this.submit(...(await this.plan(counts)));
  }
}
