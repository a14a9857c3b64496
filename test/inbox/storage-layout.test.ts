// Proxies in the field depend on this layout. Fields may be added at the end of a namespace; none may move.
// After such an addition, rewrite the pinned file with UPDATE_STORAGE_LAYOUT=1.
import { existsSync, globSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { expect } from "chai";
import { id, keccak256, toBeHex } from "ethers";
import solc from "solc";

const PINNED = new URL("storage-layout.json", import.meta.url);
const ROOT = new URL("../../", import.meta.url);
const DEPLOYED = {
  "contracts/PriorityInbox.sol": "PriorityInbox",
  "contracts/gateway/GatewayInbox.sol": "GatewayInbox",
};

function read(path) {
  const own = new URL(path, ROOT);
  return readFileSync(existsSync(own) ? own : new URL(`node_modules/${path}`, ROOT), "utf8");
}

function erc7201(namespace) {
  return toBeHex(BigInt(keccak256(toBeHex(BigInt(id(namespace)) - 1n, 32))) & ~0xffn, 32);
}

function findNamespaces() {
  return globSync("contracts/**/*.sol", { cwd: ROOT })
    .sort()
    .flatMap((path) =>
      [...read(path).matchAll(/erc7201:(\S+)\s+struct (\w+)/g)].map(([, name, struct]) => ({
        name,
        path,
        type: `${basename(path, ".sol")}.${struct}`,
        slot: read(path).match(/_SLOT = (0x[0-9a-f]{64})/)[1],
      })),
    );
}

/** The compiler lays out state variables only, so a probe declares one of each namespace's struct. */
function compileLayouts(namespaces) {
  const imports = [...namespaces.map(({ path }) => path), ...Object.keys(DEPLOYED)].map((path) => `import "${path}";`);
  const content = `${imports.join("")} contract Probe { ${namespaces.map(({ type }, i) => `${type} v${i};`).join("")} }`;
  const input = {
    language: "Solidity",
    sources: { "Probe.sol": { content } },
    settings: { outputSelection: { "*": { "*": ["storageLayout"] } } },
  };
  const output = JSON.parse(solc.compile(JSON.stringify(input), { import: (path) => ({ contents: read(path) }) }));
  expect(output.errors.filter(({ severity }) => severity === "error")).to.deep.equal([]);
  return output.contracts;
}

/** One line for each leaf field: `slot+offset name: type`. A mapping's value counts its slots from 0. */
function fieldsOf(types, type, name, slot, offset) {
  const { members, value, label } = types[type];
  if (members) {
    const prefix = name === "" ? "" : `${name}.`;
    return members.flatMap((m) => fieldsOf(types, m.type, prefix + m.label, slot + Number(m.slot), m.offset));
  }
  const inner = types[value]?.members ? fieldsOf(types, value, `${name}[]`, 0, 0) : [];
  return [`${slot}+${offset} ${name}: ${label}`, ...inner];
}

describe("storage layout", () => {
  let namespaces, contracts;

  before(() => {
    namespaces = findNamespaces();
    contracts = compileLayouts(namespaces);
  });

  it("is the pinned one", () => {
    const { storage, types } = contracts["Probe.sol"].Probe.storageLayout;
    const layout = Object.fromEntries(
      namespaces.map(({ name, slot }, i) => [name, { slot, fields: fieldsOf(types, storage[i].type, "", 0, 0) }]),
    );
    if (process.env.UPDATE_STORAGE_LAYOUT) writeFileSync(PINNED, `${JSON.stringify(layout, null, 2)}\n`);
    expect(layout).to.deep.equal(JSON.parse(readFileSync(PINNED, "utf8")));
  });

  it("puts each namespace where ERC-7201 says", () => {
    expect(namespaces.map(({ slot }) => slot)).to.deep.equal(namespaces.map(({ name }) => erc7201(name)));
  });

  it("leaves all ordinary slots to the contract that inherits", () => {
    for (const [path, name] of Object.entries(DEPLOYED)) {
      expect(contracts[path][name].storageLayout.storage, name).to.deep.equal([]);
    }
  });
});
