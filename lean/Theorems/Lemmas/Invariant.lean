import Model.History
import Theorems.Lemmas.TreeCalls
import Theorems.Lemmas.Writes

/-! The invariant of a tree, and that every call keeps it. -/

variable {H : Type} [Hasher H] {leaves : Nat → H} {merging : Bool} {tree next : Tree H} {w : Nat}

structure Sound (leaves : Nat → H) (tree : Tree H) (w : Nat) : Prop where
  window : tree.window = 2 ^ w
  fits : tree.startIndex + tree.size < 2 ^ 64
  head : tree.head ≤ tree.startIndex + tree.size
  honest : Honest leaves tree.nodes tree.size w
  holds : Holds leaves tree.nodes w tree.size

theorem Sound.small (sound : Sound leaves tree w) : tree.size < 2 ^ 64 := by have := sound.fits; omega

variable [DecidableEq H]

theorem Sound.step (sound : Sound leaves tree w) (step : Step leaves merging tree next) :
    Sound leaves next w ∧ tree.size ≤ next.size ∧ Extends leaves next.size w tree.nodes next.nodes := by
  have ⟨window, fits, head, honest, holds⟩ := sound
  cases step with
  | append ok =>
    obtain ⟨small, nodes, appended, rfl⟩ := Tree.append_ok ok
    obtain ⟨_, grown, honest, holds⟩ := Nodes.append_ok (by omega) honest holds (window ▸ appended)
    exact ⟨⟨window, small, Nat.le_succ_of_le head, honest, holds⟩, Nat.le_succ _, grown⟩
  | consume proof ok =>
    obtain ⟨same, moved⟩ := Tree.consume_ok ok
    rw [same]
    exact ⟨⟨window, fits, by dsimp only; split at moved <;> omega, honest, holds⟩, Nat.le_refl _, .refl⟩
  | resetHead _ ok =>
    obtain ⟨head, rfl⟩ := Tree.resetHead_ok ok
    exact ⟨⟨window, fits, head, honest, holds⟩, Nat.le_refl _, .refl⟩
  | merge n _ ok =>
    obtain ⟨one, ok⟩ := Tree.merge_ok ok
    obtain ⟨bound, nodes, imported, rfl⟩ := Tree.importSize_ok ok
    obtain rfl : w = 0 := by simpa [window] using one
    have small : max tree.size n < 2 ^ 64 := by omega
    have inWindow {m} (reached : m ≤ max tree.size n) : isInWindow (max tree.size n) (2 ^ 0) m :=
      isInWindow_iff.2 ⟨reached, .inr (Nat.one_dvd _)⟩
    obtain ⟨grown, held, _⟩ := Nodes.importPeaks_ok small (inWindow (by omega)) (window ▸ imported)
    refine ⟨⟨window, by dsimp only; omega, by dsimp only; omega, ?_, ?_⟩, Nat.le_max_left _ _, grown⟩
    · exact grown.honest fun l k live => honest l k ⟨live.odd, live.small, .inl (Nat.zero_le _)⟩
    · have old := grown.holds small (inWindow (by omega)) holds
      rcases Nat.le_total tree.size n with larger | smaller
      · rwa [Nat.max_eq_right larger]
      · rwa [Nat.max_eq_left smaller]

theorem Reachable.sound (reachable : Reachable leaves merging tree) : ∃ w, Sound leaves tree w := by
  induction reachable with
  | init start window peaks ok =>
    obtain ⟨⟨w, rfl⟩, bound, head, nodes, imported, rfl⟩ := Tree.init_ok ok
    obtain ⟨grown, held, _⟩ := Nodes.importPeaks_ok (by omega) (isInWindow_self _ w) (peaks ▸ imported)
    exact ⟨w, rfl, by dsimp only; omega, head, grown.honest fun _ _ _ => .inr rfl, held⟩
  | step _ step ih => exact ih.imp fun _ sound => (sound.step step).1
