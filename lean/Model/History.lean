import Model.PlainTree
import Model.PriorityTree

/-! The trees that the theorems speak of: all that the library's calls can make, if the peaks given to it are true. -/

variable {H : Type} [Hasher H] [DecidableEq H]

/-- One call that succeeds. `advanceHead` is a `resetHead`. Only a copy, as on a Gateway, is `merging`. -/
inductive Step (leaves : Nat → H) (merging : Bool) (tree next : Tree H) : Prop
  | append : tree.append (leaves tree.size) = .ok next → Step leaves merging tree next
  | consume (proof : Proof H) : tree.consume proof = .ok next → Step leaves merging tree next
  | resetHead (head : Nat) : tree.resetHead head = .ok next → Step leaves merging tree next
  | merge (size : Nat) : merging → tree.merge size (truePeaks leaves size) = .ok next → Step leaves merging tree next

/-- Any number of calls. -/
inductive Steps (leaves : Nat → H) (merging : Bool) (tree : Tree H) : Tree H → Prop
  | none : Steps leaves merging tree tree
  | more {last next} : Steps leaves merging tree last → Step leaves merging last next → Steps leaves merging tree next

/-- `init`, with any window that it takes and the true peaks of any size, and then any calls. -/
inductive Reachable (leaves : Nat → H) (merging : Bool) : Tree H → Prop
  | init {tree} (start : Commitment H) (window : Nat) :
    start.peaks = truePeaks leaves start.treeSize → Tree.init {} start window = .ok tree → Reachable leaves merging tree
  | step {tree next} : Reachable leaves merging tree → Step leaves merging tree next → Reachable leaves merging next
