import Model.PriorityTree

/-!
`contracts/inbox/BatchExecution.sol`. Roles, rolling hashes, the verifier and the guard against re-entry can only refuse
a call, and are left out: here anyone may execute. So is the last batch's commitment, on which no counter depends.
-/

variable {H : Type} [Hasher H] [DecidableEq H]

structure Batch where
  number : Nat
  operationCount : Nat

structure Inbox (H : Type) where
  tree : Tree H := {}
  lastBatch : Nat := 0
  settling : Bool := false

def countOperations : List Batch → (number : Nat) → Call Nat
  | [], _ => pure 0
  | batch :: rest, number => do
    revertIf (batch.number ≠ number + 1) .WrongBatchNumber
    let count ← countOperations rest (number + 1)
    pure (batch.operationCount + count)

def moveHead (tree : Tree H) (count : Nat) (proof : Proof H) : Call (Tree H) := do
  let firstItem := max tree.head tree.startIndex
  revertIf (proof.itemHashes.length ≠ tree.head + count - firstItem) .WrongItemCount
  let consumed ← tree.consume proof
  if proof.itemHashes.length = 0 then consumed.advanceHead (tree.head + count) else pure consumed

namespace Inbox

def executeBatches (self : Inbox H) (batches : List Batch) (proof : Proof H) : Call (Inbox H) := do
  revertIf (¬ self.settling) .NotSettling
  revertIf (batches.length = 0) .NoBatches
  let count ← countOperations batches self.lastBatch
  let tree ← moveHead self.tree count proof
  pure { self with tree, lastBatch := self.lastBatch + batches.length }

def startSettling (self : Inbox H) (firstUnexecuted lastBatch : Nat) : Call (Inbox H) := do
  let tree ← self.tree.resetHead firstUnexecuted
  pure { tree, lastBatch, settling := true }

def stopSettling (self : Inbox H) : Inbox H := { self with settling := false }

end Inbox
