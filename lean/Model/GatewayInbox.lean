import Model.BatchExecution
import Model.Messages

/-! `contracts/gateway/GatewayInbox.sol`. Anyone may make the admin's calls. -/

variable {H : Type} [Hasher H] [DecidableEq H]

structure Record where
  closed : Bool := false
  arrived : Bool := false
  firstUnexecuted : Nat := 0
  lastBatch : Nat := 0

structure Gateway (H : Type) where
  inbox : Inbox H := {}
  epoch : Nat := 0
  newestLeft : Nat := 0
  records : Nat → Record := fun _ => {}

namespace Gateway

def isClosed (self : Gateway H) (epoch : Nat) : Bool :=
  (self.records epoch).closed ∨ (epoch ≠ 0 ∧ epoch < self.newestLeft)

def close (self : Gateway H) (epoch : Nat) : Gateway H :=
  let record : Record :=
    if epoch = self.epoch then ⟨true, true, self.inbox.tree.head, self.inbox.lastBatch⟩
    else { self.records epoch with closed := true }
  { self with
    inbox := if epoch = self.epoch then self.inbox.stopSettling else self.inbox
    records := fun other => if other = epoch then record else self.records other }

def closeOpenBefore (self : Gateway H) (epoch : Nat) : Gateway H :=
  if self.inbox.settling ∧ self.epoch < epoch then self.close self.epoch else self

/-- What `_sendRecord` sends. -/
def exitOf (self : Gateway H) (epoch : Nat) : Exit :=
  let record := self.records epoch
  ⟨epoch, record.arrived, record.firstUnexecuted, record.lastBatch⟩

def leave (self : Gateway H) (epoch : Nat) : Call (Gateway H × Exit) := do
  revertIf (epoch = 0) .ZeroEpoch
  revertIf (self.records epoch).closed .EpochAlreadyClosed
  let self := { self with newestLeft := max self.newestLeft epoch }
  let self := (self.closeOpenBefore epoch).close epoch
  pure (self, self.exitOf epoch)

def resend (self : Gateway H) (epoch : Nat) : Call Exit := do
  revertIf (¬ self.isClosed epoch) .EpochNotClosed
  pure (self.exitOf epoch)

/-- `_merge`, which gives the new tree. -/
def merge (self : Gateway H) (commitment : Commitment H) : Call (Tree H) :=
  if self.epoch = 0 then self.inbox.tree.init commitment 1
  else do
    revertIf (commitment.startIndex ≠ self.inbox.tree.startIndex) .WrongStartIndex
    self.inbox.tree.merge commitment.treeSize commitment.peaks

def receive (self : Gateway H) (entry : Entry H) : Call (Gateway H) := do
  revertIf (entry.epoch = 0) .ZeroEpoch
  if entry.epoch < self.epoch ∨ self.isClosed entry.epoch then pure self
  else do
    let tree ← self.merge entry.commitment
    let self := { self with inbox.tree := tree }
    if entry.epoch > self.epoch then do
      let self := self.closeOpenBefore entry.epoch
      let inbox ← self.inbox.startSettling entry.commitment.firstUnexecuted entry.lastBatch
      pure { self with inbox, epoch := entry.epoch }
    else pure self

end Gateway
