export {
  inboxActions,
  type RequestOperationParameters,
  requestOperation,
} from "./actions.ts";
export { ProverApiError } from "./api-error.ts";
export { bridgeActions } from "./bridge/actions.ts";
export { BridgeError } from "./bridge/bridge-error.ts";
export { type ClaimWithdrawalParameters, claimWithdrawal } from "./bridge/claim.ts";
export { type DepositParameters, deposit } from "./bridge/deposit.ts";
export { type RetryDepositParameters, retryDeposit } from "./bridge/retry.ts";
export {
  type ForceWithdrawalParameters,
  forceWithdrawal,
  type WithdrawParameters,
  withdraw,
} from "./bridge/withdraw.ts";
export {
  type FindWithdrawalsParameters,
  findWithdrawals,
  type GetWithdrawalParameters,
  getWithdrawal,
  type Withdrawal,
  type WithdrawalStatus,
} from "./bridge/withdrawal.ts";
export { type EscapeStatus, type GetEscapeParameters, getEscape } from "./escape/status.ts";
export { type EscapeParameters, type EscapeStep, escape } from "./escape/steps.ts";
export { EscapeError } from "./escape-error.ts";
export { type EstimateOperationParameters, estimateOperation, type OperationEstimate } from "./estimate-operation.ts";
export type { EventOptions } from "./event-stream.ts";
export {
  arbitrumBufferAnchorAbi,
  arbitrumOutboxAnchorAbi,
  batchVerifierAbi,
  blockAnchorAbi,
  erc1967ProxyAbi,
  escapeHatchAbi,
  gatewayInboxAbi,
  l1BridgeAbi,
  l2BridgeAbi,
  opDisputeGameAnchorAbi,
  opL1BlockAnchorAbi,
  priorityInboxAbi,
  priorityInboxImplementationAbi,
  provenMessengerAbi,
  relayedMessengerAbi,
  validityVerifierAbi,
} from "./generated/abis.ts";
export {
  arbitrumBufferAnchorBytecode,
  arbitrumOutboxAnchorBytecode,
  erc1967ProxyBytecode,
  escapeHatchBytecode,
  gatewayInboxBytecode,
  l1BridgeBytecode,
  l2BridgeBytecode,
  opDisputeGameAnchorBytecode,
  opL1BlockAnchorBytecode,
  priorityInboxBytecode,
  priorityInboxImplementationBytecode,
  provenMessengerBytecode,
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
export { type ProvenOperation, type ProveOperationParameters, proveOperation } from "./proving/prove-operation.ts";
export type * from "./types.ts";
export { OperationWaitError } from "./waiting/wait-error.ts";
export { type WaitForOperationParameters, waitForOperation } from "./waiting/wait-for-operation.ts";
