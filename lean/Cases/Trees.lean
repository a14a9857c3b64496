import Cases.Script

/-! Cases for the libraries. Each call is one of `test/support/TreeHarness.sol`. -/

open Lean (Json toJson)

namespace Trees

instance : Inhabited (Proof HashName) := ⟨⟨0, [], [], []⟩⟩

def view (call : String) (args : List Json) (result : Call Json) (more : List (String × Json) := []) : Script Unit :=
  write <| [("view", toJson call), ("args", toJson args), ("verdict", verdictOf result)] ++ more ++
    (result.toOption.map ("result", ·)).toList

def send (tree : Tree HashName) (call : String) (args : List Json) (result : Call (Tree HashName)) :
    Script (Tree HashName) := do
  write [("send", call), ("args", toJson args), ("verdict", verdictOf result)]
  return result.toOption.getD tree

/-- Starts a case on a new contract. The replay makes up the nodes within the first `madeUp` leaves. -/
def deploy (title : String) (madeUp := 0) : Script (Tree HashName) := do
  write [("title", title), ("madeUp", number madeUp)]
  return {}

def init (tree : Tree HashName) (start : Commitment HashName) (window : Nat) : Script (Tree HashName) :=
  send tree "initWithWindow" [toJson start, number window] (tree.init start window)

def append (tree : Tree HashName) (hashes : List HashName) : Script (Tree HashName) :=
  send tree "appendAll" [toJson hashes] (hashes.foldlM Tree.append tree)

def merge (tree : Tree HashName) (size : Nat) (peaks := namedPeaks size) : Script (Tree HashName) :=
  send tree "merge" [number size, toJson peaks] (tree.merge size peaks)

def tryProof (tree : Tree HashName) (kind : String) (position : Nat) (proof : Proof HashName) : Script Unit :=
  let head := tree.startIndex + position
  let result := do return number (← (← tree.resetHead head).consume proof).head
  view "consumeFrom" [number head, toJson proof] result [("kind", kind), ("position", number position)]

def askAbout (tree : Tree HashName) (size : Nat) : Script Unit := do
  view "isKnownSize" [number size] (pure (toJson (tree.isKnownSize size)))
  if (← below 2) = 0 then view "peaksAt" [number size] (toJson <$> tree.peaksAt size)
  else view "rootAt" [number size] (toJson <$> tree.rootAt size)

/-- A size on either side of an edge: of the tree, the window, the ring or the import. -/
def edgeSize (tree : Tree HashName) : Script Nat := do
  let edge ← oneOf [tree.size, tree.size - tree.window, tree.size - 2 * tree.window, tree.importedSize,
    tree.size / tree.window * tree.window, tree.size - (← below (3 * tree.window + 8))]
  return edge + 1 - (← below 3)

def forge (position : Nat) (proof : Proof HashName) : Script (String × Proof HashName) := do
  let items := proof.itemHashes
  let spoil (hashes : List HashName) : Script (List HashName) := do
    return hashes.set (← below hashes.length) (← oneOf [.junk, .zero, .padding 0, leaf position])
  oneOf <| List.filter (fun (_, forged) => toJson forged != toJson proof) [
    ("another item", { proof with itemHashes := ← spoil items }),
    ("items reversed", { proof with itemHashes := items.reverse }),
    ("an item skipped", { proof with itemHashes := trueLeaves leaf (position + 1) items.length }),
    ("no items", { proof with itemHashes := [] }),
    ("parents as items", ⟨proof.treeSize, proof.leftPath.tail, proof.rightPath.tail, [.node 1 (position / 2)]⟩),
    ("padding as an item", { proof with itemHashes := items ++ [.padding 0], treeSize := position + items.length }),
    ("another left sibling", { proof with leftPath := ← spoil proof.leftPath }),
    ("another right sibling", { proof with rightPath := ← spoil proof.rightPath }),
    ("a short left path", { proof with leftPath := proof.leftPath.dropLast }),
    ("a short right path", { proof with rightPath := proof.rightPath.dropLast }),
    ("paths swapped", { proof with leftPath := proof.rightPath, rightPath := proof.leftPath }),
    ("another size", { proof with treeSize := proof.treeSize + 1 - 2 * (← below 2) })]

/-- Offers what the slot of an odd size's last leaf holds now: that leaf, a later one, or zero. -/
def tryLastSlot (tree : Tree HashName) (size : Nat) : Script Unit :=
  let size := size ||| 1
  tryProof tree "what the slot holds" (size - 1) ⟨size, [], [], [tree.nodes.nodeAt tree.window size 1]⟩

