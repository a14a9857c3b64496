// The standard methods.
import { getMerkleStateProof } from "@ethereumjs/statemanager";
import { type Account, createAddressFromString } from "@ethereumjs/util";
import { type Hex, hexToBytes, pad, type RpcStateOverride, toHex } from "viem";
import { type CallRequest, call, estimateGas, word } from "./calls.ts";
import type { BlockId, Chain } from "./chain.ts";
import { RpcError } from "./errors.ts";
import { formatBlock, formatLogs, formatReceipt, formatTransaction, formatWaiting, type Log } from "./format.ts";
import type { Pool } from "./pool.ts";
import { KEYS, send, sign, TIP } from "./wallet.ts";

export type Methods = Record<string, (...params: never[]) => unknown>;

type Choice = Hex | Hex[] | null | undefined;

interface LogFilter {
  fromBlock?: string;
  toBlock?: string;
  blockHash?: Hex;
  address?: Choice;
  topics?: Choice[];
}

function allows(choice: Choice, value: Hex | undefined): boolean {
  const choices = [choice ?? []].flat();
  return choices.length === 0 || choices.some((each) => each.toLowerCase() === value);
}

function getLogs(chain: Chain, { fromBlock, toBlock, blockHash, address, topics = [] }: LogFilter): Log[] {
  const [from, to] = [fromBlock, toBlock].map((id) => chain.find(blockHash ?? id)?.block.header.number);
  if (from === undefined || to === undefined) {
    throw blockHash
      ? new RpcError("unknown block")
      : new RpcError("block range extends beyond current head block", -32602);
  }
  if (from > to) throw new RpcError("invalid block range params", -32602);
  return chain.blocks
    .slice(Number(from), Number(to) + 1)
    .flatMap(formatLogs)
    .filter((log) => allows(address, log.address) && topics.every((topic, at) => allows(topic, log.topics[at])));
}

function feeHistory(chain: Chain, count: Hex, newest: string, percentiles: number[] = []): object {
  const end = Number(chain.get(newest).block.header.number) + 1;
  const start = Math.max(0, end - Number(count));
  const blocks = chain.blocks.slice(start, end).map(({ block }) => block);
  const following = chain.blocks[end]?.block.header ?? chain.nextHeader();
  return {
    oldestBlock: toHex(start),
    baseFeePerGas: [...blocks.map(({ header }) => header), following].map((each) => toHex(each.baseFeePerGas ?? 0)),
    gasUsedRatio: blocks.map(({ header }) => Number(header.gasUsed) / Number(header.gasLimit)),
    reward: blocks.map(({ header, transactions }) => {
      const tips = transactions.map((tx) => tx.getEffectivePriorityFee(header.baseFeePerGas ?? 0n));
      tips.sort((a, b) => Number(a - b));
      return percentiles.map((share) => toHex(tips[Math.floor(((tips.length - 1) * share) / 100)] ?? 0));
    }),
  };
}

export function ethMethods(chain: Chain, pool: Pool): Methods {
  const account = async (address: Hex, at?: BlockId): Promise<Account | undefined> =>
    (await chain.stateAt(at)).getAccount(createAddressFromString(address));

  function getBlock(id: BlockId, full: boolean): object | undefined {
    const block = chain.find(id);
    return block && formatBlock(block, full);
  }

  return {
    web3_clientVersion: () => "evm-node",
    net_version: () => String(chain.options.chainId),
    eth_chainId: () => toHex(chain.options.chainId),
    eth_syncing: () => false,
    eth_accounts: () => [...KEYS.keys()],

    eth_blockNumber: () => toHex(chain.head.block.header.number),
    eth_getBlockByNumber: getBlock,
    eth_getBlockByHash: getBlock,
    eth_getLogs: (filter: LogFilter) => getLogs(chain, filter),
    eth_getBlockReceipts(id: BlockId) {
      const block = chain.find(id);
      return block?.transactions.map((_, index) => formatReceipt(block, index));
    },
    eth_getTransactionReceipt(hash: Hex) {
      const mined = chain.findTransaction(hash);
      return mined && formatReceipt(mined.block, mined.index);
    },
    eth_getTransactionByHash(hash: Hex) {
      const [mined, waiting] = [chain.findTransaction(hash), pool.find(hash)];
      return mined ? formatTransaction(mined.block, mined.index) : waiting && formatWaiting(waiting);
    },
    eth_getRawTransactionByHash(hash: Hex) {
      const mined = chain.findTransaction(hash);
      const transaction = mined ? mined.block.transactions[mined.index] : pool.find(hash);
      return transaction && toHex(transaction.tx.serialize());
    },

    eth_getBalance: async (address: Hex, at?: BlockId) => toHex((await account(address, at))?.balance ?? 0),
    eth_getTransactionCount: async (address: Hex, at?: BlockId) =>
      toHex(at === "pending" ? await pool.nextNonce(address) : ((await account(address, at))?.nonce ?? 0)),
    eth_getCode: async (address: Hex, at?: BlockId) =>
      toHex(await (await chain.stateAt(at)).getCode(createAddressFromString(address))),
    eth_getStorageAt: async (address: Hex, slot: Hex, at?: BlockId) =>
      toHex(pad(await (await chain.stateAt(at)).getStorage(createAddressFromString(address), word(slot)))),
    eth_getProof: async (address: Hex, slots: Hex[], at?: BlockId) =>
      getMerkleStateProof(await chain.stateAt(at), createAddressFromString(address), slots.map(word)),
    eth_call: (request: CallRequest, at?: BlockId, overrides?: RpcStateOverride) =>
      call(chain, { request, at, overrides }),
    eth_estimateGas: async (request: CallRequest, at?: BlockId, overrides?: RpcStateOverride) =>
      toHex(await estimateGas(chain, { request, at, overrides })),

    eth_maxPriorityFeePerGas: () => toHex(TIP),
    eth_gasPrice: () => toHex(chain.nextHeader().baseFeePerGas + TIP),
    eth_feeHistory: (count: Hex, newest: string, percentiles?: number[]) =>
      feeHistory(chain, count, newest, percentiles),

    eth_sendRawTransaction: (raw: Hex) => pool.add(hexToBytes(raw)),
    eth_sendTransaction: (request: CallRequest) => send(chain, pool, request),
    eth_signTransaction: async (request: CallRequest) => toHex(await sign(chain, pool, request)),
  };
}
