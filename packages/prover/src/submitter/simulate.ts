import { type Abi, type Address, type Hex, numberToHex } from "viem";
import type { Network } from "../rpc/network.ts";
import { revertInWords } from "../rpc/revert.ts";
import { isOutage, rpcErrorIn } from "../rpc/rpc-error.ts";
import type { Call } from "./duty.ts";

/** EIP-7825. */
const MOST_GAS = 2n ** 24n;
/** Nodes take 131,072 bytes for a whole transaction, of which the rest needs under 200. */
const MOST_CALLDATA_BYTES = 130_800;

/** A checkpoint costs about 3,400 gas a peak. It takes a million requests to add twenty while it waits for a block. */
export const GAS_FOR_NEW_PEAKS = 68_000n;

export type Simulation = { gas: bigint; failure?: undefined } | { failure: string };

/** The gas limit for the call, or why it would fail. A node's own trouble throws. */
export async function simulate(
  network: Network,
  from: Address,
  { to, data, value }: Call,
  errors: Abi,
  spareGas = 0n,
): Promise<Simulation> {
  const bytes = data.length / 2 - 1;
  if (bytes > MOST_CALLDATA_BYTES) return { failure: `${bytes} bytes are more than a transaction holds` };
  try {
    const needed = BigInt(
      await network.rpc.request<Hex>("eth_estimateGas", [{ from, to, data, value: numberToHex(value) }, "latest"]),
    );
    const blockLimit = network.view?.head.gasLimit ?? MOST_GAS;
    const most = blockLimit < MOST_GAS ? blockLimit : MOST_GAS;
    if (needed > most) return { failure: `${needed} gas is more than the ${most} that a transaction may use` };
    // The state may shift before the transaction is mined.
    const gas = needed + needed / 5n + spareGas;
    return { gas: gas < most ? gas : most };
  } catch (error) {
    const refused = rpcErrorIn(error);
    if (!refused || isOutage(error)) throw error;
    // Nodes have many words for too much gas or data, so any refusal that is no outage counts against the call.
    return { failure: revertInWords(error, errors) ?? refused.details };
  }
}

/**
 * The largest count up to `most` that passes, given that any count below a passing one passes too.
 * `failure` is that of the next count.
 */
export async function longestPassing<Passed extends { failure?: undefined }>(
  most: number,
  attempt: (count: number) => Promise<Passed | { failure: string }>,
): Promise<{ passed?: Passed; failure?: string }> {
  const found: { passed?: Passed; failure?: string } = {};
  let [low, high] = [0, most + 1];
  // All or none are the usual answers, so those two are tried before halving.
  for (let count = most; high - low > 1; count = low === 0 ? 1 : Math.floor((low + high) / 2)) {
    const outcome = await attempt(count);
    if (outcome.failure === undefined) [low, found.passed] = [count, outcome as Passed];
    else [high, found.failure] = [count, outcome.failure];
  }
  return found;
}
