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
export { aliasAddress, decodeReceipt, hashOperation, type Operation, type RequestedOperation } from "./operation.ts";
export { ProverClient, type ProverClientOptions } from "./prover-client.ts";
export type * from "./types.ts";
