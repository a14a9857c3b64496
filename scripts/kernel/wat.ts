// Emits keccak256 of 64-byte inputs as WebAssembly text. Each 128-bit vector holds the same lane of two hashes.
//
// x86-64 has 16 vector registers for 25 lanes. So the state lives in memory, where rounds read one copy and write
// the other, and only the column parities stay in locals. With the state in locals, V8 picks what to spill: that is
// as fast on Node 24, but takes 335 ns a hash against 230 on Node 20.
import { HASH_BYTES } from "../../packages/tree/src/hash.ts";
import { PAIR_BYTES } from "../../packages/tree/src/keccak/hasher.ts";
import { INPUT, OUTPUT, SCRATCH } from "../../packages/tree/src/keccak/memory-layout.ts";
import { LANES, ROUNDS, rotationOffsets, roundConstants } from "./keccak-constants.ts";

const LANE_BYTES = 8;
const VECTOR_BYTES = 16;
const RATE_LANES = 17;
const INPUT_LANES = PAIR_BYTES / LANE_BYTES;

const ROUND_CONSTANTS = SCRATCH;
const EVEN_STATE = ROUND_CONSTANTS + ROUNDS * LANE_BYTES;
const ODD_STATE = EVEN_STATE + LANES * VECTOR_BYTES;

const ROTATIONS = rotationOffsets();

const times = (count: number, emit: (i: number) => string): string =>
  Array.from({ length: count }, (_, i) => emit(i)).join("\n");
const i32 = (value: number): string => `(i32.const ${value})`;
const get = (local: string): string => `(local.get $${local})`;
const set = (local: string, value: string): string => `(local.set $${local} ${value})`;
const xor = (a: string, b: string): string => `(v128.xor ${a} ${b})`;
const load = (state: number, lane: number): string => `(v128.load offset=${state + lane * VECTOR_BYTES} ${i32(0)})`;

/** Adds `step` to a local, and repeats the loop while it is below `limit`. */
const repeat = (loop: string, local: string, step: number, limit: string): string =>
  `(br_if $${loop} (i32.lt_u (local.tee $${local} (i32.add ${get(local)} ${i32(step)})) ${limit}))`;

function rotateLeft(local: string, bits: number): string {
  if (bits === 0) return get(local);
  return `(v128.or (i64x2.shl ${get(local)} ${i32(bits)}) (i64x2.shr_u ${get(local)} ${i32(64 - bits)}))`;
}

/** Stores a lane and adds it to its column's parity, which the next round starts from. Lanes must come in order. */
function storeLane(state: number, lane: number, value: string): string {
  const parity = `parity${lane % 5}`;
  return `(v128.store offset=${state + lane * VECTOR_BYTES} ${i32(0)} (local.tee $lane ${value}))
    ${set(parity, lane < 5 ? get("lane") : xor(get(parity), get("lane")))}`;
}

/** One lane of the first state. The input always has 64 bytes, so the padding is constant. */
function absorbed(lane: number): string {
  if (lane < INPUT_LANES) {
    const offset = INPUT + lane * LANE_BYTES;
    const first = `(v128.load64_zero offset=${offset} ${get("cursor")})`;
    return `(v128.load64_lane offset=${offset + PAIR_BYTES} 1 ${get("cursor")} ${first})`;
  }
  let padding = 0n;
  if (lane === INPUT_LANES) padding = 1n;
  if (lane === RATE_LANES - 1) padding = 1n << 63n;
  return `(v128.const i64x2 ${padding} ${padding})`;
}

/** Theta, rho and pi for the lane that lands at (x, y). */
function gather(source: number, x: number, y: number): string {
  const column = (x + 3 * y) % 5;
  const lane = column + 5 * x;
  return `${set("lane", xor(load(source, lane), get(`theta${column}`)))}
    ${set(`row${x}`, rotateLeft("lane", ROTATIONS[lane] as number))}`;
}

function chi(x: number): string {
  return xor(get(`row${x}`), `(v128.andnot ${get(`row${(x + 2) % 5}`)} ${get(`row${(x + 1) % 5}`)})`);
}

/** One round, row by row. `constants` is the address of its round constant, less the local `$round`. */
function round(source: number, target: number, constants: number, rows = 5): string {
  const theta = (x: number): string => xor(get(`parity${(x + 4) % 5}`), rotateLeft(`parity${(x + 1) % 5}`, 1));
  const iota = `(v128.load64_splat offset=${constants} ${get("round")})`;
  const row = (y: number): string => `${times(5, (x) => gather(source, x, y))}
    ${times(5, (x) => storeLane(target, x + 5 * y, x === 0 && y === 0 ? xor(chi(x), iota) : chi(x)))}`;
  return `${times(5, (x) => set(`theta${x}`, theta(x)))}\n${times(rows, row)}`;
}

/** The digest lies in the first row, so the last round of all computes no other, which saves 3%. */
function twoRounds(rowsOfSecond: number): string {
  return `${round(EVEN_STATE, ODD_STATE, ROUND_CONSTANTS)}
    ${round(ODD_STATE, EVEN_STATE, ROUND_CONSTANTS + LANE_BYTES, rowsOfSecond)}`;
}

/** Writes one lane of both digests. */
function squeezed(lane: number): string {
  const address = `(i32.shr_u ${get("cursor")} ${i32(1)})`;
  return times(2, (side) => {
    const offset = OUTPUT + side * HASH_BYTES + lane * LANE_BYTES;
    return `(v128.store64_lane offset=${offset} ${side} ${address} ${load(EVEN_STATE, lane)})`;
  });
}

function littleEndian(value: bigint): string {
  const bytes = Buffer.alloc(LANE_BYTES);
  bytes.writeBigUInt64LE(value);
  return bytes.toString("hex").replace(/../g, "\\$&");
}

/** With an odd number of pairs, the last step also hashes the stale bytes after them, and nobody reads that digest. */
export function kernelText(): string {
  return `(module
    (memory (export "memory") 1 1)
    (data ${i32(ROUND_CONSTANTS)} "${roundConstants().map(littleEndian).join("")}")
    (func (export "hashPairs") (param $byteLength i32)
      (local $cursor i32) (local $round i32) (local $lane v128)
      ${times(5, (x) => `(local $parity${x} v128) (local $theta${x} v128) (local $row${x} v128)`)}
      (loop $pairs
        ${times(LANES, (lane) => storeLane(EVEN_STATE, lane, absorbed(lane)))}
        ${set("round", i32(0))}
        (loop $rounds
          ${twoRounds(5)}
          ${repeat("rounds", "round", 2 * LANE_BYTES, i32((ROUNDS - 2) * LANE_BYTES))})
        ${twoRounds(1)}
        ${times(HASH_BYTES / LANE_BYTES, squeezed)}
        ${repeat("pairs", "cursor", 2 * PAIR_BYTES, get("byteLength"))})))`;
}
