// Buffers that rows have given up, kept for the next row that grows. The garbage collector is slow to free buffers:
// left to it, streaming 3.2M leaves through a tree took 45 MB more than streaming 320,000.

const SMALLEST_BYTES = 64;

/** Enough to recycle a step of 128,000 leaves. As sizes double up to 32 KiB, the pool never holds over 16 MiB. */
const MOST_SPARES_OF_A_SIZE = 256;

const sparesBySize = new Map<number, Uint8Array[]>();

/** A buffer whose length is a power of two and at least `byteLength`. It may hold stale bytes. */
export function takeChunk(byteLength: number): Uint8Array {
  let size = SMALLEST_BYTES;
  while (size < byteLength) size *= 2;
  return sparesBySize.get(size)?.pop() ?? new Uint8Array(size);
}

/** Takes back a buffer from `takeChunk`. The caller must keep no view of it. */
export function releaseChunk(chunk: Uint8Array): void {
  const spares = sparesBySize.get(chunk.length);
  if (!spares) sparesBySize.set(chunk.length, [chunk]);
  else if (spares.length < MOST_SPARES_OF_A_SIZE) spares.push(chunk);
}
