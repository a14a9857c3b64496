// Memory, calldata and code, in which a byte may be part of a term.
import { type Hex, hexToBytes } from "viem";
import { type Term, Unmodelled, type Word } from "./terms.ts";

/** A number, or the byte of a term at `place`, counted from the left. */
type Byte = number | { term: Term; place: number };
export type Bytes = Byte[];

export const WORD = 32;

const scratch = new DataView(new ArrayBuffer(WORD));

export function fromHex(hex: Hex): Bytes {
  return [...hexToBytes(hex)];
}

export function fromWords(words: Word[]): Bytes {
  const bytes: Bytes = [];
  for (const word of words) writeWord(bytes, bytes.length, word);
  return bytes;
}

export function toWords(bytes: Bytes): Word[] {
  if (bytes.length % WORD !== 0) throw new Unmodelled(`${bytes.length} bytes are not whole words.`);
  const words: Word[] = [];
  for (let offset = 0; offset < bytes.length; offset += WORD) words.push(readWord(bytes, offset));
  return words;
}

/** Beyond the end there are zeros. */
export function read(bytes: Bytes, offset: number, length: number): Bytes {
  const part = bytes.slice(offset, offset + length);
  grow(part, length);
  return part;
}

export function write(bytes: Bytes, offset: number, part: Bytes): void {
  grow(bytes, offset + part.length);
  for (let i = 0; i < part.length; i++) bytes[offset + i] = part[i] as Byte;
}

/** A term can only be read whole. */
export function readWord(bytes: Bytes, offset: number): Word {
  const first = bytes[offset];
  const term = typeof first === "object" ? first.term : undefined;
  for (let i = 0; i < WORD; i++) {
    const byte = bytes[offset + i] ?? 0;
    const fits = typeof byte === "number" ? !term : byte.term === term && byte.place === i;
    if (!fits) throw new Unmodelled("The code reads a part of a word that is not a number.");
    if (typeof byte === "number") scratch.setUint8(i, byte);
  }
  if (term) return term;
  let number = 0n;
  for (let i = 0; i < WORD; i += 8) number = (number << 64n) | scratch.getBigUint64(i);
  return number;
}

export function writeWord(bytes: Bytes, offset: number, word: Word): void {
  grow(bytes, offset + WORD);
  if (typeof word === "bigint") {
    for (let i = WORD - 8, rest = word; i >= 0; i -= 8, rest >>= 64n) scratch.setBigUint64(i, rest);
    for (let i = 0; i < WORD; i++) bytes[offset + i] = scratch.getUint8(i);
  } else {
    for (let place = 0; place < WORD; place++) bytes[offset + place] = { term: word, place };
  }
}

function grow(bytes: Bytes, length: number): void {
  while (bytes.length < length) bytes.push(0);
}
