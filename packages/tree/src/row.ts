import { releaseChunk, takeChunk } from "./chunk-pool.ts";
import { HASH_BYTES, toHex } from "./hash.ts";
import { MAX_PAIRS } from "./keccak/hasher.ts";
import type { Hex } from "./types.ts";

const CHUNK_NODES = 2 * MAX_PAIRS;
const CHUNK_BYTES = CHUNK_NODES * HASH_BYTES;

/** Fewer dead nodes than this are not worth a new buffer. */
const MIN_RECLAIMED_NODES = 8;

/** About what V8 spends on a row's objects, beside the nodes themselves. */
const ROW_OVERHEAD_BYTES = 384;

/**
 * A sliding window over the nodes of one level, addressed by their position in that level.
 *
 * Nodes sit in chunks, so growing never copies more than one chunk and dropping a prefix copies none. Every chunk but
 * the last is full. The window starts at an even position, so no pair of siblings straddles two chunks.
 */
export class Row {
  #chunks: Uint8Array[] = [];
  #start: number;
  #end: number;

  /** @param start An even position: where the first node pushed will sit. */
  constructor(start: number) {
    this.#start = start;
    this.#end = start;
  }

  /** The position after the last node. */
  get end(): number {
    return this.#end;
  }

  get byteLength(): number {
    const last = this.#chunks.at(-1);
    return ROW_OVERHEAD_BYTES + (last ? (this.#chunks.length - 1) * CHUNK_BYTES + last.length : 0);
  }

  hex(position: number): Hex {
    return toHex(this.#chunkOf(position), this.#offsetOf(position));
  }

  /** A view of the nodes `[from, to)`, cut short where the chunk ends. */
  view(from: number, to: number): Uint8Array {
    const offset = this.#offsetOf(from);
    return this.#chunkOf(from).subarray(offset, offset + (to - from) * HASH_BYTES);
  }

  /** Copies the nodes from `from` to the end into `target`. */
  copyTo(target: Uint8Array, from: number): void {
    for (let position = from; position < this.#end; ) {
      const nodes = this.view(position, this.#end);
      target.set(nodes, (position - from) * HASH_BYTES);
      position += nodes.length / HASH_BYTES;
    }
  }

  /** Appends a copy of packed nodes. */
  push(nodes: Uint8Array): void {
    for (let done = 0; done < nodes.length; ) {
      const offset = this.#offsetOf(this.#end);
      const length = Math.min(nodes.length - done, CHUNK_BYTES - offset);
      const part = length === nodes.length ? nodes : nodes.subarray(done, done + length);
      this.#reserve(offset + length).set(part, offset);
      this.#end += length / HASH_BYTES;
      done += length;
    }
  }

  /** Gives up the nodes before the even position `start`. */
  dropBefore(start: number): void {
    const deadChunks = this.#chunkIndexOf(start);
    if (deadChunks > 0) {
      this.#chunks.splice(0, deadChunks).forEach(releaseChunk);
      this.#start += deadChunks * CHUNK_NODES;
    }
    // A nearly idle tree must not pin a chunk on every level. The dead nodes pay for copying the live ones.
    const live = this.#end - start;
    if (start - this.#start >= Math.max(live, MIN_RECLAIMED_NODES)) {
      const kept = takeChunk(live * HASH_BYTES);
      this.copyTo(kept, start);
      this.#chunks.forEach(releaseChunk);
      this.#chunks = [kept];
      this.#start = start;
    }
  }

  /** Gives up the nodes from position `end` on. */
  dropFrom(end: number): void {
    this.#end = end;
    this.#chunks.splice(Math.ceil((end - this.#start) / CHUNK_NODES)).forEach(releaseChunk);
  }

  /** The chunk that the next node goes into, with room for `byteLength` bytes. Only a row's first chunk starts small. */
  #reserve(byteLength: number): Uint8Array {
    const index = this.#chunkIndexOf(this.#end);
    const chunk = this.#chunks[index];
    if (chunk && chunk.length >= byteLength) return chunk;
    const grown = takeChunk(index > 0 ? CHUNK_BYTES : byteLength);
    if (chunk) {
      grown.set(chunk);
      releaseChunk(chunk);
    }
    this.#chunks[index] = grown;
    return grown;
  }

  #chunkIndexOf(position: number): number {
    return Math.floor((position - this.#start) / CHUNK_NODES);
  }

  #chunkOf(position: number): Uint8Array {
    return this.#chunks[this.#chunkIndexOf(position)] as Uint8Array;
  }

  #offsetOf(position: number): number {
    return ((position - this.#start) % CHUNK_NODES) * HASH_BYTES;
  }
}
