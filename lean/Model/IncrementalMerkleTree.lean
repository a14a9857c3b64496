import Model.Basic

/-! `contracts/libraries/IncrementalMerkleTree.sol` -/

variable {H : Type} [Hasher H] [DecidableEq H]

/-- The mapping `byKey`, as the list of its writes, newest first. -/
structure Nodes (H : Type) where
  writes : List (Nat × H) := []

def Nodes.get (self : Nodes H) (key : Nat) : H := (self.writes.lookup key).getD zero

def Nodes.set (self : Nodes H) (key : Nat) (node : H) : Nodes H := ⟨(key, node) :: self.writes⟩

def keyMask (width window : Nat) : Nat := if width < window then 2 * window - 1 else maxWord

/-- `p & ~(p - 1)` -/
def widthOf (p : Nat) : Nat := p &&& (maxWord ^^^ (p - 1))

/-- The values of `p` in `for (uint256 p = treeSize; p != 0; p &= p - 1)`. -/
def peakNodes (p : Nat) : List Nat :=
  if p = 0 then [] else p :: peakNodes (p &&& (p - 1))
decreasing_by have := @Nat.and_le_right p (p - 1); omega

def isInWindow (size window treeSize : Nat) : Bool :=
  treeSize ≤ size ∧ (size - treeSize < window ∨ treeSize &&& (window - 1) = 0)

/-- The loop of `rootAt`. The peaks are lowest first. -/
def climbToRoot (bits : Nat) (peaks : List H) (root padding : H) : H :=
  if bits = 0 then root
  else if bits &&& 1 = 1 then
    climbToRoot (bits >>> 1) peaks.tail (hashPair (peaks.headD zero) root) (hashPair padding padding)
  else climbToRoot (bits >>> 1) peaks (hashPair root padding) (hashPair padding padding)
decreasing_by all_goals omega

namespace Nodes

def nodeAt (self : Nodes H) (window p width : Nat) : H := self.get (p &&& keyMask width window)

/-- The loop of `append`, and the write after it. -/
def appendLoop (self : Nodes H) (window p : Nat) : (fuel width : Nat) → (node : H) → Call (Nodes H)
  | 0, _, _ => .error .outOfGas
  | fuel + 1, width, node =>
    if p &&& width = 0 then
      appendLoop self window p fuel (width <<< 1) (hashPair (self.get ((p - width) &&& keyMask width window)) node)
    else pure (self.set (p &&& keyMask width window) node)

def append (self : Nodes H) (size window : Nat) (leaf : H) : Call (Nodes H) := do
  revertIf (leaf = zero) .ZeroLeaf
  self.appendLoop window (size + 1) 256 1 leaf

/-- The loop of `importPeaks`, over each `p` with its peak. -/
def importLoop (self : Nodes H) (window : Nat) : List (Nat × H) → Call (Nodes H)
  | [] => pure self
  | (p, peak) :: rest => do
    revertIf (peak = zero) .ZeroPeak
    let stored := self.nodeAt window p (widthOf p)
    revertIf (stored ≠ zero ∧ stored ≠ peak) .ConflictingPeak
    importLoop (self.set (p &&& keyMask (widthOf p) window) peak) window rest

def importPeaks (self : Nodes H) (window treeSize : Nat) (peaks : List H) : Call (Nodes H) := do
  revertIf (peaks.length ≠ (peakNodes treeSize).length) .WrongPeakCount
  self.importLoop window ((peakNodes treeSize).zip peaks.reverse)

def isKnownSize (self : Nodes H) (size window treeSize : Nat) : Bool :=
  isInWindow size window treeSize && (peakNodes treeSize).all fun p => self.nodeAt window p (widthOf p) ≠ zero

def peaksAt (self : Nodes H) (size window treeSize : Nat) : Call (List H) := do
  revertIf (¬ self.isKnownSize size window treeSize) .UnknownTreeSize
  pure ((peakNodes treeSize).map fun p => self.nodeAt window p (widthOf p)).reverse

def rootAt (self : Nodes H) (size window treeSize : Nat) : Call H := do
  let peaks ← self.peaksAt size window treeSize
  if peaks.length = 0 then pure zero
  else if peaks.length = 1 then pure (peaks.headD zero)
  else pure (climbToRoot treeSize peaks.reverse emptyLeaf emptyLeaf)

end Nodes
