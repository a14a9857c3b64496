import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect } from "chai";
import { generatePrivateKey, privateKeyToAddress } from "viem/accounts";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { accounts } from "../support/anvil.ts";
import { CHAIN, localChain } from "./harness.ts";

// `refusal` checks of each case that the exit code is as stated, stdout is empty, and stderr is one line.
describe("the command, on bad input", function () {
  this.timeout(120_000);
  const l1 = localChain();
  const other = localChain({ chainId: 5 });
  const folder = scratchFolder();
  // A node that hangs up on every caller, and a port that is taken.
  const broken = createServer((request) => request.destroy());
  const pauper = generatePrivateKey();
  let address = "";

  before(async () => {
    await once(broken.listen(0, "127.0.0.1"), "listening");
    ({ address } = await l1.json("deploy", "--l2-chain-id", CHAIN));
  });
  after(() => broken.close());

  const withKey = (key) => l1.with({ PRIORITY_TREE_PRIVATE_KEY: key });
  const commands = {
    request: ["request", "--target", accounts[1].address],
    run: ["run", "--db", ":memory:", "--port", "0"],
  };

  for (const [name, command] of Object.entries(commands)) {
    it(`${name}: a wrong address, and a contract that is no inbox`, async () => {
      const stranger = await l1.deployHelper("ContractWallet");
      expect(await l1.refusal(...command, "--address", address.slice(0, -1))).to.include("40 hex digits");
      expect(await l1.refusal(...command, "--address", accounts[1].address)).to.match(/no contract/i);
      expect(await l1.refusal(...command, "--address", stranger.address)).to.match(/(not|no) .*inbox/i);
    });

    it(`${name}: a node that is down, or on another chain`, async () => {
      const down = `http://user:MARKER@127.0.0.1:${broken.address().port}/MARKER?key=MARKER`;
      const line = await l1.temporaryRefusal(...command, "--address", address, "--rpc-url", down);
      expect(line).to.include(`127.0.0.1:${broken.address().port}`).and.not.include("MARKER");
      expect(await other.refusal(...command, "--address", address)).to.include("chain 5");
      expect(await l1.refusal(...command, "--address", address, "-r", l1.url, "-r", other.url)).to.include("chain 5");
    });

    it(`${name}: a key that is malformed or has no funds`, async () => {
      const line = await withKey(pauper.slice(0, -2)).refusal(...command, "--address", address);
      expect(line).to.include("62 hex digits").and.not.include(pauper.slice(2, 20));
      await l1.json("admin", "grant", "--address", address, "--to", privateKeyToAddress(pauper));
      expect(await withKey(pauper).refusal(...command, "--address", address)).to.match(/fund/i);
    });
  }

  it("run: --seal for an operator's prover, or with a module that gives no commitment", async () => {
    const seal = (...args) => l1.refusal(...commands.run, "--address", address, "--seal", ...args);
    const module = join(folder.path, "commit.mjs");
    expect(await seal("hash-chain")).to.include("Add --permissionless");
    expect(await seal(module, "--permissionless")).to.include("no module at");
    writeFileSync(module, "export const commit = () => {};");
    expect(await seal(module, "--permissionless")).to.include("default export");
  });

  it("run: a key without the executor role", async () => {
    expect(await withKey(accounts[3].key).refusal(...commands.run, "--address", address)).to.match(/executor/i);
  });

  it("run: a database that is in use, or of another deployment", async () => {
    const db = ["--db", join(folder.path, "prover.db")];
    const service = await l1.serve("--address", address, ...db);
    expect(await l1.refusal("run", "--address", address, "--port", "0", ...db)).to.match(/another|in use/i);
    await service.stop("SIGTERM");
    const twin = await l1.json("deploy", "--l2-chain-id", CHAIN);
    expect(await l1.refusal("run", "--address", twin.address, "--port", "0", ...db)).to.include("--db");
  });

  it("run: a port in use, and an open host without a token", async () => {
    const { port } = broken.address();
    expect(await l1.refusal(...commands.run, "--address", address, "--port", port))
      .to.include(`${port}`)
      .and.include("--port");
    expect(await l1.refusal(...commands.run, "--address", address, "--host", "0.0.0.0")).to.match(/token/i);
  });

  it("request: data or gas past the limit", async () => {
    const request = [...commands.request, "--address", address];
    expect(await l1.refusal(...request, "--gas-limit", "72000001")).to.include("at most 72000000");
    expect(await l1.refusal(...request, "--data", "0xabc")).to.include("pairs of hex digits");
  });

  it("a flag that is missing, misspelt or holds a key", async () => {
    expect(await l1.refusal("deploy")).to.include("--l2-chain-id");
    expect(await l1.refusal("deploy", "--l2-chainid", "1")).to.include("--l2-chain-id");
    expect(await withKey("").refusal("deploy", "--l2-chain-id", "1")).to.include("PRIORITY_TREE_PRIVATE_KEY");
    expect(await l1.refusal("deploy", `--private-key=${pauper}`)).to.not.include(pauper.slice(2));
    expect(await l1.refusal("prove", "--from", "5", "--to", "2", "--address", address)).to.include("[from, to)");
  });

  it("a typo in the address that would get funds or power", async () => {
    const typo = accounts[1].address.replace(/.$/, "9");
    const refusals = await Promise.all([
      l1.refusal("admin", "withdraw", "--address", address, "--to", typo),
      l1.refusal("deploy", "--l2-chain-id", CHAIN, "--admin", typo),
    ]);
    for (const line of refusals) expect(line).to.include("checksum");
  });

  it("a secret where a command or a flag belongs", async () => {
    for (const line of await Promise.all([l1.refusal(pauper), l1.refusal("deploy", `-k${pauper}`)]))
      expect(line).to.include("unknown").and.not.include(pauper.slice(2, 12));
  });

  it("status: fails without having loaded what only nodes need", async () => {
    const hook = `process.getBuiltinModule("module").registerHooks({ load: (url, context, next) => (console.log(url), next(url, context)) })`;
    const nodeFlags = ["--import", `data:text/javascript,${encodeURIComponent(hook)}`];
    const child = l1.start(["status", "--prover-url", `http://127.0.0.1:${broken.address().port}`], { nodeFlags });
    expect(await child.exited).to.equal(75);
    const code = child
      .stdout()
      .match(/^file:.*/gm)
      .map((url) => readFileSync(new URL(url), "utf8"))
      .join();
    expect([...new Set(code.match(/node_modules\/(commander|undici|viem|kysely)\//g))]).to.deep.equal([
      "node_modules/commander/",
    ]);
  });

  it("status: a prover that does not answer", async () => {
    const url = `http://127.0.0.1:${broken.address().port}`;
    expect(await l1.temporaryRefusal("status", "--prover-url", url)).to.include(`No prover answers at ${url}`);
  });
});
