import Model.RoundTrip
import Theorems.Lemmas.Calls

/-!
# The model can move

The theorems about moves and batches speak of worlds that are `Deployed`, and would hold of a model that refused every
move. Here the kernel runs one.
-/

private theorem run_of_runAll {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {world next : World H}
    {actions : List (Action H)} (ok : world.runAll leaves legacy actions = .ok next) :
    next = world.run leaves legacy actions := by
  induction actions generalizing world with
  | nil => cases ok; rfl
  | cons action rest ih =>
    obtain ⟨_, stepped, ok⟩ := bind_ok.1 ok
    rw [ih ok, World.run, World.run, List.foldl_cons, stepped]
    rfl

/-- Every transaction of the trip succeeds. L1, the Gateway and L1 again execute, each from where the last stopped. -/
theorem round_trip_succeeds : ∃ world, RoundTrip.outcome = .ok world ∧
    Deployed FreeHash.leaf FreeHash.legacy RoundTrip.start 0 world ∧
    world.executions.map (·.operations) = [[0, 1, 2], [3, 4], [5]] ∧
    world.l1.epoch = 1 ∧ world.l1.inbox.settling ∧ (world.gateways 1).inbox.lastBatch = 3 := by
  have ran : ∃ world ∈ RoundTrip.outcome.toOption, world.executions.map (·.operations) = [[0, 1, 2], [3, 4], [5]] ∧
      world.l1.epoch = 1 ∧ world.l1.inbox.settling ∧ (world.gateways 1).inbox.lastBatch = 3 := by decide +kernel
  obtain ⟨world, member, facts⟩ := ran
  have ok : RoundTrip.outcome = .ok world := by
    generalize RoundTrip.outcome = outcome at member
    cases outcome <;> cases member
    rfl
  obtain ⟨l1, initialized, all⟩ := bind_ok.1 ok
  exact ⟨world, ok, ⟨by decide +kernel, _, l1, _, initialized, run_of_runAll all⟩, facts⟩
