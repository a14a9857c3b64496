#!/bin/sh
# Checks the shipped bytecode, the proofs in lean/, the axioms that they use, and that the cases are what the model
# writes today. With --write, rewrites the cases instead, which needs only the model.
# --bytecode checks the bytecode alone, and --mutants shows that faults in it are found. Neither needs Lean.
set -eu

version=4.33.0
prefix=$PWD/.tools/lean
cases=$PWD/test/model/generated

case "$*" in
  "") node scripts/bytecode/main.ts ;;
  --bytecode) exec node scripts/bytecode/main.ts ;;
  --mutants) exec node scripts/bytecode/main.ts --mutants ;;
  --write) ;;
  *) echo "usage: ./run verify [--bytecode | --mutants | --write]" >&2 && exit 2 ;;
esac

is_pinned() { lean --version 2>/dev/null | grep -qF "version $version,"; }

install_lean() {
  for conda in micromamba mamba conda; do
    command -v "$conda" >/dev/null || continue
    echo "Installing Lean $version from conda-forge into .tools/ (about 4 GB) ..." >&2
    rm -rf "$prefix"
    "$conda" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "lean4=$version" >&2
    return
  done
  echo "Found neither Lean $version nor conda. Install micromamba, or put that Lean on the PATH." >&2
  exit 1
}

PATH=$prefix/bin:$PATH
is_pinned || { install_lean; hash -r; }
cd lean

if [ $# -eq 1 ]; then
  lake build --quiet Cases
  exec lake env lean --run Cases/Main.lean "$cases"
fi

lake build --quiet
lake env lean --run Axioms.lean $(find Model Theorems -name '*.lean' | sed 's/\.lean$//; s|/|.|g')

fresh=$(mktemp -d)
trap 'rm -rf "$fresh"' EXIT
lake env lean --run Cases/Main.lean "$fresh"
if ! diff -rq "$fresh" "$cases" >&2; then
  echo "The cases in test/model/generated/ are stale. Run: ./run verify --write" >&2
  exit 1
fi
echo "The proofs hold, and the cases are up to date."