/-- Questions and proofs, honest and forged, for ranges from the leaf `lowest` on. -/
def probe (tree : Tree HashName) (lowest : Nat) : Script Unit := do
  for _ in [0:2] do askAbout tree (← edgeSize tree)
  tryLastSlot tree (← edgeSize tree)
  tryLastSlot tree (tree.size - 2 * tree.window - 1)
  tryLastSlot tree (tree.importedSize - 2)
  let position := lowest + (← below (tree.size - lowest))
  let count := 1 + (← below (min 12 (tree.size - position)))
  let chosen := chooseTreeSize (position + count) tree.size tree.importedSize tree.window
  write [("choose", toJson ([position + count, tree.size, tree.importedSize, tree.window].map number)),
    ("result", number chosen)]
  for size in [chosen, ← oneOf [tree.size, tree.size, max (position + count) (← edgeSize tree)]] do
    let proof := shortProof position count size
    if lowest = 0 then tryProof tree "honest" position (prove leaf position count size)
    tryProof tree "shortened" position proof
    for _ in [0:if size = chosen then 2 else 4] do
      let (kind, forged) ← forge position proof
      tryProof tree kind position forged

/-- A tree that goes round its ring more than once. Imported leaves are proven only where they are few. -/
def grow (window imported : Nat) (startIndex := 0) : Script Unit := do
  let lowest := if imported < 1000 then 0 else imported
  let mut tree ← deploy s!"a window of {window}, from {imported} leaves" lowest
  tree ← init tree ⟨startIndex, imported, startIndex, namedPeaks imported⟩ window
  for round in [0:4] do
    let extra ← below (min window 128 + 4)
    let count := if round = 0 then 1 else min window 128 / 2 + 1 + extra
    tree ← append tree (trueLeaves leaf tree.size count)
    probe tree lowest
  view "commitment" [] (toJson <$> tree.commitment)

def copy : Script Unit := do
  let mut tree ← deploy "a copy that merges sizes in any order"
  tree ← init tree ⟨7, 5, 9, namedPeaks 5⟩ 1
  for size in [22, 13, 22, 64, 41] do
    tree ← merge tree size
    askAbout tree size
    tryProof tree "shortened" 3 (shortProof 3 9 size)
    probe tree 0
  for peaks in [[.junk, .node 1 8], [.node 4 0, .zero], [.node 4 0]] do tree ← merge tree 18 peaks
  tree ← merge tree (2 ^ 63) [.junk]
  view "commitment" [] (toJson <$> tree.commitment)

def refusals : Script Unit := do
  let mut tree ← deploy "bad arguments, and a legacy queue"
  tree ← append tree [leaf 0]
  for window in [0, 3, 12, 2 ^ 33] do tree ← init tree ⟨0, 0, 0, []⟩ window
  for start in [⟨0, 3, 0, [.junk]⟩, ⟨0, 3, 0, [.junk, .zero]⟩, ⟨0, 1, 2, [.junk]⟩, ⟨2 ^ 63, 1, 0, [.junk]⟩] do
    tree ← init tree start 4
  for _ in [0:2] do tree ← init tree ⟨10, 0, 4, []⟩ 4
  askAbout tree 0
  view "rootAt" [number 0] (toJson <$> tree.rootAt 0)
  tree ← append tree [.zero]
  tree ← append tree (trueLeaves leaf 0 4)
  view "rootAt" [number 4] (toJson <$> tree.rootAt 4)
  tree ← merge tree 2
  for head in [3, 15, 6] do tree ← send tree "advanceHead" [number head] (tree.advanceHead head)
  for proof in [⟨0, [], [], []⟩, ⟨0, [.junk], [], []⟩, ⟨0, [], [.junk], []⟩, shortProof 0 3 4, shortProof 0 3 4] do
    tree ← send tree "consume" [toJson proof] (tree.consume proof)
    view "commitment" [] (toJson <$> tree.commitment)

def all : Script Unit := do
  for (window, imported) in [(1, 0), (2, 0), (2, 7), (4, 0), (4, 11), (8, 23), (16, 45), (128, 0), (2 ^ 32, 6)] do
    grow window imported (← oneOf [0, 100])
  grow 8 (2 ^ 40 - 5)
  grow 4 (2 ^ 63 - 1)
  copy
  refusals

end Trees
