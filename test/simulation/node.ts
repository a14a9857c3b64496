// A sound node's replies, from the modelled chain.
import { toHex } from "viem";
import { GWEI, transactionOf } from "./chain.ts";
import { decode, run } from "./contracts.ts";

export const FINALITY_DEPTH = 8;
export const timeOf = ({ number }) => number * 12;
const REVERTED = { error: "execution reverted" };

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
      return { result: toHex(chain.id) };
    case "eth_blockNumber":
      return { result: toHex(head.number) };
    // The one call that passes asks for `block.number`. The others ask a relayed messenger for a proven one's anchor.
    case "eth_call":
      return params[0].data.length < 30 && !params[0].to ? { result: toHex(head.number, { size: 32 }) } : REVERTED;
    case "eth_getLogs":
      return { result: logsOf(chain.blocks.slice(0, head.number + 1), params[0]) };
    case "eth_getBlockByNumber": {
      const block = blockAt(params[0]);
      return { result: block ? headerOf(block, chain) : null };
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
      const call = decode(params[0]);
      return run(head.state, call, { requested: chain.requested() }) ? { result: toHex(chain.gasOf(call)) } : REVERTED;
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

function logsOf(blocks, { address, fromBlock, toBlock }) {
  return blocks.slice(Number(fromBlock), Number(toBlock) + 1).flatMap(({ receipts, number, hash }) =>
    receipts
      .flatMap(({ logs }) => logs)
      .map((log, at) => ({ ...log, blockNumber: toHex(number), blockHash: hash, logIndex: toHex(at) }))
      .filter((log) => address.includes(log.address)),
  );
}

function headerOf({ number, hash, parentHash, baseFee, receipts }, { isAmsterdam }) {
  const fields = { number, timestamp: timeOf({ number }), gasLimit: 60_000_000, baseFeePerGas: baseFee };
  return {
    hash,
    parentHash,
    slotNumber: isAmsterdam ? toHex(number) : undefined,
    transactions: receipts.map(({ hash }) => hash),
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
