import { expect } from "chai";
import { environmentTiers, parseSetting, resolveValues } from "../src/settings/setting.ts";
import { address, rpcUrl } from "../src/settings/shared.ts";
import * as parse from "../src/settings/values.ts";
import { refusalOf } from "./support.ts";

const INBOX = "0x5fbdb2315678afecb367f032d93f642f64180aa3";

describe("values as people type them", () => {
  const read = (parser, text) => parseSetting({ about: "", parse: parser }, [text], "--flag");
  const cases = {
    address: {
      parser: parse.address,
      good: [
        INBOX,
        INBOX.toUpperCase(),
        "0x5FbDB2315678afecb367f032d93F642f64180aA3",
        INBOX.slice(2),
        ` ${INBOX}\r\n`,
        `"${INBOX}"`,
        `\u200b${INBOX}\u00a0`,
      ].map((text) => [text, INBOX]),
      bad: ["", INBOX.slice(0, -1), `${INBOX}0`, `${INBOX.slice(0, -1)}g`, "vitalik.eth"],
    },
    bytes: {
      parser: parse.bytes,
      good: [
        ["0x", "0x"],
        ["0XABcd", "0xabcd"],
        ["abcd", "0xabcd"],
      ],
      bad: ["0xabc", "hello"],
    },
    integer: {
      parser: parse.integer(1),
      good: [
        ["7", 7],
        ["500,001", 500_001],
        ["1_000", 1000],
        ["3 200 000", 3_200_000],
        ["0x10e", 270],
      ],
      bad: ["0", "-1", "1.5", "1.000", "1,5", "1e3", "12abc", "", "9007199254740992"],
    },
    amount: {
      parser: parse.wei,
      good: [
        ["12", 12n],
        ["1.5gwei", 1_500_000_000n],
        ["2 ETH", 2n * 10n ** 18n],
        [".1ether", 10n ** 17n],
        ["1,000", 1000n],
      ],
      bad: ["0.5", "0,500 ether", "1 btc", "gwei", "-1", "0.0000000001gwei", "1constructor", `${2n ** 128n}`],
    },
    "an amount that is paid": {
      parser: parse.amount,
      good: [
        ["0", 0n],
        ["5wei", 5n],
        ["5 gwei", 5_000_000_000n],
        ["100000000000000", 10n ** 14n],
      ],
      bad: ["5", "1,000", "0.5", "0x10"],
    },
    "a time that a contract keeps": {
      parser: parse.period,
      good: [
        ["30s", 30],
        ["3m", 180],
        ["3 Min", 180],
        ["1.5H", 5400],
        ["3 days", 259_200],
        ["1d 2h30s", 93_630],
        ["2w", 1_209_600],
      ],
      bad: [
        "3",
        "259200",
        "0x1d",
        "3M",
        "3 M",
        "1d 3M",
        "3mo",
        "3 months",
        "1y",
        "1h30",
        "0s",
        "1.5s",
        "1,5h",
        "50000d",
        "",
      ],
    },
    milliseconds: {
      parser: parse.duration("ms"),
      good: [
        ["250", 250],
        ["1.5s", 1500],
        ["2 min", 120_000],
      ],
      bad: ["0", "soon", "0.5", "25d"],
    },
    seconds: {
      parser: parse.duration("s"),
      good: [
        ["30", 30_000],
        ["0.5", 500],
        ["1h", 3_600_000],
      ],
      bad: ["1y"],
    },
    size: {
      parser: parse.byteSize,
      good: [
        ["1", 1],
        ["2MiB", 2 ** 21],
        ["1 gb", 1e9],
      ],
      bad: ["0", "much"],
    },
    confirmations: {
      parser: parse.confirmations,
      good: [
        ["0", 0],
        ["Safe", "safe"],
      ],
      bad: ["latest", "-1"],
    },
    url: {
      parser: parse.httpUrl,
      good: [
        ["localhost:1", "http://localhost:1"],
        [" https://node.test/a ", "https://node.test/a"],
      ],
      bad: ["node.test", "ws://node.test", "http://", "http://a b"],
    },
    "a node's URL": {
      parser: parse.nodeUrl,
      good: ["ws://node.test", "WSS://node.test/a", "https://node.test#Authorization=Bearer a"].map((url) => [
        url,
        url,
      ]),
      bad: ["node.test", "ftp://node.test", "/run/geth.ipc"],
    },
  };

  for (const [name, { parser, good, bad }] of Object.entries(cases)) {
    it(`reads each spelling of: ${name}`, () => {
      for (const [text, value] of good) expect(read(parser, text), text).to.equal(value);
    });
    it(`refuses what is not: ${name}`, async () => {
      for (const text of bad) expect(await refusalOf(() => read(parser, text)), text).to.match(/^--flag: .* is not /);
    });
  }

  it("shows the bad value, unless it may be a secret", async () => {
    expect(await refusalOf(() => read(parse.address, "0x1234"))).to.include('"0x1234" is not an address');
    expect(await refusalOf(() => read(parse.address, "ab".repeat(32)))).to.not.include("abab");
    expect(await refusalOf(() => parseSetting(rpcUrl, ["node.test/MARKER"], "--rpc-url"))).to.not.include("MARKER");
  });

  it("refuses a typo in a checksummed address where it would get funds or power", async () => {
    const [right, typo] = ["0x5FbDB2315678afecb367f032d93F642f64180aa3", "0x5FbDB2315678afecb367f032d93F642f64180aa4"];
    for (const text of [right, right.slice(2), INBOX, INBOX.toUpperCase()])
      expect(read(parse.checksummed, text), text).to.equal(INBOX);
    for (const text of [typo, typo.slice(2), right.replace("F", "f")])
      expect(await refusalOf(() => read(parse.checksummed, text)), text).to.include("checksum");
  });

  it("splits lists, but not a URL that holds a comma", () => {
    const urls = parseSetting(rpcUrl, ["http://a.test/?x=1,2, http://b.test,", "http://c.test"], "--rpc-url");
    expect(urls).to.deep.equal(["http://a.test/?x=1,2", "http://b.test", "http://c.test"]);
    expect(parseSetting(rpcUrl, ["ws://a.test,wss://b.test"], "--rpc-url")).to.eql(["ws://a.test", "wss://b.test"]);
  });
});

describe("the environment", () => {
  const resolve = (environment, flags = {}) =>
    resolveValues({ rpcUrl, address }, [flags, ...environmentTiers({ rpcUrl, address }, environment)]);

  it("puts our variable before the ecosystem's, and skips an empty one", () => {
    const ETH_RPC_URL = "http://theirs.test";
    expect(resolve({ ETH_RPC_URL, PRIORITY_TREE_RPC_URL: "http://ours.test" }).rpcUrl).to.eql(["http://ours.test"]);
    expect(resolve({ ETH_RPC_URL, PRIORITY_TREE_RPC_URL: " " }).rpcUrl).to.eql([ETH_RPC_URL]);
  });

  it("names a bad variable, unless a flag overrides it", async () => {
    const environment = { ETH_RPC_URL: "/run/geth.ipc" };
    expect(await refusalOf(() => resolve(environment))).to.match(/^ETH_RPC_URL: /);
    expect(resolve(environment, { rpcUrl: ["http://flag.test"] }).rpcUrl).to.eql(["http://flag.test"]);
  });
});
