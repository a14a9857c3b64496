import Model.Collision
import Theorems.Lemmas.Rows
import Theorems.Lemmas.Slots

/-! Down from the peaks: if a row's parents are true and no pair collides, the row is true. -/

open RangeProof

variable {H : Type} [Hasher H] [DecidableEq H] {leaves : Nat → H} {nodes : Nodes H} {proof : Proof H}
  {size w level position stop : Nat} {row : List H}

theorem row_true_of_parents {count parent : Nat} (length : row.length = 2 * count)
    (parents : hashPairs row = trueRow leaves (level + 1) parent count)
    (clean : collisionInRow leaves level parent row = none) : row = trueRow leaves level (2 * parent) (2 * count) := by
  induction count generalizing parent row with
  | zero => simpa using length
  | succ count ih =>
    match row with
    | [] | [_] => simp at length <;> omega
    | left :: right :: rest =>
      rw [hashPairs, trueRow_cons, List.cons.injEq, trueNode] at parents
      rw [collisionInRow] at clean
      split at clean
      · cases clean
      next noCollision =>
        have same := Decidable.not_not.1 fun different => noCollision ⟨different, parents.1⟩
        obtain ⟨rfl, rfl⟩ := Prod.mk.inj same
        rw [ih (row := rest) (by simp at length; omega) parents.2 clean,
          Nat.mul_succ 2 count, trueRow_cons, trueRow_cons]
        rfl

/-- The row then ends at an even place among the full subtrees. If it is true now, it was true before. -/
theorem closeRight_sound (honest : Honest leaves nodes size w) (small : size < 2 ^ 64)
    (inWindow : isInWindow size (2 ^ w) proof.treeSize) (length : position + row.length = stop)
    (within : stop ≤ proof.treeSize / 2 ^ level) {closed : List H} {next : Nat}
    (ok : closeRight nodes (2 ^ w) proof level stop row = .ok (closed, next)) :
    position + closed.length = 2 * (next / 2) ∧ next ≤ proof.treeSize / 2 ^ level ∧
      (closed = trueRow leaves level position closed.length → row = trueRow leaves level position row.length) := by
  simp only [closeRight, Nat.and_one_is_mod, Nat.shiftRight_eq_div_pow, Nat.shiftLeft_eq, Nat.one_mul] at ok
  split at ok
  · split at ok
    next odd isPeak =>
      simp only [bind_ok, revertIf_ok, exists_unit, pure_ok, Prod.mk.injEq, Decidable.not_not] at ok
      obtain ⟨stored, last, rfl, rfl⟩ := ok
      have peak : nodes.nodeAt (2 ^ w) (stop * 2 ^ level) (2 ^ level) = trueNode leaves level (stop - 1) :=
        (honest level stop (isPeak ▸ peak_live small inWindow (by omega))).resolve_right stored
      obtain ⟨rest, rfl⟩ := List.getLast?_eq_some_iff.1 (peak ▸ last)
      simp only [List.length_append, List.length_singleton, List.dropLast_concat] at length ⊢
      refine ⟨by omega, within, fun same => ?_⟩
      rw [trueRow_concat, ← same, show stop - 1 = position + rest.length by omega]
    next =>
      simp only [bind_ok, pure_ok, Prod.mk.injEq] at ok
      obtain ⟨sibling, _, rfl, rfl⟩ := ok
      simp only [List.length_append, List.length_singleton, trueRow_concat]
      exact ⟨by omega, by omega, fun same => List.append_inj_left' same rfl⟩
  · cases ok
    exact ⟨by omega, within, id⟩

omit [DecidableEq H] in
theorem closeLeft_sound {closed : List H} (ok : closeLeft proof level position row = .ok closed) :
    2 * (position / 2) + closed.length = position + row.length ∧
      (closed = trueRow leaves level (2 * (position / 2)) closed.length →
        row = trueRow leaves level position row.length) := by
  simp only [closeLeft, Nat.and_one_is_mod] at ok
  split at ok
  · simp only [bind_ok, pure_ok] at ok
    obtain ⟨sibling, _, rfl⟩ := ok
    rw [List.length_cons, trueRow_cons, show 2 * (position / 2) + 1 = position by omega]
    exact ⟨by omega, fun same => (List.cons.inj same).2⟩
  · cases ok
    rw [show 2 * (position / 2) = position by omega]
    exact ⟨rfl, id⟩

theorem loop_sound (honest : Honest leaves nodes size w) (small : size < 2 ^ 64)
    (inWindow : isInWindow size (2 ^ w) proof.treeSize) {fuel : Nat} (length : position + row.length = stop)
    (within : stop ≤ proof.treeSize / 2 ^ level) (ok : loop nodes (2 ^ w) proof fuel level position stop row = .ok ())
    (clean : collisionInLoop leaves nodes (2 ^ w) proof fuel level position stop row = none) :
    row = trueRow leaves level position row.length := by
  induction fuel generalizing level position stop row with
  | zero => cases ok
  | succ fuel ih =>
    simp only [loop, bind_ok, Prod.exists, shiftRight_one] at ok
    obtain ⟨right, next, closedRight, ok⟩ := ok
    obtain ⟨ends, within, back⟩ := closeRight_sound honest small inWindow length within closedRight
    apply back
    split at ok
    next empty => simp [empty]
    obtain ⟨both, closedLeft, ok⟩ := bind_ok.1 ok
    obtain ⟨starts, back⟩ := closeLeft_sound (leaves := leaves) closedLeft
    apply back
    simp only [collisionInLoop, closedRight, closedLeft, Except.toOption, Option.bind_eq_bind, Option.bind_some,
      Option.or_eq_none_iff] at clean
    have halved := length_hashPairs both
    have even : both.length = 2 * (hashPairs both).length := by omega
    rw [even]
    exact row_true_of_parents even (ih (by omega) (by rw [← div_half]; omega) ok clean.2) clean.1
