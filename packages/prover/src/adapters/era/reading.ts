import { rpcErrorIn } from "@priority-tree/rpc";
import { type Hex, parseAbi, zeroAddress } from "viem";
import { addressAt, bigintAt, bytesOf, demand, hexAt, isHashAt, numberAt, writeNumber } from "../abi-words.ts";
import type { Adapter, OperationLog } from "../adapter.ts";

const abi = parseAbi([
  "function getChainId() view returns (uint256)",
  "function getTotalPriorityTxs() view returns (uint256)",
  "function getFirstUnprocessedPriorityTx() view returns (uint256)",
  "function getPriorityTreeRoot() view returns (bytes32)",
  "function getPriorityTreeStartIndex() view returns (uint256)",
  "function getTotalBatchesExecuted() view returns (uint256)",
  "function getSettlementLayer() view returns (address)",
]);

const NEW_PRIORITY_REQUEST = "0x4531cd5795773d7101c17bdeb9f5ab7f47d7056017506f937083be5d6e77a382";

/** That of mainnet's validator timelock, in seconds. A diamond does not say which timelock serves it. */
const USUAL_EXECUTION_DELAY = 3 * 3600;

/** Words of `L2CanonicalTransaction`. */
const FROM = 1;
const TO = 2;
const GAS_LIMIT = 3;
const NONCE = 8;
const VALUE = 9;
const MINT_VALUE = 10;
const REFUND_RECIPIENT = 11;
const DATA_OFFSET = 14;

/** `abi.encode(transaction)` is this word, then the tuple just as it stands in the log. */
const hashedHead = Buffer.alloc(32);
writeNumber(hashedHead, 0, 32);

/** Words of the log's data: txId, txHash, expiry, and the offsets of the transaction and of the bytecodes after it. */
function decodeRequest(data: Hex): OperationLog {
  const bytes = bytesOf(data);
  const [index, hash, expirationTimestamp] = [numberAt(bytes, 0), hexAt(bytes, 1), numberAt(bytes, 2)];
  const transaction = bytes.subarray(numberAt(bytes, 3), numberAt(bytes, 4));
  demand(isHashAt(bytes, 1, hashedHead, transaction), "its hash does not match its transaction");
  demand(index === numberAt(transaction, NONCE), "its id is not its transaction's nonce");
  const calldata = transaction.subarray(numberAt(transaction, DATA_OFFSET));
  return {
    type: "operation",
    index,
    hash,
    sender: addressAt(transaction, FROM),
    target: addressAt(transaction, TO),
    gasLimit: bigintAt(transaction, GAS_LIMIT, 32),
    data: calldata.subarray(32, 32 + numberAt(calldata, 0)),
    fields: {
      value: bigintAt(transaction, VALUE, 32),
      mintValue: bigintAt(transaction, MINT_VALUE, 32),
      refundRecipient: `0x${addressAt(transaction, REFUND_RECIPIENT).toString("hex")}`,
    },
    // Era's expiry period is zero, so the field is the block's time and no deadline. The v31 draft emits 0.
    timestamp: expirationTimestamp || undefined,
  };
}

/** For a getter that not every diamond has. A node that refuses the call has said nothing of the diamond. */
export function ifAbsent<T>(value: T): (error: unknown) => T {
  return (error) => {
    if ((rpcErrorIn(error)?.refusal ?? "reverted") !== "reverted") throw error;
    return value;
  };
}

/** A zkSync Era diamond, v26 or later, read-only. A diamond without `getChainId` is served as chain 0. */
export const eraAdapter: Adapter = {
  name: "era",
  topics: [NEW_PRIORITY_REQUEST],
  window: 1,
  readExecutionDelay: async () => USUAL_EXECUTION_DELAY,
  decodeLog: (log) => (log.topics[0] === NEW_PRIORITY_REQUEST ? decodeRequest(log.data) : undefined),

  async readOrigin(read) {
    const [startIndex, l2ChainId] = await Promise.all([
      read({ abi, functionName: "getPriorityTreeStartIndex" }),
      read({ abi, functionName: "getChainId" }).catch(ifAbsent(0n)),
    ]);
    return { l2ChainId: Number(l2ChainId), startIndex: Number(startIndex) };
  },

  async readState(read) {
    const [total, head, lastBatch, root, settlementLayer] = await Promise.all([
      read({ abi, functionName: "getTotalPriorityTxs" }),
      read({ abi, functionName: "getFirstUnprocessedPriorityTx" }),
      read({ abi, functionName: "getTotalBatchesExecuted" }),
      read({ abi, functionName: "getPriorityTreeRoot" }),
      read({ abi, functionName: "getSettlementLayer" }).catch(ifAbsent(zeroAddress)),
    ]);
    const state = { totalOperations: Number(total), firstUnexecuted: Number(head), lastBatch: Number(lastBatch), root };
    return settlementLayer === zeroAddress ? state : { ...state, settlesElsewhere: true };
  },
};
