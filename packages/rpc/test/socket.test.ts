import { createServer } from "node:http";
import { expect } from "chai";
import { WebSocketServer } from "ws";
import { cleanUp, defer, startNode } from "../../../test/support/rollup.ts";
import { listen, startTls } from "../../../test/support/servers.ts";
import { until } from "../../../test/support/until.ts";
import { Endpoint } from "../src/nodes/endpoint.ts";

const never = new AbortController().signal;
const callsOf =
  (endpoint) =>
  (method, ...params) =>
    endpoint.request(method, params, never).catch(({ refusal, message }) => `${refusal}: ${message}`);

/** `answer(call, reply, socket)` serves each call. */
async function connectTo(answer, { timeout = 10_000, ...options } = {}) {
  const server = createServer();
  const handshakes = [];
  new WebSocketServer({ server, ...options }).on("connection", (socket, request) => {
    handshakes.push(request);
    socket.on("error", () => {});
    socket.on("message", (text) => {
      const call = JSON.parse(text);
      answer(call, (fields) => socket.send(JSON.stringify({ id: call.id, ...fields })), socket);
    });
  });
  const { port, cut } = await listen(server);
  const endpoint = new Endpoint(`ws://me:secret-word@127.0.0.1:${port}/secret-path#X-Key=secret-key`, timeout);
  return { endpoint, call: callsOf(endpoint), handshakes, port, cut };
}

function listenForHeads(endpoint) {
  const [heard, stop] = [{ heads: 0 }, new AbortController()];
  endpoint.onHead(() => heard.heads++, stop.signal);
  defer(() => stop.abort());
  return Object.assign(heard, { stop: () => stop.abort() });
}

describe("a node behind a WebSocket", () => {
  afterEach(cleanUp);

  it("pushes anvil's heads, which the same node over HTTP does not", async () => {
    const node = await startNode();
    const [socket, http] = [node.url.replace("http", "ws"), node.url].map((url) => new Endpoint(url, 10_000));
    const [pushed, polled] = [socket, http].map(listenForHeads);
    for (const endpoint of [socket, http]) expect(await callsOf(endpoint)("eth_chainId")).to.equal("0x7a69");
    await until(() => socket.pushesHeads);
    await node.mine(1);
    await until(() => pushed.heads === 1);
    expect([http.pushesHeads, polled.heads]).to.deep.equal([false, 0]);
    pushed.stop();
    expect(socket.pushesHeads).to.equal(false);
  });

  it("gets the URL's path, credentials and headers once, and may answer out of order", async () => {
    const replies = [];
    const { call, handshakes } = await connectTo(({ params }, reply) => {
      replies.unshift(() => reply(params[0]));
      if (replies.length === 3) for (const send of replies) send();
    });
    const error = { code: -32000, message: "pruned for secret-key" };
    const answers = await Promise.all([{ result: 1 }, { result: null }, { error }].map((fields) => call("m", fields)));
    expect(answers.slice(0, 2)).to.deep.equal([1, null]);
    expect(answers[2]).to.match(/^pruned: The node at ws:\S+ refuses m: pruned for \*\*\*$/);
    expect(handshakes.map(({ url, headers }) => [url, headers.authorization, headers["x-key"]])).to.deep.equal([
      ["/secret-path", `Basic ${btoa("me:secret-word")}`, "secret-key"],
    ]);
  });

  it("is connected and subscribed to again after a cut, and a call that was cut is sent again once", async () => {
    let cuts = 0;
    const { endpoint, call, cut } = await connectTo((_, reply, socket) =>
      cuts-- > 0 ? socket.terminate() : reply({ result: "0x1" }),
    );
    await call("m");
    listenForHeads(endpoint);
    await until(() => endpoint.pushesHeads);
    cut();
    await until(() => !endpoint.pushesHeads);
    expect(await call("m")).to.equal("0x1");
    await until(() => endpoint.pushesHeads);
    cuts = 1;
    expect(await call("m")).to.equal("0x1");
    cuts = 9;
    expect(await call("m")).to.match(/^unreachable: .* does not answer/);
  });

  it("is only polled if it refuses to push", async () => {
    const { endpoint, call } = await connectTo(({ method }, reply) =>
      reply(method === "eth_subscribe" ? { error: { code: -32601, message: "no" } } : { result: 1 }),
    );
    listenForHeads(endpoint);
    expect([await call("m"), await call("m"), endpoint.pushesHeads]).to.deep.equal([1, 1, false]);
  });

  it("gets a new connection after one has gone silent", async () => {
    const { call, handshakes } = await connectTo(({ method }, reply) => method === "m" && reply({ result: 1 }), {
      timeout: 1000,
    });
    expect(await call("m")).to.equal(1);
    expect(await call("ignored")).to.match(/^unreachable: .* silent for 1000 ms/);
    expect([await call("m"), handshakes.length]).to.deep.equal([1, 2]);
  });

  it("fails only the query whose reply is past the limit", async () => {
    const { call, handshakes } = await connectTo(({ method }, reply) => {
      if (method === "eth_getLogs") reply({ result: " ".repeat(33 * 2 ** 20) });
      else if (handshakes.length > 1) reply({ result: 1 });
    });
    const [other, logs] = await Promise.all([call("eth_call"), call("eth_getLogs")]);
    expect(other).to.equal(1);
    expect(logs).to.match(/^too-many-results: .*32 MiB/);
  });

  it("has the reason of a failed handshake told", async () => {
    const refusing = (status) => connectTo(() => {}, { verifyClient: (_, done) => done(false, status) });
    const { call, port } = await refusing(401);
    expect(await call("m")).to.match(/^unreachable: .* answers HTTP 401\. Check the key/);
    expect(await (await refusing(429)).call("m")).to.match(/^rate-limited/);
    const secure = new Endpoint(`wss://127.0.0.1:${(await startTls(port)).port}`, 10_000);
    expect(await callsOf(secure)("m")).to.match(/DEPTH_ZERO_SELF_SIGNED_CERT.*NODE_EXTRA_CA_CERTS/);
  });
});
