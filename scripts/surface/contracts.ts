import { readdirSync, readFileSync } from "node:fs";
import { Abi } from "ox";
import * as abis from "../../packages/client/src/generated/abis.ts";
import { type Part, section } from "./markdown.ts";

/** What no ABI shows: the libraries' functions, and what an heir of the inbox calls or overrides. */
function sourceSurface(file: string): string[] {
  const text = readFileSync(`contracts/${file}`, "utf8").replace(/\/\/.*/g, "");
  const isLibrary = file.startsWith("libraries/");
  const isPromised = (head: string): boolean =>
    !head.startsWith("function") || (isLibrary ? /\binternal\b/ : /\bvirtual\b|__PriorityInbox_init/).test(head);
  const heads = text.match(
    /^pragma [^;]+|^struct [^}]+\}|^(abstract )?(contract|library|interface) \w+|function [^{;]+/gm,
  );
  const tidy = (head: string): string => head.replace(/\s+/g, " ").replace("( ", "(").replace(" )", ")").trim();
  return [`// ${file}`, ...(heads ?? []).filter(isPromised).map(tidy)];
}

export function describeContracts(): Part {
  const files = readdirSync("contracts", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".sol") && !file.startsWith("examples/"))
    .sort();
  const report = Object.entries(abis).map(([name, abi]) => section(name, [...Abi.format(abi as Abi.Abi)], "solidity"));
  return { report: [...report, section("Solidity sources", files.flatMap(sourceSurface), "solidity")], tables: {} };
}
