// A made-up history, computed from the index alone. Each block holds seven requests, each from another sender
// and transaction and with 100 bytes of data, and may execute the seven of an earlier block.
import { createHash } from "node:crypto";
import { priorityInboxAbi } from "@priority-tree/client";
import { createKeccak } from "hash-wasm";
import { numberToHex } from "viem";
import { topicOf } from "../../packages/protocol/src/contracts/status.ts";

export const L2_CHAIN_ID = 270;
export const INBOX = `0x${"1b".repeat(20)}` as const;
export const PER_BLOCK = 7;
export const EXPIRY_PERIOD = 86_400;

const OPERATION = topicOf(priorityInboxAbi, "NewPriorityOperation");
const EXECUTED = topicOf(priorityInboxAbi, "BatchExecuted");
const NOISE_BYTES = 2 ** 23;
const noise = createHash("shake128", { outputLength: NOISE_BYTES + 256 }).digest("hex");
const keccak = await createKeccak(256);

const word = (value: number): string => value.toString(16).padStart(64, "0");
export const timeOf = (block: number): number => 1_700_000_000 + block * 12;

function noiseOf(index: number, offset: number, bytes: number): string {
  const at = ((Math.imul(index, 0x9e3779b1) >>> 0) % NOISE_BYTES) + offset;
  return noise.slice(at * 2, (at + bytes) * 2);
}

export const blockHashOf = (block: number): string => `0x${word(block + 1)}`;

const ADDRESS_PAD = "0".repeat(24);
const [GAS_LIMIT, DATA_HEAD, DATA_PAD] = [word(500_000), word(0) + word(192) + word(100), "0".repeat(56)];

function tupleOf(index: number): string[] {
  const expiry = word(timeOf(Math.floor(index / PER_BLOCK) + 1) + EXPIRY_PERIOD);
  const [sender, target, data] = [noiseOf(index, 0, 20), noiseOf(index, 20, 20), noiseOf(index, 40, 100)];
  return [ADDRESS_PAD, sender, ADDRESS_PAD, target, GAS_LIMIT, expiry, DATA_HEAD, data, DATA_PAD];
}

/** The leaves of the first `count` operations, packed. */
export function computeLeaves(count: number): Buffer {
  const leaves = Buffer.alloc(count * 32);
  for (let index = 0; index < count; index++) {
    const encoded = Buffer.from(word(L2_CHAIN_ID) + word(index) + word(96) + tupleOf(index).join(""), "hex");
    leaves.set(keccak.init().update(encoded).digest("binary"), index * 32);
  }
  return leaves;
}

const logStart = (topic: string): string => `{"address":"${INBOX}","topics":["${topic}","0x`;
const [OPERATION_START, EXECUTION_START] = [logStart(OPERATION), logStart(EXECUTED)];
const [DATA_START, TUPLE_OFFSET] = ['"],"data":"0x', word(64)];
const LOG_ENDS = Array.from(
  { length: PER_BLOCK + 1 },
  (_, position) => `","transactionIndex":"0x${position}","logIndex":"0x${position}","removed":false},`,
);

/** The node shares the machine with the prover. Joining flat parts costs it far less than nested templates would. */
export class LogWriter {
  readonly #parts: string[] = [];
  readonly #leaves: Buffer;
  #block = 0;
  #place = "";

  constructor(leaves: Buffer) {
    this.#leaves = leaves;
  }

  addOperation(index: number): void {
    const hash = this.#leaves.toString("hex", index * 32, index * 32 + 32);
    this.#parts.push(OPERATION_START, word(index), DATA_START, hash, TUPLE_OFFSET, ...tupleOf(index));
    this.#end(Math.floor(index / PER_BLOCK) + 1, index % PER_BLOCK, noiseOf(index, 140, 32));
  }

  /** Its rolling hash is noise: the contract checks that, and a sync does not. */
  addExecution(number: number, block: number): void {
    const range = word((number - 1) * PER_BLOCK) + word(number * PER_BLOCK);
    this.#parts.push(EXECUTION_START, word(number), DATA_START, range, noiseOf(number, 1, 64));
    this.#end(block, PER_BLOCK, noiseOf(number, 200, 32));
  }

  /** The logs, as a JSON list. */
  toString(): string {
    return `[${this.#parts.join("").slice(0, -1)}]`;
  }

  #end(block: number, position: number, transactionHash: string): void {
    if (block !== this.#block) {
      const fields = {
        blockNumber: numberToHex(block),
        blockHash: blockHashOf(block),
        blockTimestamp: numberToHex(timeOf(block)),
      };
      this.#place = ['",', JSON.stringify(fields).slice(1, -1), ',"transactionHash":"0x'].join("");
      this.#block = block;
    }
    this.#parts.push(this.#place, transactionHash, LOG_ENDS[position] as string);
  }
}
