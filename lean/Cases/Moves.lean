import Cases.Script
import Model.RoundTrip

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
    let fields (batch : Batch HashName) :=
      [toJson batch.number, toJson batch.operationCount, toJson batch.priorityOperationsHash]
    [toJson (batches.map fields), toJson proof]

/-- The fields of `status()` that the model has, in their order, without the root. -/
def statusOf (world : World HashName) (layer : Nat) : Json :=
  let inbox := inboxOf world layer
  let epoch := if layer = 0 then world.l1.epoch else (world.gateways layer).epoch
  let sentSize := if layer = 0 then world.l1.sentSize else inbox.tree.size
  toJson [toJson inbox.tree.totalOperations, toJson inbox.tree.head, toJson inbox.lastBatch, toJson epoch,
    toJson inbox.settling, toJson (layer == 0 && world.l1.record.epoch != 0), toJson sentSize]

def perform (world : World HashName) (action : Action HashName) : Script (World HashName) := do
  let result := world.step leaf .legacy action
  let next := result.toOption.getD world
  let (name, layer, args) := describe world action
  write [("action", name), ("layer", toJson layer), ("args", toJson args), ("verdict", verdictOf result),
    ("status", statusOf next layer)]
  return next

/-- The next `count` operations of a layer: the honest calls, as one batch and as two, and forged ones. -/
def executions (world : World HashName) (layer count share : Nat) : List (Action HashName) × List (Action HashName) :=
  let { tree, lastBatch, .. } := inboxOf world layer
  let hashes := (List.range' tree.head count).map (trueHash leaf .legacy tree.startIndex)
  let whole := Batch.over (lastBatch + 1) hashes
  let first := Batch.over (lastBatch + 1) (hashes.take share)
  let second := Batch.over (lastBatch + 2) (hashes.drop share)
  let items := tree.head + count - max tree.head tree.startIndex
  let proof := if items = 0 then ⟨0, [], [], []⟩ else shortProof tree.position items tree.size
  let repeated := [leaf (tree.position - 1)]
  let call batches (proof := proof) : Action HashName :=
    if layer = 0 then .executeOnL1 batches proof else .executeOnGateway layer batches proof
  ([call [whole], call [first, second]],
   [call [],
    call [{ whole with number := lastBatch }],
    call [{ whole with operationCount := count + 1 }],
    call [.over (lastBatch + 1) repeated] { shortProof tree.position 1 tree.size with itemHashes := repeated },
    call [{ whole with priorityOperationsHash := trueRollingHash hashes.tail }],
    call [{ first with priorityOperationsHash := .junk }, second],
    call [first, { second with priorityOperationsHash := whole.priorityOperationsHash }]] ++
    if count < 2 then [] else [call [.over (lastBatch + 1) hashes.reverse]])

/-- Up to three operations. About one call in four is forged. -/
def execute (world : World HashName) (layer : Nat) : Script (Action HashName) := do
  let tree := (inboxOf world layer).tree
  let count := min (1 + (← below 3)) (tree.totalOperations - tree.head)
  let (honest, forged) := executions world layer count (← below (count + 1))
  return forged.getD (← below 32) (← oneOf honest)

/-- Before an execution, tries each forgery of it. -/
def performAfterForgeries (world : World HashName) (action : Action HashName) : Script (World HashName) := do
  let forged := match action with
    | .executeOnL1 batches _ => forgeries 0 batches
    | .executeOnGateway layer batches _ => forgeries layer batches
    | _ => []
  (forged ++ [action]).foldlM perform world
where
  forgeries layer (batches : List (Batch HashName)) :=
    (executions world layer (batches.map (·.operationCount)).sum 1).2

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

/-- One case: the `actions`, then some `rounds` at random. If the head is before `startIndex`, L1 has a legacy queue. -/
def scenario (title : String) (start : Commitment HashName) (lastBatch : Nat) (actions : List (Action HashName))
    (rounds := 0) : Script Unit := do
  let .ok l1 := L1.init start lastBatch 128 | return
  write [("title", title), ("start", toJson start), ("lastBatch", toJson lastBatch)]
  let mut world ← actions.foldlM performAfterForgeries { l1 }
  for _ in [0:rounds] do
    world ← perform world (← if (← below 5) < 2 then onward world else stray world)

def all : Script Unit := do
  scenario "from index 0 and 0 leaves" ⟨0, 0, 0, []⟩ 0 [.setLink 1] (rounds := 140)
  scenario "from index 100 and 11 leaves" ⟨100, 11, 105, namedPeaks 11⟩ 50 [.setLink 1] (rounds := 140)
  scenario "from a legacy queue" ⟨7, 0, 2, []⟩ 1 [.setLink 1, .request, .request] (rounds := 70)
  scenario "the round trip of the theorem" RoundTrip.start 0 (RoundTrip.actions leaf .legacy)

end Moves
