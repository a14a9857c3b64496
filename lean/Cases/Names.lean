import Lean.Data.Json
import Model.Prover
import Model.PriorityTree

/-!
The cases run the model on names of hashes, which never collide. The replay puts Keccak's values in their place. So no
Keccak is needed here, and a leaf can stand for the hash of a real request, which is not known beforehand.
-/

open Lean (Json ToJson toJson)

inductive HashName
  | zero
  /-- The root of a full subtree of true leaves. -/
  | node (level index : Nat)
  /-- The root of a full subtree of padding. -/
  | padding (level : Nat)
  /-- An operation in a legacy queue. -/
  | legacy (index : Nat)
  /-- A hash that is nothing else. -/
  | junk
  | pair (left right : HashName)
  deriving DecidableEq, Inhabited

instance : Hasher HashName where
  zero := .zero
  emptyLeaf := .padding 0
  hashPair left right :=
    match left, right with
    | .node level index, _ =>
      if index % 2 = 0 ∧ right = .node level (index + 1) then .node (level + 1) (index / 2) else .pair left right
    | .padding level, _ => if right = left then .padding (level + 1) else .pair left right
    | _, _ => .pair left right

def leaf : Nat → HashName := .node 0

/-- `truePeaks`, without hashing every leaf. -/
def namedPeaks (size : Nat) : List HashName :=
  ((oddLevels 0 size).map fun (level, count) => .node level (count - 1)).reverse

/-- The honest proof with only the entries that the verifier reads, as `shortenProof` leaves it. -/
def shortProof (position count treeSize : Nat) : Proof HashName :=
  let path (index side : Nat) : List HashName :=
    let entries := (List.range 64).map fun level =>
      let own := index >>> level
      if own % 2 = side ∧ own / 2 < treeSize >>> (level + 1) then HashName.node level (own ^^^ 1) else .zero
    (entries.reverse.dropWhile (· = .zero)).reverse
  ⟨treeSize, path position 1, path (position + count - 1) 0, trueLeaves leaf position count⟩

def HashName.toJson : HashName → Json
  | .zero => "zero"
  | .node level index => s!"node {level} {index}"
  | .padding level => s!"padding {level}"
  | .legacy index => s!"legacy {index}"
  | .junk => "junk"
  | .pair left right => Json.mkObj [("left", left.toJson), ("right", right.toJson)]

instance : ToJson HashName := ⟨HashName.toJson⟩

/-- JavaScript would round a larger number. -/
def number (value : Nat) : Json := if value < 2 ^ 53 then toJson value else toString value

/-- A struct is the list of its fields, as in the ABI. -/
instance : ToJson (Proof HashName) where
  toJson proof := toJson [number proof.treeSize, toJson proof.leftPath, toJson proof.rightPath, toJson proof.itemHashes]

instance : ToJson (Commitment HashName) where
  toJson start :=
    toJson [number start.startIndex, number start.treeSize, number start.firstUnexecuted, toJson start.peaks]

def verdictOf {α : Type} : Call α → Json
  | .ok _ => "ok"
  | .error error => (reprStr error).replace "Revert." ""
