import Model.PriorityTree

/-! `contracts/gateway/Messages.sol`, without the encoding. -/

structure Entry (H : Type) where
  epoch : Nat
  lastBatch : Nat
  commitment : Commitment H

structure Exit where
  epoch : Nat := 0
  arrived : Bool := false
  firstUnexecuted : Nat := 0
  lastBatch : Nat := 0
