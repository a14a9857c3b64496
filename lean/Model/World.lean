import Model.GatewayInbox
import Model.GatewayMoves
import Model.PlainTree

/-!
L1, any number of Gateways, and a network that keeps every message that was ever sent. It may deliver any of them at
any time, again or never, but only to the inbox that it was sent to, and under its true sender.
-/

variable {H : Type} [Hasher H] [DecidableEq H]

/-- A call of `executeBatches` that succeeded on some layer, with that layer's tree just before. -/
structure Execution (H : Type) where
  tree : Tree H
  batches : List (Batch H)
  proof : Proof H

/-- The indices that the call's `BatchExecuted` events cover. -/
def Execution.operations (self : Execution H) : List Nat :=
  List.range' self.tree.head (self.batches.map (·.operationCount)).sum

/-- Each batch, with the indices that its `BatchExecuted` event covers. -/
def Execution.operationsByBatch (self : Execution H) : List (Batch H × List Nat) := split self.tree.head self.batches
where
  split (first : Nat) : List (Batch H) → List (Batch H × List Nat)
    | [] => []
    | batch :: rest => (batch, List.range' first batch.operationCount) :: split (first + batch.operationCount) rest

structure World (H : Type) where
  l1 : L1 H
  gateways : Nat → Gateway H := fun _ => {}
  /-- Each with the Gateway that it was sent to. -/
  entries : List (Nat × Entry H) := []
  /-- Each with the Gateway that sent it. -/
  exits : List (Nat × Exit) := []
  /-- Of all layers, oldest first. No contract reads this. -/
  executions : List (Execution H) := []

inductive Action (H : Type)
  | request
  | executeOnL1 (batches : List (Batch H)) (proof : Proof H)
  | executeOnGateway (gateway : Nat) (batches : List (Batch H)) (proof : Proof H)
  | setLink (gateway : Nat)
  | enter
  | checkpoint
  | resume
  | discardRecord
  | leave (gateway epoch : Nat)
  | resend (gateway epoch : Nat)
  | deliverEntry (message : Nat)
  | deliverExit (message : Nat)

namespace World

def setGateway (self : World H) (number : Nat) (gateway : Gateway H) : World H :=
  { self with gateways := fun other => if other = number then gateway else self.gateways other }

/-- One transaction. A request appends the next of `leaves`. `legacy` gives the hashes in L1's legacy queue. -/
def step (leaves legacy : Nat → H) (self : World H) : Action H → Call (World H)
  | .request => do
    let tree ← self.l1.inbox.tree.append (leaves self.l1.inbox.tree.size)
    pure { self with l1.inbox.tree := tree }
  | .executeOnL1 batches proof => do
    let inbox ← self.l1.inbox.executeBatches (pure ∘ legacy) batches proof
    pure { self with l1.inbox := inbox, executions := self.executions ++ [⟨self.l1.inbox.tree, batches, proof⟩] }
  | .executeOnGateway number batches proof => do
    let gateway := self.gateways number
    let inbox ← gateway.inbox.executeBatches noLegacyQueue batches proof
    pure { self.setGateway number { gateway with inbox } with
      executions := self.executions ++ [⟨gateway.inbox.tree, batches, proof⟩] }
  | .setLink number => do
    let l1 ← self.l1.setLink number
    pure { self with l1 }
  | .enter => do
    let (l1, entry) ← self.l1.enter
    pure { self with l1, entries := self.entries ++ [(l1.link, entry)] }
  | .checkpoint => do
    let (l1, entry) ← self.l1.checkpoint
    pure { self with l1, entries := self.entries ++ [(l1.link, entry)] }
  | .resume => do
    let l1 ← self.l1.resume
    pure { self with l1 }
  | .discardRecord => do
    let l1 ← self.l1.discardRecord
    pure { self with l1 }
  | .leave number epoch => do
    let (gateway, exit) ← (self.gateways number).leave epoch
    pure { self.setGateway number gateway with exits := self.exits ++ [(number, exit)] }
  | .resend number epoch => do
    let exit ← (self.gateways number).resend epoch
    pure { self with exits := self.exits ++ [(number, exit)] }
  | .deliverEntry message =>
    match self.entries[message]? with
    | none => pure self
    | some (number, entry) => do
      let gateway ← (self.gateways number).receive entry
      pure (self.setGateway number gateway)
  | .deliverExit message =>
    match self.exits[message]? with
    | none => pure self
    | some (number, exit) => do
      let l1 ← self.l1.receive number exit
      pure { self with l1 }

/-- Any transactions, in any order. One that reverts changes nothing. -/
def run (leaves legacy : Nat → H) (self : World H) (actions : List (Action H)) : World H :=
  actions.foldl (fun world action => (world.step leaves legacy action).toOption.getD world) self

/-- The same, but every transaction must succeed. -/
def runAll (leaves legacy : Nat → H) (self : World H) (actions : List (Action H)) : Call (World H) :=
  actions.foldlM (step leaves legacy) self

end World

/-- L1 was deployed from a true commitment, with any window. Then came any transactions, on any layer. -/
def Deployed (leaves legacy : Nat → H) (start : Commitment H) (lastBatch : Nat) (world : World H) : Prop :=
  start.peaks = truePeaks leaves start.treeSize ∧
    ∃ window l1 actions, L1.init start lastBatch window = .ok l1 ∧ world = World.run leaves legacy { l1 } actions
