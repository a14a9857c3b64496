import Model.RangeProof
import Theorems.Lemmas.Root

/-! Rows of true nodes. -/

open RangeProof

variable {H : Type} [Hasher H] {leaves : Nat → H} {level position count : Nat}

def trueRow (leaves : Nat → H) (level position count : Nat) : List H :=
  (List.range' position count).map (trueNode leaves level)

theorem trueRow_leaves : trueRow leaves 0 position count = trueLeaves leaves position count := rfl

@[simp] theorem trueRow_zero : trueRow leaves level position 0 = [] := rfl

@[simp] theorem length_trueRow : (trueRow leaves level position count).length = count := by simp [trueRow]

theorem trueRow_cons : trueRow leaves level position (count + 1) =
    trueNode leaves level position :: trueRow leaves level (position + 1) count := by
  simp [trueRow, List.range'_succ]

theorem trueRow_concat : trueRow leaves level position (count + 1) =
    trueRow leaves level position count ++ [trueNode leaves level (position + count)] := by
  simp [trueRow, List.range'_concat]

theorem length_hashPairs (row : List H) : (hashPairs row).length = row.length / 2 := by
  fun_induction hashPairs row with
  | case1 _ _ _ ih => simp only [List.length_cons, ih]; omega
  | case2 row short =>
    match row with
    | [] | [_] => simp
    | _ :: _ :: _ => exact (short _ _ _ rfl).elim

theorem hashPairs_trueRow :
    hashPairs (trueRow leaves level (2 * position) (2 * count)) = trueRow leaves (level + 1) position count := by
  induction count generalizing position with
  | zero => rfl
  | succ count ih => rw [Nat.mul_succ, trueRow_cons, trueRow_cons, trueRow_cons, hashPairs, ← ih]; rfl
