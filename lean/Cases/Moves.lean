import Cases.Script
import Model.World

/-! Cases for moves: L1 and two Gateways. Each line gives the verdict, and the state of the layer that was called. -/

open Lean (Json toJson)

namespace Moves

instance : Inhabited (Action HashName) := ⟨.request⟩

/-- Layer 0 is L1. -/
def inboxOf (world : World HashName) (layer : Nat) : Inbox HashName :=
  if layer = 0 then world.l1.inbox else (world.gateways layer).inbox

/-- The action's name, the layer that it calls, and its arguments. -/
def describe (world : World HashName) : Action HashName → String × Nat × List Json
  | .request => ("request", 0, [])
  | .executeOnL1 batches proof => ("execute", 0, execution batches proof)
  | .executeOnGateway gateway batches proof => ("execute", gateway, execution batches proof)
  | .setLink gateway => ("setLink", 0, [toJson gateway])
  | .enter => ("enter", 0, [])
  | .checkpoint => ("checkpoint", 0, [])
  | .resume => ("resume", 0, [])
  | .discardRecord => ("discardRecord", 0, [])
  | .leave gateway epoch => ("leave", gateway, [toJson epoch])
  | .resend gateway epoch => ("resend", gateway, [toJson epoch])
  | .deliverEntry message => ("deliverEntry", (world.entries[message]?.map (·.1)).getD 0, [toJson message])
  | .deliverExit message => ("deliverExit", 0, [toJson message])
where
  execution batches proof :=
    [toJson (batches.map fun (batch : Batch) => [batch.number, batch.operationCount]), toJson proof]

/-- The fields of `status()` that the model has, in their order, without the root. -/
def statusOf (world : World HashName) (layer : Nat) : Json :=
  let inbox := inboxOf world layer
  let epoch := if layer = 0 then world.l1.epoch else (world.gateways layer).epoch
  let sentSize := if layer = 0 then world.l1.sentSize else inbox.tree.size
  toJson [toJson inbox.tree.totalOperations, toJson inbox.tree.head, toJson inbox.lastBatch, toJson epoch,
    toJson inbox.settling, toJson (layer == 0 && world.l1.record.epoch != 0), toJson sentSize]

def perform (world : World HashName) (action : Action HashName) : Script (World HashName) := do
  let result := world.step leaf action
  let next := result.toOption.getD world
  let (name, layer, args) := describe world action
  write [("action", name), ("layer", toJson layer), ("args", toJson args), ("verdict", verdictOf result),
    ("status", statusOf next layer)]
  return next

/-- One or two batches from the layer's own counters. One call in four is forged. -/
def execute (world : World HashName) (layer : Nat) : Script (Action HashName) := do
  let { tree, lastBatch, .. } := inboxOf world layer
  let count := min (1 + (← below 3)) (tree.totalOperations - tree.head)
  let share ← below (count + 1)
  let batches ← oneOf [[Batch.mk (lastBatch + 1) count], [⟨lastBatch + 1, share⟩, ⟨lastBatch + 2, count - share⟩]]
  let proof := if count = 0 then ⟨0, [], [], []⟩ else shortProof tree.position count tree.size
  let forged := [
    ([], proof),
    ([⟨lastBatch, count⟩], proof),
    ([⟨lastBatch + 1, count + 1⟩], proof),
    ([⟨lastBatch + 1, 1⟩], { shortProof tree.position 1 tree.size with itemHashes := [leaf (tree.position - 1)] })]
  let (batches, proof) := forged.getD (← below 16) (batches, proof)
  return if layer = 0 then .executeOnL1 batches proof else .executeOnGateway layer batches proof

/-- What brings the move on, so that a case sees many epochs. -/
def onward (world : World HashName) : Script (Action HashName) := do
  let { inbox, link, epoch, record, .. } := world.l1
  let gateway := world.gateways link
  if inbox.settling then oneOf [.enter, .enter, .setLink (3 - link), ← execute world 0]
  else if record.epoch ≠ 0 then pure .resume
  else if gateway.isClosed epoch then
    match world.exits.findIdx? fun (sender, exit) => sender = link ∧ exit.epoch = epoch with
    | some message => pure (.deliverExit message)
    | none => pure (.resend link epoch)
  else if gateway.inbox.settling then oneOf [← execute world link, ← execute world link, .leave link epoch]
  else oneOf (.leave link epoch :: List.replicate 3 (.deliverEntry (world.entries.length - 1)))

/-- Anything, in or out of turn. -/
def stray (world : World HashName) : Script (Action HashName) := do
  let gateway ← oneOf [world.l1.link, 1, 2]
  let epoch := world.l1.epoch + 1 - (← below 4)
  let recent (count : Nat) : Script Nat := do oneOf [count - 1, count - 1 - (← below 3), ← below count]
  let entry := Action.deliverEntry (← recent world.entries.length)
  let exit := Action.deliverExit (← recent world.exits.length)
  oneOf <| [.request, .request, .request, .request, ← execute world 0, ← execute world gateway, .setLink gateway,
    .enter, .checkpoint, .checkpoint, .resume, .discardRecord, .leave gateway epoch, .resend gateway epoch] ++
    (if world.entries.isEmpty then [] else List.replicate 4 entry) ++
    (if world.exits.isEmpty then [] else List.replicate 3 exit)

def wander (startIndex imported lastBatch : Nat) : Script Unit := do
  let start : Commitment HashName := ⟨startIndex, imported, startIndex + imported / 2, namedPeaks imported⟩
  let .ok l1 := L1.init start lastBatch 128 | return
  write [("title", s!"from index {startIndex} and {imported} leaves"), ("start", toJson start),
    ("lastBatch", toJson lastBatch)]
  let mut world ← perform { l1 } (.setLink 1)
  for _ in [0:140] do
    world ← perform world (← if (← below 5) < 2 then onward world else stray world)

def all : Script Unit := do
  wander 0 0 0
  wander 100 11 50

end Moves
