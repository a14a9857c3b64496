// The interpreter of `./run verify --bytecode`, compared with Hardhat's EVM on inputs that are all numbers.

import { PriorityTree, rollingHash } from "@priority-tree/tree";
import { expect } from "chai";
import {
  bytesToHex,
  concat,
  decodeEventLog,
  encodeDeployData,
  encodeFunctionData,
  toHex,
  zeroAddress,
  zeroHash,
} from "viem";
import {
  erc1967ProxyAbi,
  escapeHatchAbi,
  priorityInboxImplementationAbi as inboxAbi,
} from "../../packages/client/src/generated/abis.ts";
import { deploy, SHIPPED, transact } from "../../scripts/bytecode/contracts.ts";
import { fromHex } from "../../scripts/bytecode/evm/bytes.ts";
import { Code } from "../../scripts/bytecode/evm/frame.ts";
import { GENESIS_TIME, InProcessChain } from "../support/in-process-chain.ts";

const EDGES = [0n, 1n, 7n, 255n, 256n, 2n ** 64n, 2n ** 255n - 1n, 2n ** 255n, 2n ** 256n - 1n];
const OPERATORS = {
  ...{ ADD: 0x01, MUL: 0x02, SUB: 0x03, DIV: 0x04, MOD: 0x06, ADDMOD: 0x08, LT: 0x10, GT: 0x11, SLT: 0x12 },
  ...{ SGT: 0x13, EQ: 0x14, ISZERO: 0x15, AND: 0x16, OR: 0x17, XOR: 0x18, NOT: 0x19, SHL: 0x1b, SHR: 0x1c },
};

const word = (number) => toHex(number, { size: 32 });
const hexOf = (bytes) => bytesToHex(Uint8Array.from(bytes));

describe("the interpreter of the bytecode check", () => {
  let chain;
  let from;
  let world;

  before(async () => {
    chain = await InProcessChain.start("l1", 1, { now: GENESIS_TIME + 1000 });
    [from] = chain.accounts;
    await chain.mine();
    const block = { chainId: 1n, number: 0n, timestamp: BigInt(chain.clock.now) };
    world = { block, accounts: new Map(), storage: new Map() };
  });

  /** Deploys on both, and compares the code. */
  async function deployOnBoth(abi, bytecode, ...args) {
    const data = encodeDeployData({ abi, bytecode, args });
    const { contractAddress, blockNumber } = await chain.attempt(from, { data });
    world = deploy(
      { ...world, block: { ...world.block, number: BigInt(blockNumber) } },
      BigInt(contractAddress),
      data,
      [],
    );
    const code = await chain.read("eth_getCode", [contractAddress, "latest"]);
    expect(hexOf(world.accounts.get(BigInt(contractAddress)).bytes)).to.equal(code);
    return { abi, address: contractAddress };
  }

  /** Calls on both, and compares the outcome, the output and the logs. Gives the logs, or undefined for a revert. */
  async function callOnBoth({ abi, address: to }, functionName, args, value = 0n) {
    const data = encodeFunctionData({ abi, functionName, args });
    const output = await chain.read("eth_call", [{ from, to, data, value: toHex(value) }]).catch((error) => error.data);
    const receipt = await chain.attempt(from, { to, data, value });
    const logs = receipt?.logs.map(({ topics, data }) => ({ topics, data }));

    const ours = transact(world, { from: BigInt(from), to: BigInt(to), input: fromHex(data), value });
    world = ours.transaction.commit();
    const ourLogs = ours.transaction.logs.map(({ topics, data }) => ({ topics: topics.map(word), data: hexOf(data) }));
    expect([ours.succeeded, hexOf(ours.output), ourLogs], functionName).to.deep.equal([!!receipt, output, logs ?? []]);
    return logs && { logs, output };
  }

  it("computes each operator as the EVM does, at the edges of a word", async () => {
    const operands = EDGES.flatMap((a, i) => EDGES.map((b, j) => [EDGES[(i + j) % EDGES.length], b, a]));
    for (const [name, opcode] of Object.entries(OPERATORS)) {
      // Creation code that stores each result in a word of its own, after one of zeros, and returns them all.
      const push = (number) => concat(["0x7f", word(number)]);
      const steps = operands.map((three, i) => [
        ...three.map(push),
        toHex(opcode, { size: 1 }),
        push(32 * (i + 1)),
        "0x52",
      ]);
      const data = concat([...steps.flat(), push(32 * (operands.length + 1)), "0x5ff3"]);
      const { output } = transact(world, { from: 0n, to: 0n, input: [] }, new Code(fromHex(data)));
      expect(hexOf(output), name).to.equal(await chain.read("eth_call", [{ data }]));
    }
  });

  it("gives the EVM's outputs, reverts, logs and storage for an inbox behind a proxy, and for its hatch", async () => {
    const implementation = await deployOnBoth(inboxAbi, SHIPPED.PriorityInboxImplementation, 270, 0);
    const start = { startIndex: 0, treeSize: 0, firstUnexecuted: 0, peaks: [] };
    const initialize = encodeFunctionData({
      abi: inboxAbi,
      functionName: "initialize",
      args: [from, from, zeroAddress, 0, start],
    });
    const proxy = await deployOnBoth(erc1967ProxyAbi, SHIPPED.ERC1967Proxy, implementation.address, initialize);
    const inbox = { ...proxy, abi: inboxAbi };
    const hatch = await deployOnBoth(escapeHatchAbi, SHIPPED.EscapeHatch, inbox.address, inbox.address, 3600, 60, 100);

    const fee = BigInt((await callOnBoth(inbox, "quote", [100_000, 32])).output);
    const tree = new PriorityTree();
    const requests = [];
    for (let i = 0; i < 7; i++) {
      const { logs } = await callOnBoth(inbox, "requestOperation", [from, 100_000, 0, word(i)], fee);
      requests.push(decodeEventLog({ abi: inboxAbi, ...logs[0] }).args);
      tree.append(requests[i].hash);
    }
    expect((await callOnBoth(inbox, "root", [])).output).to.equal(tree.root());

    const report = (proof) => callOnBoth(hatch, "report", [5, requests[5].operation, proof]);
    expect(await report({ ...tree.prove(5, 6), leftPath: [zeroHash] })).to.equal(undefined);
    expect((await report(tree.prove(5, 6))).logs).to.have.length(1);

    const hashes = requests.map(({ hash }) => hash);
    const batches = [hashes.slice(0, 2), hashes.slice(2, 5)].map((items, i) => ({
      ...{ number: i + 1, operationCount: items.length },
      ...{ priorityOperationsHash: rollingHash(items), commitment: word(i + 1) },
    }));
    const proof = tree.prove(0, 5);
    const forged = { ...proof, itemHashes: proof.itemHashes.with(4, hashes[5]) };
    expect(await callOnBoth(inbox, "executeBatches", [batches, forged])).to.equal(undefined);
    expect(await callOnBoth(inbox, "proveAndExecute", [batches, proof, ["0x", "0x01"]])).to.equal(undefined);
    expect((await callOnBoth(inbox, "executeBatches", [batches, proof])).logs).to.have.length(2);

    expect(world.storage.size).to.be.above(10);
    for (const [key, stored] of world.storage) {
      const slot = [toHex(key >> 256n, { size: 20 }), word(BigInt.asUintN(256, key)), "latest"];
      expect(word(stored), slot.join()).to.equal(await chain.read("eth_getStorageAt", slot));
    }
  });
});
