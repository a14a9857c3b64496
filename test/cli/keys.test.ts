import { priorityInboxAbi } from "@priority-tree/client";
import { expect } from "chai";
import { encryptKeystoreJsonSync, Wallet } from "ethers";
import { scratchFolder } from "../../packages/cli/test/support.ts";
import { accounts } from "../support/anvil.ts";
import { batchOf } from "../support/rollup.ts";
import { until } from "../support/until.ts";
import { CHAIN, localChain } from "./harness.ts";

// PRIORITY_TREE_PRIVATE_KEY holds the first user's key throughout, so each flag must also beat it.
describe("the command's keys", () => {
  const l1 = localChain();
  const folder = scratchFolder();
  const encrypt = ({ key }) => encryptKeystoreJsonSync(new Wallet(key), "secret", { scrypt: { N: 1024 } });
  const deployer = async (runner, ...flags) => {
    const { address } = await runner.json("deploy", "--l2-chain-id", CHAIN, ...flags);
    return l1.contract(priorityInboxAbi, address).read("defaultAdmin");
  };

  it("takes a private key without 0x and with spaces", async () => {
    const runner = l1.with({ PRIORITY_TREE_PRIVATE_KEY: ` ${accounts[1].key.slice(2)}\r\n` });
    expect(await deployer(runner)).to.equal(accounts[1].address);
  });

  it("takes a keystore, and asks for a password file where there is no terminal", async () => {
    const keystore = ["--keystore", folder.write("key.json", encrypt(accounts[2]))];
    expect(await deployer(l1, ...keystore, "--password-file", folder.write("password", "secret\n"))).to.equal(
      accounts[2].address,
    );
    expect(await l1.refusal("deploy", "--l2-chain-id", CHAIN, ...keystore)).to.include("--password-file");
  });

  it("does not print a password that ETH_PASSWORD holds in place of a path", async () => {
    const keystore = ["--keystore", folder.write("key.json", encrypt(accounts[2]))];
    const line = await l1.with({ ETH_PASSWORD: "hunter2" }).refusal("deploy", "--l2-chain-id", CHAIN, ...keystore);
    expect(line).to.include("ETH_PASSWORD is a path").and.not.include("hunter2");
  });

  it("takes a Foundry account, and lists them if the name is wrong", async () => {
    folder.write(".foundry/keystores/operator", encrypt(accounts[3]));
    const runner = l1.with({ HOME: folder.path, ETH_PASSWORD: folder.write("password", "secret") });
    expect(await deployer(runner, "--account", "operator")).to.equal(accounts[3].address);
    expect(await runner.refusal("deploy", "--l2-chain-id", CHAIN, "--account", "oprator")).to.include(
      "Choose from: operator",
    );
  });

  it("deploys and executes through a remote signer", async () => {
    const signer = ["--signer-url", l1.url, "--signer-address", accounts[2].address];
    const { address } = await l1.json("deploy", "--l2-chain-id", CHAIN, ...signer);
    const { prover, stop } = await l1.serve("--address", address, "--db", ":memory:", ...signer);
    await prover.putBatch(CHAIN, 1, batchOf([]));
    await until(async () => (await prover.chain(CHAIN)).lastBatch === 1);
    const { from } = await l1.client.getTransaction({ hash: (await prover.batch(CHAIN, 1)).transactionHash });
    expect(from).to.equal(accounts[2].address.toLowerCase());
    await stop("SIGTERM");
  });
});
