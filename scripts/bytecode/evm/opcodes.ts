// The opcodes that the checked calls use. Any other fails the check.
import { type Bytes, read, readWord, toWords, WORD, write, writeWord } from "./bytes.ts";
import { Difference, type Frame, type Message, PUSH0 } from "./frame.ts";
import { hash, Unmodelled, type Word } from "./terms.ts";
import type { Transaction } from "./transaction.ts";

type Step = (frame: Frame, transaction: Transaction) => void;
type Row = [opcode: number, name: string, step: Step];

const GAS_LEFT = 16_000_000n;

const wrap = (number: bigint): bigint => BigInt.asUintN(256, number);
const signed = (number: bigint): bigint => BigInt.asIntN(256, number);
const bit = (condition: boolean): bigint => (condition ? 1n : 0n);

function pushes(value: (frame: Frame, transaction: Transaction) => Word): Step {
  return (frame, transaction) => frame.push(value(frame, transaction));
}

function arithmetic(operation: (a: bigint, b: bigint) => bigint): Step {
  return (frame) => frame.push(operation(frame.popNumber(), frame.popNumber()));
}

/** For an operation whose result is zero exactly if its operands are equal. */
function difference(operation: (a: bigint, b: bigint) => bigint): Step {
  return (frame) => {
    const [a, b] = [frame.popWord(), frame.popWord()];
    frame.push(typeof a === "bigint" && typeof b === "bigint" ? operation(a, b) : new Difference(a, b));
  };
}

function addMod(frame: Frame): void {
  const [a, b, modulus] = [frame.popNumber(), frame.popNumber(), frame.popNumber()];
  frame.push(modulus === 0n ? 0n : (a + b) % modulus);
}

function popIsZero(frame: Frame, { path }: Transaction): boolean {
  const value = frame.pop();
  return value instanceof Difference ? path.areEqual(...value.sides) : path.areEqual(value, 0n);
}

function copyFrom(source: (frame: Frame) => Bytes): Step {
  return (frame) => write(frame.memory, frame.popOffset(), read(source(frame), frame.popOffset(), frame.popOffset()));
}

function copyReturnData(frame: Frame): void {
  const [to, from, length] = [frame.popOffset(), frame.popOffset(), frame.popOffset()];
  if (from + length > frame.returnData.length) throw new Unmodelled("The code reads beyond the return data.");
  write(frame.memory, to, read(frame.returnData, from, length));
}

function call(context: (caller: Message, address: bigint) => Omit<Message, "input">): Step {
  return (frame, transaction) => {
    const [_gas, address, input] = [frame.popNumber(), frame.popNumber(), frame.popMemory()];
    const [offset, length] = [frame.popOffset(), frame.popOffset()];
    const { succeeded, output } = transaction.call({ ...context(frame.message, address), input }, address);
    frame.returnData = output;
    write(frame.memory, offset, output.slice(0, length));
    frame.push(bit(succeeded));
  };
}

function halt(succeeded: boolean, output: (frame: Frame) => Bytes): Step {
  return (frame) => {
    frame.outcome = { succeeded, output: output(frame) };
  };
}

function jumpIf(frame: Frame, transaction: Transaction): void {
  const destination = frame.popOffset();
  if (!popIsZero(frame, transaction)) frame.jump(destination);
}

function push(length: number): Step {
  return (frame) => {
    const operand = frame.code.operands[frame.position - 1];
    if (operand === undefined) throw new Unmodelled("The code runs into its arguments.");
    frame.push(operand);
    frame.position += length;
  };
}

function log(topicCount: number): Step {
  return (frame, transaction) => {
    const data = frame.popMemory();
    transaction.log(
      frame.message,
      Array.from({ length: topicCount }, () => frame.popWord()),
      data,
    );
  };
}

/** Opcodes in a row, such as DUP1 to DUP16. */
function family(opcode: number, name: string, first: number, last: number, step: (n: number) => Step): Row[] {
  return Array.from({ length: last - first + 1 }, (_, i) => [opcode + i, `${name}${first + i}`, step(first + i)]);
}

