import { type LayerName, type Network, ProverError } from "@priority-tree/rpc";
import type { Address, Hex } from "viem";

export type StepRefusalCode =
  | "not_a_verifier"
  | "inbox_cannot_verify"
  | "hatch_cannot_verify"
  | "verifier_of_another_inbox"
  | "verifier_of_another_inbox_at_deployment"
  | "verifier_unchosen"
  | "admin_unchosen"
  | "messenger_unchosen"
  | "hatch_without_role"
  | "hatch_over_relayer"
  | "drops_hatch"
  | "drops_reports"
  | "revokes_hatch"
  | "move_drops_verifier"
  | "move_drops_hatch"
  | "forged_gateway"
  | "forged_gateway_true_record"
  | "forged_gateway_false_record"
  | "stay_open"
  | "forced_stay_open"
  | "not_announced"
  | "counters_unknown"
  | "counters_differ"
  | "record_differs"
  | "not_the_signer"
  | "overwrites_operation"
  | "outdated_operation"
  | "executed_before"
  | "not_a_proxy"
  | "not_an_implementation"
  | "implementation_of_another_chain"
  | "implementation_too_old"
  | "drops_hooks"
  | "upgrade_changes_state"
  | "upgrade_changes_price"
  | "last_upgrade"
  | "bridge_on_immutable_inbox"
  | "bridge_without_verifier"
  | "bridges_unknown"
  | "strands_bridge"
  | "unguards_bridge"
  | "executor_unchecked"
  | "commitment_unproven"
  | "commitment_unknown"
  | "not_retired"
  | "retired";

/** A step of an admin's procedure would lose state or a guarantee. The caller words the remedy, by `code`. */
export class StepRefusedError extends ProverError {
  override readonly name = "StepRefusedError";
  readonly code: StepRefusalCode;
  /** The inbox that the remedy acts on, if it acts on one. */
  readonly inbox: { layer: LayerName; address: Address } | undefined;
  /** The timelock's operation that stands in the way, if one does. */
  readonly operation: Hex | undefined;

  constructor(code: StepRefusalCode, finding: string, inbox?: { network: Network; address: Address }, operation?: Hex) {
    super(finding);
    this.operation = operation;
    this.code = code;
    this.inbox = inbox && { layer: inbox.network.layer, address: inbox.address };
  }
}
