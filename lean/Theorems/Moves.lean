import Theorems.Lemmas.Runs

/-!
# Moves

Messages are lost, repeated and reordered, but never false, and nobody forces a resume. The admin may do all else at any
time, such as link to another Gateway, discard a true record, or leave an epoch that is still to come.
-/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {start : Commitment H} {lastBatch : Nat}
  {world : World H}

/-- While a Gateway executes, neither L1 nor any other Gateway does. -/
theorem at_most_one_layer_executes (deployed : Deployed leaves legacy start lastBatch world) {gateway : Nat}
    (settling : (world.gateways gateway).inbox.settling) :
    world.l1.inbox.settling = false ∧ ∀ other, (world.gateways other).inbox.settling → other = gateway := by
  obtain ⟨⟨_, _, agreed, _⟩, _⟩ := deployed.invariants
  obtain ⟨away, linked, _⟩ := agreed.alone gateway settling
  exact ⟨away, fun other settling => (agreed.alone other settling).2.1.trans linked.symm⟩

/-- Over all layers, the operations that executed count up by one from the first head, and so do the batches. -/
theorem operations_execute_once_in_order (deployed : Deployed leaves legacy start lastBatch world) :
    (∃ count, world.executions.flatMap (·.operations) = List.range' start.firstUnexecuted count) ∧
    (∃ count, world.executions.flatMap (·.batches.map (·.number)) = List.range' (lastBatch + 1) count) := by
  obtain ⟨⟨_, _, _, _, _, _, _, operations, batches⟩, _⟩ := deployed.invariants
  exact ⟨⟨_, operations⟩, _, batches⟩

/--
Each operation that executed had been requested on L1. Its item was that request's hash, or `findCollision` gives a
collision. Operations before `startIndex` are a legacy queue's, and have no items.
-/
theorem executed_operations_were_requested (deployed : Deployed leaves legacy start lastBatch world)
    {execution : Execution H} (executed : execution ∈ world.executions) :
    (∀ index ∈ execution.operations, index < world.l1.inbox.tree.totalOperations) ∧
    (execution.proof.itemHashes =
        (execution.operations.filter (start.startIndex ≤ ·)).map (fun index => leaves (index - start.startIndex)) ∨
      ∃ collision, findCollision leaves execution.tree execution.proof = some collision) := by
  obtain ⟨_, _, copies⟩ := deployed.invariants
  rw [Tree.totalOperations, copies.starts, copies.sized]
  exact (copies.executions execution executed).symm.imp_right (·.imp_left (·.1))
