import Model.PlainTree
import Model.RangeProof

/-! What the honest prover sends: `prove` and `chooseTreeSize` of `packages/tree`, with positions for indices. -/

variable {H : Type} [Hasher H]

/-- The proof of the leaves `[position, position + count)`, with full paths, and zero where no sibling is needed. -/
def prove (leaves : Nat → H) (position count treeSize : Nat) : Proof H where
  treeSize
  leftPath := (List.range (heightOf treeSize)).map fun level =>
    let first := position / 2 ^ level
    if first % 2 = 1 then trueNode (padded leaves treeSize) level (first - 1) else zero
  rightPath := (List.range (heightOf treeSize)).map fun level =>
    let last := (position + count - 1) / 2 ^ level
    if last % 2 = 0 then trueNode (padded leaves treeSize) level (last + 1) else zero
  itemHashes := trueLeaves leaves position count

/-- The paths hold the outer siblings of the leaves `first` and `last`, as long as their parent is a full subtree. -/
structure HasSiblings (leaves : Nat → H) (proof : Proof H) (first last : Nat) : Prop where
  left : ∀ level, first / 2 ^ level % 2 = 1 → first / 2 ^ level < proof.treeSize / 2 ^ level →
    proof.leftPath[level]? = some (trueNode leaves level (first / 2 ^ level - 1))
  right : ∀ level, last / 2 ^ level % 2 = 0 → last / 2 ^ level + 1 < proof.treeSize / 2 ^ level →
    proof.rightPath[level]? = some (trueNode leaves level (last / 2 ^ level + 1))

/-- The size against which to prove a range that ends at `stop`. -/
def chooseTreeSize (stop size importedSize window : Nat) : Nat :=
  let smallest := max stop importedSize
  if size - smallest < window then smallest else (smallest + window - 1) / window * window
