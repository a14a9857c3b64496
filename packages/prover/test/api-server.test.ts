import { connect } from "node:net";
import { expect } from "chai";
import { Hono } from "hono";
import { until } from "../../../test/support/until.ts";
import { withoutAddresses } from "../src/api/addresses.ts";
import { ApiServer } from "../src/api/server.ts";

describe("requests that one connection pipelines", () => {
  let server;
  let socket;
  let started;

  /** Sends them all at once, and reads nothing. */
  async function pipeline(count, bytes) {
    const page = "x".repeat(bytes);
    const app = new Hono()
      .get("/other", (c) => c.text(""))
      .get("/:number", async (c) => c.text(`<${started++}>${page}`));
    started = 0;
    server = await ApiServer.listen({ host: "127.0.0.1", port: 0 });
    server.serve(app);
    socket = connect(new URL(server.url).port, "127.0.0.1").on("error", () => {});
    socket.write(Array.from({ length: count }, (_, at) => `GET /${at} HTTP/1.1\r\nHost: a\r\n\r\n`).join(""));
  }
  afterEach(async () => {
    socket.destroy();
    await server.close();
  });

  it("cost only the replies that the system's buffers take, while it reads nothing", async () => {
    await pipeline(800, 2 ** 21);
    await until(() => started > 0);
    for (let turn = 0; turn < 20; turn++) await fetch(`${server.url}/other`);
    expect(started).to.be.below(10);
  });

  it("are all answered, in order, if it reads", async () => {
    await pipeline(800, 10);
    let text = "";
    for await (const chunk of socket) {
      text += chunk;
      if (text.includes("<799>")) break;
    }
    expect([...text.matchAll(/<(\d+)>/g)].map(([, number]) => Number(number))).to.deep.equal([...Array(800).keys()]);
  });

  it("end the connection if too many wait", async () => {
    await pipeline(1500, 10);
    await new Promise((closed) => socket.resume().once("close", closed));
    expect(started).to.be.below(1500);
  });
});

describe("a message in a reply", () => {
  const servers = {
    nodeAt: (origin) => (origin === "https://a.example:8545" ? "node 2 of L1" : undefined),
    database: "db.internal:5432/prover",
  };
  for (const [message, shown] of [
    ["The node at https://a.example:8545 does not answer.", "Node 2 of L1 does not answer."],
    ["Ask the node of L1 at https://a.example:8545.", "Ask node 2 of L1."],
    ["The node at ws://[::1]:8546 is silent.", "A node is silent."],
    ["Node 1 (https://b.example) has other blocks.", "Node 1 has other blocks."],
    ["The signer at http://vault:9000 does not answer.", "The signer does not answer."],
    [
      "Through the proxy at http://p:3128 (connect ECONNREFUSED 10.0.0.1:3128).",
      "Through the proxy (connect ECONNREFUSED).",
    ],
    [
      "The database db.internal:5432/prover fails (getaddrinfo ENOTFOUND db.internal).",
      "The database fails (getaddrinfo ENOTFOUND).",
    ],
    ["It refuses: see https://c.example", "It refuses: see a server"],
  ])
    it(`reads "${shown}"`, () => expect(withoutAddresses(message, servers)).to.equal(shown));
});
