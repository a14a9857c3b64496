/** A transaction that executes two dozen operations under Amsterdam, and more under Osaka. */
const TYPICAL_GAS = 150_000n;

/** A key's balance, and how far it goes. */
export interface Funds {
  balance: bigint;
  /** Undefined where gas is free. */
  transactionsLeft: number | undefined;
}

export function fundsOf(balance: bigint, gasPrice: bigint): Funds {
  if (gasPrice === 0n) return { balance, transactionsLeft: undefined };
  return { balance, transactionsLeft: Math.min(Number(balance / (TYPICAL_GAS * gasPrice)), Number.MAX_SAFE_INTEGER) };
}
