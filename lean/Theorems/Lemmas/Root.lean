import Theorems.Lemmas.Peaks

/-! The climb from the first padding leaf turns the true peaks into the true root. -/

variable {H : Type} [Hasher H] {leaves : Nat → H}

theorem shiftRight_one (n : Nat) : n >>> 1 = n / 2 := rfl

theorem trueNode_parent (leaves : Nat → H) (l : Nat) {i : Nat} (even : i % 2 = 0) :
    hashPair (trueNode leaves l i) (trueNode leaves l (i + 1)) = trueNode leaves (l + 1) (i / 2) := by
  rw [trueNode, show 2 * (i / 2) = i by omega]

/-- A full subtree holds no padding. -/
theorem trueNode_padded {n l i : Nat} (full : i < n / 2 ^ l) :
    trueNode (padded leaves n) l i = trueNode leaves l i := by
  induction l generalizing i with
  | zero => simp_all [trueNode, padded]
  | succ l ih =>
    rw [← div_half] at full
    rw [trueNode, trueNode, ih (by omega), ih (by omega)]

def paddingAt : Nat → H
  | 0 => emptyLeaf
  | l + 1 => hashPair (paddingAt l) (paddingAt l)

theorem trueNode_padding {n l i : Nat} (beyond : n / 2 ^ l < i) : trueNode (padded leaves n) l i = paddingAt l := by
  induction l generalizing i with
  | zero => simp [trueNode, padded, paddingAt] at *; omega
  | succ l ih =>
    rw [← div_half] at beyond
    rw [trueNode, paddingAt, ih (by omega), ih (by omega)]

theorem heightOf_le {n h : Nat} : heightOf n ≤ h ↔ n ≤ 2 ^ h := by
  have := Nat.two_pow_pos h
  unfold heightOf
  split
  · omega
  · have := @Nat.log2_lt (n - 1) h (by omega)
    omega

theorem heightOf_two_pow (j : Nat) : heightOf (2 ^ j) = j :=
  Nat.le_antisymm (heightOf_le.2 (Nat.le_refl _))
    ((Nat.pow_le_pow_iff_right (by omega)).1 (heightOf_le.1 (Nat.le_refl _)))

/-- The climb goes on to the first level that has no full subtree. -/
theorem climbToRoot_eq {n top : Nat} (isTop : ∀ l, n / 2 ^ l = 0 ↔ top ≤ l) {l : Nat} (below : l ≤ top) :
    climbToRoot (n / 2 ^ l) ((oddLevels l (n / 2 ^ l)).map fun peak => trueNode leaves peak.1 (peak.2 - 1))
      (trueNode (padded leaves n) l (n / 2 ^ l)) (paddingAt l) = trueNode (padded leaves n) top 0 := by
  generalize left : top - l = rounds
  induction rounds generalizing l with
  | zero =>
    obtain rfl : l = top := by omega
    rw [(isTop l).2 below, climbToRoot, if_pos rfl]
  | succ rounds ih =>
    have more : n / 2 ^ l ≠ 0 := mt (isTop l).1 (by omega)
    have := Nat.pos_of_ne_zero more
    rw [← ih (l := l + 1) (by omega) (by omega), ← div_half, climbToRoot, oddLevels, if_neg more, if_neg more,
      Nat.and_one_is_mod, shiftRight_one, paddingAt]
    split
    · have parent := trueNode_parent (padded leaves n) l (i := n / 2 ^ l - 1) (by omega)
      rw [trueNode_padded (by omega), show n / 2 ^ l - 1 + 1 = n / 2 ^ l by omega,
        show (n / 2 ^ l - 1) / 2 = n / 2 ^ l / 2 by omega] at parent
      simp only [List.map_cons, List.tail_cons, List.headD_cons, parent]
    · rw [← trueNode_parent _ l (by omega), trueNode_padding (Nat.lt_succ_self _)]

theorem rootAt_of_peaksAt [DecidableEq H] {nodes : Nodes H} {size window n : Nat}
    (peaks : nodes.peaksAt size window n = .ok (truePeaks leaves n)) :
    nodes.rootAt size window n = .ok (trueRoot leaves n) := by
  simp only [Nodes.rootAt, peaks, bind, Except.bind, pure, Except.pure, truePeaks, List.length_reverse,
    List.length_map, List.reverse_reverse, List.length_eq_zero_iff, oddLevels_eq_nil, trueRoot]
  split
  · rfl
  split
  next single =>
    obtain ⟨j, rfl, levels⟩ := oddLevels_single single
    rw [levels, heightOf_two_pow, trueNode_padded (by simp [Nat.div_self (Nat.two_pow_pos j)])]
    simp
  next several =>
    have isTop (l : Nat) : n / 2 ^ l = 0 ↔ heightOf n ≤ l := by
      have : n ≠ 2 ^ l := fun power => several (power ▸ oddLevels_two_pow 0 l)
      rw [heightOf_le, Nat.div_eq_zero_iff_lt (Nat.two_pow_pos l)]
      omega
    simpa [trueNode, padded, paddingAt] using climbToRoot_eq (leaves := leaves) isTop (Nat.zero_le _)
