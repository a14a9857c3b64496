/** A transaction that executes two dozen operations under Amsterdam, and more under Osaka. */
const TYPICAL_GAS = 150_000n;

/** A key's balance, and how far it goes. */
export interface Funds {
  balance: bigint;
  /** What gas cost beyond the base fee when the balance last changed. */
  tip: bigint;
  /** Undefined where gas is free. */
  transactionsLeft: number | undefined;
}

export function fundsOf(balance: bigint, baseFee: bigint, tip = 0n): Funds {
  const gasPrice = baseFee + tip;
  if (gasPrice === 0n) return { balance, tip, transactionsLeft: undefined };
  return {
    balance,
    tip,
    transactionsLeft: Math.min(Number(balance / (TYPICAL_GAS * gasPrice)), Number.MAX_SAFE_INTEGER),
  };
}
