// Snapshot format, version 1. Numbers are big-endian.
//
//   offset  bytes
//        0      4  "PTRE"
//        4      4  version
//        8      8  startIndex
//       16      8  number of leaves folded away
//       24      8  number of leaves in all
//       32         the peaks of the folded leaves, highest first, then the retained leaves: 32 bytes each
//      end     32  checksum: keccak256(the first 32 bytes ‖ root)
//
// The root already depends on every peak and leaf, so the checksum costs one hash and also checks the rebuilt tree.
import { isBytes } from "@noble/hashes/utils.js";
import { InvalidArgumentError, InvalidSnapshotError } from "./errors.ts";
import { findZeroHash, HASH_BYTES, parseHash, parseHashes, toHex } from "./hash.ts";
import { peakLevels } from "./integers.ts";
import { hasher } from "./keccak/index.ts";
import { Nodes } from "./nodes.ts";

const MAGIC = 0x50545245;
export const VERSION = 1;
const HEADER_BYTES = 32;
const OFFSET = { magic: 0, version: 4, startIndex: 8, trimmed: 16, size: 24 } as const;

function checksum(snapshot: Uint8Array, nodes: Nodes): Uint8Array {
  return hasher.hashPair(snapshot.subarray(0, HEADER_BYTES), parseHash("root", nodes.rootAt(nodes.size)));
}

function layoutOf(trimmed: number, size: number): { leavesAt: number; checksumAt: number; byteLength: number } {
  const leavesAt = HEADER_BYTES + peakLevels(trimmed).length * HASH_BYTES;
  const checksumAt = leavesAt + (size - trimmed) * HASH_BYTES;
  return { leavesAt, checksumAt, byteLength: checksumAt + HASH_BYTES };
}

export function encodeSnapshot(startIndex: number, nodes: Nodes): Uint8Array {
  const { leavesAt, checksumAt, byteLength } = layoutOf(nodes.trimmed, nodes.size);
  const snapshot = new Uint8Array(byteLength);
  const header = new DataView(snapshot.buffer);
  header.setUint32(OFFSET.magic, MAGIC);
  header.setUint32(OFFSET.version, VERSION);
  header.setBigUint64(OFFSET.startIndex, BigInt(startIndex));
  header.setBigUint64(OFFSET.trimmed, BigInt(nodes.trimmed));
  header.setBigUint64(OFFSET.size, BigInt(nodes.size));
  snapshot.set(parseHashes("peaks", nodes.peaksAt(nodes.trimmed)), HEADER_BYTES);
  nodes.copyLeavesTo(snapshot.subarray(leavesAt));
  snapshot.set(checksum(snapshot, nodes), checksumAt);
  return snapshot;
}

function readHeader(snapshot: Uint8Array): { startIndex: number; trimmed: number; size: number } {
  if (snapshot.length < HEADER_BYTES) {
    throw new InvalidSnapshotError("length", `it has ${snapshot.length} bytes, too few for a header`);
  }
  const header = new DataView(snapshot.buffer, snapshot.byteOffset, HEADER_BYTES);
  if (header.getUint32(OFFSET.magic) !== MAGIC) {
    throw new InvalidSnapshotError("format", 'it does not start with "PTRE", so it is no snapshot of a tree');
  }
  const version = header.getUint32(OFFSET.version);
  if (version !== VERSION) {
    throw new InvalidSnapshotError("version", `its format is version ${version}, and this release reads ${VERSION}`);
  }
  const startIndex = Number(header.getBigUint64(OFFSET.startIndex));
  const trimmed = Number(header.getBigUint64(OFFSET.trimmed));
  const size = Number(header.getBigUint64(OFFSET.size));
  if (trimmed > size || !Number.isSafeInteger(startIndex + size)) {
    throw new InvalidSnapshotError("format", `it claims ${size} leaves from index ${startIndex}, ${trimmed} trimmed`);
  }
  return { startIndex, trimmed, size };
}

export function decodeSnapshot(snapshot: Uint8Array): { startIndex: number; nodes: Nodes } {
  if (!isBytes(snapshot)) throw new InvalidArgumentError("snapshot", snapshot, "a Uint8Array");
  const { startIndex, trimmed, size } = readHeader(snapshot);
  const { leavesAt, checksumAt, byteLength } = layoutOf(trimmed, size);
  if (snapshot.length !== byteLength) {
    throw new InvalidSnapshotError("length", `it has ${snapshot.length} bytes, and its header calls for ${byteLength}`);
  }
  if (findZeroHash(snapshot.subarray(HEADER_BYTES, checksumAt)) >= 0) {
    throw new InvalidSnapshotError("format", "it holds a zero hash, which no tree does");
  }
  const nodes = new Nodes(trimmed, snapshot.subarray(HEADER_BYTES, leavesAt));
  nodes.append(snapshot.subarray(leavesAt, checksumAt));
  if (toHex(checksum(snapshot, nodes)) !== toHex(snapshot, checksumAt)) {
    throw new InvalidSnapshotError("checksum", "its checksum does not match, so it is damaged");
  }
  return { startIndex, nodes };
}
