import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { expect } from "chai";
import { encryptKeystoreJsonSync, Wallet } from "ethers";
import { generatePrivateKey, privateKeyToAccount } from "viem/accounts";
import { openSigner } from "../src/keys/signer.ts";
import { chooseKey } from "../src/keys/source.ts";
import { refusalOf, scratchFolder } from "./support.ts";

const KEY = generatePrivateKey();
const account = privateKeyToAccount(KEY);

describe("choosing a key", () => {
  it("takes the strongest layer that names one, and the password from any", () => {
    const layers = [{ keystore: "/flag.json" }, { privateKey: KEY }, { passwordFile: "/password" }];
    expect(chooseKey(layers)).to.deep.equal({ kind: "keystore", name: "/flag.json", passwordFile: "/password" });
    expect(chooseKey(layers.slice(1)).kind).to.equal("privateKey");
    expect(chooseKey(layers.slice(2))).to.equal(undefined);
  });

  it("keeps the relayer's key apart", () => {
    expect(chooseKey([{ privateKey: KEY }], "relayer")).to.equal(undefined);
    expect(chooseKey([{ privateKey: "other", relayerPrivateKey: KEY }], "relayer")).to.include({ text: KEY });
  });

  it("takes a signer for the Gateway only beside one for L1, unless a stronger key overrules both", async () => {
    const signers = { signerUrl: "http://l1", gatewaySignerUrl: "http://gateway" };
    expect(chooseKey([signers])).to.include({ url: "http://l1", gatewayUrl: "http://gateway" });
    expect(chooseKey([{ keystore: "/flag.json" }, signers]).kind).to.equal("keystore");
    const alone = [{ gatewaySignerUrl: "http://gateway" }, { privateKey: KEY }];
    expect(await refusalOf(() => chooseKey(alone))).to.include("Name L1's with signer-url");
  });

  it("refuses two keys in one layer, and a variable that is not set", async () => {
    expect(await refusalOf(() => chooseKey([{ keystore: "/a", account: "b" }]))).to.include("keystore and account");
    expect(await refusalOf(() => chooseKey([{ privateKeyEnv: "NONE" }], "signer", {}))).to.include('"NONE"');
    expect(await refusalOf(() => chooseKey([{ privateKeyEnv: KEY }], "signer", {}))).to.not.include(KEY.slice(2));
  });
});

describe("a private key", () => {
  const open = (text) => openSigner({ kind: "privateKey", text, variable: "VARIABLE" });

  it("is read with or without 0x, in any case, with spaces", async () => {
    for (const text of [KEY, KEY.slice(2), KEY.toUpperCase(), KEY.replace(/.{11}/g, "$& ")]) {
      expect((await open(text)).address).to.equal(account.address);
    }
  });

  it("is refused without being shown", async () => {
    expect(await refusalOf(() => open(KEY.slice(0, -1)))).to.match(/^VARIABLE holds 63 hex digits\./);
    expect(await refusalOf(() => open("correct horse"))).to.not.include("horse");
    expect(await refusalOf(() => open("f".repeat(64)))).to.not.match(/ffff|\d{9}/);
  });
});

describe("a keystore", () => {
  const folder = scratchFolder();
  const open = (keystore, password) =>
    openSigner({
      kind: "keystore",
      name: folder.write("key.json", keystore),
      passwordFile: folder.write("password", password),
    });
  const encrypt = (password) => encryptKeystoreJsonSync(new Wallet(KEY), password, { scrypt: { N: 1024 } });

  it("opens with the password however its file was saved", async () => {
    const keystore = encrypt("pâss word");
    const files = ["pâss word", "pâss word\n", "\ufeffpâss word \r\n", Buffer.from("\ufeffpâss word\r\n", "utf16le")];
    for (const password of files) expect((await open(keystore, password)).address).to.equal(account.address);
    expect((await open(`\ufeff${encrypt(" spaced ")}`, " spaced \n")).address).to.equal(account.address);
  });

  it("is refused with a wrong password, or if it is none", async () => {
    expect(await refusalOf(() => open(encrypt("right"), "wrong"))).to.include("password does not open");
    expect(await refusalOf(() => open(KEY, "any")))
      .to.include("not a version 3 keystore")
      .and.not.include(KEY.slice(2, 10));
  });
});

describe("a remote signer", () => {
  const transaction = {
    type: "eip1559",
    chainId: 5,
    nonce: 0,
    to: account.address,
    data: "0x1234",
    value: 0n,
    gas: 50_000n,
    maxFeePerGas: 9n,
    maxPriorityFeePerGas: 0n,
  };
  let answer = (_) => {};
  const server = createServer(async (request, response) => {
    const call = await json(request);
    response.setHeader("content-type", "application/json");
    response.end(JSON.stringify({ jsonrpc: "2.0", id: call.id, ...(await answer(call)) }));
  });
  before(() => once(server.listen(0, "127.0.0.1"), "listening"));
  after(() => server.close());

  const open = (address) =>
    openSigner({ kind: "remote", url: `http://127.0.0.1:${server.address().port}/MARKER`, address });
  const signWith = async (reply) => {
    answer = async () => reply;
    return (await open(account.address)).signTransaction(transaction);
  };

  it("is asked in hex, and may answer with the bytes or with { raw }", async () => {
    const raw = await account.signTransaction(transaction);
    const asked = [];
    answer = ({ method, params }) => {
      asked.push(...params);
      return { result: method === "eth_accounts" ? [account.address.toLowerCase()] : raw };
    };
    expect(await (await open()).signTransaction(transaction)).to.equal(raw);
    expect(asked[0]).to.include({ from: account.address, chainId: "0x5", nonce: "0x0", gas: "0xc350", data: "0x1234" });
    expect(await signWith({ result: { raw, tx: {} } })).to.equal(raw);
  });

  it("is not believed if it signs something else, or as someone else", async () => {
    const changes = [{ nonce: 1 }, { value: 1n }, { data: "0x" }, { maxFeePerGas: 10n }];
    const results = [
      ...changes.map((change) => account.signTransaction({ ...transaction, ...change })),
      privateKeyToAccount(generatePrivateKey()).signTransaction(transaction),
      "0x1234",
      null,
    ];
    for (const result of await Promise.all(results)) {
      expect(await refusalOf(() => signWith({ result }))).to.include("did not return the requested transaction");
    }
  });

  it("is told apart if it signs for another chain, with both ids", async () => {
    const result = await account.signTransaction({ ...transaction, chainId: 1 });
    expect(await refusalOf(() => signWith({ result }))).to.match(/for chain 1, .* for chain 5, .*--gateway-signer-url/);
  });

  it("must be told which of several accounts, and keeps its URL out of errors", async () => {
    answer = () => ({ result: [account.address, account.address] });
    expect(await refusalOf(open)).to.include("--signer-address");
    const error = { code: -32000, message: "denied for /MARKER" };
    expect(await refusalOf(() => signWith({ error })))
      .to.include("denied")
      .and.not.include("MARKER");
  });
});
