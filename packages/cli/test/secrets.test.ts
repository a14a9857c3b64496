import { expect } from "chai";
import { Command } from "commander";
import { commands } from "../src/commands/index.ts";
import { definitions } from "../src/settings/define.ts";
import { parseSetting } from "../src/settings/setting.ts";
import { readSecretFile } from "../src/settings/text-file.ts";
import { refusalOf, scratchFolder } from "./support.ts";

/** Each setting of each command, as `[command, name, setting]`. */
async function everySetting() {
  const program = new Command();
  for (const { name, load } of commands) (await load()).define(program.command(name));
  const leavesOf = (command, path) => [
    ...Object.entries(definitions.get(command)?.settings ?? {}).map((entry) => [path.join(" "), ...entry]),
    ...command.commands.flatMap((child) => leavesOf(child, [...path, child.name()])),
  ];
  return leavesOf(program, []);
}

function outcomeOf(setting, text) {
  try {
    return { value: parseSetting(setting, [text], "--flag") };
  } catch (error) {
    return { refusal: error.message };
  }
}

describe("every setting of every command", () => {
  const folder = scratchFolder();
  const key = `0x${"c0ffee00".repeat(8)}`;
  const secrets = [key, key.slice(2), "https://node.test/c0ffee", "host=db password=c0ffee", '{"crypto":"c0ffee"}'];
  secrets.push(Array(12).fill("coffee").join(" "));

  it("refuses a secret that does not belong there, without showing it", async () => {
    for (const [command, name, setting] of await everySetting()) {
      for (const secret of secrets) {
        const { value, refusal = "" } = outcomeOf(setting, secret);
        expect(refusal, `${command} ${name}`).not.to.match(/c[0o]ffee/);
        const belongs = setting.secret || /hex|hash/.test(setting.value);
        if (!belongs) expect(String(value), `${command} ${name}`).not.to.match(/c[0o]ffee/);
      }
    }
  });

  it("takes a file that is named like a key", async () => {
    const [, , keystore] = (await everySetting()).find(([, name]) => name === "keystore");
    const path = folder.write(key, "");
    expect(parseSetting(keystore, [key], "--keystore", folder.path)).to.equal(path);
  });

  it("demands a right checksum, but for addresses that get neither funds nor power", async () => {
    const typo = "0x5FbDB2315678afecb367f032d93F642f64180aa4";
    const lenient = (await everySetting())
      .filter(([, , setting]) => setting.value === "address" && outcomeOf(setting, typo).value)
      .map(([, name]) => name);
    expect([...new Set(lenient)]).to.have.members([
      "abandonBridge",
      "address",
      "fromInbox",
      "signerAddress",
      "relayerSignerAddress",
    ]);
  });
});

describe("a password or token in place of its file's path", () => {
  for (const secret of ["password", "token"])
    it(`is not shown: ${secret}`, async () =>
      expect(await refusalOf(() => readSecretFile("hunter2", secret)))
        .to.include(`not the ${secret} itself`)
        .and.not.include("hunter2"));
});
