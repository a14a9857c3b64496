// Finds the checks of a contract, and gives each a switch, so that one build serves all mutants.
//
// A switch is `msg.data.length < MARKER`: always true, allowed in pure code, and opaque to the optimizer. Overwriting
// the marker's bytes with zeros in the bytecode makes it false, which removes that one check.
import { createHash } from "node:crypto";
import { visit } from "@solidity-parser/parser";
import type {
  ASTNode,
  BaseASTNode,
  FunctionDefinition,
  ModifierDefinition,
  ModifierInvocation,
} from "@solidity-parser/parser/dist/src/ast-types.js";
import {
  applyEdits,
  calledName,
  type Edit,
  insert,
  lineOf,
  logicalOperator,
  rangeOf,
  type Source,
  textOf,
  wrap,
} from "./source.ts";

export interface Mutant {
  path: string;
  line: number;
  /** The code that is removed. */
  removed: string;
  /** Names of the error and function involved: a test that mentions them is the likeliest to fail. */
  hints: string[];
  /** Hex digits that stand in the bytecode wherever this check does. */
  marker: string;
}

/** OpenZeppelin's calls that do nothing but guard. */
const INHERITED_GUARDS = /^(_check|_require|_disableInitializers)/;
/** ERC-7201 slot of OpenZeppelin's `Initializable`: clearing it lets an initializer run again. */
const INITIALIZABLE_SLOT = "0xf0c57e16840df040f15088dc2f81fe391c3923bec73e23a9662efc9c229c6a00";

/** Puts a switch on each check of `source`. `unsupported` lists the modifiers that it knows no way to remove. */
export function addSwitches(source: Source, all: Source[]): { text: string; mutants: Mutant[]; unsupported: string[] } {
  const { readOnlyFunctions, modifiers } = declarations(all);
  const edits: Edit[] = [];
  const mutants: Mutant[] = [];
  const unsupported: string[] = [];
  let functionName = "";
  let errorName = "";

  function newSwitch(node: BaseASTNode): string {
    const marker = `f${createHash("sha256").update(`${source.path}:${mutants.length}`).digest("hex").slice(0, 14)}1`;
    const hints = [errorName, functionName].filter(Boolean);
    mutants.push({ path: source.path, line: lineOf(node), removed: textOf(source, node), hints, marker });
    return `(msg.data.length < 0x${marker})`;
  }

  /** When switched off, `node` is still evaluated, but counts as `value`. */
  function force(node: BaseASTNode, value: boolean): void {
    edits.push(...wrap(node, "((", value ? `) || !${newSwitch(node)})` : `) && ${newSwitch(node)})`));
  }

  /** New modifiers go after the function: before it, they would take its NatSpec. */
  function switchModifier(use: ModifierInvocation, owner: FunctionDefinition): void {
    // Unique across files, since contracts inherit each other's modifiers.
    const name = `${use.name}_${source.path.replace(/\W/g, "_")}_${mutants.length}`;
    const own = modifiers.get(use.name);
    let definition: string;
    if (own?.node.body) {
      const parameters = (own.node.parameters ?? []).map((parameter) => textOf(own.source, parameter)).join(", ");
      const body = own.node.body.statements.map((statement) => textOf(own.source, statement)).join(" ");
      definition = `(${parameters}) { if ${newSwitch(use)} { ${body} } else { _; } }`;
    } else if (use.name === "onlyRole") {
      definition = `(bytes32 role) { if ${newSwitch(use)} _checkRole(role); _; }`;
    } else if (use.name === "onlyInitializing") {
      definition = `() { if ${newSwitch(use)} _checkInitializing(); _; }`;
    } else if (use.name === "initializer" || use.name === "reinitializer") {
      const reset = `if (!${newSwitch(use)}) { assembly ("memory-safe") { sstore(${INITIALIZABLE_SLOT}, 0) } }`;
      edits.push(insert(rangeOf(owner).end, ` modifier ${name}() { ${reset} _; } `));
      edits.push(insert(rangeOf(use).start, `${name} `));
      return;
    } else {
      // In a constructor, a name with a capital is a base contract.
      if (!/^[A-Z]/.test(use.name)) unsupported.push(`${source.path}:${lineOf(use)}  ${use.name}`);
      return;
    }
    const { start } = rangeOf(use);
    edits.push(insert(rangeOf(owner).end, ` modifier ${name}${definition} `));
    edits.push({ start, end: start + use.name.length, text: name });
  }

  visit(source.ast, {
    FunctionDefinition(node) {
      functionName = node.name ?? "";
      for (const use of node.modifiers) {
        errorName = use.name === "onlyRole" ? "AccessControlUnauthorizedAccount" : "InvalidInitialization";
        switchModifier(use, node);
      }
      errorName = "";
    },
    // Each use of a modifier gets a copy with a switch, so one in the original would never run.
    ModifierDefinition: () => false,
    IfStatement(node) {
      const [whenTrue, whenFalse] = [exitOf(node.trueBody), exitOf(node.falseBody)];
      const exit = whenTrue ?? whenFalse;
      errorName = (exit?.type === "RevertStatement" && calledName(exit.revertCall)) || "";
      // Removing one operand of `a || b` is the subtler change, so the whole needs no switch of its own.
      if (whenTrue && logicalOperator(node.condition) !== "||") force(node.condition, false);
      if (!whenTrue && whenFalse && logicalOperator(node.condition) !== "&&") force(node.condition, true);
    },
    "IfStatement:exit"() {
      errorName = "";
    },
    BinaryOperation(node) {
      const operator = logicalOperator(node);
      if (!operator) return;
      for (const operand of [node.left, node.right]) {
        if (logicalOperator(operand) !== operator) force(operand, operator === "&&");
      }
    },
    ExpressionStatement(node) {
      const name = calledName(node.expression) ?? "";
      // A call that can change nothing, and whose result is unused, is there only to revert.
      const isGuard =
        ["require", "assert"].includes(name) || readOnlyFunctions.has(name) || INHERITED_GUARDS.test(name);
      if (isGuard) edits.push(...wrap(node, `{ if ${newSwitch(node)} `, " }"));
    },
  });
  return { text: applyEdits(source.text, closeInnerFirst(edits)), mutants, unsupported };
}

/** The `revert` or `return` that a branch ends in. */
function exitOf(branch: BaseASTNode | null): ASTNode | undefined {
  const node = branch as ASTNode | null;
  if (node?.type === "Block") return exitOf(node.statements.at(-1) ?? null);
  return node?.type === "RevertStatement" || node?.type === "ReturnStatement" ? node : undefined;
}

/** Wraps are made from the outside in. Where several end at one place, the last one made must close first. */
function closeInnerFirst(edits: Edit[]): Edit[] {
  const closes = (edit: Edit): boolean => /^(\)| \})/.test(edit.text);
  return [...edits.filter(closes).reverse(), ...edits.filter((edit) => !closes(edit))];
}

function declarations(sources: Source[]): {
  readOnlyFunctions: Set<string>;
  modifiers: Map<string, { source: Source; node: ModifierDefinition }>;
} {
  const readOnlyFunctions = new Set<string>();
  const modifiers = new Map<string, { source: Source; node: ModifierDefinition }>();
  for (const source of sources) {
    visit(source.ast, {
      FunctionDefinition({ name, stateMutability }) {
        if (name && (stateMutability === "view" || stateMutability === "pure")) readOnlyFunctions.add(name);
      },
      ModifierDefinition(node) {
        modifiers.set(node.name, { source, node });
      },
    });
  }
  return { readOnlyFunctions, modifiers };
}
