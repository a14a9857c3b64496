import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "chai";
import { createProject, install, pinned, ROOT, run, tarball } from "./support.ts";

const TOOLS = ["hardhat", "ethers", "@nomicfoundation/hardhat-ethers", "@nomicfoundation/hardhat-ignition-ethers"];

function lowestVersion(file) {
  return /^pragma solidity \^([\d.]+);/m.exec(readFileSync(join(ROOT, "contracts", file), "utf8"))[1];
}

const LIBRARIES_SOLC = lowestVersion("libraries/PriorityTree.sol");
const INBOX_SOLC = lowestVersion("PriorityInbox.sol");

function compile(solc, input, callbacks) {
  const { errors = [], contracts } = JSON.parse(solc.compile(input, callbacks));
  const fatal = errors.filter(({ severity }) => severity === "error");
  expect(fatal.map(({ formattedMessage }) => formattedMessage)).to.deep.equal([]);
  return contracts;
}

describe(`a new Hardhat project, with solc ${INBOX_SOLC} and no IR`, () => {
  let folder;
  const hardhat = (...args) => run(folder, "node_modules/.bin/hardhat", args);
  const read = (path) => readFileSync(join(folder, path), "utf8");

  before(async () => {
    folder = createProject("hardhat", "hardhat-project");
    const compilers = [`solc@${INBOX_SOLC}`, `oldest-solc@npm:solc@${LIBRARIES_SOLC}`];
    await install(folder, [await tarball(), ...compilers, ...TOOLS.map(pinned)]);
    await hardhat("build");
  });

  it("executes a batch in a contract of its own, with a proof from the TypeScript tree", async () => {
    expect(await hardhat("run", "use-library.ts")).to.include("Executed 7\n");
  });

  it("executes on an inbox that it inherits, and on one that the Ignition module deploys", async () => {
    const printed = await hardhat("run", "use-inbox.ts");
    expect(printed).to.include("The heir executed 1 for nothing\n");
    expect(printed).to.include("Ignition's inbox executed 1 for a fee\n");
  });

  it("deploys the module from the command line", async () => {
    const args = ["ignition/modules/Inbox.ts", "--parameters", "ignition/parameters.json"];
    const printed = await hardhat("ignition", "deploy", ...args, "--build-profile", "default");
    expect(printed).to.match(/PriorityInbox#PriorityInbox - 0x[0-9a-fA-F]{40}/);
  });

  for (const [name, settings] of Object.entries({
    "no optimizer": {},
    "the optimizer": { optimizer: { enabled: true } },
    IR: { optimizer: { enabled: true }, viaIR: true },
  })) {
    it(`compiles the libraries with solc ${LIBRARIES_SOLC}, Foundry's remapping and ${name}`, () => {
      const solc = createRequire(join(folder, "package.json"))("oldest-solc");
      const input = {
        language: "Solidity",
        sources: { "Queue.sol": { content: read("contracts/Queue.sol") } },
        settings: {
          ...settings,
          remappings: ["priority-tree/=node_modules/priority-tree/"],
          outputSelection: { "Queue.sol": { Queue: ["evm.bytecode.object"] } },
        },
      };
      const contracts = compile(solc, JSON.stringify(input), { import: (path) => ({ contents: read(path) }) });
      expect(contracts["Queue.sol"].Queue.evm.bytecode.object).to.not.be.empty;
    });
  }

  for (const contract of [
    ...["PriorityInbox", "GatewayInbox", "RelayedMessenger", "ProvenMessenger", "EscapeHatch"],
    ...["PriorityInboxImplementation", "ERC1967Proxy", "L1Bridge", "L2Bridge"],
    ...["OpL1BlockAnchor", "OpDisputeGameAnchor", "ArbitrumBufferAnchor", "ArbitrumOutboxAnchor"],
  ]) {
    it(`gets the shipped bytecode of ${contract} from the shipped compiler input`, async () => {
      const client = await import(pathToFileURL(join(folder, "node_modules/priority-tree/dist/client.js")).href);
      const input = read(`node_modules/priority-tree/contracts/generated/${contract}.input.json`);
      const [compiled] = Object.values(compile(createRequire(import.meta.url)("solc"), input));
      const shipped = client[`${contract.replace(/^[A-Z]+(?=\d)|^./, (start) => start.toLowerCase())}Bytecode`];
      expect(`0x${compiled[contract].evm.bytecode.object}`).to.equal(shipped);
    });
  }
});
