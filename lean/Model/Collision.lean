import Model.PlainTree
import Model.PriorityTree

/-!
Turns a false proof that passed into a collision. That some collision exists is true of any hash, and says nothing. So
this is a program: it runs the verifier again, and compares each pair that it hashes with the true pair in that place.
-/

variable {H : Type} [Hasher H] [DecidableEq H]

/-- Two different inputs with one hash. -/
structure Collision (H : Type) [Hasher H] where
  forged : H × H
  real : H × H
  different : forged ≠ real
  sameHash : hashPair forged.1 forged.2 = hashPair real.1 real.2

/-- Looks among the pairs of a row, whose parents are the nodes of `level + 1` from `parent` on. -/
def collisionInRow (leaves : Nat → H) (level : Nat) : (parent : Nat) → List H → Option (Collision H)
  | parent, left :: right :: rest =>
    let real := (trueNode leaves level (2 * parent), trueNode leaves level (2 * parent + 1))
    if found : (left, right) ≠ real ∧ hashPair left right = hashPair real.1 real.2 then
      some ⟨(left, right), real, found.1, found.2⟩
    else collisionInRow leaves level (parent + 1) rest
  | _, _ => none

/-- Follows `RangeProof.loop`. -/
def collisionInLoop (leaves : Nat → H) (nodes : Nodes H) (window : Nat) (proof : Proof H) :
    (fuel level position stop : Nat) → List H → Option (Collision H)
  | 0, _, _, _, _ => none
  | fuel + 1, level, position, stop, row => do
    let (row, stop) ← (RangeProof.closeRight nodes window proof level stop row).toOption
    let row ← (RangeProof.closeLeft proof level position row).toOption
    (collisionInRow leaves level (position / 2) row).or
      (collisionInLoop leaves nodes window proof fuel (level + 1) (position / 2) (stop / 2) (RangeProof.hashPairs row))

def findCollision (leaves : Nat → H) (tree : Tree H) (proof : Proof H) : Option (Collision H) :=
  collisionInLoop leaves tree.nodes tree.window proof 256 0 tree.position (tree.position + proof.itemHashes.length)
    proof.itemHashes

/-- Follows two rolling hashes, which have come to `forged` and `real`, through the rest of their lists. -/
def findRollingCollision (forged real : H) : List H → List H → Option (Collision H)
  | left :: lefts, right :: rights =>
    if found : (forged, left) ≠ (real, right) ∧ hashPair forged left = hashPair real right then
      some ⟨(forged, left), (real, right), found.1, found.2⟩
    else findRollingCollision (hashPair forged left) (hashPair real right) lefts rights
  | _, _ => none
