import Theorems.Lemmas.Calls
import Theorems.Lemmas.Keys
import Theorems.Lemmas.Peaks

/-! What the slots hold, and what can be read from them. -/

variable {H : Type} [Hasher H] {leaves : Nat → H} {nodes next last : Nodes H} {size w n l k : Nat}

/-- The slot of each live node holds that node, or was never written. -/
def Honest (leaves : Nat → H) (nodes : Nodes H) (size w : Nat) : Prop :=
  ∀ l k, Live size w l k → nodes.get (keyOf w l k) = trueNode leaves l (k - 1) ∨ nodes.get (keyOf w l k) = zero

/-- The slots of the peaks of `n` hold them. -/
def Holds (leaves : Nat → H) (nodes : Nodes H) (w n : Nat) : Prop :=
  ∀ l, n / 2 ^ l % 2 = 1 → nodes.get (keyOf w l (n / 2 ^ l)) = trueNode leaves l (n / 2 ^ l - 1)

/-- From `nodes` to `next`, a live node's slot was given nothing but that node. -/
def Extends (leaves : Nat → H) (size w : Nat) (nodes next : Nodes H) : Prop :=
  ∀ l k, Live size w l k →
    next.get (keyOf w l k) = nodes.get (keyOf w l k) ∨ next.get (keyOf w l k) = trueNode leaves l (k - 1)

theorem Nodes.get_set (key other : Nat) (node : H) :
    (nodes.set key node).get other = if other = key then node else nodes.get other := by
  simp only [get, set, List.lookup_cons]
  grind

theorem Extends.refl : Extends leaves size w nodes nodes := fun _ _ _ => .inl rfl

theorem Extends.trans (a : Extends leaves size w nodes next) (b : Extends leaves size w next last) :
    Extends leaves size w nodes last := fun l k live => by
  have := a l k live
  have := b l k live
  grind

theorem Extends.set (live : Live size w l k) :
    Extends leaves size w nodes (nodes.set (keyOf w l k) (trueNode leaves l (k - 1))) := fun l' k' live' => by
  rw [Nodes.get_set]
  split
  next same => obtain ⟨rfl, rfl⟩ := live'.key_injective live same; exact .inr rfl
  next => exact .inl rfl

theorem Extends.keeps (grown : Extends leaves size w nodes next) (live : Live size w l k)
    (held : nodes.get (keyOf w l k) = trueNode leaves l (k - 1)) : next.get (keyOf w l k) = trueNode leaves l (k - 1) :=
  (grown l k live).elim (·.trans held) id

theorem Extends.holds (grown : Extends leaves size w nodes next) (small : size < 2 ^ 64)
    (inWindow : isInWindow size (2 ^ w) n) (holds : Holds leaves nodes w n) : Holds leaves next w n :=
  fun l odd => grown.keeps (peak_live small inWindow odd) (holds l odd)

theorem Extends.honest (grown : Extends leaves size w nodes next) (honest : Honest leaves nodes size w) :
    Honest leaves next size w := fun l k live => by
  have := grown l k live
  have := honest l k live
  grind

theorem nodeAt_eq (odd : k % 2 = 1) (small : k * 2 ^ l < 2 ^ 64) :
    nodes.nodeAt (2 ^ w) (k * 2 ^ l) (widthOf (k * 2 ^ l)) = nodes.get (keyOf w l k) := by
  rw [widthOf_eq odd small]; rfl

variable [DecidableEq H]

theorem isKnownSize_iff (small : size < 2 ^ 64) : nodes.isKnownSize size (2 ^ w) n ↔
    isInWindow size (2 ^ w) n ∧ ∀ l, n / 2 ^ l % 2 = 1 → nodes.get (keyOf w l (n / 2 ^ l)) ≠ zero := by
  simp only [Nodes.isKnownSize, Bool.and_eq_true, peakNodes_eq, List.all_map, List.all_eq_true, Prod.forall,
    mem_oddLevels, Function.comp, decide_eq_true_eq]
  refine and_congr_right fun inWindow => ⟨fun all l odd => ?_, ?_⟩
  · exact nodeAt_eq (H := H) odd (peak_live small inWindow odd).small ▸ all l _ ⟨rfl, odd⟩
  · rintro all l _ ⟨rfl, odd⟩
    rw [nodeAt_eq odd (peak_live small inWindow odd).small]
    exact all l odd

theorem Honest.holds (honest : Honest leaves nodes size w) (small : size < 2 ^ 64)
    (known : nodes.isKnownSize size (2 ^ w) n) : Holds leaves nodes w n := fun l odd =>
  have ⟨inWindow, stored⟩ := (isKnownSize_iff small).1 known
  (honest l _ (peak_live small inWindow odd)).resolve_right (stored l odd)

theorem Honest.peaksAt (honest : Honest leaves nodes size w) (small : size < 2 ^ 64)
    (known : nodes.isKnownSize size (2 ^ w) n) : nodes.peaksAt size (2 ^ w) n = .ok (truePeaks leaves n) := by
  suffices (peakNodes n).map (fun p => nodes.nodeAt (2 ^ w) p (widthOf p)) = _ by
    simpa [Nodes.peaksAt, known, truePeaks]
  rw [peakNodes_eq, List.map_map]
  apply List.map_congr_left
  rintro ⟨l, k⟩ member
  obtain ⟨rfl, odd⟩ := mem_oddLevels.1 member
  exact (nodeAt_eq odd (peak_live small ((isKnownSize_iff small).1 known).1 odd).small).trans
    (honest.holds small known l odd)
