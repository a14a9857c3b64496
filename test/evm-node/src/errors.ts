/** A refusal as JSON-RPC gives it. The codes and the words are geth's. */
export class RpcError extends Error {
  readonly code: number;
  readonly data: string | undefined;

  constructor(message: string, code = -32000, data?: string) {
    super(message);
    this.code = code;
    this.data = data;
  }
}
