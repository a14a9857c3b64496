import Model.IncrementalMerkleTree

/-! The contracts' bit tricks, as arithmetic. Node `p` is written `k * 2^l` with `k` odd: the `k`-th of level `l`. -/

theorem le_of_dvd_odd {k l w : Nat} (odd : k % 2 = 1) (divides : 2 ^ w ∣ k * 2 ^ l) : w ≤ l := by
  apply Nat.le_of_not_lt
  intro lower
  have : 2 * 2 ^ l ∣ k * 2 ^ l := Nat.dvd_trans (Nat.pow_succ' ▸ Nat.pow_dvd_pow 2 lower) divides
  have := Nat.dvd_of_mul_dvd_mul_right (Nat.two_pow_pos l) this
  omega

theorem odd_unique {k l k' l' : Nat} (odd : k % 2 = 1) (odd' : k' % 2 = 1) (same : k * 2 ^ l = k' * 2 ^ l') :
    l = l' ∧ k = k' := by
  have : l = l' := Nat.le_antisymm
    (le_of_dvd_odd odd' (same ▸ Nat.dvd_mul_left _ _)) (le_of_dvd_odd odd (same ▸ Nat.dvd_mul_left _ _))
  subst this
  exact ⟨rfl, Nat.eq_of_mul_eq_mul_right (Nat.two_pow_pos l) same⟩

theorem half_mul (m l : Nat) : m / 2 * 2 ^ (l + 1) = (m - m % 2) * 2 ^ l := by
  rw [Nat.pow_succ', ← Nat.mul_assoc]
  congr 1
  omega

theorem div_half (n l : Nat) : n / 2 ^ l / 2 = n / 2 ^ (l + 1) := by
  rw [Nat.div_div_eq_div_mul, Nat.pow_succ]

theorem testBit_odd_pred {k : Nat} (odd : k % 2 = 1) (i : Nat) :
    (k - 1).testBit i = (decide (i ≠ 0) && k.testBit i) := by
  cases i with
  | zero => simp; omega
  | succ i => simp [Nat.testBit_succ, show (k - 1) / 2 = k / 2 by omega]

theorem testBit_pred {k : Nat} (odd : k % 2 = 1) (l i : Nat) :
    (k * 2 ^ l - 1).testBit i = if i < l then true else (k - 1).testBit (i - l) := by
  have pos := Nat.two_pow_pos l
  have : k * 2 ^ l - 1 = 2 ^ l * (k - 1) + (2 ^ l - 1) := by
    have := Nat.le_mul_of_pos_left (2 ^ l) (show 0 < k by omega)
    rw [Nat.mul_sub_one, Nat.mul_comm (2 ^ l)]
    omega
  rw [this, Nat.testBit_two_pow_mul_add _ (by omega)]
  split <;> simp [*]

/-- `p & (p - 1)` clears the lowest set bit. -/
theorem and_pred {k : Nat} (odd : k % 2 = 1) (l : Nat) : k * 2 ^ l &&& (k * 2 ^ l - 1) = (k - 1) * 2 ^ l := by
  apply Nat.eq_of_testBit_eq
  intro i
  simp only [Nat.testBit_and, testBit_pred odd, Nat.testBit_mul_two_pow, testBit_odd_pred odd]
  grind

theorem widthOf_eq {k l : Nat} (odd : k % 2 = 1) (small : k * 2 ^ l < 2 ^ 64) : widthOf (k * 2 ^ l) = 2 ^ l := by
  have word : k * 2 ^ l &&& maxWord = k * 2 ^ l := Nat.and_two_pow_sub_one_of_lt_two_pow (by omega)
  have lowest : k.testBit 0 = true := by simp [odd]
  rw [widthOf, Nat.and_xor_distrib_left, word, and_pred odd]
  apply Nat.eq_of_testBit_eq
  intro i
  simp only [Nat.testBit_xor, Nat.testBit_mul_two_pow, testBit_odd_pred odd, Nat.testBit_two_pow]
  by_cases l = i
  · simp [*]
  · by_cases l ≤ i <;> simp [*, show l ≤ i → i - l ≠ 0 by omega]

theorem and_width (m l : Nat) : m * 2 ^ l &&& 2 ^ l = 0 ↔ m % 2 = 0 := by
  have := @Nat.shiftLeft_and_distrib l m 1
  simp only [Nat.shiftLeft_eq, Nat.one_mul, Nat.and_one_is_mod] at this
  simp [← this, Nat.mul_eq_zero]

theorem isInWindow_iff {size w n : Nat} : isInWindow size (2 ^ w) n ↔ n ≤ size ∧ (size - n < 2 ^ w ∨ 2 ^ w ∣ n) := by
  simp [isInWindow, Nat.dvd_iff_mod_eq_zero]
