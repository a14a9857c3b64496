import Model.Prover
import Model.World

/-! One move to a Gateway and back, with an execution before, during and after it. The cases replay it too. -/

/-- A hash that never collides and never gives zero: each value is the record of how it was made. -/
inductive FreeHash
  | zero
  | emptyLeaf
  | legacy (index : Nat)
  | leaf (position : Nat)
  | pair (left right : FreeHash)
  deriving DecidableEq

instance : Hasher FreeHash := ⟨.zero, .emptyLeaf, .pair⟩

variable {H : Type} [Hasher H]

/-- The honest batch of the operations with these hashes. -/
def Batch.over (number : Nat) (hashes : List H) : Batch H := ⟨number, hashes.length, trueRollingHash hashes⟩

namespace RoundTrip

/-- An empty tree, behind a legacy queue that still holds the operations 0 and 1. -/
def start : Commitment H := { startIndex := 2, treeSize := 0, firstUnexecuted := 0, peaks := [] }

def actions (leaf legacy : Nat → H) : List (Action H) := [
  .request, .request,
  .executeOnL1 [.over 1 [legacy 0], .over 2 [legacy 1, leaf 0]] (prove leaf 0 1 2),
  .setLink 1, .enter, .deliverEntry 0,
  .request, .checkpoint, .deliverEntry 1,
  .executeOnGateway 1 [.over 3 [leaf 1, leaf 2]] (prove leaf 1 2 3),
  .request,
  .leave 1 1, .deliverExit 0, .resume,
  .executeOnL1 [.over 4 [leaf 3]] (prove leaf 3 1 4)]

/-- Deploys L1 with a window of 128, and makes the trip. It reverts if any transaction does. -/
def outcome : Call (World FreeHash) := do
  let l1 ← L1.init start 0 128
  World.runAll .leaf .legacy { l1 } (actions .leaf .legacy)

end RoundTrip
