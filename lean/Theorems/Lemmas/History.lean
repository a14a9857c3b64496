import Theorems.Lemmas.Invariant

/-! Which sizes are stored, and which stay so. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves : Nat → H} {merging : Bool} {tree next : Tree H} {w n : Nat}

theorem Sound.keeps_known (sound : Sound leaves tree w) (step : Step leaves merging tree next) (multiple : 2 ^ w ∣ n)
    (known : tree.isKnownSize n) : next.isKnownSize n := by
  obtain ⟨later, larger, grown⟩ := sound.step step
  rw [Tree.isKnownSize, sound.window] at known
  have holds := sound.honest.holds sound.small known
  obtain ⟨before, stored⟩ := (isKnownSize_iff sound.small).1 known
  have inWindow : isInWindow next.size (2 ^ w) n :=
    isInWindow_iff.2 ⟨Nat.le_trans (isInWindow_iff.1 before).1 larger, .inr multiple⟩
  rw [Tree.isKnownSize, later.window, isKnownSize_iff later.small]
  refine ⟨inWindow, fun l odd => ?_⟩
  rw [grown.holds later.small inWindow holds l odd, ← holds l odd]
  exact stored l odd

/-- A tree that never merges has held the peaks of every size from its import on, and no such leaf is zero. -/
theorem Reachable.holds (reachable : Reachable leaves false tree) : tree.importedSize ≤ tree.size ∧
    ∀ w n, tree.window = 2 ^ w → tree.importedSize ≤ n → isInWindow tree.size (2 ^ w) n →
      Holds leaves tree.nodes w n ∧ (n % 2 = 1 → leaves (n - 1) ≠ zero) := by
  induction reachable with
  | init start window peaks ok =>
    obtain ⟨_, bound, _, nodes, imported, rfl⟩ := Tree.init_ok ok
    refine ⟨Nat.le_refl _, ?_⟩
    rintro w n rfl reached inWindow
    obtain rfl : n = start.treeSize := Nat.le_antisymm (isInWindow_iff.1 inWindow).1 reached
    obtain ⟨_, held, nonzero⟩ := Nodes.importPeaks_ok (size := start.treeSize) (by omega) inWindow (peaks ▸ imported)
    exact ⟨held, by simpa [trueNode] using nonzero 0⟩
  | @step tree next reachable step ih =>
    cases step with
    | append ok =>
      obtain ⟨w, sound⟩ := reachable.sound
      obtain ⟨fits, nodes, appended, rfl⟩ := Tree.append_ok ok
      have small : tree.size + 1 < 2 ^ 64 := by omega
      obtain ⟨nonzero, grown, _, holds⟩ := Nodes.append_ok small sound.honest sound.holds (sound.window ▸ appended)
      refine ⟨Nat.le_succ_of_le ih.1, fun w' n window reached inWindow => ?_⟩
      obtain rfl : w = w' := (Nat.pow_right_inj (by omega)).1 (sound.window.symm.trans window)
      by_cases newest : n = tree.size + 1
      · subst newest; exact ⟨holds, fun _ => nonzero⟩
      have ⟨within, recent⟩ := (isInWindow_iff (size := tree.size + 1)).1 inWindow
      have old := ih.2 w n window reached (isInWindow_iff.2 ⟨by omega, recent.imp_left (by omega)⟩)
      exact ⟨grown.holds small inWindow old.1, old.2⟩
    | consume _ ok => rw [(Tree.consume_ok ok).1]; exact ih
    | resetHead _ ok => rw [(Tree.resetHead_ok ok).2]; exact ih
    | merge _ merging => cases merging
