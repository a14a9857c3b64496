/**
 * Why a wait ended without an operation. Only `not_requested` says that there is none.
 *
 * - `not_requested`: the transaction reverted, was cancelled or replaced, or made no such operation.
 * - `ambiguous`: it may hold other accounts' requests, and nothing tells which is the caller's.
 * - `unknown_transaction`: the node does not know the hash, or no longer.
 * - `node_failed`: the node keeps failing.
 * - `no_result`: the operation is final, and the sequencer has given no result.
 * - `timeout`: the message says what it still waits for.
 */
export class OperationWaitError extends Error {
  override readonly name = "OperationWaitError";
  readonly code: "not_requested" | "ambiguous" | "unknown_transaction" | "node_failed" | "no_result" | "timeout";

  constructor(code: OperationWaitError["code"], message: string) {
    super(message);
    this.code = code;
  }
}
