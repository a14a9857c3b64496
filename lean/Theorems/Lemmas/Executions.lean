import Theorems.Lemmas.InboxCalls
import Theorems.Lemmas.RollingHash
import Theorems.Soundness

/-! What one call of `executeBatches` adds to the list of executions. -/

variable {H : Type}

/-- The executions took the operations `[firstHead, head)` and the batches `(firstBatch, batch]`, in order. -/
def InOrder (executions : List (Execution H)) (firstHead firstBatch head batch : Nat) : Prop :=
  ∃ operations batches, head = firstHead + operations ∧ batch = firstBatch + batches ∧
    executions.flatMap (·.operations) = List.range' firstHead operations ∧
    executions.flatMap (·.batches.map (·.number)) = List.range' (firstBatch + 1) batches

theorem hashes_of_operations (leaves : Nat → H) (start head count : Nat) :
    ((List.range' head count).filter (start ≤ ·)).map (fun index => leaves (index - start)) =
      trueLeaves leaves (head - start) (head + count - max head start) := by
  induction count with
  | zero => simp [trueLeaves]; omega
  | succ count ih =>
    rw [List.range'_concat, List.filter_append, List.map_append, ih]
    by_cases inTree : start ≤ head + count
    · rw [show head + (count + 1) - max head start = head + count - max head start + 1 by omega]
      simp [trueLeaves, List.range'_concat, inTree,
        show head - start + (head + count - max head start) = head + count - start by omega]
    · simp [inTree, show head + (count + 1) - max head start = head + count - max head start by omega]

variable [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {legacyHash : Nat → Call H} {inbox next : Inbox H}
  {batches : List (Batch H)} {proof : Proof H}

theorem InOrder.execute {executions : List (Execution H)} {firstHead firstBatch head batch : Nat}
    (inOrder : InOrder executions firstHead firstBatch head batch)
    (ok : inbox.executeBatches legacyHash batches proof = .ok next)
    (current : inbox.tree.head = head ∧ inbox.lastBatch = batch) :
    InOrder (executions ++ [⟨inbox.tree, batches, proof⟩]) firstHead firstBatch
      (head + (batches.map (·.operationCount)).sum) (batch + batches.length) := by
  obtain ⟨m, n, rfl, rfl, operations, numbers⟩ := inOrder
  refine ⟨m + (batches.map (·.operationCount)).sum, n + batches.length, by omega, by omega, ?_, ?_⟩
  · rw [List.flatMap_append, operations]
    simp [Execution.operations, current.1]
  · rw [List.flatMap_append, numbers, List.flatMap_singleton, (Inbox.executeBatches_ok ok).2.1, current.2,
      Nat.add_right_comm, List.range'_append_1]

/-- The items and the rolling hashes are those of the call's operations, or there is a collision. -/
def Execution.Genuine (execution : Execution H) (leaves legacy : Nat → H) (startIndex : Nat) : Prop :=
  execution.proof.itemHashes = (execution.operations.filter (startIndex ≤ ·)).map (fun i => leaves (i - startIndex)) ∧
    (∀ batch operations, (batch, operations) ∈ execution.operationsByBatch →
      batch.priorityOperationsHash = trueRollingHash (operations.map (trueHash leaves legacy startIndex))) ∨
    ∃ collision, findCollision leaves execution.tree execution.proof = some collision

theorem Reachable.execute {merging : Bool} (reachable : Reachable leaves merging inbox.tree)
    (ok : inbox.executeBatches legacyHash batches proof = .ok next)
    (answers : ∀ index hash, legacyHash index = .ok hash → hash = legacy index) :
    Reachable leaves merging next.tree ∧ next.tree.startIndex = inbox.tree.startIndex ∧
    next.tree.size = inbox.tree.size ∧
    Execution.Genuine ⟨inbox.tree, batches, proof⟩ leaves legacy inbox.tree.startIndex ∧
    ∀ index ∈ Execution.operations ⟨inbox.tree, batches, proof⟩, index < inbox.tree.startIndex + inbox.tree.size := by
  obtain ⟨same, length, consumed, proven, last⟩ := moveHead_ok (Inbox.executeBatches_ok ok).2.2.1
  have after : Reachable leaves merging next.tree := by
    have := reachable.step (.consume proof proven)
    exact last.elim (· ▸ this) fun reset => this.step (.resetHead _ reset)
  refine ⟨after, by rw [same], by rw [same], (accepted_items_are_true reachable proven).imp_left fun items => ?_, ?_⟩
  · exact ⟨by rwa [Execution.operations, hashes_of_operations, ← length],
      Inbox.executeBatches_hashes ok answers (length ▸ items)⟩
  · obtain ⟨_, sound⟩ := after.sound
    have := sound.head
    simp only [same, Execution.operations, List.mem_range'_1] at this ⊢
    omega
