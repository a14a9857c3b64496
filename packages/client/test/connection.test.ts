import { createServer } from "node:http";
import { inspect } from "node:util";
import { expect } from "chai";
import { cleanUp } from "../../../test/support/rollup.ts";
import { listen, startTls } from "../../../test/support/servers.ts";
import { ProverClient } from "../src/prover-client.ts";

describe("the client's connection", () => {
  afterEach(cleanUp);
  const serve = (answer) => listen(createServer((request, response) => response.end(answer(request))));
  const failureAt = (url) => new ProverClient({ url }).chain(270).catch((error) => error);

  it("sends the URL's user and password as basic authentication", async () => {
    const { port } = await serve(({ url, headers }) => JSON.stringify([url, headers.authorization]));
    expect(await new ProverClient({ url: `http://me:pä%40ss%@127.0.0.1:${port}/base` }).chain(270)).to.deep.equal([
      "/base/v1/chains/270",
      `Basic ${Buffer.from("me:pä@ss%").toString("base64")}`,
    ]);
  });

  it("says why it cannot send a token, without showing it", () => {
    const open = (url, token) => () => new ProverClient({ url, token });
    expect(open("http://me:MARKER@prover.test", "MARKER")).to.throw(TypeError, /^(?!.*MARKER).*Give only one/);
    expect(open("http://prover.test", "MARKER\nMARKER")).to.throw(TypeError, /^(?!.*MARKER).*token has a character/);
    expect(open("http://prover.test", "read from a file\r\n")).not.to.throw();
  });

  it("names a certificate that is not trusted and a reply that is a page, and keeps the cause", async () => {
    const { port } = await serve(() => "<html>");
    const secure = await failureAt(`https://me:MARKER@127.0.0.1:${(await startTls(port)).port}`);
    expect(secure).to.include({ status: 0, code: "unavailable" });
    expect(secure.message).to.match(/SELF_SIGNED_CERT.*NODE_EXTRA_CA_CERTS/);
    expect(inspect(secure)).to.include("self-signed certificate").and.not.include("MARKER");
    expect((await failureAt(`http://127.0.0.1:${port}`)).message).to.include("not JSON");
  });
});
