import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { expect } from "chai";
import { callbacksOf } from "../src/sequence/callbacks.ts";
import { L2Endpoint } from "../src/sequence/l2-endpoint.ts";

describe("the posts of sequence", () => {
  let [server, host, reply, requests, lines] = [];
  before(async () => {
    server = createServer(async (request, response) => {
      requests.push({ url: request.url, authorization: request.headers.authorization, body: await text(request) });
      reply(response);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    host = `127.0.0.1:${server.address().port}`;
  });
  beforeEach(() => ([requests, lines] = [[], []]));
  after(() => server.close().closeAllConnections());

  const answering = (status, body, headers) => (reply = (response) => response.writeHead(status, headers).end(body));
  function connect(url = `http://${host}`, onLine = (line) => lines.push(line), slowAfter = 2 ** 30) {
    const note = (_, line) => onLine(line);
    return callbacksOf(new L2Endpoint(url), { info: note, warn: note }, slowAfter);
  }
  const failureOf = (call) => call.then(expect.fail, ({ message }) => message);

  it("go below the URL's path, with its query and credentials, which no message shows", async () => {
    answering(500, `No entry for /v1/path-key-77/rollback?k=query-key-77, p@ss77, ${btoa("me:p@ss77")}\n`);
    const message = await failureOf(connect(`http://me:p%40ss77@${host}/v1/path-key-77/?k=query-key-77`).rollback(4));
    expect(requests).to.eql([
      {
        url: "/v1/path-key-77/rollback?k=query-key-77",
        authorization: `Basic ${btoa("me:p@ss77")}`,
        body: '{"number":4}',
      },
    ]);
    expect(message).to.equal(
      `The L2 at http://${host} answers /rollback with HTTP 500: No entry for /v1/***/rollback?k=***, ***, ***`,
    );
  });

  it("take an empty answer in any spelling, a byte order mark, and null for a field that is left out", async () => {
    for (const body of ["", "null\n", "{}", '{"data":null,"error":null}']) {
      answering(200, body);
      expect(await connect().prove({}, {}), body).to.equal(undefined);
    }
    answering(200, '\ufeff{"data":"0x01","firstBatch":null}\r\n');
    expect(await connect().prove({}, {})).to.eql({ data: "0x01" });
  });

  for (const [what, status, body, words, headers] of [
    ["a missing route", 404, "", "/execute with HTTP 404"],
    ["a redirect", 307, "", "HTTP 307", { location: "/elsewhere" }],
    ["a web page", 200, "<html>\n<body>", "what is not JSON: <html> <body>"],
    ["a bare value", 200, '"ok"', "no JSON object"],
    ["an error with a good status", 200, '{"error":"no disk"}', "an error"],
    ["other fields", 200, '{"stateRoot":"0x01"}', "no commitment or results"],
    ["an endless answer", 200, Buffer.alloc(9 * 2 ** 20, " "), "more than 8 MiB"],
  ])
    it(`take ${what} for a failure, and send nothing twice`, async () => {
      answering(status, body, headers);
      expect(await failureOf(connect().execute({ number: 1 }))).to.include(words);
      expect(requests).to.have.length(1);
    });

  it("fail if the connection ends before or within the answer", async () => {
    for (const begin of [(_, done) => done(), (response, done) => response.write("{", done)]) {
      reply = (response) => begin(response, () => response.destroy());
      expect(await failureOf(connect().head())).to.include(`The L2 at http://${host} does not answer`);
    }
  });

  it("learn from the last answer to /head whether L2 has work", async () => {
    const l2 = connect();
    const answers = [];
    for (const body of ['{"number":0,"hasWork":true}', '{"number":0}', '{"number":0,"hasWork":false}']) {
      answering(200, body);
      await l2.head();
      answers.push(l2.hasWork());
    }
    expect(answers).to.eql([true, false, false]);
  });

  it("do without /head and /prove, until L2 has shown that it has them", async () => {
    const l2 = connect();
    const both = () => [l2.head(), l2.prove({}, {})];
    answering(404, "");
    expect(await Promise.all([...both(), ...both()])).to.eql(Array(4).fill(undefined));
    expect(lines.map((line) => /has no (\S+),/.exec(line)[1])).to.have.members(["/head", "/prove"]);
    answering(200, '{"number":0,"data":"0x01"}');
    await Promise.all(both());
    answering(404, "");
    for (const message of await Promise.all(both().map(failureOf))) expect(message).to.include("HTTP 404");
    answering(200, "{}");
    expect(await failureOf(l2.head())).to.include("/head with nothing");
  });

  it("name a slow L2, and go on waiting for it", async () => {
    const named = Promise.withResolvers();
    reply = (response) => named.promise.then(() => response.end('{"operationCount":1}'));
    expect(await connect(undefined, named.resolve, 1).execute({})).to.eql({ operationCount: 1 });
    expect(await named.promise).to.include("has not answered /execute");
  });

  it("close the connection of a proof that is aborted", async () => {
    const [controller, closed] = [new AbortController(), Promise.withResolvers()];
    reply = (response) => response.on("close", closed.resolve) && controller.abort();
    expect(await failureOf(connect().prove({}, { signal: controller.signal }))).to.include("does not answer");
    await closed.promise;
  });
});