const TABLE: Row[] = [
  [0x00, "STOP", halt(true, () => [])],
  [0x01, "ADD", arithmetic((a, b) => wrap(a + b))],
  [0x02, "MUL", arithmetic((a, b) => wrap(a * b))],
  [0x03, "SUB", difference((a, b) => wrap(a - b))],
  [0x04, "DIV", arithmetic((a, b) => (b === 0n ? 0n : a / b))],
  [0x06, "MOD", arithmetic((a, b) => (b === 0n ? 0n : a % b))],
  [0x08, "ADDMOD", addMod],
  [0x10, "LT", arithmetic((a, b) => bit(a < b))],
  [0x11, "GT", arithmetic((a, b) => bit(a > b))],
  [0x12, "SLT", arithmetic((a, b) => bit(signed(a) < signed(b)))],
  [0x13, "SGT", arithmetic((a, b) => bit(signed(a) > signed(b)))],
  [0x14, "EQ", pushes((frame, { path }) => bit(path.areEqual(frame.popWord(), frame.popWord())))],
  [0x15, "ISZERO", pushes((frame, transaction) => bit(popIsZero(frame, transaction)))],
  [0x16, "AND", arithmetic((a, b) => a & b)],
  [0x17, "OR", arithmetic((a, b) => a | b)],
  [0x18, "XOR", difference((a, b) => a ^ b)],
  [0x19, "NOT", pushes((frame) => wrap(~frame.popNumber()))],
  [0x1b, "SHL", arithmetic((shift, a) => (shift < 256n ? wrap(a << shift) : 0n))],
  [0x1c, "SHR", arithmetic((shift, a) => (shift < 256n ? a >> shift : 0n))],
  [0x20, "KECCAK256", pushes((frame) => hash(...toWords(frame.popMemory())))],
  [0x30, "ADDRESS", pushes(({ message }) => message.to)],
  [0x32, "ORIGIN", pushes((_, { origin }) => origin)],
  [0x33, "CALLER", pushes(({ message }) => message.from)],
  [0x34, "CALLVALUE", pushes(({ message }) => message.value ?? 0n)],
  [0x35, "CALLDATALOAD", pushes((frame) => readWord(frame.message.input, frame.popOffset()))],
  [0x36, "CALLDATASIZE", pushes(({ message }) => BigInt(message.input.length))],
  [0x37, "CALLDATACOPY", copyFrom(({ message }) => message.input)],
  [0x38, "CODESIZE", pushes(({ code }) => BigInt(code.bytes.length))],
  [0x39, "CODECOPY", copyFrom(({ code }) => code.bytes)],
  [0x3b, "EXTCODESIZE", pushes((frame, transaction) => BigInt(transaction.codeSize(frame.popNumber())))],
  [0x3d, "RETURNDATASIZE", pushes(({ returnData }) => BigInt(returnData.length))],
  [0x3e, "RETURNDATACOPY", copyReturnData],
  [0x42, "TIMESTAMP", pushes((_, { world }) => world.block.timestamp)],
  [0x43, "NUMBER", pushes((_, { world }) => world.block.number)],
  [0x46, "CHAINID", pushes((_, { world }) => world.block.chainId)],
  [0x50, "POP", (frame) => frame.pop()],
  [0x51, "MLOAD", pushes((frame) => readWord(frame.memory, frame.popOffset()))],
  [0x52, "MSTORE", (frame) => writeWord(frame.memory, frame.popOffset(), frame.popWord())],
  [0x54, "SLOAD", pushes((frame, transaction) => transaction.load(frame.message.to, frame.popNumber()))],
  [0x55, "SSTORE", (frame, transaction) => transaction.store(frame.message, frame.popNumber(), frame.popWord())],
  [0x56, "JUMP", (frame) => frame.jump(frame.popOffset())],
  [0x57, "JUMPI", jumpIf],
  [0x5a, "GAS", pushes(() => GAS_LEFT)],
  [0x5b, "JUMPDEST", () => {}],
  [0x5e, "MCOPY", copyFrom(({ memory }) => memory)],
  ...family(PUSH0, "PUSH", 0, WORD, push),
  ...family(0x80, "DUP", 1, 16, (n) => (frame) => frame.push(frame.peek(n - 1))),
  ...family(0x90, "SWAP", 1, 16, (n) => (frame) => frame.swap(n)),
  ...family(0xa0, "LOG", 0, 4, log),
  [0xf3, "RETURN", halt(true, (frame) => frame.popMemory())],
  [0xf4, "DELEGATECALL", call((caller) => caller)],
  [0xfa, "STATICCALL", call((caller, address) => ({ from: caller.to, to: address, isStatic: true }))],
  [0xfd, "REVERT", halt(false, (frame) => frame.popMemory())],
];

/** By opcode. */
export const STEPS = Array.from({ length: 256 }, (_, byte) => TABLE.find(([opcode]) => opcode === byte)?.[2]);
