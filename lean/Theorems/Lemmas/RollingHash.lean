import Model.Collision
import Model.World
import Theorems.Lemmas.Calls

/-! If the items of a call are true, so is the rolling hash that each of its batches is compared with. -/

variable {H : Type} {legacyHash : Nat → Call H} {hashOf : Nat → H}

theorem mapM_ok {indices : List Nat} {hashes : List H} (ok : indices.mapM legacyHash = .ok hashes)
    (answers : ∀ index ∈ indices, ∀ hash, legacyHash index = .ok hash → hash = hashOf index) :
    hashes = indices.map hashOf := by
  induction indices generalizing hashes with
  | nil => cases ok; rfl
  | cons index rest ih =>
    simp only [List.mapM_cons, bind_ok, pure_ok] at ok
    obtain ⟨hash, read, others, mapped, rfl⟩ := ok
    obtain ⟨first, later⟩ := List.forall_mem_cons.1 answers
    rw [first hash read, ih mapped later, List.map_cons]

/-- A batch's operations are some of a legacy queue, and then a part of the items. -/
theorem range_splits_at_first_item {firstItem items first count : Nat} (within : first + count ≤ firstItem + items) :
    List.range' first (min (first + count) firstItem - first) ++
      ((List.range' firstItem items).take (first + count - firstItem)).drop (first - firstItem) =
        List.range' first count := by
  refine List.ext_getElem (by simp; omega) fun index _ below => ?_
  rw [List.length_range'] at below
  simp only [List.getElem_append, List.length_range', List.getElem_drop, List.getElem_take, List.getElem_range']
  split <;> omega

theorem length_of_split {first : Nat} {batches : List (Batch H)} {batch : Batch H} {operations : List Nat}
    (took : (batch, operations) ∈ Execution.operationsByBatch.split first batches) :
    operations.length = batch.operationCount := by
  induction batches generalizing first with
  | nil => cases took
  | cons head rest ih =>
    obtain ⟨⟨⟩⟩ | later := List.mem_cons.1 took
    · exact List.length_range'
    · exact ih later

variable [Hasher H] {firstItem items first : Nat}

theorem rollingHash_ok {count : Nat} {hash : H}
    (ok : rollingHash legacyHash ((List.range' firstItem items).map hashOf) firstItem first (first + count) = .ok hash)
    (answers : ∀ index, first ≤ index → index < firstItem → ∀ hash, legacyHash index = .ok hash → hash = hashOf index)
    (within : first + count ≤ firstItem + items) : hash = trueRollingHash ((List.range' first count).map hashOf) := by
  simp only [rollingHash, bind_ok, pure_ok] at ok
  obtain ⟨hashes, read, rfl⟩ := ok
  obtain rfl := mapM_ok (hashOf := hashOf) read fun index member => by
    have := List.mem_range'_1.1 member
    exact answers index (by omega) (by omega)
  rw [← range_splits_at_first_item within, trueRollingHash, List.map_append, List.foldl_append, List.map_drop,
    List.map_take]

variable [DecidableEq H] {batches : List (Batch H)}

theorem checkBatches_ok
    (ok : checkBatches legacyHash ((List.range' firstItem items).map hashOf) firstItem first batches = .ok ())
    (answers : ∀ index, first ≤ index → index < firstItem → ∀ hash, legacyHash index = .ok hash → hash = hashOf index)
    (within : first + (batches.map (·.operationCount)).sum ≤ firstItem + items) :
    ∀ batch operations, (batch, operations) ∈ Execution.operationsByBatch.split first batches →
      batch.priorityOperationsHash = trueRollingHash (operations.map hashOf) := by
  induction batches generalizing first with
  | nil => nofun
  | cons head rest ih =>
    simp only [checkBatches, bind_ok, revertIf_ok, exists_unit, Decidable.not_not] at ok
    obtain ⟨hash, computed, same, others⟩ := ok
    rw [List.map_cons, List.sum_cons] at within
    intro batch operations member
    obtain ⟨⟨⟩⟩ | later := List.mem_cons.1 member
    · exact same.trans (rollingHash_ok computed answers (by omega))
    · exact ih others (fun index _ => answers index (by omega)) (by omega) batch operations later

theorem Inbox.executeBatches_hashes {leaves legacy : Nat → H} {inbox next : Inbox H} {proof : Proof H}
    (ok : inbox.executeBatches legacyHash batches proof = .ok next)
    (answers : ∀ index hash, legacyHash index = .ok hash → hash = legacy index)
    (genuine : proof.itemHashes = trueLeaves leaves inbox.tree.position
      (inbox.tree.head + (batches.map (·.operationCount)).sum - max inbox.tree.head inbox.tree.startIndex)) :
    ∀ batch operations, (batch, operations) ∈ Execution.operationsByBatch ⟨inbox.tree, batches, proof⟩ →
      batch.priorityOperationsHash =
        trueRollingHash (operations.map (trueHash leaves legacy inbox.tree.startIndex)) := by
  simp only [executeBatches, bind_ok, exists_unit] at ok
  obtain ⟨_, _, _, _, _, _, checked, _⟩ := ok
  have indexed (count : Nat) : trueLeaves leaves inbox.tree.position count =
      (List.range' (max inbox.tree.head inbox.tree.startIndex) count).map
        (trueHash leaves legacy inbox.tree.startIndex) := by
    refine List.ext_getElem (by simp [trueLeaves]) fun index _ _ => ?_
    simp only [trueLeaves, List.getElem_map, List.getElem_range', trueHash, Tree.position]
    rw [if_neg (by omega)]
    exact congrArg leaves (by omega)
  rw [genuine, indexed] at checked
  refine checkBatches_ok (first := inbox.tree.head) (batches := batches) checked
    (fun index _ _ hash read => ?_) (by omega)
  rw [trueHash, if_pos (by omega), answers index hash read]

theorem findRollingCollision_none {forged real : H} {lefts rights : List H} (length : lefts.length = rights.length)
    (same : lefts.foldl hashPair forged = rights.foldl hashPair real)
    (none : findRollingCollision forged real lefts rights = none) : forged = real ∧ lefts = rights := by
  induction lefts generalizing forged real rights with
  | nil => cases List.eq_nil_of_length_eq_zero length.symm; exact ⟨same, rfl⟩
  | cons left lefts ih =>
    obtain _ | ⟨right, rights⟩ := rights
    · cases length
    rw [findRollingCollision] at none
    split at none
    · cases none
    next different =>
      obtain ⟨parents, rfl⟩ := ih (Nat.succ.inj length) same none
      simpa [parents] using different
