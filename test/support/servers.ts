// What stands between people and their nodes: TLS with a private certificate, and a proxy.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { createServer as createTlsServer } from "node:tls";
import { defer, tempFolder } from "./rollup.ts";

/** Listens on a free port of loopback until `cleanUp`. `cut` ends its connections. */
export async function listen(server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  defer(() => server.close() && cut());
  return { port: server.address().port, cut, sockets };
}

function splice(socket, port) {
  const target = connect(port, "127.0.0.1");
  for (const [from, to] of [
    [socket, target],
    [target, socket],
  ])
    from
      .on("error", () => {})
      .on("close", () => to.destroy())
      .pipe(to);
}

/** TLS in front of a port, with a self-signed certificate for 127.0.0.1 and node.test. `caFile` trusts it. */
export async function startTls(port) {
  const [keyFile, caFile] = ["key.pem", "cert.pem"].map((name) => join(tempFolder(), name));
  const fields = ["-subj", "/CN=node.test", "-addext", "subjectAltName=DNS:node.test,IP:127.0.0.1"];
  const key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", keyFile];
  execFileSync("openssl", ["req", "-x509", ...key, ...fields, "-out", caFile], { stdio: "ignore" });
  const identity = { key: readFileSync(keyFile), cert: readFileSync(caFile) };
  return { ...(await listen(createTlsServer(identity, (socket) => splice(socket, port)))), caFile };
}

/** A proxy for which every name means loopback. It demands the password `proxy-secret`. `asked` lists its requests. */
export async function startHttpProxy() {
  const asked = [];
  const admits = ({ method, url, headers }) => {
    asked.push(`${method} ${url}`);
    return headers["proxy-authorization"] === `Basic ${btoa("me:proxy-secret")}`;
  };
  const server = createServer((incoming, response) => {
    if (!admits(incoming)) return response.writeHead(407).end();
    const { method, headers } = incoming;
    const url = Object.assign(new URL(incoming.url), { hostname: "127.0.0.1" });
    incoming.pipe(request(url, { method, headers }, (reply) => reply.pipe(response.writeHead(reply.statusCode))));
  }).on("connect", (incoming, socket) => {
    if (!admits(incoming)) return socket.end("HTTP/1.1 407 No\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, Number(incoming.url.split(":")[1]));
  });
  return { asked, url: `http://me:proxy-secret@127.0.0.1:${(await listen(server)).port}` };
}
