export {
  inboxActions,
  OperationWaitError,
  type RequestOperationParameters,
  requestOperation,
  type WaitForOperationParameters,
  waitForOperation,
} from "./actions.ts";
export { ProverApiError } from "./api-error.ts";
export type { EventOptions } from "./event-stream.ts";
export {
  batchVerifierAbi,
  escapeHatchAbi,
  gatewayInboxAbi,
  priorityInboxAbi,
  relayedMessengerAbi,
} from "./generated/abis.ts";
export {
  escapeHatchBytecode,
  gatewayInboxBytecode,
  priorityInboxBytecode,
  relayedMessengerBytecode,
} from "./generated/bytecode.ts";
export {
  aliasAddress,
  decodeReceipt,
  hashOperation,
  type Operation,
  type RequestedOperation,
  toOperation,
} from "./operation.ts";
export { ProverClient, type ProverClientOptions } from "./prover-client.ts";
export type * from "./types.ts";
