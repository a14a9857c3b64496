import Theorems.Lemmas.AgreementOnGateway
import Theorems.Lemmas.AgreementOnL1
import Theorems.Lemmas.Copies

/-! The invariants hold after any run. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {world next : World H}

def Action.executes : Action H → Bool
  | .executeOnL1 .. | .executeOnGateway .. => true
  | _ => false

theorem World.step_keeps_executions {action : Action H} (ok : world.step leaves legacy action = .ok next)
    (other : action.executes = false) : next.executions = world.executions := by
  cases action with
  | executeOnL1 | executeOnGateway => cases other
  | deliverEntry | deliverExit =>
    simp only [World.step] at ok
    split at ok
    · cases ok; rfl
    · obtain ⟨_, _, ⟨⟩⟩ := bind_ok.1 ok; rfl
  | _ => obtain ⟨_, _, ⟨⟩⟩ := bind_ok.1 ok; rfl

theorem Agreed.step {firstHead firstBatch head batch : Nat} {action : Action H} (agreed : Agreed world head batch)
    (inOrder : InOrder world.executions firstHead firstBatch head batch)
    (ok : world.step leaves legacy action = .ok next) :
    ∃ head batch, Agreed next head batch ∧ InOrder next.executions firstHead firstBatch head batch := by
  cases action
  case executeOnL1 =>
    refine ⟨_, _, agreed.executeOnL1 ok, ?_⟩
    obtain ⟨_, executed, ⟨⟩⟩ := bind_ok.1 ok
    exact inOrder.execute executed (agreed.onL1 (.inl (Inbox.executeBatches_ok executed).1))
  case executeOnGateway =>
    refine ⟨_, _, agreed.executeOnGateway ok, ?_⟩
    obtain ⟨_, executed, ⟨⟩⟩ := bind_ok.1 ok
    obtain ⟨away, rfl, current⟩ := agreed.alone _ (Inbox.executeBatches_ok executed).1
    exact inOrder.execute executed (agreed.onGateway away current)
  case request => exact ⟨_, _, agreed.request ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case setLink => exact ⟨_, _, agreed.setLink ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case enter => exact ⟨_, _, agreed.enter ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case checkpoint => exact ⟨_, _, agreed.checkpoint ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case resume => exact ⟨_, _, agreed.resume ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case discardRecord => exact ⟨_, _, agreed.discardRecord ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case leave => exact ⟨_, _, agreed.leave ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case resend => exact ⟨_, _, agreed.resend ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case deliverEntry => exact ⟨_, _, agreed.deliverEntry ok, World.step_keeps_executions ok rfl ▸ inOrder⟩
  case deliverExit => exact ⟨_, _, agreed.deliverExit ok, World.step_keeps_executions ok rfl ▸ inOrder⟩

theorem World.run_keeps {p : World H → Prop}
    (step : ∀ world action next, p world → world.step leaves legacy action = .ok next → p next)
    (first : p world) (actions : List (Action H)) : p (world.run leaves legacy actions) := by
  induction actions generalizing world with
  | nil => exact first
  | cons action rest ih =>
    apply ih
    dsimp only
    cases ok : world.step leaves legacy action with
    | error => exact first
    | ok next => exact step _ _ _ first ok

theorem Deployed.invariants {start : Commitment H} {lastBatch : Nat}
    (deployed : Deployed leaves legacy start lastBatch world) :
    (∃ head batch, Agreed world head batch ∧ InOrder world.executions start.firstUnexecuted lastBatch head batch) ∧
      ∃ size, Copies leaves legacy start.startIndex size world := by
  obtain ⟨peaks, window, l1, actions, ok, rfl⟩ := deployed
  refine World.run_keeps (p := fun world =>
    (∃ head batch, Agreed world head batch ∧ InOrder world.executions start.firstUnexecuted lastBatch head batch) ∧
      ∃ size, Copies leaves legacy start.startIndex size world) ?_ ?_ actions
  · rintro world action next ⟨⟨_, _, agreed, inOrder⟩, _, copies⟩ ok
    exact ⟨agreed.step inOrder ok, copies.step agreed.tidy ok⟩
  simp only [L1.init, bind_ok, pure_ok] at ok
  obtain ⟨tree, initialized, inbox, started, rfl⟩ := ok
  obtain ⟨rfl, reset⟩ := Inbox.startSettling_ok started
  have reachable := (Reachable.init (merging := false) _ _ peaks initialized).step (.resetHead _ reset)
  obtain ⟨_, _, _, _, _, rfl⟩ := Tree.init_ok initialized
  refine ⟨⟨_, _, ?_, 0, 0, rfl, rfl, rfl, rfl⟩, _, reachable, rfl, rfl, fun _ => .inl ⟨rfl, rfl⟩, nofun, nofun⟩
  exact ⟨fun _ => by constructor <;> simp, by simp, by simp, by simp, by simp, by simp, by simp, by simp⟩
