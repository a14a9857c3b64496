const NAMES: Record<number, string> = { 1: "Ethereum", 11155111: "Sepolia", 560048: "Hoodi" };

export const networkName = (chainId: number): string => NAMES[chainId] ?? `chain ${chainId}`;

/** The wallet is on another network than the one that a call is for. */
export class WrongNetworkError extends Error {
  /** EIP-1193's code for this, which viem does not try again. */
  readonly code = 4901;
  readonly wanted: number;

  constructor(wanted: number, actual: number) {
    super(`Your wallet is on ${networkName(actual)}, but this needs ${networkName(wanted)}.`);
    this.wanted = wanted;
  }
}
