import Model.GatewayMoves
import Model.History
import Theorems.Lemmas.TreeCalls

/-! What follows from the success of each call of `BatchExecution` and `GatewayMoves`. -/

variable {H : Type}

theorem countOperations_ok {batches : List (Batch H)} {number count : Nat}
    (ok : countOperations batches number = .ok count) :
    count = (batches.map (·.operationCount)).sum ∧
    batches.map (·.number) = List.range' (number + 1) batches.length := by
  induction batches generalizing number count with
  | nil => cases ok; simp
  | cons batch rest ih =>
    simp only [countOperations, bind_ok, revertIf_ok, exists_unit, pure_ok, Decidable.not_not] at ok
    obtain ⟨next, _, counted, rfl⟩ := ok
    simp [List.range'_succ, next, ih counted]

theorem Inbox.startSettling_ok {inbox next : Inbox H} {head batch : Nat}
    (ok : inbox.startSettling head batch = .ok next) :
    next = ⟨{ inbox.tree with head }, batch, true⟩ ∧ inbox.tree.resetHead head = .ok next.tree := by
  simp only [startSettling, bind_ok, pure_ok] at ok
  obtain ⟨tree, reset, rfl⟩ := ok
  exact ⟨by rw [(Tree.resetHead_ok reset).2], reset⟩

variable {l1 next : L1 H}

theorem L1.setLink_ok {link : Nat} (ok : l1.setLink link = .ok next) : l1.inbox.settling ∧ next = { l1 with link } := by
  simp only [setLink, bind_ok, revertIf_ok, exists_unit, pure_ok] at ok
  grind

theorem L1.resume_ok (ok : l1.resume = .ok next) : l1.record.epoch ≠ 0 ∧
    ∃ inbox, l1.inbox.startSettling l1.record.firstUnexecuted l1.record.lastBatch = .ok inbox ∧
      next = { l1 with inbox, record := {} } := by
  simp only [resume, requireRecord, bind_ok, revertIf_ok, exists_unit, pure_ok] at ok
  obtain ⟨⟨_, returned⟩, inbox, started, rfl⟩ := ok
  exact ⟨returned, inbox, started, rfl⟩

theorem L1.discardRecord_ok (ok : l1.discardRecord = .ok next) : next = { l1 with record := {} } := by
  simp only [discardRecord, bind_ok, exists_unit, pure_ok] at ok
  exact ok.2.symm

theorem L1.receive_ok {sender : Nat} {exit : Exit} (ok : l1.receive sender exit = .ok next) :
    next = l1 ∨ sender = l1.link ∧ l1.inbox.settling = false ∧ exit.epoch = l1.epoch ∧
      ∃ record, next = { l1 with record } ∧
        record.firstUnexecuted = (if exit.arrived then exit.firstUnexecuted else l1.inbox.tree.head) ∧
        record.lastBatch = (if exit.arrived then exit.lastBatch else l1.inbox.lastBatch) := by
  simp only [receive, bind_ok, revertIf_ok, exists_unit, Decidable.not_not] at ok
  obtain ⟨linked, ok⟩ := ok
  split at ok
  · exact .inl (pure_ok.1 ok).symm
  refine .inr ⟨linked, by grind, by grind, ?_⟩
  split at ok <;> simp only [bind_ok, exists_unit, pure_ok] at ok
  · exact ⟨_, ok.2.symm, by simp [*]⟩
  · exact ⟨_, ok.symm, by simp [*]⟩

variable [Hasher H] [DecidableEq H]

theorem L1.sendEntry_ok {entry : Entry H} (ok : l1.sendEntry = .ok (next, entry)) :
    ∃ peaks, l1.inbox.tree.commitment = .ok entry.commitment ∧ next = { l1 with sentSize := l1.inbox.tree.size } ∧
      entry =
        ⟨l1.epoch, l1.inbox.lastBatch, l1.inbox.tree.startIndex, l1.inbox.tree.size, l1.inbox.tree.head, peaks⟩ := by
  simp only [sendEntry, bind_ok, pure_ok, Prod.mk.injEq] at ok
  obtain ⟨commitment, read, rfl, rfl⟩ := ok
  obtain ⟨peaks, _, same⟩ := bind_ok.1 read
  cases same
  exact ⟨peaks, read, rfl, rfl⟩

theorem L1.enter_ok {sent : L1 H × Entry H} (ok : l1.enter = .ok sent) :
    l1.inbox.settling ∧ sendEntry { l1 with inbox.settling := false, epoch := l1.epoch + 1 } = .ok sent := by
  simp only [enter, bind_ok, revertIf_ok, exists_unit, Decidable.not_not] at ok
  exact ⟨ok.1, ok.2.2.2⟩

theorem L1.checkpoint_ok {sent : L1 H × Entry H} (ok : l1.checkpoint = .ok sent) :
    l1.inbox.settling = false ∧ l1.sendEntry = .ok sent := by
  simpa [checkpoint] using ok

theorem moveHead_ok {tree next : Tree H} {count : Nat} {proof : Proof H} (ok : moveHead tree count proof = .ok next) :
    next = { tree with head := tree.head + count } ∧
    proof.itemHashes.length = tree.head + count - max tree.head tree.startIndex ∧
    ∃ consumed, tree.consume proof = .ok consumed ∧
      (next = consumed ∨ consumed.resetHead (tree.head + count) = .ok next) := by
  simp only [moveHead, bind_ok, revertIf_ok, exists_unit, Decidable.not_not] at ok
  obtain ⟨length, consumed, proven, ok⟩ := ok
  obtain ⟨same, moved⟩ := Tree.consume_ok proven
  split at ok
  · simp only [Tree.advanceHead, bind_ok, exists_unit] at ok
    exact ⟨by rw [(Tree.resetHead_ok ok.2).2, same], length, consumed, proven, .inr ok.2⟩
  next some =>
    cases ok
    rw [if_neg some, Tree.position] at moved
    exact ⟨by rw [same, show next.head = tree.head + count by omega], length, _, proven, .inl rfl⟩

theorem Inbox.executeBatches_ok {inbox next : Inbox H} {legacyHash : Nat → Call H} {batches : List (Batch H)}
    {proof : Proof H} (ok : inbox.executeBatches legacyHash batches proof = .ok next) :
    inbox.settling ∧ batches.map (·.number) = List.range' (inbox.lastBatch + 1) batches.length ∧
    moveHead inbox.tree (batches.map (·.operationCount)).sum proof = .ok next.tree ∧
    next = { inbox with
      tree.head := inbox.tree.head + (batches.map (·.operationCount)).sum
      lastBatch := inbox.lastBatch + batches.length } := by
  simp only [executeBatches, bind_ok, revertIf_ok, exists_unit, pure_ok, Decidable.not_not] at ok
  obtain ⟨settling, _, count, counted, tree, moved, _, rfl⟩ := ok
  obtain ⟨rfl, numbers⟩ := countOperations_ok counted
  exact ⟨settling, numbers, moved, by rw [(moveHead_ok moved).1]⟩
