import Model.Prover
import Theorems.Lemmas.Ascent
import Theorems.Lemmas.History

/-!
# Completeness

Zero marks a missing node. So a size is not known if one of its peaks is the hash of a pair and happens to be zero.
That is not assumed away: the theorems that need it name the pair, which is a preimage of zero.
-/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves : Nat → H} {merging : Bool} {tree later : Tree H}
  {count size : Nat}

/-- The next leaves pass against any known size that holds them, whatever else the paths hold beside their siblings. -/
theorem true_siblings_pass (reachable : Reachable leaves merging tree) {proof : Proof H}
    (known : tree.isKnownSize proof.treeSize) (some : 0 < count) (within : tree.position + count ≤ proof.treeSize)
    (items : proof.itemHashes = trueLeaves leaves tree.position count)
    (siblings : HasSiblings leaves proof tree.position (tree.position + count - 1)) :
    tree.consume proof = .ok { tree with head := tree.startIndex + tree.position + count } := by
  obtain ⟨w, sound⟩ := reachable.sound
  rw [Tree.isKnownSize, sound.window] at known
  obtain ⟨inWindow, stored⟩ := (isKnownSize_iff sound.small).1 known
  have := (isInWindow_iff.1 inWindow).1
  have := sound.small
  have climbed := loop_complete siblings (sound.honest.holds sound.small known) stored
    (level := 0) (fuel := 256) (count := count - 1) (stop := tree.position + count) (by omega) (by omega) (by omega)
  rw [Nat.sub_add_cancel some, Nat.pow_zero, Nat.div_one, trueRow_leaves, ← items] at climbed
  have length : proof.itemHashes.length = count := by simp [items, trueLeaves]
  simp [Tree.consume, RangeProof.verify, sound.window, length, Nat.ne_of_gt some, within, inWindow, climbed]

/-- The prover's proof of any range from the head passes against any known size that holds the range. -/
theorem honest_proof_passes (reachable : Reachable leaves merging tree) (known : tree.isKnownSize size)
    (some : 0 < count) (within : tree.position + count ≤ size) :
    tree.consume (prove leaves tree.position count size) =
      .ok { tree with head := tree.startIndex + tree.position + count } := by
  have high {level} (two : 2 ≤ size / 2 ^ level) : level < heightOf size := by
    have := (Nat.le_div_iff_mul_le (Nat.two_pow_pos level)).1 two
    have := Nat.two_pow_pos level
    have := @heightOf_le size level
    omega
  refine true_siblings_pass reachable known some within rfl ⟨fun level odd full => ?_, fun level even full => ?_⟩
  · have := Nat.zero_le (tree.position / 2 ^ level)
    simp only [prove] at full ⊢
    rw [List.getElem?_map, List.getElem?_range (high (by omega)), Option.map_some, if_pos odd,
      trueNode_padded (by omega)]
  · have := Nat.zero_le ((tree.position + count - 1) / 2 ^ level)
    simp only [prove] at full ⊢
    rw [List.getElem?_map, List.getElem?_range (high (by omega)), Option.map_some, if_pos even, trueNode_padded full]

/-- From the import on, the newest `window` sizes and all multiples of `window` are known. -/
theorem size_in_window_is_known (reachable : Reachable leaves false tree) (imported : tree.importedSize ≤ size)
    (inWindow : isInWindow tree.size tree.window size) : tree.isKnownSize size ∨ HasZeroPeak leaves size := by
  obtain ⟨w, sound⟩ := reachable.sound
  rw [sound.window] at inWindow
  obtain ⟨holds, leaf⟩ := reachable.holds.2 w size sound.window imported inWindow
  refine Classical.or_iff_not_imp_right.2 fun noZero => ?_
  rw [Tree.isKnownSize, sound.window, isKnownSize_iff sound.small]
  refine ⟨inWindow, fun level odd => ?_⟩
  rw [holds level odd]
  cases level with
  | zero => simpa [trueNode] using leaf (by simpa using odd)
  | succ level => exact fun isZero => noZero ⟨level, odd, isZero⟩

