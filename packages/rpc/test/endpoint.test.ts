import { once } from "node:events";
import { createServer } from "node:http";
import { setImmediate as nextTurn } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { expect } from "chai";
import * as fc from "fast-check";
import { cleanUp, defer } from "../../../test/support/rollup.ts";
import { listen, startTls } from "../../../test/support/servers.ts";
import { Endpoint } from "../src/nodes/endpoint.ts";

/** Gives a function that calls a server that answers so. It returns the result, or the refusal and its words. */
async function connectTo(answer, { user = "", signal = new AbortController().signal, timeout = 10_000 } = {}) {
  const server = createServer(answer).listen(0, "127.0.0.1");
  defer(() => server.close().closeAllConnections());
  await once(server, "listening");
  const url = `http://${user}127.0.0.1:${server.address().port}/v3/secret-path?key=secret-query#X-Key=secret+header=&X-Other=Bearer%20secret-token`;
  const endpoint = new Endpoint(url, timeout);
  return () => endpoint.request("eth_getLogs", [], signal).catch(({ refusal, message }) => `${refusal}: ${message}`);
}

const callTo = async (answer, options) => (await connectTo(answer, options))();

const reply = (status, body, headers) => (_, response) => response.writeHead(status, headers).end(body);
const zipped = (body) => reply(200, body, { "content-encoding": "gzip" });

describe("a call to one node", () => {
  afterEach(cleanUp);

  it("sends the URL's path, query and credentials", async () => {
    const echo = ({ url, headers }, response) => response.end(JSON.stringify({ result: [url, headers.authorization] }));
    expect(await callTo(echo, { user: "me:p%40ss%@" })).to.deep.equal([
      "/v3/secret-path?key=secret-query",
      `Basic ${btoa("me:p@ss%")}`,
    ]);
  });

  it("sends the headers in the URL's fragment, and hides them where the node echoes them", async () => {
    const echo = ({ headers }, response) => response.end(JSON.stringify({ result: headers }));
    expect(await callTo(echo)).to.include({ "x-key": "secret+header=", "x-other": "Bearer secret-token" });
    expect(await callTo(reply(400, "secret+header= and secret-token"))).to.match(/ \*\*\* and \*\*\*$/);
    for (const header of ["secret key=1", "X-Key=secret%0D%0AHost: a"])
      expect(() => new Endpoint(`http://node.test#${header}`, 1)).to.throw(/^A header for (?!.*secret)/);
  });

  it("names what is wrong with TLS, and keeps the cause", async () => {
    const plain = await listen(createServer());
    const failureAt = ({ port }) =>
      new Endpoint(`https://127.0.0.1:${port}`, 10_000).request("m", [], new AbortController().signal).catch((e) => e);
    const selfSigned = await failureAt(await startTls(plain.port));
    expect(selfSigned.message).to.match(/TLS certificate .*SELF_SIGNED_CERT.* set NODE_EXTRA_CA_CERTS/);
    expect([selfSigned.refusal, selfSigned.cause.code]).to.deep.equal(["unreachable", "DEPTH_ZERO_SELF_SIGNED_CERT"]);
    expect((await failureAt(plain)).message).to.match(/fails the TLS handshake .* speaks TLS/);
  });

  it("takes a null result, a zipped reply, and one behind a byte order mark", async () => {
    expect(await callTo(reply(200, '{"result":null}'))).to.equal(null);
    expect(await callTo(zipped(gzipSync('{"result":"é"}')))).to.equal("é");
    expect(await callTo(reply(200, '\uFEFF{"result":1}'))).to.equal(1);
  });

  const cutShort = (_, response) =>
    response.writeHead(200, { "content-length": 99 }).write('{"result":1}', () => response.destroy());
  const failures = [
    ["a page", reply(200, "<html>"), /^unreachable: .* is no JSON-RPC/],
    ["other JSON", reply(200, "null"), /^unreachable: .* is no JSON-RPC/],
    ["a redirect", reply(308, "", { location: "/elsewhere" }), /^unreachable: .* redirects .*308.* Give the URL/],
    ["a reply that is cut short", cutShort, /^unreachable: .* does not answer/],
    ["a broken zip", zipped(gzipSync('{"result":1}').subarray(0, -9)), /^unreachable: .* does not answer/],
    ["a small zip of a huge reply", zipped(gzipSync(Buffer.alloc(33 * 2 ** 20, " "))), /^too-many-results/],
    ["HTTP 413", reply(413, ""), /^too-many-results/],
    ["a bare HTTP 429", reply(429, "secret-path, secret-query"), /^rate-limited: .* \*\*\*, \*\*\*$/],
    ["an empty HTTP 429 that claims to be zipped", reply(429, "", { "content-encoding": "GZIP" }), /^rate-limited/],
    ["a bare HTTP 400", reply(400, "range too wide"), /^range-too-wide/],
    ["an error under HTTP 500", reply(500, '{"error":{"code":1,"message":"pruned"}}'), /^pruned/],
  ];
  for (const [name, answer, words] of failures)
    it(`tells of ${name}`, async () =>
      expect(await callTo(answer))
        .to.match(words)
        .and.not.include("secret"));

  it("is sent again if the server has closed the connection that was kept open, and only then", async () => {
    const answers = [1, "close", 2, "close", "close", "close", 3];
    const callAtOnce = await connectTo((_, response) => {
      const result = answers.shift();
      if (result === "close") response.destroy();
      else response.end(JSON.stringify({ result }));
    });
    // undici frees a connection only in the turn after its reply.
    const call = () => nextTurn().then(callAtOnce);
    expect([await call(), await call()]).to.deep.equal([1, 2]);
    expect(await call(), "on the old connection, and on a new one").to.match(/does not answer/);
    expect(await call(), "on a new one").to.match(/does not answer/);
    expect(await call()).to.equal(3);
  });

  it("gives up on a reply that never ends, and at once when it is aborted", async () => {
    const stall = (_, response) => response.write("{");
    expect(await callTo(stall, { timeout: 100 })).to.match(/^unreachable: .* silent for 100 ms/);
    expect(await callTo(stall, { signal: AbortSignal.timeout(50) })).to.match(/does not answer/);
    expect(await callTo(stall, { signal: AbortSignal.abort() })).to.match(/does not answer/);
  });
});

