import Model.BatchExecution
import Model.Messages

/-! `contracts/gateway/GatewayMoves.sol`, without the forced resume. Anyone may make the admin's calls. -/

variable {H : Type} [Hasher H] [DecidableEq H]

structure L1 (H : Type) where
  inbox : Inbox H
  /-- The number of the linked Gateway, or zero. -/
  link : Nat := 0
  epoch : Nat := 0
  sentSize : Nat := 0
  record : Exit := {}

namespace L1

/-- `__PriorityInbox_init`, with any window. -/
def init (start : Commitment H) (lastBatch window : Nat) : Call (L1 H) := do
  let tree ← Tree.init {} start window
  let inbox ← Inbox.startSettling { tree } start.firstUnexecuted lastBatch
  pure { inbox }

def setLink (self : L1 H) (link : Nat) : Call (L1 H) := do
  revertIf (¬ self.inbox.settling) .NotSettling
  revertIf (link = 0) .IncompleteLink
  pure { self with link }

def sendEntry (self : L1 H) : Call (L1 H × Entry H) := do
  let commitment ← self.inbox.tree.commitment
  pure ({ self with sentSize := commitment.treeSize }, ⟨self.epoch, self.inbox.lastBatch, commitment⟩)

def enter (self : L1 H) : Call (L1 H × Entry H) := do
  revertIf (¬ self.inbox.settling) .NotSettling
  revertIf (self.link = 0) .NoLink
  revertIf (self.inbox.tree.head < self.inbox.tree.startIndex) .LegacyQueueNotDrained
  sendEntry { self with inbox := self.inbox.stopSettling, epoch := self.epoch + 1 }

def checkpoint (self : L1 H) : Call (L1 H × Entry H) := do
  revertIf self.inbox.settling .NotAway
  self.sendEntry

def requireRecord (self : L1 H) : Call Unit := do
  revertIf self.inbox.settling .NotAway
  revertIf (self.record.epoch = 0) .NoRecord

def resume (self : L1 H) : Call (L1 H) := do
  self.requireRecord
  let inbox ← self.inbox.startSettling self.record.firstUnexecuted self.record.lastBatch
  pure { self with inbox, record := {} }

def discardRecord (self : L1 H) : Call (L1 H) := do
  self.requireRecord
  pure { self with record := {} }

def requirePossible (self : L1 H) (head batch : Nat) : Call Unit := do
  revertIf (head < self.inbox.tree.head ∨ head > self.inbox.tree.startIndex + self.sentSize) .ReturnedHeadOutOfRange
  revertIf (batch < self.inbox.lastBatch) .ReturnedBatchTooLow
  revertIf (batch > self.inbox.lastBatch + 2 ^ 32) .ReturnedBatchTooHigh

/-- `receiveMessage` and `_receive`, for a record from the Gateway `sender`. -/
def receive (self : L1 H) (sender : Nat) (record : Exit) : Call (L1 H) := do
  revertIf (sender ≠ self.link) .WrongSender
  if self.inbox.settling ∨ record.epoch ≠ self.epoch ∨ self.record.epoch ≠ 0 then pure self
  else if record.arrived then do
    self.requirePossible record.firstUnexecuted record.lastBatch
    pure { self with record }
  else
    pure { self with record :=
      { record with firstUnexecuted := self.inbox.tree.head, lastBatch := self.inbox.lastBatch } }

end L1
