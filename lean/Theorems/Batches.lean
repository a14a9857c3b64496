import Theorems.Lemmas.Runs

/-!
# Batches

A verifier sees a batch's count and rolling hash, never its items. These theorems are about calls that succeed:
`proveAndExecute` asks its verifier before it compares the rolling hashes, and a wrong one then reverts the call.
-/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {start : Commitment H} {lastBatch : Nat}
  {world : World H} {execution : Execution H} {batch : Batch H} {operations : List Nat}

/--
On any layer, a batch that executed has the rolling hash of the very operations that it took, those of a legacy queue
included. Or else `findCollision` gives a collision.
-/
theorem verifier_is_told_of_true_items (deployed : Deployed leaves legacy start lastBatch world)
    (executed : execution ∈ world.executions) (took : (batch, operations) ∈ execution.operationsByBatch) :
    batch.priorityOperationsHash = trueRollingHash (operations.map (trueHash leaves legacy start.startIndex)) ∨
      ∃ collision, findCollision leaves execution.tree execution.proof = some collision := by
  obtain ⟨_, _, copies⟩ := deployed.invariants
  exact (copies.executions execution executed).1.imp_left (·.2 batch operations took)

/--
So if the verifier confirms that L2 ran a list with the batch's count and rolling hash, L2 ran the true operations. Or
else one of the two programs gives a collision.
-/
theorem proven_items_are_true (deployed : Deployed leaves legacy start lastBatch world)
    (executed : execution ∈ world.executions) (took : (batch, operations) ∈ execution.operationsByBatch) {ran : List H}
    (count : ran.length = batch.operationCount) (hash : trueRollingHash ran = batch.priorityOperationsHash) :
    let requested := operations.map (trueHash leaves legacy start.startIndex)
    ran = requested ∨ (∃ collision, findRollingCollision emptyLeaf emptyLeaf ran requested = some collision) ∨
      ∃ collision, findCollision leaves execution.tree execution.proof = some collision := by
  intro requested
  obtain told | collision := verifier_is_told_of_true_items deployed executed took
  · cases found : findRollingCollision emptyLeaf emptyLeaf ran requested with
    | some collision => exact .inr (.inl ⟨collision, rfl⟩)
    | none =>
      have length : ran.length = requested.length := by simp [requested, count, length_of_split took]
      exact .inl (findRollingCollision_none length (hash.trans told) found).2
  · exact .inr (.inr collision)

omit [Hasher H] [DecidableEq H] in
/-- That leaves out no batch and no operation of a call. -/
theorem batches_share_out_the_operations : execution.operationsByBatch.map (·.1) = execution.batches ∧
    execution.operationsByBatch.flatMap (·.2) = execution.operations := by
  rw [Execution.operationsByBatch, Execution.operations]
  generalize execution.tree.head = first
  induction execution.batches generalizing first with
  | nil => exact ⟨rfl, rfl⟩
  | cons batch rest ih => simp [Execution.operationsByBatch.split, ih]
