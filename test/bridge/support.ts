// A bridge between two simulated chains. The test plays L2's node, and the proofs are that chain's own.
import { aliasAddress } from "@priority-tree/client";
import { PriorityTree } from "@priority-tree/tree";
import { getCreateAddress, keccak256, MaxUint256, parseEther, toQuantity, ZeroAddress } from "ethers";
import { hashOf, headOf } from "../support/contracts/proven.ts";
import { eventsOf, mined, Rollup, startChain } from "../support/contracts/rollup.ts";

export const ETHER = ZeroAddress;
/** More than any fee. */
export const SURPLUS = parseEther("0.01");
/** The results and answers of `OddToken`. */
export const [RESULT, ANSWER] = [
  { true: 0, nothing: 1, false: 2 },
  { returns: 1, reverts: 2, burnsGas: 3 },
];
/** Indices and positions in the tree differ, so that no test passes by mixing them up. */
export const START = 250;

export async function deployVerifier(chain) {
  const verifier = await chain.ethers.deployContract("SwitchableVerifier");
  await verifier.setProvenUpTo(2n ** 64n - 1n);
  return verifier;
}

export const slotOf = ({ id, token, recipient, amount }) =>
  hashOf(["uint256", "address", "address", "uint256"], [id, token, recipient, amount]);

export class Bridged {
  static async deploy(l1, l2) {
    const verifier = await deployVerifier(l1);
    const commitment = { startIndex: START, treeSize: 0, firstUnexecuted: START, peaks: [] };
    const rollup = await Rollup.deploy(l1, { verifier, commitment });
    const address = getCreateAddress({ from: l1.admin.address, nonce: await l1.admin.getNonce() });
    const half = await l2.ethers.deployContract("L2Bridge", [address]);
    const codeHash = keccak256(await half.getDeployedCode());
    const bridge = await l1.ethers.deployContract("L1Bridge", [rollup.inbox, half, codeHash]);
    await l2.admin.sendTransaction({ to: aliasAddress(address), value: parseEther("10") });
    const halves = { bridge: bridge.connect(l1.user), half: half.connect(l2.user) };
    return Object.assign(new Bridged(), { l1, l2, rollup, inbox: rollup.inbox, verifier, codeHash, ...halves });
  }

  /** A token of which the user has a million, all approved. */
  async newToken() {
    const token = await this.l1.ethers.deployContract("OddToken");
    await token.mint(this.l1.user, 1_000_000);
    await token.connect(this.l1.user).approve(this.bridge, MaxUint256);
    return token;
  }

  /** Deposits exactly this amount, and gives the request. */
  async deposit(token, amount, recipient = this.l2.user) {
    if (token !== ETHER) return this.requestOf(this.bridge.depositToken(token, recipient, amount, { value: SURPLUS }));
    const value = (await this.inbox.quote(await this.bridge.ETHER_GAS_LIMIT(), 100)) + BigInt(amount);
    return this.requestOf(this.bridge.deposit(recipient, amount, { value }));
  }

  async requestOf(transaction) {
    const [{ index, operation }] = eventsOf(await mined(transaction), this.inbox, "NewPriorityOperation");
    return { index: Number(index), operation: operation.toObject() };
  }

  /** All requests, from the logs. The rollup's tree is made anew from them, so it follows a reorg. */
  async readRequests() {
    const logged = (await this.inbox.queryFilter("NewPriorityOperation")).map(({ args }) => args);
    this.rollup.tree = PriorityTree.fromPeaks({ startIndex: START, treeSize: 0, peaks: [] });
    this.rollup.hashes = new Map(logged.map(({ index, hash }) => [Number(index), hash]));
    for (const { hash } of logged) this.rollup.tree.append(hash);
    return logged.map(({ index, operation }) => ({ index: Number(index), operation: operation.toObject() }));
  }

  async proofOf({ index }) {
    await this.readRequests();
    return this.rollup.tree.prove(index, index + 1);
  }

  async retry(request, gasLimit = 900_000) {
    const proof = await this.proofOf(request);
    return this.requestOf(this.bridge.retry(request.index, request.operation, proof, gasLimit, { value: SURPLUS }));
  }

  /** Runs an operation on L2, and says whether it succeeded. */
  async run({ operation: { sender, target, data, gasLimit } }, gas = gasLimit) {
    const signer = await this.l2.ethers.getImpersonatedSigner(sender);
    return signer.sendTransaction({ to: target, data, gasLimit: gas }).then(Boolean, () => false);
  }

  async twinOf(token) {
    return this.l2.ethers.getContractAt("BridgedToken", await this.half.twinOf(token));
  }

  async withdraw(token, amount, recipient = this.l1.relayer) {
    const [event] = eventsOf(await mined(this.half.withdraw(token, recipient, amount)), this.half, "Withdrawn");
    return withdrawalOf(event);
  }

  /** Executes a batch whose commitment is L2's newest block, and gives that block. */
  async commit({ count = 0, layer = this.inbox, through = layer.connect(this.l1.executor) } = {}) {
    const block = await headOf(this.l2);
    const [[batch], proof] = await this.rollup.plan([count], layer);
    await through.executeBatches([{ ...batch, commitment: block.hash }], proof);
    return block;
  }

  /** What L2's node says of the withdrawal's slot in that block, whether or not it is set. */
  async prove(withdrawal, { number, header }, address = this.half.target) {
    const slots = [slotOf(withdrawal)];
    const { accountProof, storageProof } = await this.l2.rpc("eth_getProof", address, slots, toQuantity(number));
    return { header, accountProof, storageProof: storageProof[0].proof };
  }

  /** A deposit that goes to L2 and back, as far as the arguments of its claim. */
  async claimable(token, amount, recipient = undefined) {
    await this.run(await this.deposit(token, amount));
    const withdrawal = await this.withdraw(token, await (await this.twinOf(token)).balanceOf(this.l2.user), recipient);
    return [withdrawal, await this.prove(withdrawal, await this.commit())];
  }
}

export const withdrawalOf = ({ id, token, recipient, amount }) => ({ id, token, recipient, amount });

/** Marks these chains, and gives the function that takes them back there, once. */
export async function snapshot(...chains) {
  const marks = await Promise.all(chains.map(({ rpc }) => rpc("evm_snapshot")));
  return () => Promise.all(chains.map(({ rpc }, at) => rpc("evm_revert", marks[at])));
}

/** Gives each test of a suite the same new bridge. */
export function useBridge(take) {
  let l1, l2, rewind;
  before(async () => {
    [l1, l2] = await Promise.all([startChain(), startChain(270)]);
    const bridged = await Bridged.deploy(l1, l2);
    take(bridged, await bridged.newToken());
  });
  beforeEach(async () => {
    rewind = await snapshot(l1, l2);
  });
  afterEach(() => rewind());
}
