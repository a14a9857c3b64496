import Model.Prover
import Theorems.Lemmas.Rows
import Theorems.Lemmas.Slots

/-! Up from the leaves: with true siblings, a true row leads to true parents, and ends in the stored peaks. -/

open RangeProof

variable {H : Type} [Hasher H] {leaves : Nat → H} {nodes : Nodes H} {proof : Proof H} {w first last level : Nat}

theorem closeLeft_complete (siblings : HasSiblings leaves proof first last) (count : Nat)
    (full : first / 2 ^ level < proof.treeSize / 2 ^ level) :
    closeLeft proof level (first / 2 ^ level) (trueRow leaves level (first / 2 ^ level) count) =
      .ok (trueRow leaves level (2 * (first / 2 ^ level / 2)) (count + first / 2 ^ level % 2)) := by
  have sibling := siblings.left level
  generalize first / 2 ^ level = position at *
  rcases Nat.mod_two_eq_zero_or_one position with even | odd
  · simp [closeLeft, even, show 2 * (position / 2) = position by omega]
  · simp [closeLeft, odd, copySibling, sibling odd full, trueRow_cons, show 2 * (position / 2) = position - 1 by omega,
      show position - 1 + 1 = position by omega]

variable [DecidableEq H]

theorem closeRight_complete (siblings : HasSiblings leaves proof first last)
    (holds : Holds leaves nodes w proof.treeSize)
    (stored : ∀ l, proof.treeSize / 2 ^ l % 2 = 1 → nodes.get (keyOf w l (proof.treeSize / 2 ^ l)) ≠ zero)
    {position count stop : Nat} (length : position + count + 1 = stop)
    (isStop : stop = min (last / 2 ^ level + 1) (proof.treeSize / 2 ^ level)) :
    ∃ next closed, closeRight nodes (2 ^ w) proof level stop (trueRow leaves level position (count + 1)) =
        .ok (trueRow leaves level position closed, next) ∧
      position + closed = 2 * (next / 2) ∧
      next / 2 = min (last / 2 ^ level / 2 + 1) (proof.treeSize / 2 ^ level / 2) := by
  simp only [closeRight, Nat.and_one_is_mod, Nat.shiftRight_eq_div_pow, Nat.shiftLeft_eq, Nat.one_mul]
  split
  · split
    next odd isPeak =>
      have peak := holds level (by omega)
      have nonzero := stored level (by omega)
      rw [← isPeak] at peak nonzero
      rw [show stop - 1 = position + count by omega] at peak
      refine ⟨stop, count, ?_, by omega, by omega⟩
      rw [show nodes.nodeAt (2 ^ w) (stop * 2 ^ level) (2 ^ level) = _ from peak]
      simp [trueRow_concat, peak ▸ nonzero]
    next =>
      have sibling := siblings.right level (by omega) (by omega)
      rw [show last / 2 ^ level + 1 = position + (count + 1) by omega] at sibling
      exact ⟨stop + 1, count + 1 + 1, by simp [copySibling, sibling, trueRow_concat (count := count + 1)],
        by omega, by omega⟩
  · exact ⟨stop, count + 1, rfl, by omega, by omega⟩

theorem loop_complete (siblings : HasSiblings leaves proof first last) (holds : Holds leaves nodes w proof.treeSize)
    (stored : ∀ l, proof.treeSize / 2 ^ l % 2 = 1 → nodes.get (keyOf w l (proof.treeSize / 2 ^ l)) ≠ zero)
    {fuel count stop : Nat} (enough : proof.treeSize / 2 ^ level < 2 ^ fuel)
    (length : first / 2 ^ level + count + 1 = stop)
    (isStop : stop = min (last / 2 ^ level + 1) (proof.treeSize / 2 ^ level)) :
    loop nodes (2 ^ w) proof fuel level (first / 2 ^ level) stop (trueRow leaves level (first / 2 ^ level) (count + 1))
      = .ok () := by
  induction fuel generalizing level count stop with
  | zero =>
    generalize first / 2 ^ level = position, proof.treeSize / 2 ^ level = full at *
    omega
  | succ fuel ih =>
    obtain ⟨next, closed, closedRight, ends, isNext⟩ := closeRight_complete siblings holds stored length isStop
    have closedLeft := closeLeft_complete siblings closed (level := level) (by omega)
    have above := @ih (level + 1) (next / 2 - first / 2 ^ level / 2 - 1) (next / 2)
    simp only [← div_half] at above
    simp only [loop, closedRight, closedLeft, bind, Except.bind, shiftRight_one, ← List.length_eq_zero_iff,
      length_trueRow]
    clear ih closedRight closedLeft isStop length
    generalize first / 2 ^ level = position, proof.treeSize / 2 ^ level = full at *
    split
    · rfl
    rw [show closed + position % 2 = 2 * (next / 2 - position / 2 - 1 + 1) by omega, hashPairs_trueRow]
    exact above (by omega) (by omega) isNext
