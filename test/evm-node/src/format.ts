// Blocks, transactions, receipts and logs as JSON-RPC gives them.
import { bytesToHex } from "@ethereumjs/util";
import { getContractAddress, type Hex, toHex } from "viem";
import type { MinedBlock, MinedTransaction, SignedTransaction } from "./chain.ts";
import { feeCapOf } from "./pool.ts";

export interface Log {
  address: Hex;
  topics: Hex[];
  transactionHash: Hex;
}

const placeOf = ({ block, hash }: MinedBlock, index: number) => ({
  blockHash: hash,
  blockNumber: toHex(block.header.number),
  transactionIndex: toHex(index),
});

function pricePaid({ block }: MinedBlock, { tx }: SignedTransaction): Hex {
  const baseFee = block.header.baseFeePerGas ?? 0n;
  return toHex(baseFee + tx.getEffectivePriorityFee(baseFee));
}

export function formatWaiting({ tx, hash, from }: SignedTransaction): object {
  const { gasLimit, data, to = null, ...fields } = tx.toJSON();
  const place = { blockHash: null, blockNumber: null, transactionIndex: null };
  return { ...fields, ...place, hash, from, to, gas: gasLimit, input: data, gasPrice: toHex(feeCapOf(tx)) };
}

export function formatTransaction(block: MinedBlock, index: number): object {
  const transaction = block.transactions[index] as MinedTransaction;
  return { ...formatWaiting(transaction), ...placeOf(block, index), gasPrice: pricePaid(block, transaction) };
}

export function formatBlock(mined: MinedBlock, full: boolean): object {
  const { uncleHash, coinbase, transactionsTrie, receiptTrie, ...fields } = mined.block.header.toJSON();
  return {
    ...fields,
    hash: mined.hash,
    sha3Uncles: uncleHash,
    miner: coinbase,
    transactionsRoot: transactionsTrie,
    receiptsRoot: receiptTrie,
    size: toHex(mined.block.serialize().length),
    transactions: mined.transactions.map(({ hash }, index) => (full ? formatTransaction(mined, index) : hash)),
    uncles: [],
    withdrawals: [],
  };
}

export function formatLogs(block: MinedBlock): Log[] {
  return block.transactions
    .flatMap(({ hash, receipt }, index) =>
      receipt.logs.map(([address, topics, data]) => ({
        address: toHex(address),
        topics: topics.map((topic) => toHex(topic)),
        data: toHex(data),
        ...placeOf(block, index),
        blockTimestamp: toHex(block.block.header.timestamp),
        transactionHash: hash,
        removed: false,
      })),
    )
    .map((log, index) => ({ ...log, logIndex: toHex(index) }));
}

export function formatReceipt(block: MinedBlock, index: number): object {
  const transaction = block.transactions[index] as MinedTransaction;
  const { tx, hash, from, gasUsed, receipt } = transaction;
  return {
    ...placeOf(block, index),
    transactionHash: hash,
    type: toHex(tx.type),
    from,
    to: tx.to?.toString() ?? null,
    contractAddress: tx.to ? null : getContractAddress({ from, nonce: tx.nonce }).toLowerCase(),
    status: toHex("status" in receipt ? receipt.status : 1),
    gasUsed: toHex(gasUsed),
    cumulativeGasUsed: toHex(block.transactions.slice(0, index + 1).reduce((sum, each) => sum + each.gasUsed, 0n)),
    effectiveGasPrice: pricePaid(block, transaction),
    logs: formatLogs(block).filter((log) => log.transactionHash === hash),
    logsBloom: bytesToHex(receipt.bitvector),
  };
}
