/-! What all of the model shares: the hash, and calls that revert. -/

/-- The type `H` stands for `bytes32`. Nothing is assumed of `hashPair`: it may collide, and it may give zero. -/
class Hasher (H : Type) where
  zero : H
  emptyLeaf : H
  hashPair : H → H → H

export Hasher (zero emptyLeaf hashPair)

/-- The contracts' errors, under their own names, and two outcomes that are the model's own. -/
inductive Revert
  | ZeroLeaf | UnknownTreeSize | WrongPeakCount | ZeroPeak | ConflictingPeak
  | ProofNotEmpty | RangeBeyondTreeSize | PathTooShort (level : Nat) | PeakMismatch (level : Nat)
  | TreeAlreadyInitialized | TreeNotInitialized | InvalidWindow | MergeNeedsWindowOfOne | TooManyOperations
  | HeadBeyondTail | HeadMovesBack
  | NotSettling | NoBatches | WrongBatchNumber | WrongItemCount | WrongRollingHash | NoLegacyOperation
  | IncompleteLink | WrongSender | NoLink | NotAway | LegacyQueueNotDrained | NoRecord
  | ReturnedHeadOutOfRange | ReturnedBatchTooLow | ReturnedBatchTooHigh
  | ZeroEpoch | EpochAlreadyClosed | EpochNotClosed | WrongStartIndex
  /-- A loop ran for more rounds than a word has bits. -/
  | outOfGas
  /-- The tail would need more than 64 bits. The contracts do not check this, as it takes 2^63 appends. -/
  | counterOverflow
  deriving Repr

/-- A call gives its result, or reverts and changes nothing. -/
abbrev Call := Except Revert

/-- `if (condition) revert error;` -/
def revertIf (condition : Prop) [Decidable condition] (error : Revert) : Call Unit :=
  if condition then .error error else .ok ()

/-- `type(uint256).max` -/
def maxWord : Nat := 2 ^ 256 - 1
