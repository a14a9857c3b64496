/**
 * Why a bridge's action cannot go on. No funds are lost by any of these.
 *
 * - `not_a_bridge`: the address is not of that half of a bridge.
 * - `wrong_chain`: `l2` is a client of another chain than the bridge's.
 * - `no_verifier`: the inbox has none, so the bridge takes no deposit.
 * - `short_of_tokens`: the account holds less than it would deposit.
 * - `not_found`: the transaction or operation is no deposit or withdrawal of this bridge.
 * - `already_done`: the deposit is credited, or the withdrawal claimed.
 * - `not_ready`: the withdrawal waits, and the message says for what.
 * - `state_missing`: the node of L2 cannot prove the committed block's state.
 * - `payment_refused`: the recipient or the token refuses the payment.
 * - `reverted`, `not_mined`: so ended a transaction that the action waited for.
 */
export class BridgeError extends Error {
  override readonly name = "BridgeError";
  readonly code:
    | "not_a_bridge"
    | "wrong_chain"
    | "no_verifier"
    | "short_of_tokens"
    | "not_found"
    | "already_done"
    | "not_ready"
    | "state_missing"
    | "payment_refused"
    | "reverted"
    | "not_mined";

  constructor(code: BridgeError["code"], message: string) {
    super(message);
    this.code = code;
  }
}
