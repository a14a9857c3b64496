const LEAF_BYTES = 32;

/** About what one reply to `eth_getLogs` holds. */
const PACK_LEAVES = 5000;

/** The same distinct leaves for every contender, in packs. One buffer is reused, so the source holds no memory. */
export function* leafPacks(count: number): Generator<Buffer> {
  const pack = Buffer.alloc(PACK_LEAVES * LEAF_BYTES, "priority operation");
  for (let first = 0; first < count; first += PACK_LEAVES) {
    const length = Math.min(PACK_LEAVES, count - first);
    for (let i = 0; i < length; i++) pack.writeUInt32LE(first + i, i * LEAF_BYTES);
    yield pack.subarray(0, length * LEAF_BYTES);
  }
}

/** The same leaves, each in a buffer of its own. */
export function leafArray(count: number): Buffer[] {
  const leaves: Buffer[] = [];
  for (const pack of leafPacks(count)) {
    const copy = Buffer.from(pack);
    for (let offset = 0; offset < copy.length; offset += LEAF_BYTES) {
      leaves.push(copy.subarray(offset, offset + LEAF_BYTES));
    }
  }
  return leaves;
}
