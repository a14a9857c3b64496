import Model.World
import Theorems.Lemmas.GatewayCalls

/-! The invariant of moves: wherever the chain's counters are, in a layer or a message, they are `head` and `batch`. -/

variable {H : Type}

structure Agreed (world : World H) (head batch : Nat) : Prop where
  tidy : ∀ n, (world.gateways n).Tidy
  epochs : ∀ n, (world.gateways n).epoch ≤ world.l1.epoch
  /-- L1 has the counters until its entry arrives. -/
  onL1 : world.l1.inbox.settling = true ∨ (world.gateways world.l1.link).epoch ≠ world.l1.epoch →
    world.l1.inbox.tree.head = head ∧ world.l1.inbox.lastBatch = batch
  /-- Then the Gateway has them, until L1 resumes. -/
  onGateway : world.l1.inbox.settling = false → (world.gateways world.l1.link).epoch = world.l1.epoch →
    (world.gateways world.l1.link).inbox.tree.head = head ∧ (world.gateways world.l1.link).inbox.lastBatch = batch
  alone : ∀ n, (world.gateways n).inbox.settling = true →
    world.l1.inbox.settling = false ∧ n = world.l1.link ∧ (world.gateways n).epoch = world.l1.epoch
  /-- An entry can open nothing but the present epoch. -/
  entries : ∀ n entry, (n, entry) ∈ world.entries → (world.gateways n).isClosed entry.epoch = true ∨
    world.l1.inbox.settling = false ∧ n = world.l1.link ∧ entry.epoch = world.l1.epoch ∧
      entry.commitment.firstUnexecuted = world.l1.inbox.tree.head ∧ entry.lastBatch = world.l1.inbox.lastBatch
  exits : ∀ n exit, (n, exit) ∈ world.exits → (world.gateways n).Vouches exit
  record : world.l1.record.epoch ≠ 0 →
    world.l1.inbox.settling = false ∧ (world.gateways world.l1.link).isClosed world.l1.epoch = true ∧
      world.l1.record.firstUnexecuted = head ∧ world.l1.record.lastBatch = batch

theorem Agreed.unclosed {world : World H} {head batch : Nat} (agreed : Agreed world head batch) (n : Nat)
    (settling : (world.gateways n).inbox.settling = true) :
    (world.gateways n).isClosed (world.gateways n).epoch = false :=
  ((agreed.tidy n).settling settling).2

/-- Shows each field of `Agreed` from the old fields, and the facts about one call that are at hand. -/
macro "keep_agreement " agreed:ident : tactic => `(tactic| (
  have unclosed := Agreed.unclosed $agreed
  obtain ⟨tidy, epochs, onL1, onGateway, alone, entries, exits, record⟩ := $agreed
  constructor <;> (try dsimp only [World.setGateway]) <;> first | assumption | grind [Gateway.Vouches]))
