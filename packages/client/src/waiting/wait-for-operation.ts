import type { Account, Address, Client, Hash, TransactionReceipt } from "viem";
import { ProverApiError } from "../api-error.ts";
import type { ProverClient } from "../prover-client.ts";
import type { OperationRecord } from "../types.ts";
import { ownOperation } from "./own-operation.ts";
import { poll, type Waiting } from "./poll.ts";
import { PATIENCE_MS, TransactionTracker } from "./transaction-tracker.ts";

export interface WaitForOperationParameters {
  /** What the wallet gave for the request: the hash of an L1 transaction, of a Safe's own, or of a user operation. */
  hash: Hash;
  prover: ProverClient;
  l2ChainId: number;
  /** `executed` by default. `result` is the sequencer's word on what L2 made of it, which usually comes earlier. */
  until?: "result" | "executed" | "finalized";
  /** Who asked, which tells its request from others in the same transaction. The client's own by default. */
  account?: Account | Address;
  /** Which of all the transaction's operations, from 0. By default the account's first. */
  position?: number;
  /** Milliseconds. By default there is no limit, since finality alone takes a quarter of an hour on Ethereum. */
  timeout?: number;
  /**
   * Milliseconds for which the node may fail or not know the hash, or a final operation may lack its result. By default
   * all of `timeout`. Without that it is 15 seconds, and 5 minutes once the transaction has been seen.
   */
  patience?: number;
  /** Milliseconds. The client's own by default. */
  pollingInterval?: number;
  /** Ends the wait at once, which then throws the signal's reason. */
  signal?: AbortSignal;
  /** Told in a sentence why the wait goes on, whenever that changes. */
  onWaiting?: (reason: string) => void;
}

const REACHED: Record<NonNullable<WaitForOperationParameters["until"]>, (operation: OperationRecord) => boolean> = {
  result: ({ result }) => result !== undefined,
  executed: ({ status }) => status === "executed" || status === "finalized",
  finalized: ({ status }) => status === "finalized",
};

/**
 * Waits for a transaction's operation, and gives the prover's record of it. It follows the transaction, not an index, so
 * a reorg cannot pass a stranger's operation off as yours. One that fails on L2 is executed too: read its `result`.
 *
 * @throws OperationWaitError with the reason why there is no operation to give.
 */
export async function waitForOperation(
  client: Client,
  parameters: WaitForOperationParameters,
): Promise<OperationRecord> {
  const { hash, account, prover, l2ChainId, until = "executed", position, timeout } = parameters;
  const { pollingInterval = client.pollingInterval, patience = timeout === undefined ? undefined : Infinity } =
    parameters;
  if (!Object.hasOwn(REACHED, until)) throw new TypeError(`until must be one of: ${Object.keys(REACHED).join(", ")}.`);
  const tracker = new TransactionTracker(client, { hash, account, patience });
  let inbox: Address | undefined;

  async function ask(receipt: TransactionReceipt, signal: AbortSignal): Promise<{ value: OperationRecord } | Waiting> {
    inbox ??= (await prover.chain(l2ChainId, { signal })).address;
    const requested = ownOperation(receipt, inbox, tracker, position);
    const { operation, sentence } = await prover.explain(l2ChainId, requested.index, { signal });
    if (operation.hash !== requested.hash) return { reason: "The prover and the node are on different forks." };
    if (REACHED[until](operation)) return { value: operation };
    if (operation.status !== "finalized") return { reason: sentence };
    return {
      reason: `Operation ${operation.index} is final, and the sequencer has given no result for it.`,
      limit: { code: "no_result", milliseconds: patience ?? PATIENCE_MS.seen },
    };
  }

  async function look(signal: AbortSignal): Promise<{ value: OperationRecord } | Waiting> {
    const mined = await tracker.look();
    if (!("value" in mined)) return mined;
    return ask(mined.value, signal).catch((error) => {
      // Once the chain is known, `not_found` is of an operation that the prover has yet to read.
      const passes = error instanceof ProverApiError && (isPassing(error) || (inbox && error.code === "not_found"));
      if (!passes) throw error;
      return { reason: error.message };
    });
  }

  return poll(look, { ...parameters, pollingInterval });
}

/** A proxy before the prover may answer 408 or 429. */
function isPassing({ code, status }: ProverApiError): boolean {
  return code === "unavailable" || status >= 500 || status === 408 || status === 429;
}