describe("a long reply", () => {
  afterEach(cleanUp);
  const filler = "é".repeat(9000);
  const items = fc.constantFrom(
    { data: filler },
    { data: filler },
    { data: `${filler}},{` },
    { logs: [{ filler }, { filler }] },
    {},
    7,
  );
  const lists = fc.oneof(
    fc.array(fc.constant({ data: filler }), { maxLength: 30, size: "max" }),
    fc.array(items, { maxLength: 30, size: "max" }),
  );
  const replies = fc
    .tuple(lists, lists)
    .chain(([a, b]) =>
      fc.constantFrom(
        { id: 1, result: a },
        { result: a, id: 1 },
        { other: a, result: b },
        { result: 1, other: a },
        { result: a, other: b },
        { result: { a } },
        { error: { data: a } },
        a,
      ),
    );

  it("parses as JSON.parse would, wherever it seems to have a gap between two logs", async () => {
    let text;
    const call = await connectTo((_, response) => response.end(text));
    const agrees = async (result) => {
      text = JSON.stringify({ result });
      expect(await call()).to.deep.equal(result);
    };
    await fc.assert(fc.asyncProperty(replies, agrees), { seed: 3, numRuns: 50 });
  });

  it("gives nothing if it is cut short, or broken in the middle", async () => {
    const text = JSON.stringify({ result: Array(30).fill({ data: filler }) });
    for (const broken of [text.slice(0, -2), `${text.slice(0, 140_000)}"${text.slice(140_000)}`])
      expect(await callTo(reply(200, broken))).to.match(/^unreachable: .* is no JSON-RPC/);
  });
});
