import Theorems.Lemmas.Descent
import Theorems.Lemmas.Invariant

/-!
# Soundness

Nothing is assumed of the hash, nor about zero. A slot that was never written reads zero, and is refused. A true node
that happened to be zero would be refused too, which is a matter for completeness.
-/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves : Nat → H} {merging : Bool} {tree next : Tree H}
  {proof : Proof H}

/-- If a proof passes, its items are the leaves from the head on, or `findCollision` gives a collision. -/
theorem accepted_items_are_true (reachable : Reachable leaves merging tree) (ok : tree.consume proof = .ok next) :
    proof.itemHashes = trueLeaves leaves tree.position proof.itemHashes.length ∨
      ∃ collision, findCollision leaves tree proof = some collision := by
  obtain ⟨w, sound⟩ := reachable.sound
  cases found : findCollision leaves tree proof with
  | some collision => exact .inr ⟨collision, rfl⟩
  | none =>
    left
    by_cases empty : proof.itemHashes = []
    · simp [empty, trueLeaves]
    simp only [Tree.consume, bind_ok, sound.window] at ok
    obtain ⟨count, verified, _⟩ := ok
    obtain ⟨rfl, checks⟩ := RangeProof.verify_ok verified
    obtain ⟨within, inWindow, climbed⟩ := checks (by simpa using empty)
    rw [findCollision, sound.window] at found
    exact loop_sound sound.honest sound.small inWindow rfl (by simpa using within) climbed found

/-- Those leaves are in the tree already, and the head moves past exactly them. -/
theorem accepted_items_move_the_head (ok : tree.consume proof = .ok next) (some : proof.itemHashes ≠ []) :
    next.head = tree.startIndex + tree.position + proof.itemHashes.length ∧
      tree.position + proof.itemHashes.length ≤ tree.size := by
  simpa [some] using (Tree.consume_ok ok).2
