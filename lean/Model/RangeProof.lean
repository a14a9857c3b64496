import Model.IncrementalMerkleTree

/-! `contracts/libraries/RangeProof.sol`. The memory `[row, end)` is a list here. -/

variable {H : Type} [Hasher H] [DecidableEq H]

structure Proof (H : Type) where
  treeSize : Nat
  leftPath : List H
  rightPath : List H
  itemHashes : List H

namespace RangeProof

def copySibling (path : List H) (level : Nat) : Call H :=
  match path[level]? with
  | some sibling => pure sibling
  | none => .error (.PathTooShort level)

def hashPairs : List H → List H
  | left :: right :: rest => hashPair left right :: hashPairs rest
  | _ => []

/-- The loop's first half: a last node without a partner is a peak and leaves the row, or gets its sibling. -/
def closeRight (nodes : Nodes H) (window : Nat) (proof : Proof H) (level stop : Nat) (row : List H) :
    Call (List H × Nat) :=
  if stop &&& 1 ≠ 0 then
    if stop = proof.treeSize >>> level then do
      let peak := nodes.nodeAt window (stop <<< level) (1 <<< level)
      revertIf (peak = zero) .UnknownTreeSize
      revertIf (row.getLast? ≠ some peak) (.PeakMismatch level)
      pure (row.dropLast, stop)
    else do
      let sibling ← copySibling proof.rightPath level
      pure (row ++ [sibling], stop + 1)
  else pure (row, stop)

/-- The loop's second half: a first node without a partner gets its sibling. -/
def closeLeft (proof : Proof H) (level position : Nat) (row : List H) : Call (List H) :=
  if position &&& 1 ≠ 0 then do
    let sibling ← copySibling proof.leftPath level
    pure (sibling :: row)
  else pure row

/-- The loop of `verify`. Only a peak that leaves the row can empty it. -/
def loop (nodes : Nodes H) (window : Nat) (proof : Proof H) : (fuel level position stop : Nat) → List H → Call Unit
  | 0, _, _, _, _ => .error .outOfGas
  | fuel + 1, level, position, stop, row => do
    let (row, stop) ← closeRight nodes window proof level stop row
    if row = [] then pure ()
    else do
      let row ← closeLeft proof level position row
      loop nodes window proof fuel (level + 1) (position >>> 1) (stop >>> 1) (hashPairs row)

def verify (nodes : Nodes H) (size window position : Nat) (proof : Proof H) : Call Nat :=
  let count := proof.itemHashes.length
  if count = 0 then do
    revertIf (proof.treeSize ≠ 0 ∨ proof.leftPath.length ≠ 0 ∨ proof.rightPath.length ≠ 0) .ProofNotEmpty
    pure 0
  else do
    let stop := position + count
    revertIf (stop > proof.treeSize) .RangeBeyondTreeSize
    revertIf (¬ isInWindow size window proof.treeSize) .UnknownTreeSize
    loop nodes window proof 256 0 position stop proof.itemHashes
    pure count

end RangeProof
