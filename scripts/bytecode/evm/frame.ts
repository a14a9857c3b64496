// The state of one call: its stack, its memory and its place in the code.
import { type Bytes, read, readWord, WORD } from "./bytes.ts";
import { Unmodelled, type Word } from "./terms.ts";

export const PUSH0 = 0x5f;
const JUMPDEST = 0x5b;
const MAX_STACK = 1024;
/** Gas is not counted, so this stands in for running out of it. */
const MAX_OFFSET = 2n ** 20n;

export interface Message {
  /** Whose storage the code runs on. */
  to: bigint;
  from: bigint;
  input: Bytes;
  value?: bigint;
  isStatic?: boolean;
}

export interface Outcome {
  succeeded: boolean;
  output: Bytes;
}

/** What SUB or XOR makes of a term. The compiler compares words so, and all that is known of it is when it is zero. */
export class Difference {
  readonly sides: [Word, Word];

  constructor(left: Word, right: Word) {
    this.sides = [left, right];
  }
}

export class Code {
  readonly bytes: Bytes;
  /** The operand of each PUSH, by its position. */
  readonly operands: Word[];
  readonly destinations = new Set<number>();

  constructor(bytes: Bytes) {
    this.bytes = bytes;
    this.operands = new Array(bytes.length);
    for (let position = 0; position < bytes.length; position++) {
      const opcode = bytes[position];
      if (opcode === JUMPDEST) this.destinations.add(position);
      if (typeof opcode !== "number" || opcode < PUSH0 || opcode > PUSH0 + WORD) continue;
      const length = opcode - PUSH0;
      const operand = read(bytes, position + 1, length);
      // A constructor's arguments follow its code, and may hold terms.
      if (operand.some((byte) => typeof byte !== "number")) break;
      this.operands[position] = readWord([...read([], 0, WORD - length), ...operand], 0);
      position += length;
    }
  }
}

export class Frame {
  readonly code: Code;
  readonly message: Message;
  readonly memory: Bytes = [];
  /** Of the next opcode. */
  position = 0;
  returnData: Bytes = [];
  outcome: Outcome | undefined;
  readonly #stack: (Word | Difference)[] = [];

  constructor(code: Code, message: Message) {
    this.code = code;
    this.message = message;
  }

  push(value: Word | Difference): void {
    if (this.#stack.push(value) > MAX_STACK) throw new Unmodelled("The stack overflows.");
  }

  pop(): Word | Difference {
    const value = this.peek(0);
    this.#stack.pop();
    return value;
  }

  peek(depth: number): Word | Difference {
    const value = this.#stack[this.#stack.length - 1 - depth];
    if (value === undefined) throw new Unmodelled("The stack underflows.");
    return value;
  }

  swap(depth: number): void {
    const [top, other] = [this.peek(0), this.peek(depth)];
    this.#stack[this.#stack.length - 1] = other;
    this.#stack[this.#stack.length - 1 - depth] = top;
  }

  popWord(): Word {
    const value = this.pop();
    if (value instanceof Difference) throw new Unmodelled("The code uses the difference of two unknown words.");
    return value;
  }

  popNumber(): bigint {
    const value = this.pop();
    if (typeof value !== "bigint") throw new Unmodelled("The code computes with a word that is not a number.");
    return value;
  }

  popOffset(): number {
    const value = this.popNumber();
    if (value > MAX_OFFSET) throw new Unmodelled(`The code uses ${value} as an offset or a length.`);
    return Number(value);
  }

  /** Pops an offset and a length, and returns that part of the memory. */
  popMemory(): Bytes {
    return read(this.memory, this.popOffset(), this.popOffset());
  }

  jump(destination: number): void {
    if (!this.code.destinations.has(destination)) throw new Unmodelled(`${destination} is no JUMPDEST.`);
    this.position = destination;
  }
}
