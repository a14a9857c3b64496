// Faults that the check must find, each compiled from a shipped compiler input with one piece of text replaced.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import solc from "solc";
import type { Hex } from "viem";
import type { ContractName } from "./contracts.ts";

const CACHE = "cache/bytecode-mutants";

export interface Mutant {
  fault: string;
  /** The smallest shipped contract in which the fault shows, since compiling takes most of the time. */
  contract: ContractName;
  file: string;
  original: string;
  replacement: string;
}

export const MUTANTS: Mutant[] = [
  {
    fault: "A range is compared only with the highest peak that it touches",
    contract: "GatewayInbox",
    file: "libraries/RangeProof.sol",
    original: "if (peak != _load(end))",
    replacement: "if (end == row && peak != _load(end))",
  },
  {
    fault: "In assembly, every batch's rolling hash starts at the call's first item",
    contract: "GatewayInbox",
    file: "inbox/RollingHash.sol",
    original: "let item := add(items.offset, shl(5, from))",
    replacement: "let item := items.offset",
  },
  {
    fault: "In assembly, the ring has half its slots",
    contract: "PriorityInbox",
    file: "libraries/IncrementalMerkleTree.sol",
    original: "mul(add(window, window), lt(width, window))",
    replacement: "mul(window, lt(width, window))",
  },
  {
    fault: "A second validity proof starts from the parent of the first",
    contract: "GatewayInbox",
    file: "inbox/BatchExecution.sol",
    original: "(parent, proven) = (last.commitment, i + 1);",
    replacement: "proven = i + 1;",
  },
  {
    fault: "A single leaf is not compared with its peak",
    contract: "EscapeHatch",
    file: "libraries/LeafProof.sol",
    original: "return node == peaks[peak];",
    replacement: "return peaks[peak] != 0;",
  },
];

/** The creation code of the mutant's contract. */
export function compile({ contract, file, original, replacement }: Mutant): Hex {
  const input = JSON.parse(readFileSync(`contracts/generated/${contract}.input.json`, "utf8"));
  const source = input.sources[`project/contracts/${file}`];
  if (source.content.split(original).length !== 2) throw new Error(`${file} must hold this once: ${original}`);
  source.content = source.content.replace(original, replacement);

  const text = JSON.stringify(input);
  const cached = `${CACHE}/${createHash("sha256").update(solc.version()).update(text).digest("hex")}`;
  if (!existsSync(cached)) {
    const { contracts, errors } = JSON.parse(solc.compile(text));
    if (!contracts) throw new Error(`The change to ${file} does not compile: ${JSON.stringify(errors)}`);
    const [home = ""] = Object.keys(input.settings.outputSelection);
    mkdirSync(CACHE, { recursive: true });
    writeFileSync(cached, contracts[home][contract].evm.bytecode.object);
  }
  return `0x${readFileSync(cached, "utf8")}`;
}
