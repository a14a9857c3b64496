import Theorems.Lemmas.Agreement

/-! A Gateway's calls keep the agreement. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {world next : World H}
  {head batch n epoch : Nat}

namespace Agreed

theorem executeOnGateway (agreed : Agreed world head batch) {batches : List (Batch H)} {proof : Proof H}
    (ok : world.step leaves legacy (.executeOnGateway n batches proof) = .ok next) :
    Agreed next (head + (batches.map (·.operationCount)).sum) (batch + batches.length) := by
  obtain ⟨inbox, executed, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨settling, -, -, same⟩ := Inbox.executeBatches_ok executed
  have old := agreed.tidy n
  have : Gateway.Tidy { world.gateways n with inbox } :=
    same ▸ ⟨old.settling, fun stopped => by simp [settling] at stopped, old.arrived, old.fromOne⟩
  have closed : ∀ epoch, Gateway.isClosed { world.gateways n with inbox } epoch = (world.gateways n).isClosed epoch :=
    fun _ => rfl
  subst same
  clear ok executed
  keep_agreement agreed

theorem leave (agreed : Agreed world head batch) (ok : world.step leaves legacy (.leave n epoch) = .ok next) :
    Agreed next head batch := by
  obtain ⟨⟨gateway, exit⟩, left, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨_, _, _, _, _, _, _⟩ := (agreed.tidy n).leave left
  clear ok left
  keep_agreement agreed

theorem resend (agreed : Agreed world head batch) (ok : world.step leaves legacy (.resend n epoch) = .ok next) :
    Agreed next head batch := by
  obtain ⟨exit, sent, ⟨⟩⟩ := bind_ok.1 ok
  have := (agreed.tidy n).resend sent
  have := agreed.exits
  clear ok sent
  exact { agreed with exits := by dsimp only; grind }

theorem deliverEntry (agreed : Agreed world head batch) {message : Nat}
    (ok : world.step leaves legacy (.deliverEntry message) = .ok next) : Agreed next head batch := by
  simp only [World.step] at ok
  split at ok
  · cases ok; exact agreed
  next n entry sent =>
    obtain ⟨gateway, received, ⟨⟩⟩ := bind_ok.1 ok
    have := agreed.entries _ _ (List.mem_of_getElem? sent)
    obtain ⟨_, _, ⟨_, _, _, _⟩ | ⟨_, _, _, _, _⟩⟩ := (agreed.tidy n).receive received
    all_goals
      clear ok received sent
      keep_agreement agreed

end Agreed
