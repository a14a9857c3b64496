// Reads the shipped Solidity, and rewrites it without moving any line.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@solidity-parser/parser";
import type { ASTNode, BaseASTNode, Expression, SourceUnit } from "@solidity-parser/parser/dist/src/ast-types.js";

export interface Source {
  path: string;
  text: string;
  ast: SourceUnit;
}

/** Replaces the half-open range `[start, end)` of a text. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export function filesUnder(folder: string, pattern: RegExp): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => pattern.test(path))
    .sort();
}

export function readSources(): Source[] {
  return filesUnder("contracts", /\.sol$/).map((path) => {
    const text = readFileSync(path, "utf8");
    return { path, text, ast: parse(text, { range: true, loc: true }) };
  });
}

/** The sources whose path contains one of `filters`, or all of them if there is none. */
export function selectSources(sources: Source[], filters: string[]): Source[] {
  const unmatched = filters.find((filter) => !sources.some(({ path }) => path.includes(filter)));
  if (unmatched !== undefined) throw new Error(`No path under contracts/ contains "${unmatched}".`);
  return sources.filter(({ path }) => filters.length === 0 || filters.some((filter) => path.includes(filter)));
}

export function rangeOf(node: BaseASTNode): { start: number; end: number } {
  if (!node.range) throw new Error(`The parser gave no range for a ${node.type}.`);
  return { start: node.range[0], end: node.range[1] + 1 };
}

export function lineOf(node: BaseASTNode): number {
  return node.loc?.start.line ?? 0;
}

/** A node's text on one line. */
export function textOf(source: Source, node: BaseASTNode): string {
  const { start, end } = rangeOf(node);
  return source.text.slice(start, end).replace(/\s+/g, " ");
}

export function insert(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

export function wrap(node: BaseASTNode, before: string, after: string): Edit[] {
  const { start, end } = rangeOf(node);
  return [insert(start, before), insert(end, after)];
}

/** Insertions at one place keep their order, so wrap an outer node before an inner one that starts with it. */
export function applyEdits(text: string, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

/** The operator, if `expression` is `a && b` or `a || b`. */
export function logicalOperator(expression: BaseASTNode): "&&" | "||" | undefined {
  const node = expression as ASTNode;
  if (node.type === "BinaryOperation" && (node.operator === "&&" || node.operator === "||")) return node.operator;
  return undefined;
}

/** The name in `name(...)` or `thing.name(...)`. */
export function calledName(expression: Expression | null): string | undefined {
  if (expression?.type !== "FunctionCall") return undefined;
  const callee = expression.expression;
  if (callee.type === "Identifier") return callee.name;
  return callee.type === "MemberAccess" ? callee.memberName : undefined;
}
