import Theorems.Lemmas.Invariant

/-!
# The other theorems are not empty

They speak of trees that are `Reachable`, which a model that refused every call would satisfy too. This one refuses no
window, import or append that the library is meant to take.
-/

variable {H : Type} [Hasher H] {leaves : Nat → H} {merging : Bool} {nodes : Nodes H} {tree : Tree H} {size w : Nat}

private theorem appendLoop_ends {window fuel l m : Nat} {node : H} (positive : 0 < m) (enough : m < 2 ^ fuel) :
    ∃ next, nodes.appendLoop window (m * 2 ^ l) fuel (2 ^ l) node = .ok next := by
  induction fuel generalizing l m node with
  | zero => omega
  | succ fuel ih =>
    rw [Nodes.appendLoop]
    split
    next even =>
      rw [and_width] at even
      have := @ih (l + 1) (m / 2)
      rw [half_mul, even] at this
      rw [Nat.shiftLeft_eq, ← Nat.pow_add]
      exact this (by omega) (by omega)
    · exact ⟨_, rfl⟩

variable [DecidableEq H]

private theorem importLoop_ends {peaks : List (Nat × Nat)} (honest : Honest leaves nodes size w)
    (fine : ∀ peak ∈ peaks, Live size w peak.1 peak.2 ∧ trueNode leaves peak.1 (peak.2 - 1) ≠ zero) :
    ∃ next, nodes.importLoop (2 ^ w) (peaks.map fun peak => (peak.2 * 2 ^ peak.1, trueNode leaves peak.1 (peak.2 - 1)))
      = .ok next := by
  induction peaks generalizing nodes with
  | nil => exact ⟨_, rfl⟩
  | cons peak rest ih =>
    obtain ⟨⟨live, nonzero⟩, others⟩ := List.forall_mem_cons.1 fine
    obtain ⟨next, ok⟩ := ih ((Extends.set live).honest honest) others
    simp only [List.map_cons, Nodes.importLoop, bind_ok, revertIf_ok, exists_unit]
    rw [widthOf_eq live.odd live.small]
    exact ⟨next, nonzero, fun ⟨stored, other⟩ => (honest _ _ live).elim other stored, ok⟩

/-- A tree starts with any window up to 2^32, from any size up to 2^63 whose peaks are not zero. -/
theorem every_import_is_reachable {startIndex head : Nat} (window : w ≤ 32) (bound : startIndex + size ≤ 2 ^ 63)
    (pending : head ≤ startIndex + size) (nonzero : zero ∉ truePeaks leaves size) :
    ∃ nodes, Reachable leaves merging ⟨size, head, startIndex, 2 ^ w, size, nodes⟩ := by
  obtain ⟨nodes, ok⟩ := importLoop_ends (leaves := leaves) (nodes := {}) (size := size) (w := w)
    (peaks := oddLevels 0 size) (fun _ _ _ => .inr rfl) (by
      rintro ⟨l, k⟩ member
      refine ⟨?_, fun isZero => nonzero (List.mem_reverse.2 (List.mem_map.2 ⟨_, member, isZero⟩))⟩
      obtain ⟨rfl, odd⟩ := mem_oddLevels.1 member
      exact peak_live (by omega) (isInWindow_self _ _) odd)
  have imported : Nodes.importPeaks {} (2 ^ w) size (truePeaks leaves size) = .ok nodes := by
    simp only [Nodes.importPeaks, bind_ok, revertIf_ok, exists_unit]
    simpa [truePeaks, peakNodes_eq, List.zip_map'] using ok
  have narrow : 2 ^ w ≤ 2 ^ 32 := Nat.pow_le_pow_right (by omega) window
  refine ⟨nodes, .init ⟨startIndex, size, head, truePeaks leaves size⟩ (2 ^ w) rfl ?_⟩
  simp only [Tree.init, Tree.importSize, Tree.resetHead, bind_ok, revertIf_ok, exists_unit, pure_ok]
  exact ⟨by simp, by simpa using narrow, _, ⟨by omega, nodes, imported, rfl⟩, by simpa [Tree.totalOperations], by simp⟩

/-- Any leaf but zero can be appended, as long as the tail fits its 64 bits. -/
theorem every_append_succeeds (reachable : Reachable leaves merging tree) (nonzero : leaves tree.size ≠ zero)
    (room : tree.totalOperations + 1 < 2 ^ 64) : ∃ next, tree.append (leaves tree.size) = .ok next := by
  obtain ⟨w, sound⟩ := reachable.sound
  obtain ⟨nodes, ok⟩ := appendLoop_ends (nodes := tree.nodes) (window := tree.window) (fuel := 256) (l := 0)
    (node := leaves tree.size) (Nat.succ_pos tree.size) (by have := sound.small; omega)
  simp only [Tree.append, Nodes.append, bind_ok, revertIf_ok, exists_unit, pure_ok]
  exact ⟨_, by omega, by simp [sound.window], nodes, ⟨nonzero, by simpa using ok⟩, rfl⟩
