import Theorems.Lemmas.Executions
import Theorems.Lemmas.GatewayCalls
import Theorems.Ring

/-! Each Gateway's tree is a true copy of a part of L1's, so the theorems about trees hold on every layer. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {start size : Nat}

def IsCopy (leaves : Nat → H) (start size : Nat) (tree : Tree H) : Prop :=
  Reachable leaves true tree ∧ tree.startIndex = start ∧ tree.size ≤ size

def Gateway.Mirrors (gateway : Gateway H) (leaves : Nat → H) (start size : Nat) : Prop :=
  gateway.epoch = 0 ∧ gateway.inbox.tree = {} ∨ gateway.epoch ≠ 0 ∧ IsCopy leaves start size gateway.inbox.tree

def Commitment.IsTrue (commitment : Commitment H) (leaves : Nat → H) (start size : Nat) : Prop :=
  commitment.peaks = truePeaks leaves commitment.treeSize ∧ commitment.startIndex = start ∧ commitment.treeSize ≤ size

theorem Gateway.Mirrors.merge {gateway : Gateway H} {commitment : Commitment H} {tree : Tree H}
    (mirrors : gateway.Mirrors leaves start size) (honest : commitment.IsTrue leaves start size)
    (ok : gateway.merge commitment = .ok tree) : IsCopy leaves start size tree := by
  obtain ⟨unopened, empty⟩ | ⟨opened, reachable, starts, smaller⟩ := mirrors
  · rw [Gateway.merge, if_pos unopened, empty] at ok
    refine ⟨.init _ _ honest.1 ok, ?_⟩
    obtain ⟨_, _, _, _, _, rfl⟩ := Tree.init_ok ok
    exact honest.2
  · simp only [Gateway.merge, if_neg opened, bind_ok, exists_unit, honest.1] at ok
    refine ⟨reachable.step (.merge _ rfl ok.2), ?_⟩
    obtain ⟨_, _, _, rfl⟩ := Tree.importSize_ok (Tree.merge_ok ok.2).2
    exact ⟨starts, Nat.max_le.2 ⟨smaller, honest.2.2⟩⟩

theorem Gateway.Mirrors.receive {gateway next : Gateway H} {entry : Entry H}
    (mirrors : gateway.Mirrors leaves start size)
    (honest : entry.commitment.IsTrue leaves start size) (ok : gateway.receive entry = .ok next) :
    next.Mirrors leaves start size := by
  obtain rfl | ⟨nonzero, _, tree, merged, ⟨same, rfl⟩ | ⟨_, reset, rfl⟩⟩ := Gateway.receive_ok ok
  · exact mirrors
  · exact .inr ⟨same ▸ nonzero, mirrors.merge honest merged⟩
  · have copy := mirrors.merge honest merged
    exact .inr ⟨nonzero, copy.1.step (.resetHead _ reset), copy.2⟩

structure Copies (leaves legacy : Nat → H) (start size : Nat) (world : World H) : Prop where
  l1 : Reachable leaves false world.l1.inbox.tree
  starts : world.l1.inbox.tree.startIndex = start
  sized : world.l1.inbox.tree.size = size
  gateways : ∀ n, (world.gateways n).Mirrors leaves start size
  entries : ∀ sent ∈ world.entries, sent.2.commitment.IsTrue leaves start size
  executions : ∀ execution ∈ world.executions,
    execution.Genuine leaves legacy start ∧ ∀ index ∈ execution.operations, index < start + size

variable {world next : World H}

theorem Copies.setGateway (copies : Copies leaves legacy start size world) (n : Nat) {gateway : Gateway H}
    (mirrors : gateway.Mirrors leaves start size) : Copies leaves legacy start size (world.setGateway n gateway) :=
  { copies with
    gateways := fun other => by
      simp only [World.setGateway]
      split
      · exact mirrors
      · exact copies.gateways other }

theorem forall_mem_concat {α : Type} {p : α → Prop} {list : List α} {last : α} (old : ∀ x ∈ list, p x) (new : p last) :
    ∀ x ∈ list ++ [last], p x := by grind

theorem Copies.sendEntry (copies : Copies leaves legacy start size world) {sender l1 : L1 H} {entry : Entry H}
    (ok : sender.sendEntry = .ok (l1, entry)) (same : sender.inbox.tree = world.l1.inbox.tree) :
    Copies leaves legacy start size { world with l1, entries := world.entries ++ [(l1.link, entry)] } := by
  obtain ⟨_, read, rfl, -⟩ := L1.sendEntry_ok ok
  have honest := commitment_is_true copies.l1 (same ▸ read)
  exact ⟨same ▸ copies.l1, same ▸ copies.starts, same ▸ copies.sized, copies.gateways,
    forall_mem_concat copies.entries (by simp [Commitment.IsTrue, honest, copies.starts, copies.sized]),
    copies.executions⟩

