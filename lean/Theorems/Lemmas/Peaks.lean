import Model.PlainTree
import Theorems.Lemmas.Bits

/-! The loop over the set bits of a size visits its peaks. -/

theorem mem_oddLevels_from (n start l k : Nat) :
    (l, k) ∈ oddLevels start (n / 2 ^ start) ↔ start ≤ l ∧ k = n / 2 ^ l ∧ k % 2 = 1 := by
  generalize same : n / 2 ^ start = count
  fun_induction oddLevels start count with
  | case1 start =>
    simp only [List.not_mem_nil, false_iff]
    rintro ⟨higher, rfl, odd⟩
    have := Nat.div_le_div_left (a := n) (Nat.pow_le_pow_right (n := 2) (by omega) higher) (Nat.two_pow_pos _)
    rw [same, Nat.le_zero] at this
    simp [this] at odd
  | case2 start count _ _ ih =>
    rw [List.mem_cons, ih (by rw [← div_half, same])]
    grind
  | case3 start count _ _ ih =>
    rw [ih (by rw [← div_half, same])]
    grind

theorem mem_oddLevels {n l k : Nat} : (l, k) ∈ oddLevels 0 n ↔ k = n / 2 ^ l ∧ k % 2 = 1 := by
  simpa using mem_oddLevels_from n 0 l k

theorem peakNodes_from (l m : Nat) : peakNodes (m * 2 ^ l) = (oddLevels l m).map fun peak => peak.2 * 2 ^ peak.1 := by
  fun_induction oddLevels l m with
  | case1 => rw [peakNodes]; simp
  | case2 l m nonzero odd ih =>
    rw [half_mul, odd] at ih
    rw [peakNodes, if_neg (by simp [Nat.mul_eq_zero, nonzero]), and_pred odd, ih, List.map_cons]
  | case3 l m _ even ih => rwa [half_mul, show m % 2 = 0 by omega] at ih

theorem peakNodes_eq (n : Nat) : peakNodes n = (oddLevels 0 n).map fun peak => peak.2 * 2 ^ peak.1 := by
  simpa using peakNodes_from 0 n

theorem oddLevels_eq_nil {l m : Nat} : oddLevels l m = [] ↔ m = 0 := by
  fun_induction oddLevels l m <;> grind

/-- A size has one peak only if it is a power of two. -/
theorem oddLevels_single {l m : Nat} (single : (oddLevels l m).length = 1) :
    ∃ j, m = 2 ^ j ∧ oddLevels l m = [(l + j, 1)] := by
  fun_induction oddLevels l m with
  | case1 => simp at single
  | case2 l m _ odd _ =>
    have rest : oddLevels (l + 1) (m / 2) = [] := by simpa using single
    have : m = 1 := by have := oddLevels_eq_nil.1 rest; omega
    exact ⟨0, this, by rw [rest, this]; rfl⟩
  | case3 l m _ _ ih =>
    obtain ⟨j, half, rest⟩ := ih single
    exact ⟨j + 1, by omega, by rw [rest, Nat.add_assoc, Nat.add_comm 1]⟩

theorem oddLevels_two_pow (l j : Nat) : (oddLevels l (2 ^ j)).length = 1 := by
  induction j generalizing l with
  | zero => rw [oddLevels]; simp [oddLevels_eq_nil]
  | succ j ih =>
    have := Nat.two_pow_pos j
    rw [oddLevels, if_neg (by omega), if_neg (by omega), show 2 ^ (j + 1) / 2 = 2 ^ j by omega, ih]
