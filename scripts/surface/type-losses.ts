// What a program loses between two versions of some TypeScript declarations.
import { parseSync } from "@swc/core";

// biome-ignore lint/suspicious/noExplicitAny: The walk treats syntax nodes of every kind alike.
type Syntax = any;

/** Whether users hand a value of the type to us, or get one. A declaration alone does not say. */
type Way = "takes" | "gives" | "unknown";

const REVERSED = { takes: "gives", gives: "takes", unknown: "takes" } as const;
const IGNORED = new Set(["span", "ctxt", "raw", "declare", "identifier", "id", "key", "optional", "isOptional"]);

function declarationsOf(source: string): Map<string, Syntax> {
  const { body } = parseSync(`declare namespace All {\n${source}\n}`, { syntax: "typescript" }) as Syntax;
  const found = new Map<string, Syntax>();
  for (const statement of body[0].body.body) {
    const node = statement.declaration ?? statement;
    const name = (node.identifier ?? node.id ?? node.declarations[0].id).value;
    if (!found.get(name)?.exported) found.set(name, { ...node, exported: "declaration" in statement });
  }
  return found;
}

/** A named type stands for what it names, and an interface has the members that it inherits. */
function expand(node: Syntax, scope: Map<string, Syntax>): Syntax {
  const name = node?.typeName?.value ?? node?.expression?.value;
  if (scope.get(name)?.type.startsWith("Ts")) return expand(scope.get(name), scope);
  if (node?.type === "TsTypeAliasDeclaration" || node?.type === "TsParenthesizedType")
    return expand(node.typeAnnotation, scope);
  if (node?.type !== "TsInterfaceDeclaration") return node;
  const inherited = node.extends.flatMap((parent: Syntax) => expand(parent, scope).members ?? []);
  return { type: "TsTypeLiteral", members: [...node.body.body, ...inherited] };
}

const nameOf = (member: Syntax): string => `${member.key?.value ?? member.type}`;
const isOptional = (node: Syntax): boolean =>
  !!((node.pat ?? node).optional || node.isOptional || (node.pat ?? node).type === "RestElement");

/** Each line names a place where `after` has lost something of `before`, or demands more. */
export function typeLosses(before: string, after: string, way: Way = "unknown"): string[] {
  const [oldScope, newScope] = [declarationsOf(before), declarationsOf(after)];
  // A type that the older text uses without declaring it can only be compared by its name.
  for (const name of before.split(/\W+/))
    if (!oldScope.has(name) && !newScope.get(name)?.exported) newScope.delete(name);

  function choicesOf(node: Syntax, scope: Map<string, Syntax>): Syntax[] {
    const type = expand(node, scope);
    return type?.type === "TsUnionType" ? type.types.flatMap((it: Syntax) => choicesOf(it, scope)) : [type];
  }

  /** Members or parameters, each with its counterpart. */
  function inList(pairs: [string, Syntax, Syntax][], way: Way): string[] {
    return pairs.flatMap(([path, old, next]) => {
      if (!old) return way === "takes" && !isOptional(next) ? [`${path} is new and required`] : [];
      if (!next) return [`${path} is gone`];
      if (way === "takes" && isOptional(old) && !isOptional(next)) return [`${path} is required`];
      if (way === "gives" && !isOptional(old) && isOptional(next)) return [`${path} may be missing`];
      return compare(old.pat ?? old, next.pat ?? next, way, path);
    });
  }

  function inFields(old: Syntax, next: Syntax, way: Way, path: string): string[] {
    if (typeof old !== "object" || !old || !next) return (old ?? null) === (next ?? null) ? [] : [`${path} changed`];
    if (old.type !== next.type || old.length !== next.length) return [`${path} changed`];
    return Object.keys(old).flatMap((key) => {
      const [was, is] = [old[key], next[key]];
      const isParameterName = key === "value" && old.typeAnnotation;
      if (IGNORED.has(key) || key === "exported" || isParameterName) return [];
      if (key === "params" && Array.isArray(was) && !old.type?.startsWith("TsTypeParameter")) {
        const places = (was.length > is.length ? was : is).map((_: Syntax, at: number) => at);
        return inList(
          places.map((at: number) => [`${path}(argument ${at + 1})`, was[at], is[at]]),
          REVERSED[way],
        );
      }
      if (key === "members" || (key === "body" && Array.isArray(was))) {
        const named = (members: Syntax[], name: string): Syntax => members.find((it) => nameOf(it) === name);
        const names = [...new Set([...was, ...is].map(nameOf))];
        return inList(
          names.map((name) => [`${path}.${name}`, named(was, name), named(is, name)]),
          way,
        );
      }
      return compare(was, is, key === "returnType" && way === "unknown" ? "gives" : way, path);
    });
  }

  function compare(old: Syntax, next: Syntax, way: Way, path: string): string[] {
    const offered = choicesOf(next, newScope);
    const isNothing = (type: Syntax): boolean => type?.kind === "undefined" || type?.kind === "null";
    const wanted = choicesOf(old, oldScope);
    if (way === "gives" && offered.some(isNothing) && !wanted.some(isNothing)) return [`${path} may be missing`];
    return wanted.flatMap((choice) => {
      const isText = choice?.literal?.type === "StringLiteral";
      if (isText && offered.some((it) => it?.literal?.value === choice.literal.value)) return [];
      if (isText) return [`${path} has lost "${choice.literal.value}"`];
      const outcomes = offered.map((it) => inFields(choice, it, way, path));
      const distance = (losses: string[]): number => (losses[0] === `${path} changed` ? 1000 : losses.length);
      return outcomes.reduce((best, it) => (distance(it) < distance(best) ? it : best));
    });
  }

  return [...oldScope].flatMap(([name, old]) => {
    if (!old.exported) return [];
    const next = newScope.get(name);
    return next?.exported ? [...new Set(compare(old, next, way, name))] : [`${name} is gone`];
  });
}
