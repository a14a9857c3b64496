import { priorityInboxAbi as abi } from "@priority-tree/client";
import { findPendingIndex } from "@priority-tree/protocol";
import * as rpc from "@priority-tree/rpc";
import { estimate } from "@priority-tree/sender";
import { expect } from "chai";
import { toHex, zeroHash } from "viem";
import { findOperation } from "../../../packages/protocol/src/contracts/operations.ts";
import { readStateProof } from "../../../packages/protocol/src/moves/proven/state-proof.ts";
import { broadcast, readNonce, readReceipt } from "../../../packages/sender/src/node.ts";
import { accounts } from "../../support/anvil.ts";
import { startProxy } from "../../support/fault-proxy.ts";
import { cleanUp, deployRollup, startNode } from "../../support/rollup.ts";

describe("a reply that fails a check", () => {
  let node, address, block, transaction, leaf;

  before(async () => {
    node = await startNode();
    const rollup = await deployRollup(node);
    [{ hash: leaf }] = await rollup.request(1);
    address = rollup.address.toLowerCase();
    block = await node.head();
    [transaction] = (await node.client.getBlock()).transactions;
    // Blocks are compared by the head, which the faults below leave alone.
    await node.mine(2);
  });
  after(cleanUp);

  const filter = () => ({ address: [address], topics: [] });
  const total = { abi, functionName: "totalOperations" };
  const isOldBlock = ([tag]) => tag === toHex(block);
  const prove = (network) => readStateProof(network, { number: block }, address, zeroHash).then(({ isSet }) => isSet);
  // The slot of the inbox that holds its deployment block, among others.
  const SET_SLOT = "0x514bf5e57bec99137fb339e2bfd3b83957fd6d474efb7561cd070027dd4efd00";
  const isProvenWhole = async (network) => {
    const { accountProof, storageProof } = await node.rpc("eth_getProof", address, [SET_SLOT], toHex(block));
    const read = await readStateProof(network, { number: block }, address, SET_SLOT);
    return `${read.accountProof} ${read.storageProof}` === `${accountProof} ${storageProof[0].proof}`;
  };
  const count = async (list) => (await list).length;
  const transfer = () =>
    accounts[5].signTransaction({ chainId: 31337, to: accounts[5].address, gas: 21_000n, maxFeePerGas: 10n ** 10n });
  let answers = 100;

  // biome-ignore format: a table
  const CASES = [
    ["a block with another number", "eth_getBlockByNumber", (real) => ({ ...real, number: "0x0" }), (n) => rpc.getBlock(n.rpc, block).then(({ number }) => number === block), true],
    ["a block with no time", "eth_getBlockByNumber", (real) => ({ ...real, timestamp: "soon" }), (n) => rpc.getBlock(n.rpc, block).then(({ timestamp }) => timestamp > 0), true],
    ["a block with no transactions", "eth_getBlockByNumber", ({ transactions, ...rest }) => rest, (n) => count(rpc.getTransactionHashes(n.rpc, block)), 1],
    ["a header that does not hash", "eth_getBlockByNumber", (real) => ({ ...real, extraData: "0xff" }), prove, false],
    ["a proof of another state", "eth_getProof", (real) => ({ ...real, accountProof: ["0x80"] }), prove, false],
    ["a proof that stops before the account", "eth_getProof", (real) => ({ ...real, accountProof: real.accountProof.slice(0, 1) }), isProvenWhole, true],
    ["a proof that stops before the slot", "eth_getProof", ({ storageProof: [slot], ...real }) => ({ ...real, storageProof: [{ ...slot, proof: slot.proof.slice(0, -1) }] }), isProvenWhole, true],
    ["logs that are no list", "eth_getLogs", () => null, (n) => count(rpc.getLogs(n.rpc, filter(), block, block)), 1],
    ["logs that lack an operation", "eth_getLogs", () => [], (network) => findOperation({ network, address }, 0).then((found) => Number(found?.index)), 0],
    ["an operation that does not match its hash", "eth_getLogs", (real) => real.map((log) => ({ ...log, data: zeroHash + log.data.slice(66) })), (network) => findOperation({ network, address }, 0).then((found) => found?.hash === zeroHash), false],
    ["logs that lack the queue that an escape reads", "eth_getLogs", () => [], (network) => findPendingIndex({ network, address }, leaf), 0],
    ["receipts that are no list", "eth_getBlockReceipts", () => null, (n) => count(rpc.getLogsFromReceipts(n.rpc, filter(), block)), 1],
    ["a receipt of another transaction", "eth_getTransactionReceipt", (real) => ({ ...real, transactionHash: zeroHash }), (n) => readReceipt(n.rpc, transaction).then((found) => found?.status), "success"],
    ["a call's result that does not decode", "eth_call", () => "0x01", (n) => n.client.readContract({ address, ...total }), 1n],
    ["the same at a named block", "eth_call", () => "0x01", (n) => n.view.read(address)(total), 1n],
    ["a gas price that is no number", "eth_gasPrice", () => "cheap", (n) => n.client.getGasPrice().then((price) => price > 0n), true],
    ["three counts of one key's transactions", "eth_getTransactionCount", () => toHex(answers++), (n) => readNonce(n.rpc, accounts[4].address, "pending"), 0],
    ["an estimate that no block holds", "eth_estimateGas", () => toHex(10n ** 12n), (n) => estimate(n, accounts[0].address, { to: accounts[1].address, data: "0x", value: 0n }).then(({ gas }) => gas), 25_200n],
    ["no hash for a transaction", "eth_sendRawTransaction", () => true, async (n) => broadcast(n.rpc, await transfer()), undefined],
  ];

  for (const [what, method, spoil, ask, right] of CASES) {
    it(`counts against its node, and the next is asked: ${what}`, async () => {
      const first = await startProxy(node);
      const network = await rpc.connect("l1", [first.url, node.url]);
      first.fault = async (call, forward) => {
        if (call.method !== method || (method === "eth_getBlockByNumber" && !isOldBlock(call.params))) return undefined;
        return { result: spoil(method === "eth_sendRawTransaction" ? undefined : (await forward(call)).result) };
      };
      expect(await ask(network)).to.equal(right);
      expect(network.rpc.current).to.equal(1);
    });
  }
});
