export type { Signing, UnsignedCalls } from "./admin/authority.ts";
export type { AdminChange, ChangeOutcome, Plan, TimelockStatus } from "./admin/change.ts";
export { cancelOperation, makeChange } from "./admin/change.ts";
export type { ChainFacts, LayerFacts } from "./audit/facts.ts";
export { readChainFacts } from "./audit/facts.ts";
export type { Finding, WorstWait } from "./audit/findings.ts";
export { findingsOf, worstWaitOf } from "./audit/findings.ts";
export type { Holder } from "./audit/powers.ts";
export { requireBridgeable } from "./bridge/checks.ts";
export type { Bridge } from "./bridge/deploy.ts";
export { deployBridge } from "./bridge/deploy.ts";
export type { BridgeChoices } from "./bridge/guards.ts";
export { requireFundsStayGuarded, requireTrueCommitment } from "./bridge/guards.ts";
export type { BoundCall } from "./contracts/calls.ts";
export { callTo, requestCall } from "./contracts/calls.ts";
export { DEFAULT_EXPIRY_DAYS, deployContract, deployInbox } from "./contracts/deploy.ts";
export { readLastCommitment, stateCommitment } from "./contracts/last-commitment.ts";
export type { GatewayInbox, Inbox } from "./contracts/open.ts";
export {
  findGateway,
  openGateway,
  openInbox,
  openMessenger,
  readerOf,
  unlessMissing,
} from "./contracts/open.ts";
export { ROLES } from "./contracts/roles.ts";
export { Sender } from "./contracts/sender.ts";
export type { Failure } from "./contracts/simulate.ts";
export { demandPassing, OWN_ERRORS, simulate } from "./contracts/simulate.ts";
export type { ContractState, Counters, InboxState, MoveState } from "./contracts/status.ts";
export { readGatewayStatus, readL1Status, readStatus, topicOf } from "./contracts/status.ts";
export type { Say } from "./contracts/submission.ts";
export { readVerifierKind } from "./contracts/verifier.ts";
export type { EscapeOutcome } from "./hatch/escape.ts";
export { Escape, findPendingIndex } from "./hatch/escape.ts";
export { hashChainCommitment } from "./hatch/hash-chain.ts";
export { deployHatch, HATCH_DEFAULTS, planHatch, provideHatch, readParentBinding } from "./hatch/install.ts";
export { findHatch, readHatchSettings } from "./hatch/read.ts";
export type { Delivery } from "./moves/delivery.ts";
export { deliveryInWords, OVERDUE_AFTER } from "./moves/delivery.ts";
export { deployGateway, requireLinkable } from "./moves/deploy-gateway.ts";
export { readCrossings, readDeliveryStatus } from "./moves/due-delivery.ts";
export type { Crossing } from "./moves/message.ts";
export { crossingsOf, MessageTracker } from "./moves/message-tracker.ts";
export type { MoveOutcome } from "./moves/move.ts";
export { changeOf, Move } from "./moves/move.ts";
export { dueMessage, positionInWords } from "./moves/position.ts";
export { readAnchor } from "./moves/proven/anchor.ts";
export { examineCrossing } from "./moves/proven/examine.ts";
export type { KeptProof } from "./moves/proven/kept-proofs.ts";
export { MESSAGE_PASSER } from "./moves/proven/op-stack.ts";
export type { Standing } from "./moves/standing.ts";
export { readStanding } from "./moves/standing.ts";
export type { RoleName } from "./procedures/change-role.ts";
export { contractWithRole, grantRoleCall, renounceRoleCall, revokeRoleCall } from "./procedures/change-role.ts";
export type { GatewayWitness } from "./procedures/force-resume.ts";
export {
  announceForcedResumeCall,
  cancelForcedResumeCall,
  planForcedResume,
  requireAway,
} from "./procedures/force-resume.ts";
export { acceptanceChange, transferCalls } from "./procedures/hand-over.ts";
export type { StepRefusalCode } from "./procedures/refusal.ts";
export { StepRefusedError } from "./procedures/refusal.ts";
export type { Replacement } from "./procedures/replace-inbox.ts";
export { replaceInbox } from "./procedures/replace-inbox.ts";
export { cancelRetirementCall, isRetired, retireCalls } from "./procedures/retire.ts";
export { setFeeCall } from "./procedures/set-fee.ts";
export { setVerifierCall } from "./procedures/set-verifier.ts";
export { planUpgrade, upgradeChange } from "./procedures/upgrade.ts";
export { openProxy } from "./proxy/open.ts";
export { IMPLEMENTATION_SLOT } from "./proxy/slots.ts";
export { readBuild } from "./proxy/stock-build.ts";
