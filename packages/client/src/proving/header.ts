import { type Hex, keccak256, toRlp } from "viem";

/** A block as JSON-RPC gives it. */
export type RpcHeader = Partial<Record<string, Hex | null>> & { hash: Hex; number: Hex; stateRoot: Hex };

/** In the order in which they are hashed. Each fork appends some, and a block has only those of its own time. */
const FIELDS = {
  parentHash: "bytes",
  sha3Uncles: "bytes",
  miner: "bytes",
  stateRoot: "bytes",
  transactionsRoot: "bytes",
  receiptsRoot: "bytes",
  logsBloom: "bytes",
  difficulty: "number",
  number: "number",
  gasLimit: "number",
  gasUsed: "number",
  timestamp: "number",
  extraData: "bytes",
  mixHash: "bytes",
  nonce: "bytes",
  baseFeePerGas: "number",
  withdrawalsRoot: "bytes",
  blobGasUsed: "number",
  excessBlobGas: "number",
  parentBeaconBlockRoot: "bytes",
  requestsHash: "bytes",
  blockAccessListHash: "bytes",
  slotNumber: "number",
};

/** RLP holds a number in whole bytes with no leading zero, so zero is no bytes at all. */
function numberBytes(quantity: Hex): Hex {
  const digits = quantity.slice(2).replace(/^0+/, "");
  return `0x${digits.length % 2 ? "0" : ""}${digits}`;
}

/** The header in RLP. Undefined if that does not hash to the block's hash, as on a chain with fields of its own. */
export function encodeHeader(block: RpcHeader): Hex | undefined {
  const values = Object.entries(FIELDS).flatMap(([name, kind]) => {
    const value = block[name];
    return value ? [kind === "number" ? numberBytes(value) : value] : [];
  });
  const header = toRlp(values);
  return keccak256(header) === block.hash ? header : undefined;
}
