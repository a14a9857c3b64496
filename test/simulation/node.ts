// A sound node's replies, from the modelled chain.
import { toHex } from "viem";
import { BATCH_GAS, batchOf, GWEI, transactionOf } from "./chain.ts";

export const FINALITY_DEPTH = 8;

/** The node is `lag` blocks behind. */
export function answer(chain, { method, params }, lag = 0) {
  const head = chain.blocks.at(-1 - lag);
  const blockAt = (at) => {
    if (at === "latest") return head;
    if (at === "finalized") return chain.blocks[Math.max(0, head.number - FINALITY_DEPTH)];
    const block = at.blockHash ? chain.blocks.findLast(({ hash }) => hash === at.blockHash) : chain.blocks[Number(at)];
    return block?.number <= head.number ? block : undefined;
  };

  switch (method) {
    case "eth_chainId":
      return { result: "0x1" };
    case "eth_getBlockByNumber": {
      const block = blockAt(params[0]);
      return { result: block ? headerOf(block) : null };
    }
    case "eth_getTransactionCount": {
      if (params[1] === "pending") return { result: toHex(lag === 0 ? chain.pending : head.count) };
      const count = blockAt(params[1])?.count;
      return count === undefined ? { error: "header for hash not found" } : { result: toHex(count) };
    }
    case "eth_getBalance":
      return { result: toHex(1000n * GWEI * GWEI) };
    case "eth_maxPriorityFeePerGas":
      return { result: toHex((head.paid * BigInt(70 + chain.dice.below(40))) / 100n) };
    case "eth_gasPrice":
      return { result: toHex(head.baseFee + head.paid) };
    case "eth_feeHistory": {
      const blocks = chain.blocks.slice(Math.max(0, head.number - 9), head.number + 1);
      return { result: { reward: blocks.map(({ paid }) => [toHex(paid)]) } };
    }
    case "eth_estimateGas": {
      const batch = batchOf(params[0]);
      if (!batch) return { result: toHex(chain.transferGas) };
      const isNext = head.executions[batch.rollup].length + 1 === batch.number;
      return isNext ? { result: toHex(BATCH_GAS) } : { error: "execution reverted" };
    }
    case "eth_sendRawTransaction": {
      const transaction = transactionOf(params[0]);
      const error = chain.offer(transaction);
      return error ? { error } : { result: transaction.hash };
    }
    case "eth_getTransactionReceipt":
      return { result: receiptOf(chain.blocks.slice(0, head.number + 1), params[0]) };
    default:
      return { error: "the method does not exist" };
  }
}

function headerOf({ number, hash, parentHash, baseFee }) {
  const fields = { number, timestamp: number * 12, gasLimit: 60_000_000, baseFeePerGas: baseFee };
  return {
    hash,
    parentHash,
    ...Object.fromEntries(Object.entries(fields).map(([name, value]) => [name, toHex(value)])),
  };
}

function receiptOf(blocks, transactionHash) {
  const isIt = ({ hash }) => hash === transactionHash;
  const block = blocks.findLast(({ receipts }) => receipts.some(isIt));
  if (!block) return null;
  const { succeeded, gasUsed, price } = block.receipts.find(isIt);
  const [blockNumber, status, effectiveGasPrice] = [block.number, succeeded, price].map((value) => toHex(value));
  return { transactionHash, blockNumber, status, gasUsed: toHex(gasUsed), effectiveGasPrice };
}
