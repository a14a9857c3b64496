import Theorems.Lemmas.Invariant

/-! # The ring. Nothing is assumed of the hash. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves : Nat → H} {merging : Bool} {tree : Tree H} {size : Nat}

/-- A size that is called known has its true peaks. -/
theorem known_size_has_true_peaks (reachable : Reachable leaves merging tree) (known : tree.isKnownSize size) :
    tree.peaksAt size = .ok (truePeaks leaves size) := by
  obtain ⟨w, sound⟩ := reachable.sound
  rw [Tree.isKnownSize, sound.window] at known
  rw [Tree.peaksAt, sound.window]
  exact sound.honest.peaksAt sound.small known

/-- A size that is called known has its true root. -/
theorem known_size_has_true_root (reachable : Reachable leaves merging tree) (known : tree.isKnownSize size) :
    tree.rootAt size = .ok (trueRoot leaves size) :=
  rootAt_of_peaksAt (known_size_has_true_peaks reachable known)

/-- The commitment that a tree hands out is true, so a tree that starts from it is `Reachable` too. -/
theorem commitment_is_true (reachable : Reachable leaves merging tree) {commitment : Commitment H}
    (ok : tree.commitment = .ok commitment) :
    commitment = ⟨tree.startIndex, tree.size, tree.head, truePeaks leaves tree.size⟩ := by
  simp only [Tree.commitment, bind_ok, pure_ok] at ok
  obtain ⟨peaks, read, rfl⟩ := ok
  have known : tree.isKnownSize tree.size := by
    simp only [Tree.peaksAt, Nodes.peaksAt, bind_ok, revertIf_ok, exists_unit] at read
    exact Decidable.not_not.1 read.1
  cases read.symm.trans (known_size_has_true_peaks reachable known)
  rfl
