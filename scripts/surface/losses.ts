// Holds a report of the public surface against that of a release. Additions pass; what is lost or narrowed is named.
import { typeLosses } from "./type-losses.ts";

type Sections = Map<string, string>;
type Check = (before: string, after: string) => string[];

function sectionsOf(report: string): Sections {
  return new Map(
    [...report.matchAll(/^## (.*)\n\n```.*\n([\s\S]*?)\n```$/gm)].map(([, title, text]) => [`${title}`, `${text}`]),
  );
}

const linesOf = (text: string): string[] => text.split("\n");

/** By heading, the indented lines under it. */
function groupsOf(text: string): Map<string, string[]> {
  const groups = text.split(/\n(?! )/).map((group) => linesOf(group).map((line) => line.trim()));
  return new Map(groups.map(([heading, ...lines]) => [`${heading}`, lines]));
}

const sameLines: Check = (before, after) =>
  linesOf(before).flatMap((line) => (linesOf(after).includes(line) ? [] : [`${line} is gone`]));

/** For lines such as `gauge name{a, b}`: what `head` matches stays, and more words may follow it. */
const sameHeads =
  (head: RegExp): Check =>
  (before, after) =>
    linesOf(before).flatMap((line) => {
      const words = (text: string): string[] => text.split(/\W+/).filter(Boolean);
      const keeps = (next: string): boolean =>
        head.exec(next)?.[0] === head.exec(line)?.[0] && words(line).every((word) => words(next).includes(word));
      return linesOf(after).some(keeps) ? [] : [`${line} is gone`];
    });

const noLower: Check = (before, after) => {
  const values = new Map(linesOf(after).map((line) => line.split(": ") as [string, string]));
  return linesOf(before).flatMap((line) => {
    const [what, value] = line.split(": ") as [string, string];
    return Number(values.get(what)) >= Number(value) ? [] : [`${what} is no longer ${value} or more`];
  });
};

/** A declaration may move to a file that the old one imports, but each file stays, for as many compilers. */
const sources: Check = (before, after) => {
  const joined = (text: string): string => text.replaceAll("\npragma", " pragma");
  return sameHeads(/^function [^)]*\)|.*/)(joined(before), joined(after));
};

/** A flag's line has its spellings, and then notes: required, a default, variables. */
function flagLosses(command: string, before: string[], after: string[]): string[] {
  const byName = (lines: string[]): Map<string, string> =>
    new Map(lines.map((line) => [/--[\w-]+|^<|\$\w+/.exec(line)?.[0].replace("<", "argument") ?? line, line]));
  // A default in several words only describes what the program chooses.
  const promises = (line: string): string[] => [
    ...(line.match(/^-\w,|…|\$\w+|(?<= {2})default \S+(?= {2}|$)/g) ?? []),
    /^(-\w, )?(--\S+ )?</.test(line) ? "a value" : "no value",
  ];
  const isRequired = (line = ""): boolean => line.split("  ").includes("required");
  const [was, is] = [byName(before), byName(after)];
  const lost = [...was].flatMap(([name, line]) => {
    const next = is.get(name);
    if (next === undefined) return [`${command} ${name} is gone`];
    return promises(line).flatMap((it) => (promises(next).includes(it) ? [] : [`${command} ${name} has lost ${it}`]));
  });
  const demanded = [...is].filter(([name, line]) => isRequired(line) && !isRequired(was.get(name)));
  return [...lost, ...demanded.map(([name]) => `${command} ${name} is required`)];
}

const eachGroup =
  (check: (heading: string, before: string[], after: string[]) => string[]): Check =>
  (before, after) => {
    const groups = groupsOf(after);
    return [...groupsOf(before)].flatMap(([heading, lines]) => {
      const next = groups.get(heading);
      return next ? check(heading, lines, next) : [`${heading} is gone`];
    });
  };

/** Compares two types, of which each may use the names that its scope declares. */
function shapeLosses(heading: string, way: "takes" | "gives", types: string[], scopes = ["", ""]): string[] {
  const [before, after] = types.map((type, at) => `${scopes[at]}\nexport type It = ${type};`) as [string, string];
  return typeLosses(before, after, way).map((loss) => loss.replace("It", heading));
}

function routeLosses(route: string, versions: string[][], bodies: string[]): string[] {
  if (`${versions[0]}` === `${versions[1]}` && bodies[0] === bodies[1]) return [];
  const objectOf = (pattern: RegExp, lines: string[]): string => {
    const fields = lines.flatMap((line) => {
      const [, name, optional = "", type, media] = pattern.exec(line) ?? [];
      return name ? [`"${name}${media ?? ""}"${optional}: ${type}`] : [];
    });
    return `{ ${fields.join(", ")} }`;
  };
  const patterns = { takes: /^(body|[a-z]+ [\w-]+)(\?)?:? (.*)/, gives: /^(\d+)() (.*?)( as \S+)?$/ };
  return (["takes", "gives"] as const).flatMap((way) =>
    shapeLosses(
      route,
      way,
      versions.map((lines) => objectOf(patterns[way], lines)),
      bodies,
    ),
  );
}

function checkOf(title: string, reports: Sections[]): Check {
  if (title.startsWith("Exports of")) return typeLosses;
  const bodies = reports.map((sections) => sections.get("HTTP bodies") ?? "");
  const checks: Record<string, Check> = {
    "Solidity sources": sources,
    Commands: eachGroup(flagLosses),
    "Replies of --json": eachGroup((command, ...forms) =>
      shapeLosses(
        command,
        "gives",
        forms.map((it) => it.join(" | ")),
      ),
    ),
    "Config keys": sameHeads(/^\S+/),
    "HTTP routes": eachGroup((route, ...versions) => routeLosses(route, versions, bodies)),
    // Each is compared where a route uses it.
    "HTTP bodies": () => [],
    "HTTP errors": sameHeads(/^\d.*|^/),
    Metrics: sameHeads(/^[^{]+/),
    Limits: noLower,
    "Versions of stored formats": noLower,
  };
  return checks[title] ?? sameLines;
}

export function lossesOf(released: string, report: string): string[] {
  const [before, after] = [sectionsOf(released), sectionsOf(report)];
  return [...before].flatMap(([title, text]) => {
    const next = after.get(title);
    // A route may lose something through a body that it names, though its own lines are the same.
    if (next === text && title !== "HTTP routes") return [];
    const losses = next === undefined ? ["the section is gone"] : checkOf(title, [before, after])(text, next);
    return losses.map((loss) => `${title}: ${loss}`);
  });
}
