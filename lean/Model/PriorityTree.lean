import Model.RangeProof

/-! `contracts/libraries/PriorityTree.sol` -/

variable {H : Type} [Hasher H] [DecidableEq H]

structure Commitment (H : Type) where
  startIndex : Nat
  treeSize : Nat
  firstUnexecuted : Nat
  peaks : List H

/-- The defaults are those of storage that was never written. -/
structure Tree (H : Type) where
  size : Nat := 0
  head : Nat := 0
  startIndex : Nat := 0
  window : Nat := 0
  importedSize : Nat := 0
  nodes : Nodes H := {}

namespace Tree

def totalOperations (self : Tree H) : Nat := self.startIndex + self.size

def resetHead (self : Tree H) (newHead : Nat) : Call (Tree H) := do
  revertIf (newHead > self.totalOperations) .HeadBeyondTail
  pure { self with head := newHead }

def advanceHead (self : Tree H) (newHead : Nat) : Call (Tree H) := do
  revertIf (newHead < self.head) .HeadMovesBack
  self.resetHead newHead

/-- `_import` -/
def importSize (self : Tree H) (treeSize : Nat) (peaks : List H) : Call (Tree H) := do
  revertIf (self.startIndex + treeSize > 2 ^ 63) .TooManyOperations
  let nodes ← self.nodes.importPeaks self.window treeSize peaks
  pure { self with nodes, size := max self.size treeSize }

def init (self : Tree H) (start : Commitment H) (window : Nat) : Call (Tree H) := do
  revertIf (self.window ≠ 0) .TreeAlreadyInitialized
  revertIf (window = 0 ∨ window > 2 ^ 32 ∨ window &&& (window - 1) ≠ 0) .InvalidWindow
  let self := { self with window, startIndex := start.startIndex, importedSize := start.treeSize }
  let self ← self.importSize start.treeSize start.peaks
  self.resetHead start.firstUnexecuted

def append (self : Tree H) (hash : H) : Call (Tree H) := do
  revertIf (self.totalOperations + 1 ≥ 2 ^ 64) .counterOverflow
  revertIf (self.window = 0) .TreeNotInitialized
  let nodes ← self.nodes.append self.size self.window hash
  pure { self with nodes, size := self.size + 1 }

/-- The leaf at the head, or the first leaf while a legacy queue drains: subtraction stops at zero. -/
def position (self : Tree H) : Nat := self.head - self.startIndex

def consume (self : Tree H) (proof : Proof H) : Call (Tree H) := do
  let count ← RangeProof.verify self.nodes self.size self.window self.position proof
  pure { self with head := if count = 0 then self.head else self.startIndex + self.position + count }

def merge (self : Tree H) (treeSize : Nat) (peaks : List H) : Call (Tree H) := do
  revertIf (self.window ≠ 1) .MergeNeedsWindowOfOne
  self.importSize treeSize peaks

def isKnownSize (self : Tree H) (treeSize : Nat) : Bool := self.nodes.isKnownSize self.size self.window treeSize

def peaksAt (self : Tree H) (treeSize : Nat) : Call (List H) := self.nodes.peaksAt self.size self.window treeSize

def rootAt (self : Tree H) (treeSize : Nat) : Call H := self.nodes.rootAt self.size self.window treeSize

def commitment (self : Tree H) : Call (Commitment H) := do
  let peaks ← self.peaksAt self.size
  pure ⟨self.startIndex, self.size, self.head, peaks⟩

end Tree
