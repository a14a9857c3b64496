// A hatch beside an inbox on a simulated chain, with a clock that only the test moves.
import { id } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { eventsOf, mined, Rollup } from "../support/contracts/rollup.ts";

export const [GRACE, STEP, QUOTA] = [2001, 500, 3];
export const EXECUTOR_ROLE = id("EXECUTOR_ROLE");
/** Indices and positions in the tree differ, so that no test passes by mixing them up. */
export const START = 250;

export class Hatched {
  /** The fields of each operation, by index. */
  operations = new Map();

  /** `layer` is "l1", "gateway" or "release 1". `pending` operations are requested, and none has expired. */
  static async deploy(
    l1,
    { layer = "l1", gatewayChain = undefined, pending = 10, commitment = undefined, quota = QUOTA } = {},
  ) {
    commitment ??= { startIndex: START, treeSize: 0, firstUnexecuted: START, peaks: [] };
    const rollup = await Rollup.deploy(l1, { commitment }, layer === "release 1" ? 1 : undefined);
    const gateway = layer === "gateway" ? await Gateway.deploy(rollup, gatewayChain) : undefined;
    const { chain, inbox } = gateway ?? rollup;
    const verifier = await chain.ethers.deployContract("SwitchableVerifier");
    await verifier.setProvenUpTo(2n ** 64n - 1n);
    const hatch = (await chain.ethers.deployContract("EscapeHatch", [inbox, verifier, GRACE, STEP, quota])).connect(
      chain.user,
    );
    await inbox.grantRole(EXECUTOR_ROLE, hatch);
    await inbox.setVerifier(hatch);
    const hatched = Object.assign(new Hatched(), { rollup, gateway, chain, inbox, verifier, hatch });
    if (gateway) await (await gateway.enter()).deliver();
    await hatched.request(pending);
    return hatched;
  }

  async request(count) {
    for (const receipt of await this.rollup.request(count)) {
      const [{ index, operation }] = eventsOf(receipt, this.rollup.inbox, "NewPriorityOperation");
      this.operations.set(Number(index), operation.toObject());
    }
    if (this.gateway) await (await this.gateway.checkpoint()).deliver();
  }

  async now() {
    return Number((await this.chain.rpc("eth_getBlockByNumber", "latest", false)).timestamp);
  }

  /** Gives the next block this time. */
  at(time) {
    return this.chain.rpc("evm_setNextBlockTimestamp", Number(time));
  }

  /** Mines a block in which every operation has expired. */
  async expire() {
    const expiries = [...this.operations.values()].map(({ expirationTimestamp }) => Number(expirationTimestamp));
    await this.chain.rpc("evm_mine", Math.max(await this.now(), ...expiries) + 1);
  }

  proofOf(index, treeSize = undefined) {
    return this.rollup.tree.prove(index, index + 1, treeSize);
  }

  report(index, { operation = this.operations.get(index), proof = this.proofOf(index) } = {}) {
    return this.hatch.report(index, operation, proof);
  }

  /** Reports an operation, lets its clock run out, and opens. */
  async force(index) {
    await this.expire();
    await mined(this.report(index));
    await this.at(await this.hatch.opensAt(index));
    return this.hatch.open(index);
  }

  /** The executor's own call to the inbox, with batches of these numbers of operations. */
  async direct(...counts) {
    return this.inbox.connect(this.chain.executor).executeBatches(...(await this.rollup.plan(counts, this.inbox)));
  }

  /** The call of an account with no role. */
  async through(...counts) {
    return this.hatch.executeBatches(...(await this.rollup.plan(counts, this.inbox)));
  }
}
