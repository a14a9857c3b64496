import Model.GatewayInbox
import Theorems.Lemmas.InboxCalls

/-! What holds of one Gateway, whatever it is sent. -/

variable {H : Type} {gateway next : Gateway H} {epoch : Nat} {exit : Exit}

/-- It settles exactly while its newest epoch is not closed, and that epoch's record has its counters. -/
structure Gateway.Tidy (gateway : Gateway H) : Prop where
  settling : gateway.inbox.settling = true → gateway.epoch ≠ 0 ∧ gateway.isClosed gateway.epoch = false
  stopped : gateway.inbox.settling = false → gateway.epoch ≠ 0 →
    gateway.records gateway.epoch = ⟨true, true, gateway.inbox.tree.head, gateway.inbox.lastBatch⟩
  arrived : ∀ epoch, (gateway.records epoch).arrived = true → epoch ≤ gateway.epoch
  fromOne : (gateway.records 0).closed = false

/-- The exit's epoch is closed. If that is the newest that opened, the exit has the Gateway's counters. -/
def Gateway.Vouches (gateway : Gateway H) (exit : Exit) : Prop :=
  gateway.isClosed exit.epoch = true ∧ (exit.arrived = true → exit.epoch ≤ gateway.epoch) ∧
    (exit.epoch = gateway.epoch → exit.arrived = true ∧ exit.firstUnexecuted = gateway.inbox.tree.head ∧
      exit.lastBatch = gateway.inbox.lastBatch)

namespace Gateway

theorem Tidy.vouches (tidy : gateway.Tidy) (closed : gateway.isClosed epoch) :
    gateway.Vouches (gateway.exitOf epoch) := by
  obtain ⟨_, _, _, _⟩ := tidy
  simp only [Vouches, exitOf]
  grind [isClosed]

theorem Tidy.resend (tidy : gateway.Tidy) (ok : gateway.resend epoch = .ok exit) : gateway.Vouches exit := by
  simp only [Gateway.resend, bind_ok, revertIf_ok, exists_unit, pure_ok, Decidable.not_not] at ok
  exact ok.2 ▸ tidy.vouches ok.1

theorem Tidy.leave (tidy : gateway.Tidy) (ok : gateway.leave epoch = .ok (next, exit)) :
    next.Tidy ∧ next.Vouches exit ∧ next.epoch = gateway.epoch ∧ next.inbox.tree = gateway.inbox.tree ∧
    next.inbox.lastBatch = gateway.inbox.lastBatch ∧ (next.inbox.settling = true → gateway.inbox.settling = true) ∧
    ∀ other, gateway.isClosed other = true → next.isClosed other = true := by
  simp only [Gateway.leave, bind_ok, revertIf_ok, exists_unit, pure_ok, Prod.mk.injEq] at ok
  obtain ⟨nonzero, unclosed, same, sent⟩ := ok
  rw [same] at sent
  obtain ⟨_, _, _, _⟩ := tidy
  have tidy : next.Tidy := by
    subst same
    simp only [closeOpenBefore]
    split <;> constructor <;> simp only [close, isClosed, Inbox.stopSettling] at * <;> grind
  refine ⟨tidy, sent ▸ tidy.vouches ?_, ?_⟩
  all_goals
    clear tidy sent
    subst same
    simp only [closeOpenBefore]
    split <;> simp only [close, isClosed, Inbox.stopSettling] <;> grind

variable [Hasher H] [DecidableEq H] {entry : Entry H}

theorem receive_ok (ok : gateway.receive entry = .ok next) :
    next = gateway ∨ entry.epoch ≠ 0 ∧ gateway.isClosed entry.epoch = false ∧
      ∃ tree, gateway.merge entry.commitment = .ok tree ∧
        (entry.epoch = gateway.epoch ∧ next = { gateway with inbox.tree := tree } ∨
        gateway.epoch < entry.epoch ∧
          tree.resetHead entry.commitment.firstUnexecuted = .ok { tree with head := entry.commitment.firstUnexecuted } ∧
          next = { closeOpenBefore { gateway with inbox.tree := tree } entry.epoch with
            inbox := ⟨{ tree with head := entry.commitment.firstUnexecuted }, entry.lastBatch, true⟩
            epoch := entry.epoch }) := by
  simp only [receive, bind_ok, revertIf_ok, exists_unit] at ok
  obtain ⟨nonzero, ok⟩ := ok
  split at ok
  · exact .inl (pure_ok.1 ok).symm
  obtain ⟨tree, merged, ok⟩ := bind_ok.1 ok
  refine .inr ⟨nonzero, by grind, tree, merged, ?_⟩
  split at ok
  next newer =>
    obtain ⟨inbox, started, ok⟩ := bind_ok.1 ok
    obtain ⟨rfl, reset⟩ := Inbox.startSettling_ok started
    have same : (closeOpenBefore { gateway with inbox.tree := tree } entry.epoch).inbox.tree = tree := by
      unfold closeOpenBefore; split <;> simp [close, Inbox.stopSettling]
    simp only [same] at reset ok
    exact .inr ⟨newer, reset, (pure_ok.1 ok).symm⟩
  · exact .inl ⟨by omega, (pure_ok.1 ok).symm⟩

theorem merge_keeps_head {commitment : Commitment H} {tree : Tree H} (opened : gateway.epoch ≠ 0)
    (ok : gateway.merge commitment = .ok tree) : tree.head = gateway.inbox.tree.head := by
  simp only [merge, if_neg opened, bind_ok, exists_unit] at ok
  obtain ⟨_, _, _, rfl⟩ := Tree.importSize_ok (Tree.merge_ok ok.2).2
  rfl

theorem Tidy.receive (tidy : gateway.Tidy) (ok : gateway.receive entry = .ok next) :
    next.Tidy ∧ (∀ other, gateway.isClosed other = true → next.isClosed other = true) ∧
    (next.epoch = gateway.epoch ∧ next.inbox.settling = gateway.inbox.settling ∧
        next.inbox.tree.head = gateway.inbox.tree.head ∧ next.inbox.lastBatch = gateway.inbox.lastBatch ∨
      gateway.isClosed entry.epoch = false ∧ gateway.epoch < entry.epoch ∧ next.epoch = entry.epoch ∧
        next.inbox.tree.head = entry.commitment.firstUnexecuted ∧ next.inbox.lastBatch = entry.lastBatch) := by
  obtain rfl | ⟨nonzero, unclosed, tree, merged, ⟨same, rfl⟩ | ⟨newer, _, rfl⟩⟩ := receive_ok ok
  · exact ⟨tidy, fun _ => id, .inl ⟨rfl, rfl, rfl, rfl⟩⟩
  · have head := merge_keeps_head (same ▸ nonzero) merged
    exact ⟨⟨tidy.settling, by simpa only [head] using tidy.stopped, tidy.arrived, tidy.fromOne⟩, fun _ => id,
      .inl ⟨rfl, rfl, head, rfl⟩⟩
  · obtain ⟨_, _, _, _⟩ := tidy
    refine ⟨?_, ?_, .inr ⟨unclosed, newer, rfl, rfl, rfl⟩⟩ <;> clear ok merged <;> simp only [closeOpenBefore]
    · split <;> constructor <;> simp only [close, isClosed] at * <;> grind
    · split <;> simp only [close, isClosed] <;> grind

end Gateway
