import Cases.Names

/-! A script draws seeded choices, runs the model, and writes one line of JSON for each call. -/

open Lean (Json)

structure Script.State where
  seed : UInt64
  lines : Array String := #[]

abbrev Script := StateM Script.State

def Script.text (seed : UInt64) (script : Script Unit) : String :=
  String.join ((script.run { seed }).2.lines.toList.map (· ++ "\n"))

def write (fields : List (String × Json)) : Script Unit :=
  modify fun state => { state with lines := state.lines.push (Json.mkObj fields).compress }

/-- A number below `bound`, or zero. The generator is our own, so that a new Lean does not change the cases. -/
def below (bound : Nat) : Script Nat :=
  modifyGet fun state =>
    let seed : UInt64 := state.seed * 6364136223846793005 + 1442695040888963407
    ((seed >>> 33).toNat % max bound 1, { state with seed })

def oneOf {α : Type} [Inhabited α] (choices : List α) : Script α := do
  return choices[← below choices.length]!
