// A made-up history, computed from the index alone. Each block holds seven requests, each from another sender
// and transaction and with 100 bytes of data, and may execute the seven of an earlier block.
import { createHash } from "node:crypto";
import { priorityInboxAbi } from "@priority-tree/client";
import { topicOf } from "@priority-tree/prover/adapters/inbox";
import { createKeccak } from "hash-wasm";

export const L2_CHAIN_ID = 270;
export const INBOX = `0x${"1b".repeat(20)}` as const;
export const PER_BLOCK = 7;
export const EXPIRY_PERIOD = 86_400;

const OPERATION = topicOf(priorityInboxAbi, "NewPriorityOperation");
const EXECUTED = topicOf(priorityInboxAbi, "BatchExecuted");
const NOISE_BYTES = 2 ** 23;
const noise = createHash("shake128", { outputLength: NOISE_BYTES + 256 }).digest("hex");
const keccak = await createKeccak(256);

export const word = (value: number): string => value.toString(16).padStart(64, "0");
export const timeOf = (block: number): number => 1_700_000_000 + block * 12;

function noiseOf(index: number, offset: number, bytes: number): string {
  const at = ((Math.imul(index, 0x9e3779b1) >>> 0) % NOISE_BYTES) + offset;
  return noise.slice(at * 2, (at + bytes) * 2);
}

export const blockHashOf = (block: number): string => `0x${word(block + 1)}`;

const ADDRESS_PAD = "0".repeat(24);
const [GAS_LIMIT, DATA_HEAD, DATA_PAD] = [word(500_000), word(0) + word(192) + word(100), "0".repeat(56)];

function tupleOf(index: number): string {
  const expiry = word(timeOf(Math.floor(index / PER_BLOCK) + 1) + EXPIRY_PERIOD);
  const addresses = ADDRESS_PAD + noiseOf(index, 0, 20) + ADDRESS_PAD + noiseOf(index, 20, 20);
  return addresses + GAS_LIMIT + expiry + DATA_HEAD + noiseOf(index, 40, 100) + DATA_PAD;
}

/** The leaves of the first `count` operations, packed. */
export function computeLeaves(count: number): Buffer {
  const leaves = Buffer.alloc(count * 32);
  for (let index = 0; index < count; index++) {
    const encoded = Buffer.from(word(L2_CHAIN_ID) + word(index) + word(96) + tupleOf(index), "hex");
    leaves.set(keccak.init().update(encoded).digest("binary"), index * 32);
  }
  return leaves;
}

function log(block: number, position: number, topics: string, data: string, transactionHash: string): string {
  const place = `"blockNumber":"0x${block.toString(16)}","blockHash":"${blockHashOf(block)}","blockTimestamp":"0x${timeOf(block).toString(16)}"`;
  const indices = `"transactionIndex":"0x${position}","logIndex":"0x${position}"`;
  return `{"address":"${INBOX}","topics":[${topics}],"data":"0x${data}",${place},"transactionHash":"0x${transactionHash}",${indices},"removed":false}`;
}

/** An operation's log, as JSON. */
export function operationLog(leaves: Buffer, index: number): string {
  const data = leaves.toString("hex", index * 32, index * 32 + 32) + word(64) + tupleOf(index);
  return log(
    Math.floor(index / PER_BLOCK) + 1,
    index % PER_BLOCK,
    `"${OPERATION}","0x${word(index)}"`,
    data,
    noiseOf(index, 140, 32),
  );
}

/** The log of batch `number`, as JSON. Its rolling hash is noise: the contract checks that, and a sync does not. */
export function executionLog(number: number, block: number): string {
  const data = word((number - 1) * PER_BLOCK) + word(number * PER_BLOCK) + noiseOf(number, 1, 64);
  return log(block, PER_BLOCK, `"${EXECUTED}","0x${word(number)}"`, data, noiseOf(number, 200, 32));
}
