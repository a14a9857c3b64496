// Reads the cases that the Lean model wrote, in which hashes have names.
import { readFileSync } from "node:fs";
import { concat, id, keccak256, ZeroHash } from "ethers";

/** A line with a title starts a case, and the lines after it are its steps. */
export function readCases(name) {
  const text = readFileSync(new URL(`generated/${name}.jsonl`, import.meta.url), "utf8");
  const cases = [];
  for (const [index, line] of text.trimEnd().split("\n").entries()) {
    const entry = { ...JSON.parse(line), place: `${name}.jsonl:${index + 1}` };
    if (entry.title) cases.push({ ...entry, steps: [] });
    else cases.at(-1).steps.push(entry);
  }
  return cases;
}

const hashPair = (left, right) => keccak256(concat([left, right]));

/**
 * A function that puts hashes in the place of names, at any depth. Nodes within the first `madeUp` leaves are not
 * hashed from their leaves, of which there may be 2^63.
 */
export function resolver(leafAt, madeUp = 0, legacyAt = undefined) {
  const nodes = new Map();
  const padding = (level) => (level === 0 ? id("") : hashPair(...Array(2).fill(padding(level - 1))));

  function node(level, index) {
    const name = `node ${level} ${index}`;
    if (level === 0n) return leafAt(index);
    if ((index + 1n) << level <= BigInt(madeUp)) return id(name);
    if (!nodes.has(name)) nodes.set(name, hashPair(node(level - 1n, 2n * index), node(level - 1n, 2n * index + 1n)));
    return nodes.get(name);
  }

  return function resolve(value) {
    if (Array.isArray(value)) return value.map(resolve);
    if (typeof value === "object") return hashPair(resolve(value.left), resolve(value.right));
    if (typeof value === "boolean") return value;
    const [word, level, index] = String(value).split(" ");
    if (word === "zero") return ZeroHash;
    if (word === "junk") return id("junk");
    if (word === "legacy") return legacyAt(Number(level));
    if (word === "padding") return padding(Number(level));
    return word === "node" ? node(BigInt(level), BigInt(index)) : BigInt(value);
  };
}

/** A revert as the model writes it: the error's name, and its level if it has one. */
export function verdictOf(error, contract) {
  const revert = error.data && contract.interface.parseError(error.data);
  if (!revert) throw error;
  return revert.fragment.inputs[0]?.name === "level" ? `${revert.name} ${revert.args[0]}` : revert.name;
}
