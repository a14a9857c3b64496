import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "chai";
import { generatePrivateKey, privateKeyToAddress } from "viem/accounts";
import { proverOptions, withConfig } from "../src/service/options.ts";
import { serviceSettings } from "../src/service/settings.ts";
import { environmentTiers } from "../src/settings/setting.ts";
import { refusalOf, scratchFolder } from "./support.ts";

const SAMPLE = readFileSync(new URL("../../../examples/priority-tree.toml", import.meta.url), "utf8");
const [A, B] = [`0x${"0a".repeat(20)}`, `0x${"0b".repeat(20)}`];

describe("the config file", () => {
  const folder = scratchFolder();
  const open = (content, flags = {}, environment = {}) =>
    withConfig([
      { config: folder.write("prover.toml", content), ...flags },
      ...environmentTiers(serviceSettings, environment),
    ]);
  const read = (content) => {
    const { tiers, chains } = open(content);
    return { top: tiers.at(-1), chains };
  };

  it("opens the sample", () => {
    const addresses = [
      "0x5fbdb2315678afecb367f032d93f642f64180aa3",
      "0xe7f1725e7734ce288f8367e1bb143e90bb3f0512",
      "0x9fe46736679d2d9a65f0992f2272de9f3c7fa6e0",
    ];
    expect(read(SAMPLE)).to.deep.equal({
      top: {
        rpcUrl: ["http://127.0.0.1:8545", "http://127.0.0.1:9545"],
        db: join(folder.path, "data/prover.db"),
        port: 8480,
        confirmations: "finalized",
        pollInterval: 2000,
        maxFeePerGas: 200_000_000_000n,
        cacheBytes: 268_435_456,
        logFormat: "json",
        keystore: join(folder.path, "keys/executor.json"),
        passwordFile: join(folder.path, "keys/executor.password"),
        address: addresses,
      },
      chains: [
        { address: addresses[0] },
        {
          address: addresses[1],
          gatewayRpcUrl: ["http://127.0.0.1:8546"],
          signerUrl: "http://127.0.0.1:9000",
          signerAddress: "0x70997970c51812dc3a010c7d01b50e0d17dc79c8",
          relayerPrivateKeyEnv: "RELAYER_KEY",
        },
        { address: addresses[2], adapter: "era", fromBlock: 21_000_000 },
      ],
    });
  });

  const saved = {
    "a byte order mark and CRLF": `\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`,
    "CR alone": SAMPLE.replaceAll("\n", "\r"),
    "UTF-16, little-endian": Buffer.from(`\ufeff${SAMPLE}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\ufeff${SAMPLE}`, "utf16le").swap16(),
    "a Windows-1252 comment": Buffer.from(`# Zürich\n${SAMPLE}`, "latin1"),
    "keys in capitals with underscores": SAMPLE.replace(/^[\w-]+(?= =)/gm, (key) =>
      key.toUpperCase().replaceAll("-", "_"),
    ),
    "no-break spaces": SAMPLE.replaceAll(" = ", "\u00a0=\u00a0"),
    "[[Chains]]": SAMPLE.replaceAll("[[chain]]", "[[Chains]]"),
    "addresses in capitals with spaces": SAMPLE.replace(/0x\w{40}/g, (address) => ` ${address.toUpperCase()} `),
    "addresses without quotes": SAMPLE.replace(/"(0x\w{40})"/g, "$1"),
    "a number in quotes": SAMPLE.replace("8480", '"8480"'),
  };
  for (const [name, content] of Object.entries(saved)) {
    it(`reads the same with ${name}`, () => expect(read(content)).to.deep.equal(read(SAMPLE)));
  }

  it("keeps the leading zeros of an address without quotes, and takes :memory: for no path", () => {
    expect(read(`db = ":memory:"\naddress = ${A}`).top).to.deep.equal({ db: ":memory:", address: [A] });
  });

  const faults = [
    ["\n\npol-interval = 5", 'line 3: "pol-interval" is not a setting. The nearest is "poll-interval".'],
    [
      `[[chain]]\naddress = "${A}"\n[[chain]]\nadress = "${B}"`,
      'line 4: "adress" is not a setting. The nearest is "address"',
    ],
    [`[[chian]]\naddress = "${A}"`, 'line 1: "chian" is not a setting. The nearest is "chain"'],
    [`[[chain]]\naddress = "${A}"\nport = 1`, "line 3: port holds for all chains. Move it above"],
    [`[[chain]]\naddress = "${A}"\n\n[[chain]]\naddress = "0x12"`, 'line 5, address: "0x12" is not an address'],
    [`[[chain]]\naddress = "${A}"\n[[chain]]\nadapter = "era"`, "line 3: this chain has no address"],
    ["# ports\nport = 70000", 'line 2, port: "70000" is not a whole number from 0 to 65535'],
    ...["lease-timeout", "rpc-timeout", "resend-after", "stale-after", "overdue-after"].map((key) => [
      `${key} = 30`,
      `line 1, ${key}: "30" is not a time from`,
    ]),
    ["port = [1, 2]", "line 1, port: write a single value"],
    ["poll-interval = 1\npoll_interval = 2", "poll-interval: it is set twice"],
    ["chain = 270", "line 1: start each chain with the line [[chain]]"],
    ['private-key = "MARKER"', "line 1: secrets do not belong in this file. Set PRIORITY_TREE_PRIVATE_KEY"],
    ['rpc-url = "node.test/MARKER"', "line 1, rpc-url: the value is not a URL"],
    ['db = "postgres://u:MARKER@db.test"\nrpc-url = https://node.test/MARKER', "line 2: this is not valid TOML"],
  ];
  for (const [content, words] of faults) {
    it(`reports ${words}`, async () => {
      const message = await refusalOf(() => read(content));
      expect(message).to.include(folder.path).and.include(words).and.not.include("MARKER");
    });
  }

  it("yields to the environment, which yields to a flag", async () => {
    const content = `rpc-url = "http://file.test"\naddress = "${A}"\nport = 1\nconcurrency = 1\nmax-in-flight = 1`;
    const environment = { ETH_RPC_URL: "http://env.test", PRIORITY_TREE_PORT: "2", PRIORITY_TREE_CONCURRENCY: "2" };
    const options = await proverOptions(open(content, { port: 3 }, environment));
    expect(options).to.deep.include({ rpcUrls: ["http://env.test"], port: 3, concurrency: 2, maxInFlight: 1 });
  });

  it("gives a chain its own key and adapter, and the others the common ones", async () => {
    const [common, own] = [generatePrivateKey(), generatePrivateKey()];
    folder.write(
      "mine.mjs",
      'export default { name: "mine", topics: [], decodeLog() {}, readOrigin() {}, readState() {} };',
    );
    const content = `rpc-url = "http://l1.test"\n[[chain]]\naddress = "${A}"\n[[chain]]\naddress = "${B}"\nadapter = "mine.mjs"\nprivate-key-env = "CONFIG_TEST_KEY"`;
    process.env.CONFIG_TEST_KEY = own;
    const { chains } = await proverOptions(open(content, {}, { PRIORITY_TREE_PRIVATE_KEY: common }));
    delete process.env.CONFIG_TEST_KEY;
    expect(chains.map(({ address, signer, adapter }) => [address, signer.address, adapter?.name])).to.deep.equal([
      [A, privateKeyToAddress(common), undefined],
      [B, privateKeyToAddress(own), "mine"],
    ]);
  });

  it("lets an Era chain execute only with execute-via, on its diamond or through a timelock", async () => {
    const adapterOf = async (keys) =>
      (await proverOptions(open(`rpc-url = "http://l1.test"\n[[chain]]\naddress = "${A}"\n${keys}`))).chains[0].adapter;
    expect(await adapterOf('adapter = "era"')).not.to.have.property("encodeExecution");
    for (const [via, executionTarget] of [
      [` 0x${A.slice(2).toUpperCase()}`, undefined],
      [B, B],
    ])
      expect(await adapterOf(`adapter = "Era"\nexecute-via = "${via}"`)).to.include({
        needsPayloads: true,
        executionTarget,
      });
    expect((await adapterOf(`execute-via = "${B}"`).catch((error) => error)).message).to.include("adapter is not era");
  });

  it("lets --address choose among its chains", async () => {
    const content = `rpc-url = "http://l1.test"\n[[chain]]\naddress = "${A}"\n[[chain]]\naddress = "${B}"\nfrom-block = 9`;
    const { chains } = await proverOptions(open(content, { address: [B] }));
    expect(chains.map(({ address, fromBlock }) => [address, fromBlock])).to.deep.equal([[B, 9]]);
  });

  it("is not overruled by a leftover variable where that would lose a chain, state or a guarantee", async () => {
    const settings = `db = "a.db"\nprune = false\nconfirmations = "finalized"\ndevelopment = false\nfinality-depth = 64`;
    const content = `rpc-url = "http://l1.test"\n${settings}\n[[chain]]\naddress = "${A}"\n[[chain]]\naddress = "${B}"`;
    const leftovers = {
      ADDRESS: A,
      DB: "postgres://me:MARKER@db/x",
      PRUNE: "1",
      CONFIRMATIONS: "0",
      DEVELOPMENT: "true",
      FINALITY_DEPTH: "0",
    };
    for (const [name, value] of Object.entries(leftovers)) {
      const message = await refusalOf(() => open(content, {}, { [`PRIORITY_TREE_${name}`]: value }));
      expect(message)
        .to.include(`PRIORITY_TREE_${name} and ${join(folder.path, "prover.toml")}`)
        .and.not.include("MARKER");
    }
    const served = async (...sources) =>
      (await proverOptions(open(content, ...sources))).chains.map(({ address }) => address);
    expect(await served({}, { PRIORITY_TREE_ADDRESS: `${B},${A}`, PRIORITY_TREE_PRUNE: "no" })).to.eql([B, A]);
    expect(await served({ address: [B] }, { PRIORITY_TREE_ADDRESS: A })).to.eql([B]);
  });

  it("holds beside the variables that Kubernetes sets for a Service named priority-tree", async () => {
    const environment = {
      PRIORITY_TREE_PORT: "tcp://10.96.0.7:8480",
      PRIORITY_TREE_PORT_8480_TCP: "tcp://10.96.0.7:8480",
      PRIORITY_TREE_PORT_8480_TCP_ADDR: "10.96.0.7",
      PRIORITY_TREE_SERVICE_HOST: "10.96.0.7",
      PRIORITY_TREE_SERVICE_PORT: "8480",
      PRIORITY_TREE_DB_PORT: "tcp://10.96.0.8:5432",
    };
    const content = `rpc-url = "http://l1.test"\naddress = "${A}"\nport = 7`;
    expect(await proverOptions(open(content, {}, environment))).to.deep.equal(await proverOptions(open(content)));
  });

  it("reads the token from a file, unless the environment has one", async () => {
    folder.write("token", "\ufefffrom-file\r\n");
    const content = `rpc-url = "http://l1.test"\naddress = "${A}"\ntoken-file = "token"`;
    expect((await proverOptions(open(content))).token).to.equal("from-file");
    expect((await proverOptions(open(content, {}, { PRIORITY_TREE_TOKEN: "from-env" }))).token).to.equal("from-env");
    const both = { PRIORITY_TREE_TOKEN: "from-env", PRIORITY_TREE_TOKEN_FILE: join(folder.path, "token") };
    expect(await refusalOf(() => proverOptions(open(content, {}, both)))).to.include("Keep one");
  });

  it("refuses an inbox listed twice, a module that is no adapter, and a missing file", async () => {
    const twice = `rpc-url = "http://l1.test"\naddress = ["${A}", "${A.toUpperCase()}"]`;
    expect(await refusalOf(() => proverOptions(open(twice)))).to.include("listed twice");
    folder.write("half.mjs", 'export default { name: "half", topics: [] };');
    const half = `rpc-url = "http://l1.test"\naddress = "${A}"\nadapter = "half.mjs"`;
    expect(await refusalOf(() => proverOptions(open(half)))).to.include("decodeLog, readOrigin, readState");
    expect(await refusalOf(() => withConfig([{ config: join(folder.path, "none") }]))).to.include("no such file");
  });
});