/-- A known multiple of the window stays known for ever. On a Gateway, whose window is 1, that is every known size. -/
theorem known_multiple_stays_known (reachable : Reachable leaves merging tree) (multiple : tree.window ∣ size)
    (known : tree.isKnownSize size) (steps : Steps leaves merging tree later) : later.isKnownSize size := by
  obtain ⟨w, sound⟩ := reachable.sound
  suffices Sound leaves later w ∧ later.isKnownSize size from this.2
  induction steps with
  | none => exact ⟨sound, known⟩
  | more _ step ih => exact ⟨(ih.1.step step).1, ih.1.keeps_known step (sound.window ▸ multiple) ih.2⟩

/-- A copy knows each size that it has merged. -/
theorem merged_size_is_known (reachable : Reachable leaves true tree)
    (ok : tree.merge size (truePeaks leaves size) = .ok later) : later.isKnownSize size := by
  obtain ⟨w, sound⟩ := (reachable.step (.merge size rfl ok)).sound
  obtain ⟨one, ok⟩ := Tree.merge_ok ok
  obtain ⟨_, nodes, imported, rfl⟩ := Tree.importSize_ok ok
  have window : tree.window = 2 ^ 0 := one
  have small : max tree.size size < 2 ^ 64 := sound.small
  have inWindow : isInWindow (max tree.size size) (2 ^ 0) size := isInWindow_iff.2 ⟨by omega, .inr (Nat.one_dvd _)⟩
  obtain ⟨_, holds, nonzero⟩ := Nodes.importPeaks_ok small inWindow (window ▸ imported)
  rw [Tree.isKnownSize, window, isKnownSize_iff small]
  exact ⟨inWindow, fun l odd => holds l odd ▸ nonzero l odd⟩

/--
The size that the prover chooses for a range that ends at `stop` holds the range, and is known. Once the first choice
has left the window, the size that it falls back to stays known for ever.
-/
theorem chosen_size_is_known (reachable : Reachable leaves false tree) {stop : Nat} (requested : stop ≤ tree.size) :
    let size := chooseTreeSize stop tree.size tree.importedSize tree.window
    stop ≤ size ∧ (HasZeroPeak leaves size ∨ tree.isKnownSize size ∧
      (tree.window ≤ tree.size - max stop tree.importedSize →
        ∀ later, Steps leaves false tree later → later.isKnownSize size)) := by
  intro size
  obtain ⟨w, sound⟩ := reachable.sound
  have imported := reachable.holds.1
  have pos : 0 < tree.window := sound.window ▸ Nat.two_pow_pos w
  have ⟨covers, reached, choice⟩ : max stop tree.importedSize ≤ size ∧ size ≤ tree.size ∧
      (tree.size - size < tree.window ∧ tree.size - max stop tree.importedSize < tree.window ∨ tree.window ∣ size) := by
    simp only [size, chooseTreeSize]
    split
    · exact ⟨by omega, by omega, .inl (by omega)⟩
    · have := Nat.div_mul_le_self (max stop tree.importedSize + tree.window - 1) tree.window
      have := Nat.lt_div_mul_add (a := max stop tree.importedSize + tree.window - 1) pos
      exact ⟨by omega, by omega, .inr (Nat.dvd_mul_left _ _)⟩
  have inWindow : isInWindow tree.size tree.window size := by
    rw [sound.window] at choice ⊢
    exact isInWindow_iff.2 ⟨reached, choice.imp_left (·.1)⟩
  refine ⟨by omega, (size_in_window_is_known reachable (by omega) inWindow).symm.imp_right fun known => ?_⟩
  exact ⟨known, fun outdated _ => known_multiple_stays_known reachable (choice.resolve_left (by omega)) known⟩
