import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { join } from "node:path";
import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { accounts } from "../support/anvil.ts";
import { batchOf, cleanUp, tempFolder } from "../support/rollup.ts";
import { listen, startHttpProxy, startTls } from "../support/servers.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

describe("the command, with nodes as people have them", function () {
  this.timeout(120_000);
  const l1 = localChain();
  let address;
  let port;
  before(async () => {
    ({ address } = await l1.json("deploy", "--l2-chain-id", CHAIN));
    port = Number(new URL(l1.url).port);
  });
  afterEach(cleanUp);
  const status = (url) => ["status", "--address", address, "--rpc-url", url];

  it("requests and executes over wss:// through a proxy, and logs what it uses", async () => {
    const [tls, proxy] = await Promise.all([startTls(port), startHttpProxy()]);
    const ETH_RPC_URL = `wss://node.test:${tls.port}/?key=MARKER`;
    const runner = l1.with({ ETH_RPC_URL, HTTPS_PROXY: proxy.url, NODE_EXTRA_CA_CERTS: tls.caFile });
    const service = await runner.serve("--address", address, "--db", ":memory:", "--finality-depth", 7);
    const operation = await runner.json("request", "--address", address, "--target", accounts[1].address);
    await until(() => service.prover.putBatch(CHAIN, 1, batchOf([operation])));
    await until(async () => (await service.prover.chain(CHAIN)).lastBatch === 1);
    expect(await service.stop("SIGTERM")).to.equal(0);
    expect([...new Set(proxy.asked)]).to.deep.equal([`CONNECT node.test:${tls.port}`]);
    expect(service.stderr())
      .to.include(`Reading L1 (chain 31337, a development chain) from the node at wss://node.test:${tls.port}.`)
      .and.include("confirmed at a depth of 0 (the default on such a chain). Blocks are final by a depth of 7.")
      .and.include("rpc-url from ETH_RPC_URL; address from its flag;")
      .and.not.match(/MARKER|proxy-secret/);
  });

  it("names a self-signed certificate of a node or a signer, and trusts it when told to", async () => {
    const { port: secure, caFile } = await startTls(port);
    const url = `https://127.0.0.1:${secure}`;
    const signing = ["deploy", "--l2-chain-id", 1, "--signer-url", url, "--signer-address", accounts[2].address];
    const [node, signer] = await Promise.all([l1.temporaryRefusal(...status(url)), l1.temporaryRefusal(...signing)]);
    const words = `at ${url} has a TLS certificate that is not trusted (DEPTH_ZERO_SELF_SIGNED_CERT). To trust a private CA, set NODE_EXTRA_CA_CERTS`;
    expect(node).to.include(`The node ${words}`);
    expect(signer).to.include(`The signer ${words}`);
    await l1.with({ NODE_EXTRA_CA_CERTS: caFile }).json(...signing, "--rpc-url", url);
  });

  it("goes through a proxy over HTTP and HTTPS, and names one that refuses", async () => {
    const [tls, proxy] = await Promise.all([startTls(port), startHttpProxy()]);
    const through = (url) => l1.with({ HTTP_PROXY: url, HTTPS_PROXY: url, NODE_EXTRA_CA_CERTS: tls.caFile });
    const [plain, secure] = [`http://node.test:${port}/`, `https://node.test:${tls.port}`];
    await Promise.all([plain, secure].map((url) => through(proxy.url).json(...status(url))));
    expect([...new Set(proxy.asked)]).to.have.members([`POST ${plain}`, `CONNECT node.test:${tls.port}`]);
    const refusal = await through(proxy.url.replace("proxy-secret", "MARKER")).temporaryRefusal(...status(secure));
    expect(refusal)
      .to.match(/through the proxy at .*407.* Check HTTPS_PROXY/)
      .and.not.include("MARKER");
  });

  it("sends the headers that a node demands, and says so when they are wrong", async () => {
    const guard = await listen(
      createServer((incoming, response) => {
        const { method, headers } = incoming;
        if (headers.authorization !== "Bearer right") return response.writeHead(401).end();
        incoming.pipe(request(l1.url, { method, headers }, (reply) => reply.pipe(response)));
      }),
    );
    const using = (token) => [
      ...status(`http://127.0.0.1:${guard.port}`),
      "--rpc-headers",
      `Authorization: Bearer ${token}`,
    ];
    const [good, bad] = await Promise.all([l1.json(...using("right")), l1.temporaryRefusal(...using("MARKER"))]);
    expect(good).to.include({ l2ChainId: CHAIN });
    expect(bad)
      .to.match(/HTTP 401.*headers/)
      .and.not.include("MARKER");
  });
});

describe("--safe-file", () => {
  const l1 = localChain();
  afterEach(cleanUp);

  it("sends nothing, and writes the call for the multisig", async () => {
    const wallet = await l1.deployHelper("ContractWallet");
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, "--admin", wallet.address);
    const [path, head] = [join(tempFolder(), "safe.json"), await l1.head()];
    const printed = await l1.json("admin", "set-fee", "--address", address, "--base-fee", "77wei", "--safe-file", path);
    expect(await l1.head()).to.equal(head);

    const { chainId, meta, transactions } = JSON.parse(readFileSync(path, "utf8"));
    const [{ to, value, data }] = transactions;
    expect({ chainId: Number(chainId), to, value, data }).to.deep.equal(printed);
    expect(meta.createdFromSafeAddress.toLowerCase()).to.equal(wallet.address);
    await wallet.write("execute", [to, BigInt(value), data]);
    expect(await l1.contract(priorityInboxAbi, address).read("feeParameters")).to.include({ baseFee: 77n });
  });
});
