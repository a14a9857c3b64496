import Model.PriorityTree

/-!
`contracts/inbox/BatchExecution.sol`. `executeBatches` here is `_execute`, so it stands for `proveAndExecute` too: each
shows the verifier the call's own batches. Roles, the verifier and the guard against re-entry can only refuse a call,
and are left out: here anyone may execute. So is the last batch's commitment, on which no counter depends.
-/

variable {H : Type} [Hasher H] [DecidableEq H]

structure Batch (H : Type) where
  number : Nat
  operationCount : Nat
  priorityOperationsHash : H

structure Inbox (H : Type) where
  tree : Tree H := {}
  lastBatch : Nat := 0
  settling : Bool := false

def countOperations : List (Batch H) → (number : Nat) → Call Nat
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

/-- `_legacyOperationHash` where nothing overrides it, as on a Gateway. -/
def noLegacyQueue : Nat → Call H := fun _ => .error .NoLegacyOperation

/-- Over the operations `[first, stop)`, where `items` holds those from `firstItem` on. Subtraction stops at zero. -/
def rollingHash (legacyHash : Nat → Call H) (items : List H) (firstItem first stop : Nat) : Call H := do
  let legacy ← (List.range' first (min stop firstItem - first)).mapM legacyHash
  pure (((items.take (stop - firstItem)).drop (first - firstItem)).foldl hashPair (legacy.foldl hashPair emptyLeaf))

/-- The loop of `_execute`, with `_checkBatch`. -/
def checkBatches (legacyHash : Nat → Call H) (items : List H) (firstItem : Nat) :
    (first : Nat) → List (Batch H) → Call Unit
  | _, [] => pure ()
  | first, batch :: rest => do
    let hash ← rollingHash legacyHash items firstItem first (first + batch.operationCount)
    revertIf (batch.priorityOperationsHash ≠ hash) .WrongRollingHash
    checkBatches legacyHash items firstItem (first + batch.operationCount) rest

namespace Inbox

def executeBatches (self : Inbox H) (legacyHash : Nat → Call H) (batches : List (Batch H)) (proof : Proof H) :
    Call (Inbox H) := do
  revertIf (¬ self.settling) .NotSettling
  revertIf (batches.length = 0) .NoBatches
  let count ← countOperations batches self.lastBatch
  let tree ← moveHead self.tree count proof
  checkBatches legacyHash proof.itemHashes (max self.tree.head self.tree.startIndex) self.tree.head batches
  pure { self with tree, lastBatch := self.lastBatch + batches.length }

def startSettling (self : Inbox H) (firstUnexecuted lastBatch : Nat) : Call (Inbox H) := do
  let tree ← self.tree.resetHead firstUnexecuted
  pure { tree, lastBatch, settling := true }

def stopSettling (self : Inbox H) : Inbox H := { self with settling := false }

end Inbox
