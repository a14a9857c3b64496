// The constants of Keccak-f[1600], computed as FIPS 202 defines them. Lane (x, y) has the number x + 5y.

export const ROUNDS = 24;
export const LANES = 25;

/** By lane: how far the rho step rotates it. */
export function rotationOffsets(): number[] {
  const offsets = new Array<number>(LANES).fill(0);
  for (let t = 0, x = 1, y = 0; t < LANES - 1; t++) {
    offsets[x + 5 * y] = (((t + 1) * (t + 2)) / 2) % 64;
    [x, y] = [y, (2 * x + 3 * y) % 5];
  }
  return offsets;
}

/** By round: what the iota step adds to lane 0. Its bits come from a linear feedback shift register. */
export function roundConstants(): bigint[] {
  let register = 1;
  return Array.from({ length: ROUNDS }, () => {
    let constant = 0n;
    for (let j = 0; j < 7; j++) {
      if (register & 1) constant |= 1n << BigInt(2 ** j - 1);
      register = (register << 1) ^ (register & 0x80 ? 0x171 : 0);
    }
    return constant;
  });
}
