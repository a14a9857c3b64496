import { type OperationRecord, type OperationResult, toOperation } from "@priority-tree/client";
import { poll } from "@priority-tree/rpc";
import type { BatchOutcome, BatchToRun } from "@priority-tree/sequencer";
import {
  createTestClient,
  type EIP1474Methods,
  type Hex,
  hexToBytes,
  http,
  numberToHex,
  rpcSchema,
  zeroHash,
} from "viem";
import { getBlock } from "viem/actions";
import { startAnvil } from "./anvil.ts";
import type { Lifetime } from "./lifetime.ts";

/**
 * The fee was paid on L1, so L2's gas is free and any sender can act unfunded. Transactions run in the order in which
 * they come, and a block has room for ten of the heaviest operations.
 */
const L2_FLAGS = "--auto-impersonate --base-fee 0 --gas-price 0 --order fifo --gas-limit 720000000".split(" ");

/** The block that holds the bridge, and no batch. */
const GENESIS_BLOCK = 1n;

export function startL2(
  life: Lifetime,
  { flags = [], ...options }: { host?: string; port: number; chainId: number; flags?: string[] },
): Promise<string> {
  return startAnvil(life, { ...options, flags: [...L2_FLAGS, ...flags], portFlag: "--l2-rpc-port" });
}

/** No transaction with this data is valid under less gas (EIP-7623). */
function leastGas(data: Hex): bigint {
  return BigInt(hexToBytes(data).reduce((gas, byte) => gas + (byte === 0 ? 10 : 40), 21_000));
}

/** A rollup without an L2 has no state root. It says zero, so that it goes on after a test has set a commitment. */
export const commitToZero = ({ executed }: BatchToRun): BatchOutcome => ({
  commitment: executed?.commitment ?? zeroHash,
});

export interface AnvilL2 {
  execute(batch: BatchToRun): Promise<BatchOutcome>;
  rollback(number: number): Promise<void>;
  hasWork(): Promise<boolean>;
  /** Whether the transaction is on L2, which a test may have rewound. */
  has(transaction: Hex): Promise<boolean>;
}

/**
 * Runs each operation on an anvil, as a transaction from its sender with its gas limit. A batch also holds whatever
 * users have sent to L2 before it, and its commitment is the hash of its last block.
 */
export function runOnAnvil(url: string): AnvilL2 {
  // A repeated send would run an operation twice, and a heavy one may take long.
  const transport = http(url, { retryCount: 0, timeout: 0 });
  const l2 = createTestClient({ mode: "anvil", transport, rpcSchema: rpcSchema<EIP1474Methods>() });
  const receiptOf = (hash: Hex) => l2.request({ method: "eth_getTransactionReceipt", params: [hash] });
  const has = async (hash: Hex): Promise<boolean> =>
    (await l2.request({ method: "eth_getTransactionByHash", params: [hash] })) !== null;
  /** For each batch with a transaction, oldest first: the state before it, and its first transaction. */
  const marks: { number: number; snapshot: Hex; transaction: Hex }[] = [];

  /** Each block that has followed a batch's last, and is empty. It keeps old ones, since a test may rewind L2 to any. */
  const spareBlocks = new Set<Hex>();

  async function hasWork(): Promise<boolean> {
    const { number, hash } = await getBlock(l2);
    return number > GENESIS_BLOCK && !spareBlocks.has(hash);
  }

  /** `anvil_setBalance` and its like spoil the proofs of the newest block for good, so that is never the committed one. */
  async function commit(): Promise<Hex> {
    await l2.mine({ blocks: 2 });
    const { hash, parentHash, transactions } = await getBlock(l2);
    if (transactions.length === 0) spareBlocks.add(hash);
    return parentHash;
  }

  async function run(record: OperationRecord): Promise<OperationResult> {
    const { sender: from, target: to, gasLimit, data } = toOperation(record);
    if (gasLimit < leastGas(data)) return { index: record.index, status: "failed" };
    const transactionHash = await l2.request({
      method: "eth_sendTransaction",
      params: [{ from, to, data, gas: numberToHex(gasLimit), gasPrice: "0x0" }],
    });
    const receipt = await poll(async () => {
      if (!(await has(transactionHash))) throw new Error(`L2 was rewound while operation ${record.index} ran.`);
      return (await receiptOf(transactionHash)) ?? undefined;
    }, Number.POSITIVE_INFINITY);
    return { index: record.index, status: receipt?.status === "0x1" ? "succeeded" : "failed", transactionHash };
  }

  return {
    has,
    hasWork,

    async execute({ number, operations, executed, parentCommitment = zeroHash }) {
      if (operations.length === 0 && !(await hasWork()))
        return { commitment: executed?.commitment ?? parentCommitment };
      const snapshot = await l2.snapshot();
      const results: OperationResult[] = [];
      for (const operation of operations) results.push(await run(operation));
      const transaction = results.find(({ transactionHash }) => transactionHash)?.transactionHash;
      if (transaction) marks.push({ number, snapshot, transaction });
      const commitment = await commit();
      return { commitment: executed?.commitment ?? commitment, results };
    },

    async rollback(number) {
      const undone = marks.splice(marks.findLastIndex((mark) => mark.number < number) + 1);
      // A test's own fixture may have rewound L2 already, and what it has done since must stay.
      if (undone[0] && (await has(undone[0].transaction))) await l2.revert({ id: undone[0].snapshot });
    },
  };
}
