import Cases.Moves
import Cases.Trees

/-- Writes the cases into the given folder. -/
def main (args : List String) : IO Unit := do
  let [folder] := args | throw (.userError "Give the folder to write the cases into.")
  IO.FS.writeFile s!"{folder}/trees.jsonl" (Trees.all.text 1)
  IO.FS.writeFile s!"{folder}/moves.jsonl" (Moves.all.text 2)
