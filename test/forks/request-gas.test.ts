import { aliasAddress, DEFAULT_GAS_RESERVE, decodeReceipt, requestGas } from "@priority-tree/client";
import { expect } from "chai";
import { encodeFunctionData, parseEther, toHex, zeroAddress } from "viem";
import { readJson } from "../releases/support.ts";
import { artifact } from "../support/anvil.ts";
import { inventCommitment } from "../support/contracts/rollup.ts";
import { admin, cleanUp, deployRollup } from "../support/rollup.ts";
import { FORKS, leastGas, passes, startFork } from "./support.ts";

/** The next append is the cheapest. The one after it folds 63 levels into a new slot, and books demand. */
const BEFORE_DEAREST = 2n ** 63n - 2n;
/** The slot of the tree's counters in `LibraryRollup`. */
const LIBRARY_COUNTERS = toHex(1);
const value = parseEther("1000");

const callOf = ({ address: to, abi }, functionName, args, paid = value) => ({
  from: admin.address,
  to,
  data: encodeFunctionData({ abi, functionName, args }),
  value: paid,
});
const requestOf = (inbox, data = "0x") => callOf(inbox, "requestOperation", [admin.address, 3_000_000n, 0n, data]);

for (const fork of FORKS) {
  describe(`the gas of a request under ${fork} [gas]`, function () {
    this.timeout(120_000);
    let node, inbox, oldInbox, wallet, bridge, library, start;

    before(async () => {
      node = await startFork("osaka");
      const commitment = inventCommitment(BEFORE_DEAREST);
      inbox = await deployRollup(node, { commitment });
      const roles = { admin: admin.address, executor: admin.address, verifier: zeroAddress };
      const config = { l2ChainId: 270, ...roles, expiryPeriod: 3600, lastBatch: 0, commitment };
      oldInbox = await node.deploy(readJson(2, "PriorityInbox"), config);
      wallet = await node.deploy(artifact("test/support/contracts/ContractWallet"));
      const verifier = await node.deploy(artifact("contracts/testing/AcceptAllVerifier"));
      await inbox.write("setVerifier", [verifier.address]);
      const otherHalf = [admin.address, toHex(1, { size: 32 })];
      bridge = await node.deploy(artifact("contracts/bridge/L1Bridge"), inbox.address, ...otherHalf);
      library = await node.deploy(artifact("contracts/examples/LibraryRollup"), admin.address);
      if (fork === "amsterdam") await node.fork();
      await node.mine();
      start = await node.rpc("evm_snapshot");
    });
    afterEach(async () => {
      await node.rpc("evm_revert", start);
      start = await node.rpc("evm_snapshot");
    });
    after(cleanUp);

    /** Another request lands first, and is so heavy that the fee surges. */
    async function becomeDearest(contract) {
      await contract.write("setFeeParameters", [[1n, 1, 1, 1, 0, 4]]);
      await contract.write("requestOperation", [admin.address, 72_000_000n, 0n, "0x"], { value });
    }

    async function estimateHolds(call, contract = inbox) {
      const gas = await leastGas(node, call);
      await becomeDearest(contract);
      return passes(node, call, gas);
    }

    for (const length of [0, 65_536]) {
      // Zero bytes keep Osaka's calldata floor from raising the estimate.
      it(`estimated at the cheapest position, suffices at the dearest, with ${length} bytes and a refund`, async () => {
        expect(await estimateHolds(requestOf(inbox, `0x${"00".repeat(length)}`))).to.equal(true);
      });
    }

    it("suffices so for a contract that takes a refund", async () => {
      const { to, data } = requestOf(inbox);
      expect(await estimateHolds(callOf(wallet, "execute", [to, value, data]))).to.equal(true);
    });

    it("suffices so for the bridge", async () => {
      expect(await estimateHolds(callOf(bridge, "deposit", [admin.address, 0n]))).to.equal(true);
    });

    it("suffices so for the example on the library alone", async () => {
      const call = callOf(library, "force", ["0xabcd"], 0n);
      const gas = await leastGas(node, call);
      const counters = BigInt(await node.client.getStorageAt({ address: library.address, slot: LIBRARY_COUNTERS }));
      await node.rpc("anvil_setStorageAt", library.address, LIBRARY_COUNTERS, toHex(counters + BEFORE_DEAREST + 1n));
      await node.send({ ...call, gas });
    });

    it(`${fork === "osaka" ? "suffices" : "does not suffice"} so with the reserve of release 2`, async () => {
      expect(await estimateHolds(requestOf(oldInbox), oldInbox)).to.equal(fork === "osaka");
    });

    it("suffices so on an inbox of release 2 that has been given today's reserve", async () => {
      expect(await inbox.read("gasReserve")).to.equal(DEFAULT_GAS_RESERVE);
      await oldInbox.write("setGasReserve", [DEFAULT_GAS_RESERVE]);
      expect(await estimateHolds(requestOf(oldInbox), oldInbox)).to.equal(true);
    });

    it("is within the limit of the command and the client, at any length, whatever the reserve", async () => {
      for (const contract of [inbox, oldInbox]) {
        await becomeDearest(contract);
        for (const length of [0, 6000, 65_536]) {
          const gas = requestGas(await contract.read("gasReserve"), length);
          expect(await passes(node, requestOf(contract, `0x${"ab".repeat(length)}`), gas), length).to.equal(true);
        }
      }
    });

    it("is within that limit behind a proxy, with the highest reserve", async () => {
      const heir = await node.deploy(artifact("test/inbox/heirs/MyRollup"));
      const { data } = callOf(heir, "initialize", [admin.address, admin.address, toHex(1, { size: 32 })]);
      const proxy = artifact("test/support/contracts/TransparentProxy");
      const proxied = node.contract(heir.abi, (await node.deploy(proxy, heir.address, admin.address, data)).address);
      await proxied.write("setGasReserve", [5_000_000]);
      expect(await passes(node, requestOf(proxied), requestGas(5_000_000n, 0))).to.equal(true);
    });

    it("lets an L2 with these prices credit the bridge's first deposit", async () => {
      const { logs } = await node.send(callOf(bridge, "deposit", [admin.address, 0n]));
      const [{ operation }] = decodeReceipt({ logs }, inbox.address);
      const half = await node.deploy(artifact("contracts/bridge/L2Bridge"), bridge.address);
      const credit = { from: aliasAddress(bridge.address), to: half.address, data: operation.data };
      expect(await passes(node, credit, operation.gasLimit)).to.equal(true);
    });
  });
}
