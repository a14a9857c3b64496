/** Covers the stock inbox's dearest append under Osaka and Amsterdam. An inbox of release 1 or 2 started with less. */
export const DEFAULT_GAS_RESERVE = 330_000n;

/** A transaction's own cost, and the way to the inbox's check of its reserve, through a proxy too. */
const GAS_BEFORE_CHECK = 50_000n;
/** Amsterdam's floor for a byte of calldata. It covers the usual 16 too, and the 10 that the inbox wants left. */
const GAS_PER_BYTE = 64n;

/**
 * A gas limit with which a request passes at any position and under either fork, on an inbox with this `reserve`. An
 * estimate may be lower: some nodes give only the gas that is used. A proxy holds back a 64th.
 */
export function requestGas(reserve: bigint, dataLength: number): bigint {
  const append = reserve > DEFAULT_GAS_RESERVE ? reserve : DEFAULT_GAS_RESERVE;
  return append + append / 32n + GAS_BEFORE_CHECK + GAS_PER_BYTE * BigInt(dataLength);
}
