import Model.Basic

/-! When a call succeeds. With these, `simp` turns a call into the list of its conditions. -/

variable {α β : Type}

@[simp] theorem bind_ok {call : Call α} {rest : α → Call β} {result : β} :
    (call >>= rest) = .ok result ↔ ∃ value, call = .ok value ∧ rest value = .ok result := by
  cases call <;> simp [bind, Except.bind]

@[simp] theorem pure_ok {value result : α} : (pure value : Call α) = .ok result ↔ value = result := by
  simp [pure, Except.pure]

@[simp] theorem map_ok {call : Call α} {f : α → β} {result : β} :
    (f <$> call) = .ok result ↔ ∃ value, call = .ok value ∧ f value = result := by
  cases call <;> simp [Functor.map, Except.map]

@[simp] theorem revertIf_ok {condition : Prop} [Decidable condition] {error : Revert} {u : Unit} :
    revertIf condition error = .ok u ↔ ¬ condition := by
  unfold revertIf; split <;> simp [*]

@[simp] theorem exists_unit {p : Unit → Prop} : (∃ u, p u) ↔ p () := ⟨fun ⟨_, h⟩ => h, fun h => ⟨_, h⟩⟩
