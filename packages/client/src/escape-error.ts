/**
 * Why an operation cannot be proven or forced.
 *
 * - `unknown_operation`: the inbox has none with this index.
 * - `older_than_inbox`: it is of a legacy queue or an import, so it has no log here.
 * - `logs_missing`: the node's logs are not those that the inbox's tree was made of.
 * - `no_hatch`: the layer that settles has no hatch that could execute.
 * - `wrong_gateway`: the client is of another chain than the Gateway.
 * - `not_taken`: a step's transaction reverted, was replaced or is unknown to the node, or the chain kept changing.
 */
export class EscapeError extends Error {
  override readonly name = "EscapeError";
  readonly code: "unknown_operation" | "older_than_inbox" | "logs_missing" | "no_hatch" | "wrong_gateway" | "not_taken";

  constructor(code: EscapeError["code"], message: string) {
    super(message);
    this.code = code;
  }
}

/** The index as a number, if the inbox has such an operation. */
export function requireRequested(given: number | bigint, totalOperations: number): number {
  if (!/^\d+$/.test(String(given))) throw new TypeError(`index must be a whole number from 0, and is ${given}.`);
  if (Number(given) < totalOperations) return Number(given);
  const message = `There is no operation ${given}: the next request will be number ${totalOperations}.`;
  throw new EscapeError("unknown_operation", message);
}
