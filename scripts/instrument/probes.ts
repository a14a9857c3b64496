// Hardhat measures lines only. So each condition is passed through a function that has one line for each outcome.
import { visit } from "@solidity-parser/parser";
import type { ASTNode, BaseASTNode } from "@solidity-parser/parser/dist/src/ast-types.js";
import { applyEdits, calledName, lineOf, logicalOperator, type Source, textOf, wrap } from "./source.ts";

export interface Branch {
  line: number;
  condition: string;
  outcome: boolean;
  /** The added line that runs when the condition has this outcome. */
  probeLine: number;
}

/** Probes the condition of each `if`, loop, `?:` and `require`, and each operand of `&&` and `||` by itself. */
export function addProbes(source: Source): { text: string; branches: Branch[] } {
  const conditions = new Set<BaseASTNode>();
  function probe(expression: BaseASTNode | null | undefined): void {
    const node = expression as ASTNode | null | undefined;
    if (!node || node.type === "BooleanLiteral" || logicalOperator(node)) return;
    conditions.add(node);
  }
  visit(source.ast, {
    IfStatement: (node) => probe(node.condition),
    WhileStatement: (node) => probe(node.condition),
    DoWhileStatement: (node) => probe(node.condition),
    ForStatement: (node) => probe(node.conditionExpression),
    Conditional: (node) => probe(node.condition),
    FunctionCall(node) {
      if (calledName(node) === "require") probe(node.arguments[0]);
    },
    BinaryOperation(node) {
      if (logicalOperator(node)) [node.left, node.right].forEach(probe);
    },
  });

  const library = `Probes_${source.path.replace(/\W/g, "_")}`;
  const edits = [...conditions].flatMap((node, id) => wrap(node, `${library}.probe${id}(`, ")"));
  const lines = [...applyEdits(source.text, edits).split("\n"), `library ${library} {`];
  const branches = [...conditions].flatMap((node, id) => {
    const branch = { line: lineOf(node), condition: textOf(source, node) };
    lines.push(`function probe${id}(bool condition) internal pure returns (bool) {`, "if (condition) {");
    const whenTrue = lines.push("return true;");
    const whenFalse = lines.push("} else {", "return false;");
    lines.push("}", "}");
    return [
      { ...branch, outcome: true, probeLine: whenTrue },
      { ...branch, outcome: false, probeLine: whenFalse },
    ];
  });
  return { text: [...lines, "}", ""].join("\n"), branches };
}
