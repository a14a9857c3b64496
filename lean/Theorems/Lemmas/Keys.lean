import Theorems.Lemmas.Bits

/-! Which nodes own their slot, with a window of `2^w`. No two of them share a key. -/

def keyOf (w l k : Nat) : Nat := k * 2 ^ l &&& keyMask (2 ^ l) (2 ^ w)

/-- The `k`-th node of level `l` lasts for ever, or is among the newest `2 * window`. -/
structure Live (size w l k : Nat) : Prop where
  odd : k % 2 = 1
  small : k * 2 ^ l < 2 ^ 64
  fresh : w ≤ l ∨ (k * 2 ^ l ≤ size ∧ size < k * 2 ^ l + 2 * 2 ^ w)

theorem keyOf_eq {w l k : Nat} (small : k * 2 ^ l < 2 ^ 64) :
    keyOf w l k = if l < w then k * 2 ^ l % (2 * 2 ^ w) else k * 2 ^ l := by
  simp only [keyOf, keyMask, Nat.pow_lt_pow_iff_right (show 1 < 2 by omega)]
  split
  · rw [← Nat.pow_succ', Nat.and_two_pow_sub_one_eq_mod]
  · exact Nat.and_two_pow_sub_one_of_lt_two_pow (by omega)

theorem ring_key_ne_lasting {w l k l' k' : Nat} (odd : k % 2 = 1) (ring : l < w) (lasting : w ≤ l') :
    k * 2 ^ l % (2 * 2 ^ w) ≠ k' * 2 ^ l' := by
  intro same
  have : 2 ^ w ∣ k * 2 ^ l % (2 * 2 ^ w) := same ▸ Nat.dvd_mul_left_of_dvd (Nat.pow_dvd_pow 2 lasting) _
  have := le_of_dvd_odd odd ((Nat.dvd_mod_iff (Nat.dvd_mul_left _ _)).1 this)
  omega

theorem le_of_mod_eq {a b m : Nat} (same : a % m = b % m) (near : a < b + m) : a ≤ b := by
  have := Nat.sub_mod_eq_zero_of_mod_eq same
  by_cases h : a ≤ b
  · exact h
  · rw [Nat.mod_eq_of_lt (by omega)] at this
    omega

theorem Live.key_injective {size w l k l' k' : Nat} (a : Live size w l k) (b : Live size w l' k')
    (same : keyOf w l k = keyOf w l' k') : l = l' ∧ k = k' := by
  apply odd_unique a.odd b.odd
  rw [keyOf_eq a.small, keyOf_eq b.small] at same
  have := a.fresh
  have := b.fresh
  split at same <;> split at same
  · exact Nat.le_antisymm (le_of_mod_eq same (by omega)) (le_of_mod_eq same.symm (by omega))
  · exact absurd same (ring_key_ne_lasting a.odd (by omega) (by omega))
  · exact absurd same.symm (ring_key_ne_lasting b.odd (by omega) (by omega))
  · exact same

/-- The window test lets through only sizes whose peaks own their slots. -/
theorem peak_live {size w n l : Nat} (small : size < 2 ^ 64) (inWindow : isInWindow size (2 ^ w) n)
    (odd : n / 2 ^ l % 2 = 1) : Live size w l (n / 2 ^ l) := by
  obtain ⟨reached, recent⟩ := isInWindow_iff.1 inWindow
  have := Nat.div_mul_le_self n (2 ^ l)
  refine ⟨odd, by omega, ?_⟩
  by_cases lasting : w ≤ l
  · exact .inl lasting
  have lower : l ≤ w := by omega
  rcases recent with recent | multiple
  · have := Nat.lt_div_mul_add (a := n) (Nat.two_pow_pos l)
    have := Nat.pow_le_pow_right (n := 2) (by omega) lower
    omega
  · have whole := Nat.div_mul_cancel (Nat.dvd_trans (Nat.pow_dvd_pow 2 lower) multiple)
    exact .inl (le_of_dvd_odd odd (whole.symm ▸ multiple))

theorem isInWindow_self (size w : Nat) : isInWindow size (2 ^ w) size :=
  isInWindow_iff.2 ⟨Nat.le_refl _, .inl (by simp [Nat.two_pow_pos])⟩
