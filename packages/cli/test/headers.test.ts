import { expect } from "chai";
import { parseNodeUrl } from "../../rpc/src/nodes/node-url.ts";
import { proverOptions, withConfig } from "../src/service/options.ts";
import { describeOrigins } from "../src/service/origins.ts";
import { serviceSettings } from "../src/service/settings.ts";
import { environmentTiers } from "../src/settings/setting.ts";
import { refusalOf, scratchFolder } from "./support.ts";

const [A, B] = [`0x${"0a".repeat(20)}`, `0x${"0b".repeat(20)}`];
const headersOf = (urls) => urls.map((url) => parseNodeUrl(url).headers);

describe("headers for nodes", () => {
  const folder = scratchFolder();
  const open = (environment, content = "", flags = {}) =>
    withConfig([
      { config: folder.write("prover.toml", content), ...flags },
      ...environmentTiers(serviceSettings, environment),
    ]);
  const sentToL1 = async (environment, content, flags) =>
    headersOf((await proverOptions(open({ PRIORITY_TREE_ADDRESS: A, ...environment }, content, flags))).rpcUrls);

  it("are read as Foundry reads them, and go to the first node's host alone", async () => {
    const ETH_RPC_URL = "https://a.test/1,https://b.test,https://a.test/2#X-Key=own,https://a.test:444";
    const ETH_RPC_HEADERS = "X-Key:a&b=c+%41, Authorization: Bearer 0x12, y";
    const given = { "x-key": "a&b=c+%41", authorization: "Bearer 0x12, y" };
    expect(await sentToL1({ ETH_RPC_URL, ETH_RPC_HEADERS })).to.deep.equal([
      given,
      {},
      { ...given, "x-key": "own" },
      {},
    ]);
  });

  it("stay behind when the URL that they were meant for is overridden", async () => {
    const [file, flag] = ['rpc-url = "https://a.test"', { rpcUrl: ["https://b.test"] }];
    const ETH_RPC_HEADERS = "X-Key: a";
    expect(await sentToL1({ ETH_RPC_HEADERS }, file)).to.eql([{ "x-key": "a" }]);
    expect(await sentToL1({ ETH_RPC_HEADERS }, "", flag)).to.eql([{ "x-key": "a" }]);
    expect(await sentToL1({ ETH_RPC_HEADERS }, file, flag)).to.eql([{}]);
    expect(await sentToL1({ ETH_RPC_HEADERS, ETH_RPC_URL: "https://a.test" }, "", flag)).to.eql([{}]);
    expect(await sentToL1({ ETH_RPC_URL: "https://b.test" }, `${file}\nrpc-headers = "X-Key: a"`)).to.eql([{}]);
  });

  it("of one layer or chain never reach another's", async () => {
    const environment = { ETH_RPC_URL: "https://l1.test", ETH_RPC_HEADERS: "X-Key: l1" };
    const shared = 'gateway-rpc-headers = ["X-Key: shared"]\n';
    const chain = (address, host) =>
      `[[chain]]\naddress = "${address}"\n${host ? `gateway-rpc-url = "https://${host}"\n` : ""}`;
    const content = `${shared}gateway-rpc-url = "https://a.test"\n${chain(A)}${chain(B, "b.test")}`;
    const { chains } = await proverOptions(open(environment, content));
    expect(chains.map(({ gatewayRpcUrls }) => headersOf(gatewayRpcUrls))).to.eql([[{ "x-key": "shared" }], [{}]]);
    const ambiguous = open(environment, shared + chain(A, "a.test") + chain(B, "b.test"));
    expect(await refusalOf(() => proverOptions(ambiguous))).to.include("https://a.test and https://b.test alike");
  });

  it("are refused without being shown", async () => {
    for (const ETH_RPC_HEADERS of ["MARKER", "X-Key: MARKER\r\nHost: a"]) {
      const refusal = await refusalOf(() => sentToL1({ ETH_RPC_URL: "https://a.test", ETH_RPC_HEADERS }));
      expect(refusal).to.include("ETH_RPC_HEADERS: the value is not a header").and.not.include("MARKER");
    }
  });

  it("and keys that are overruled are left out of where the settings came from", () => {
    const environment = { PRIORITY_TREE_RPC_URL: "https://b.test", PRIORITY_TREE_PRIVATE_KEY: "MARKER" };
    const content = 'rpc-url = "https://a.test"\nrpc-headers = "X-Key: a"\nkeystore = "key.json"\nport = 1';
    const line = describeOrigins(open(environment, content));
    expect(line).to.include(
      "rpc-url from PRIORITY_TREE_RPC_URL; private-key from PRIORITY_TREE_PRIVATE_KEY; port from ",
    );
    expect(line)
      .to.include("prover.toml line 4.")
      .and.not.match(/headers|keystore|MARKER/);
  });
});
