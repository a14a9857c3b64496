import Theorems.Lemmas.Agreement

/-! L1's calls keep the agreement. -/

variable {H : Type} [Hasher H] [DecidableEq H] {leaves legacy : Nat → H} {world next : World H} {head batch : Nat}

namespace Agreed

theorem request (agreed : Agreed world head batch) (ok : world.step leaves legacy .request = .ok next) :
    Agreed next head batch := by
  obtain ⟨tree, appended, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨_, _, _, rfl⟩ := Tree.append_ok appended
  exact { agreed with }

theorem executeOnL1 (agreed : Agreed world head batch) {batches : List (Batch H)} {proof : Proof H}
    (ok : world.step leaves legacy (.executeOnL1 batches proof) = .ok next) :
    Agreed next (head + (batches.map (·.operationCount)).sum) (batch + batches.length) := by
  obtain ⟨inbox, executed, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨settling, -, -, rfl⟩ := Inbox.executeBatches_ok executed
  clear ok executed
  keep_agreement agreed

theorem setLink (agreed : Agreed world head batch) {n : Nat} (ok : world.step leaves legacy (.setLink n) = .ok next) :
    Agreed next head batch := by
  obtain ⟨l1, linked, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨settling, rfl⟩ := L1.setLink_ok linked
  clear ok linked
  keep_agreement agreed

theorem enter (agreed : Agreed world head batch) (ok : world.step leaves legacy .enter = .ok next) :
    Agreed next head batch := by
  obtain ⟨⟨l1, entry⟩, entered, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨settling, sent⟩ := L1.enter_ok entered
  obtain ⟨peaks, -, rfl, rfl⟩ := L1.sendEntry_ok sent
  clear ok entered sent
  keep_agreement agreed

theorem checkpoint (agreed : Agreed world head batch) (ok : world.step leaves legacy .checkpoint = .ok next) :
    Agreed next head batch := by
  obtain ⟨⟨l1, entry⟩, called, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨away, sent⟩ := L1.checkpoint_ok called
  obtain ⟨peaks, -, rfl, rfl⟩ := L1.sendEntry_ok sent
  clear ok called sent
  keep_agreement agreed

theorem resume (agreed : Agreed world head batch) (ok : world.step leaves legacy .resume = .ok next) :
    Agreed next head batch := by
  obtain ⟨l1, resumed, ⟨⟩⟩ := bind_ok.1 ok
  obtain ⟨returned, inbox, started, rfl⟩ := L1.resume_ok resumed
  obtain ⟨rfl, -⟩ := Inbox.startSettling_ok started
  clear ok resumed started
  keep_agreement agreed

theorem discardRecord (agreed : Agreed world head batch) (ok : world.step leaves legacy .discardRecord = .ok next) :
    Agreed next head batch := by
  obtain ⟨l1, discarded, ⟨⟩⟩ := bind_ok.1 ok
  obtain rfl := L1.discardRecord_ok discarded
  exact { agreed with record := fun returned => (returned rfl).elim }

theorem deliverExit (agreed : Agreed world head batch) {message : Nat}
    (ok : world.step leaves legacy (.deliverExit message) = .ok next) : Agreed next head batch := by
  simp only [World.step] at ok
  split at ok
  · cases ok; exact agreed
  next n exit sent =>
    obtain ⟨l1, received, ⟨⟩⟩ := bind_ok.1 ok
    obtain rfl | ⟨rfl, away, current, record, rfl, _, _⟩ := L1.receive_ok received
    · exact agreed
    obtain ⟨_, _, _⟩ := agreed.exits _ _ (List.mem_of_getElem? sent)
    have := agreed.epochs world.l1.link
    have := agreed.onL1
    have := agreed.onGateway
    clear ok received
    exact { agreed with record := by dsimp only; grind }

end Agreed
