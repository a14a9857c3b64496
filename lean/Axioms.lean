import Lean

/-!
Fails if anything in the given modules rests on an axiom other than the three of Lean's own logic. That refuses an
unfinished proof, an axiom of ours, and a proof that trusts the compiler, since each of them shows as an axiom.
-/

open Lean

def allowed : List Name := [``propext, ``Classical.choice, ``Quot.sound]

def main (args : List String) : IO UInt32 := do
  initSearchPath (← findSysroot)
  let modules := args.map String.toName
  let env ← importModules (modules.map ({ module := · })).toArray {}
  let ours := (env.header.moduleNames.zip env.header.moduleData).filter (modules.contains ·.1)
  let names := ours.flatMap (·.2.constNames)
  let check : CoreM (Array (Name × Name)) := names.flatMapM fun name => do
    return ((← collectAxioms name).filter (!allowed.contains ·)).map (name, ·)
  let (faults, _) ← check.toIO { fileName := "", fileMap := default } { env }
  for (name, used) in faults do IO.eprintln s!"{name} rests on the axiom {used}."
  if names.isEmpty ∨ !faults.isEmpty then return 1
  IO.println s!"{names.size} declarations in {ours.size} modules rest on no axiom but {allowed}."
  return 0
