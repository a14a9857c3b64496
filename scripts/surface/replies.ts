// What each command prints with --json, read from the types of what it hands to `output.result`.
import { resolve } from "node:path";
import {
  isCallExpression,
  isFunctionDeclaration,
  isIdentifier,
  isVariableDeclaration,
  type Node,
} from "typescript/ast";
import { API, type Checker, SymbolFlags, type Type, TypeFlags } from "typescript/sync";
import { type Part, section } from "./markdown.ts";

const SOURCES = "/packages/cli/src/";

function visit(node: Node, see: (node: Node) => void): void {
  see(node);
  node.forEachChild((child) => visit(child, see));
}

/** The functions of the command's package that a name stands for. */
function functionsNamed(checker: Checker, name: Node): Node[] {
  const local = checker.getSymbolAtLocation(name);
  const symbol = local && local.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(local) : local;
  return (symbol?.declarations ?? [])
    .filter(({ path }) => path.includes(SOURCES))
    .flatMap((handle) => handle.resolve() ?? [])
    .filter((node) => isFunctionDeclaration(node) || isVariableDeclaration(node));
}

/** The first argument of each `output.result` that the definition can reach. */
function documentsOf(checker: Checker, definition: Node): Node[] {
  const documents: Node[] = [];
  const reached = new Set([definition]);
  for (const body of reached) {
    visit(body, (node) => {
      if (isCallExpression(node) && /\boutput\.result$/.test(node.expression.getText()))
        documents.push(...node.arguments.slice(0, 1));
      const isUsed = isIdentifier(node) && (isCallExpression(node.parent) || /^action\b/.test(node.parent.getText()));
      if (isUsed) for (const declaration of functionsNamed(checker, node)) reached.add(declaration);
    });
  }
  return documents;
}

/** The forms that a value of this type takes in JSON, where wei are strings and `undefined` is left out. */
function formsOf(checker: Checker, type: Type): string[] {
  if (type.isUnionType()) return [...new Set(type.getTypes().flatMap((it) => formsOf(checker, it)))].sort();
  if (type.flags & (TypeFlags.Undefined | TypeFlags.Never)) return [];
  if (type.flags & TypeFlags.StringLiteral) return [checker.typeToString(type)];
  if (type.flags & (TypeFlags.StringLike | TypeFlags.BigIntLike)) return ["string"];
  if (type.flags & TypeFlags.NumberLike) return ["number"];
  if (type.flags & TypeFlags.BooleanLike) return ["boolean"];
  if (!(type.flags & (TypeFlags.Object | TypeFlags.Intersection))) return [checker.typeToString(type)];
  const spell = (inner: Type): string => formsOf(checker, inner).join(" | ");
  if (checker.isArrayLikeType(type)) return [`Array<${spell(type.getNumberIndexType() as Type)}>`];
  const values = type.getStringIndexType();
  if (values) return [`Record<string, ${spell(values)}>`];
  const fields = type.getProperties().flatMap((property) => {
    const field = checker.getTypeOfSymbol(property) as Type;
    const optional = field.isUnionType() && field.getTypes().some(({ flags }) => flags & TypeFlags.Undefined);
    return spell(field) ? [`${property.name}${optional ? "?" : ""}: ${spell(field)}`] : [];
  });
  return [`{ ${fields.sort().join(", ")} }`];
}

/** A command is known by the words that open its first example. */
export function describeReplies(commands: string[]): Part {
  const api = new API();
  try {
    const [project] = api.createSnapshot({ openProjects: [resolve("tsconfig.json")] }).getProjects();
    if (!project) throw new Error("Run this in the folder that has tsconfig.json.");
    const { program, checker } = project;
    const replies = new Map<string, string[]>();
    for (const file of program.getSourceFileNames().filter((name) => name.includes(SOURCES))) {
      visit(program.getSourceFile(file) as Node, (node) => {
        if (!isCallExpression(node) || node.expression.getText() !== "defineCommand") return;
        const example = /examples: \[\s*["`]([a-z -]*)/.exec(node.getText())?.[1];
        const command = commands.find((name) => `${example} `.startsWith(`${name} `));
        const types = documentsOf(checker, node).map((document) => checker.getTypeAtLocation(document) as Type);
        if (command) replies.set(command, [...new Set(types.flatMap((type) => formsOf(checker, type)))].sort());
      });
    }
    const lines = commands.flatMap((command) => {
      const forms = replies.get(command) ?? [];
      if (forms.length > 0 && !forms.some((form) => /^(any|unknown|object)$/.test(form)))
        return [command, ...forms.map((form) => `  ${form}`)];
      throw new Error(`"${command}" needs a first example that opens with its name, and a typed output.result(...).`);
    });
    return { report: [section("Replies of --json", lines)], tables: {} };
  } finally {
    api.close();
  }
}
