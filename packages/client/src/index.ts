// What the other packages may use. Users get only `public.ts`.

export { prepareRequest } from "./actions.ts";
export { type BridgeContracts, readBridge } from "./bridge/halves.ts";
export { gasOfRetry, type ProvenDeposit, prepareRetry, proveDeposit } from "./bridge/retry.ts";
export { type Call, withGas } from "./bridge/sending.ts";
export { findBlock, readWithdrawal } from "./bridge/withdrawal.ts";
export { proveWithdrawal } from "./bridge/withdrawal-proof.ts";
export { type HatchClock, hatchDelay } from "./escape/clock.ts";
export * from "./escape/hatch.ts";
export { isNodeFailure } from "./escape/node-failure.ts";
export { type Position, positionOf } from "./escape/position.ts";
export { type EscapeReading, EXECUTOR_ROLE, readEscape } from "./escape/status.ts";
export { type DueStep, sendStep, stepCall, takeSteps } from "./escape/steps.ts";
export { DELEGATION_PREFIX, senderOnL2 } from "./estimate-operation.ts";
export * from "./limits.ts";
export { contractBehind } from "./operation.ts";
export { findPending } from "./proving/find-pending.ts";
export { encodeHeader, type RpcHeader } from "./proving/header.ts";
export * from "./public.ts";
export { DEFAULT_MAX_FEE, usualOffer } from "./request-fee.ts";
export { DEFAULT_GAS_RESERVE, requestGas } from "./request-gas.ts";
export * from "./schemas.ts";
export { SPARE_GAS } from "./spare-gas.ts";
export type { SentTransaction } from "./waiting/replacement.ts";
export { type TransactionFate, TransactionTracker } from "./waiting/transaction-tracker.ts";
export { MOVE_WAITS, OPERATOR_WAITS, WAITS } from "./waits.ts";
