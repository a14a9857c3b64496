import Theorems.Lemmas.Root
import Theorems.Lemmas.Slots

/-! `append` and `importPeaks` write true nodes into their own slots. -/

variable {H : Type} [Hasher H] {leaves : Nat → H} {nodes next : Nodes H} {size w n : Nat}

theorem appendLoop_ok (holds : Holds leaves nodes w size) {fuel l m : Nat} (whole : size + 1 = m * 2 ^ l)
    (ok : nodes.appendLoop (2 ^ w) (size + 1) fuel (2 ^ l) (trueNode leaves l (m - 1)) = .ok next) :
    ∃ l k, k % 2 = 1 ∧ size + 1 = k * 2 ^ l ∧ next = nodes.set (keyOf w l k) (trueNode leaves l (k - 1)) := by
  induction fuel generalizing l m with
  | zero => cases ok
  | succ fuel ih =>
    rw [Nodes.appendLoop] at ok
    split at ok
    next even =>
      rw [whole, and_width] at even
      have pos := Nat.two_pow_pos l
      have nonzero : m ≠ 0 := by rintro rfl; omega
      have before : size / 2 ^ l = m - 1 :=
        Nat.div_eq_of_lt_le (by rw [Nat.sub_one_mul]; omega) (by rw [Nat.sub_add_cancel (by omega)]; omega)
      have sibling := holds l (by omega)
      have parent := trueNode_parent leaves l (i := m - 1 - 1) (by omega)
      rw [before, keyOf, Nat.sub_one_mul, ← whole] at sibling
      rw [show m - 1 - 1 + 1 = m - 1 by omega, show (m - 1 - 1) / 2 = m / 2 - 1 by omega] at parent
      rw [sibling, parent, Nat.shiftLeft_eq, ← Nat.pow_add] at ok
      exact ih (by rw [half_mul, even]; exact whole) ok
    next odd =>
      rw [whole, and_width] at odd
      exact ⟨l, m, by omega, whole, by rw [keyOf, ← whole]; exact (pure_ok.1 ok).symm⟩

variable [DecidableEq H]

theorem Nodes.append_ok (small : size + 1 < 2 ^ 64) (honest : Honest leaves nodes size w)
    (holds : Holds leaves nodes w size) (ok : nodes.append size (2 ^ w) (leaves size) = .ok next) :
    leaves size ≠ zero ∧ Extends leaves (size + 1) w nodes next ∧ Honest leaves next (size + 1) w ∧
      Holds leaves next w (size + 1) := by
  simp only [Nodes.append, bind_ok, revertIf_ok, exists_unit] at ok
  obtain ⟨l, k, odd, whole, rfl⟩ := appendLoop_ok holds (l := 0) (m := size + 1) (by simp) ok.2
  have pos := Nat.two_pow_pos w
  have grown := Extends.set (leaves := leaves) (nodes := nodes)
    (show Live (size + 1) w l k from ⟨odd, by omega, by omega⟩)
  refine ⟨ok.1, grown, fun l' k' live => ?_, fun l' odd' => ?_⟩
  · by_cases new : k' * 2 ^ l' = size + 1
    · obtain ⟨rfl, rfl⟩ := odd_unique live.odd odd (new.trans whole)
      simp [Nodes.get_set]
    · have := honest l' k' ⟨live.odd, live.small, by have := live.fresh; omega⟩
      have := grown l' k' live
      grind
  · by_cases new : 2 ^ l' ∣ size + 1
    · obtain ⟨rfl, same⟩ := odd_unique odd' odd ((Nat.div_mul_cancel new).trans whole)
      simp [Nodes.get_set, same]
    · apply grown.keeps (peak_live small (isInWindow_self _ _) odd')
      rw [Nat.succ_div_of_not_dvd new] at odd' ⊢
      exact holds l' odd'

theorem importLoop_ok {peaks : List (Nat × Nat)} (live : ∀ peak ∈ peaks, Live size w peak.1 peak.2)
    (ok : nodes.importLoop (2 ^ w) (peaks.map fun peak => (peak.2 * 2 ^ peak.1, trueNode leaves peak.1 (peak.2 - 1)))
      = .ok next) :
    Extends leaves size w nodes next ∧ ∀ peak ∈ peaks,
      next.get (keyOf w peak.1 peak.2) = trueNode leaves peak.1 (peak.2 - 1) ∧
      trueNode leaves peak.1 (peak.2 - 1) ≠ zero := by
  induction peaks generalizing nodes with
  | nil => cases ok; exact ⟨.refl, by simp⟩
  | cons peak rest ih =>
    obtain ⟨first, others⟩ := List.forall_mem_cons.1 live
    simp only [List.map_cons, Nodes.importLoop, bind_ok, revertIf_ok, exists_unit,
      widthOf_eq first.odd first.small] at ok
    obtain ⟨grown, held⟩ := ih others ok.2.2
    exact ⟨(Extends.set first).trans grown,
      List.forall_mem_cons.2 ⟨⟨grown.keeps first (by simp [Nodes.get_set, keyOf]), ok.1⟩, held⟩⟩

theorem Nodes.importPeaks_ok (small : size < 2 ^ 64) (inWindow : isInWindow size (2 ^ w) n)
    (ok : nodes.importPeaks (2 ^ w) n (truePeaks leaves n) = .ok next) :
    Extends leaves size w nodes next ∧ Holds leaves next w n ∧
      ∀ l, n / 2 ^ l % 2 = 1 → trueNode leaves l (n / 2 ^ l - 1) ≠ zero := by
  simp only [Nodes.importPeaks, bind_ok, exists_unit, truePeaks, List.reverse_reverse, peakNodes_eq,
    List.zip_map'] at ok
  obtain ⟨grown, held⟩ := importLoop_ok (size := size) (by
    rintro ⟨l, k⟩ member
    obtain ⟨rfl, odd⟩ := mem_oddLevels.1 member
    exact peak_live small inWindow odd) ok.2
  have each l odd := held (l, n / 2 ^ l) (mem_oddLevels.2 ⟨rfl, odd⟩)
  exact ⟨grown, fun l odd => (each l odd).1, fun l odd => (each l odd).2⟩
