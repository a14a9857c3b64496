import Model.Basic

/-!
What the theorems call true: a Merkle tree that keeps every leaf. It shares no code with the model of the contracts.
`leaves i` is the leaf at position `i`, whether it was imported, has been appended, or is still to come.
-/

variable {H : Type} [Hasher H]

/-- The root of the full subtree over the leaves `[index * 2^level, (index + 1) * 2^level)`. -/
def trueNode (leaves : Nat → H) : (level index : Nat) → H
  | 0, index => leaves index
  | level + 1, index => hashPair (trueNode leaves level (2 * index)) (trueNode leaves level (2 * index + 1))

/-- Each level, from `level` up, that has an odd number of full subtrees, with that number. `level` has `count`. -/
def oddLevels (level count : Nat) : List (Nat × Nat) :=
  if count = 0 then []
  else if count % 2 = 1 then (level, count) :: oddLevels (level + 1) (count / 2)
  else oddLevels (level + 1) (count / 2)

/-- The last full subtree of each level that has an odd number of them, highest first. -/
def truePeaks (leaves : Nat → H) (size : Nat) : List H :=
  ((oddLevels 0 size).map fun peak => trueNode leaves peak.1 (peak.2 - 1)).reverse

/-- One of the peaks of `size` is a parent that is zero: its children are a preimage of zero. -/
def HasZeroPeak (leaves : Nat → H) (size : Nat) : Prop :=
  ∃ level, size / 2 ^ (level + 1) % 2 = 1 ∧
    let peak := size / 2 ^ (level + 1) - 1
    hashPair (trueNode leaves level (2 * peak)) (trueNode leaves level (2 * peak + 1)) = zero

def padded (leaves : Nat → H) (size index : Nat) : H := if index < size then leaves index else emptyLeaf

/-- The least `height` with `size ≤ 2^height`. -/
def heightOf (size : Nat) : Nat := if size ≤ 1 then 0 else (size - 1).log2 + 1

def trueRoot (leaves : Nat → H) (size : Nat) : H :=
  if size = 0 then zero else trueNode (padded leaves size) (heightOf size) 0

/-- The leaves `[position, position + count)`. -/
def trueLeaves (leaves : Nat → H) (position count : Nat) : List H := (List.range' position count).map leaves

/-- The hash of the operation `index`: a legacy queue's before `startIndex`, and a leaf from there on. -/
def trueHash (leaves legacy : Nat → H) (startIndex index : Nat) : H :=
  if index < startIndex then legacy index else leaves (index - startIndex)

/-- A rolling hash starts from the hash of no bytes, which is also the padding leaf. -/
def trueRollingHash (hashes : List H) : H := hashes.foldl hashPair emptyLeaf