theorem Copies.step (copies : Copies leaves legacy start size world) (tidy : ∀ n, (world.gateways n).Tidy)
    {action : Action H} (ok : world.step leaves legacy action = .ok next) : ∃ size, Copies leaves legacy start size next := by
  cases action with
  | request =>
    obtain ⟨tree, appended, ⟨⟩⟩ := bind_ok.1 ok
    have reachable := copies.l1.step (.append appended)
    obtain ⟨_, _, _, rfl⟩ := Tree.append_ok appended
    exact ⟨size + 1, reachable, copies.starts, congrArg (· + 1) copies.sized,
      fun n => (copies.gateways n).imp_right fun ⟨a, b, c, d⟩ => ⟨a, b, c, Nat.le_succ_of_le d⟩,
      fun _ sent => have ⟨a, b, c⟩ := copies.entries _ sent; ⟨a, b, Nat.le_succ_of_le c⟩,
      fun _ done => (copies.executions _ done).imp_right fun below index member =>
        Nat.le_succ_of_le (below index member)⟩
  | executeOnL1 batches proof =>
    obtain ⟨inbox, executed, ⟨⟩⟩ := bind_ok.1 ok
    obtain ⟨reachable, starts, sized, genuine⟩ := copies.l1.execute (legacy := legacy) executed (by simp)
    simp only [copies.starts, copies.sized] at starts sized genuine
    exact ⟨size, reachable, starts, sized, copies.gateways, copies.entries, forall_mem_concat copies.executions genuine⟩
  | executeOnGateway n batches proof =>
    obtain ⟨inbox, executed, ⟨⟩⟩ := bind_ok.1 ok
    have opened := ((tidy n).settling (Inbox.executeBatches_ok executed).1).1
    obtain ⟨_, reachable, rfl, smaller⟩ := (copies.gateways n).resolve_left (opened ·.1)
    obtain ⟨reachable, starts, sized, genuine, below⟩ :=
      reachable.execute (legacy := legacy) executed (by simp [noLegacyQueue])
    have set := copies.setGateway n (gateway := { world.gateways n with inbox })
      (.inr ⟨opened, reachable, starts, sized ▸ smaller⟩)
    exact ⟨size, { set with
      executions := forall_mem_concat copies.executions
        ⟨genuine, fun index member => by have := below index member; omega⟩ }⟩
  | setLink n =>
    obtain ⟨l1, linked, ⟨⟩⟩ := bind_ok.1 ok
    obtain ⟨_, rfl⟩ := L1.setLink_ok linked
    exact ⟨size, { copies with }⟩
  | enter =>
    obtain ⟨⟨l1, entry⟩, called, ⟨⟩⟩ := bind_ok.1 ok
    exact ⟨size, copies.sendEntry (L1.enter_ok called).2 rfl⟩
  | checkpoint =>
    obtain ⟨⟨l1, entry⟩, called, ⟨⟩⟩ := bind_ok.1 ok
    exact ⟨size, copies.sendEntry (L1.checkpoint_ok called).2 rfl⟩
  | resume =>
    obtain ⟨l1, resumed, ⟨⟩⟩ := bind_ok.1 ok
    obtain ⟨_, inbox, started, rfl⟩ := L1.resume_ok resumed
    obtain ⟨rfl, reset⟩ := Inbox.startSettling_ok started
    exact ⟨size, { copies with l1 := copies.l1.step (.resetHead _ reset) }⟩
  | discardRecord =>
    obtain ⟨l1, discarded, ⟨⟩⟩ := bind_ok.1 ok
    obtain rfl := L1.discardRecord_ok discarded
    exact ⟨size, { copies with }⟩
  | leave n epoch =>
    obtain ⟨⟨gateway, exit⟩, left, ⟨⟩⟩ := bind_ok.1 ok
    obtain ⟨_, _, epoch, tree, _⟩ := (tidy n).leave left
    have set := copies.setGateway n (gateway := gateway) (by rw [Gateway.Mirrors, epoch, tree]; exact copies.gateways n)
    exact ⟨size, { set with }⟩
  | resend n epoch =>
    obtain ⟨exit, _, ⟨⟩⟩ := bind_ok.1 ok
    exact ⟨size, { copies with }⟩
  | deliverEntry message =>
    simp only [World.step] at ok
    split at ok
    · cases ok; exact ⟨size, copies⟩
    next n entry sent =>
      obtain ⟨gateway, received, ⟨⟩⟩ := bind_ok.1 ok
      exact ⟨size, copies.setGateway n
        ((copies.gateways n).receive (copies.entries _ (List.mem_of_getElem? sent)) received)⟩
  | deliverExit message =>
    simp only [World.step] at ok
    split at ok
    · cases ok; exact ⟨size, copies⟩
    obtain ⟨l1, received, ⟨⟩⟩ := bind_ok.1 ok
    obtain rfl | ⟨_, _, _, _, rfl, _⟩ := L1.receive_ok received <;> exact ⟨size, { copies with }⟩
