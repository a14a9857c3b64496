import { expect } from "chai";
import { proxyFor } from "../src/nodes/proxy.ts";

describe("the proxy for a node", () => {
  const both = { HTTPS_PROXY: "http://secure.test:1", HTTP_PROXY: "http://plain.test:2" };
  const hostFor = (url, environment) => proxyFor(new URL(url), environment)?.url.host;

  it("goes by the node's scheme, and by the variable in lower case first", () => {
    const hosts = ["https", "wss", "http", "ws"].map((scheme) => hostFor(`${scheme}://node.test`, both));
    expect(hosts).to.deep.equal(["secure.test:1", "secure.test:1", "plain.test:2", "plain.test:2"]);
    expect(hostFor("https://node.test", { ...both, https_proxy: " lower.test:3 " })).to.equal("lower.test:3");
    expect(hostFor("https://node.test", { ...both, HTTPS_PROXY: "" })).to.equal(undefined);
  });

  const exemptions = [
    ["", ["localhost", "127.0.0.1:8545", "[::1]"], ["node.test", "10.0.0.1"]],
    ["*", ["node.test", "10.0.0.1"], []],
    ["other.test, .Node.test", ["node.test", "a.node.test"], ["mynode.test"]],
    ["*.node.test", ["a.node.test"], ["node.test.example"]],
    ["node.test:443,[fd00::1]:8545", ["node.test", "[fd00::1]:8545"], ["node.test:8545", "[fd00::1]"]],
    ["10.0.0.0/8 192.168.0.7 fd00::/8", ["10.1.2.3", "192.168.0.7", "[fd00::5]"], ["11.0.0.1", "192.168.0.8"]],
    ["10.0.0.0/99,10.0.0.0/x", [], ["10.0.0.0"]],
  ];
  for (const [NO_PROXY, direct, proxied] of exemptions)
    it(`is left out for what NO_PROXY="${NO_PROXY}" covers, and for loopback`, () => {
      const isDirect = (host) => hostFor(`https://${host}`, { ...both, NO_PROXY }) === undefined;
      expect([...direct, ...proxied].filter(isDirect)).to.deep.equal(direct);
    });

  it("is refused, and not shown, if it is no HTTP proxy", () => {
    expect(() => hostFor("https://node.test", { HTTPS_PROXY: "ftp://me:secret@proxy.test" })).to.throw(
      /^HTTPS_PROXY is not the URL of an HTTP proxy\. (?!.*secret)/,
    );
  });
});
