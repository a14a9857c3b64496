import Model.PriorityTree
import Theorems.Lemmas.Calls

/-! What follows from the success of each call of `PriorityTree`. -/

variable {H : Type} {tree next : Tree H}

theorem Tree.resetHead_ok {head : Nat} (ok : tree.resetHead head = .ok next) :
    head ≤ tree.startIndex + tree.size ∧ next = { tree with head } := by
  simpa [resetHead, totalOperations, eq_comm (a := next)] using ok

variable [Hasher H] [DecidableEq H]

theorem RangeProof.verify_ok {nodes : Nodes H} {size window position count : Nat} {proof : Proof H}
    (ok : verify nodes size window position proof = .ok count) :
    count = proof.itemHashes.length ∧ (count ≠ 0 → position + count ≤ proof.treeSize ∧
      isInWindow size window proof.treeSize ∧
      loop nodes window proof 256 0 position (position + count) proof.itemHashes = .ok ()) := by
  simp only [verify] at ok
  split at ok <;> simp only [bind_ok, revertIf_ok, exists_unit, pure_ok] at ok <;> grind

theorem Tree.consume_ok {proof : Proof H} (ok : tree.consume proof = .ok next) :
    next = { tree with head := next.head } ∧ if proof.itemHashes.length = 0 then next.head = tree.head else
      next.head = tree.startIndex + tree.position + proof.itemHashes.length ∧
      tree.position + proof.itemHashes.length ≤ tree.size := by
  simp only [consume, bind_ok, pure_ok] at ok
  obtain ⟨count, verified, rfl⟩ := ok
  have := RangeProof.verify_ok verified
  grind [isInWindow]

theorem Tree.append_ok {hash : H} (ok : tree.append hash = .ok next) : tree.startIndex + tree.size + 1 < 2 ^ 64 ∧
    ∃ nodes, tree.nodes.append tree.size tree.window hash = .ok nodes ∧
      next = { tree with nodes, size := tree.size + 1 } := by
  simp only [append, bind_ok, revertIf_ok, exists_unit, pure_ok] at ok
  obtain ⟨small, _, nodes, appended, rfl⟩ := ok
  exact ⟨Nat.lt_of_not_le small, nodes, appended, rfl⟩

theorem Tree.importSize_ok {n : Nat} {peaks : List H} (ok : tree.importSize n peaks = .ok next) :
    tree.startIndex + n ≤ 2 ^ 63 ∧
    ∃ nodes, tree.nodes.importPeaks tree.window n peaks = .ok nodes ∧
      next = { tree with nodes, size := max tree.size n } := by
  simp only [importSize, bind_ok, revertIf_ok, exists_unit, pure_ok] at ok
  obtain ⟨small, nodes, imported, rfl⟩ := ok
  exact ⟨by omega, nodes, imported, rfl⟩

theorem Tree.merge_ok {n : Nat} {peaks : List H} (ok : tree.merge n peaks = .ok next) :
    tree.window = 1 ∧ tree.importSize n peaks = .ok next := by
  simpa [merge] using ok

theorem Tree.init_ok {start : Commitment H} {window : Nat} (ok : Tree.init {} start window = .ok next) :
    (∃ w, window = 2 ^ w) ∧ start.startIndex + start.treeSize ≤ 2 ^ 63 ∧
    start.firstUnexecuted ≤ start.startIndex + start.treeSize ∧
    ∃ nodes, Nodes.importPeaks {} window start.treeSize start.peaks = .ok nodes ∧
      next = ⟨start.treeSize, start.firstUnexecuted, start.startIndex, window, start.treeSize, nodes⟩ := by
  simp only [init, bind_ok, revertIf_ok, exists_unit] at ok
  obtain ⟨_, valid, _, imported, reset⟩ := ok
  obtain ⟨small, nodes, written, rfl⟩ := importSize_ok imported
  obtain ⟨head, rfl⟩ := resetHead_ok reset
  exact ⟨(Nat.and_sub_one_eq_zero_iff_isPowerOfTwo (by omega)).1 (by omega), small, by simpa using head, nodes, written,
    by simp⟩
