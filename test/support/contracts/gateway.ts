// A rollup's Gateway on a second simulated chain. The test carries each message, or does not.
import { ZeroAddress } from "ethers";
import { deployContract, eventsOf, L2_CHAIN_ID, mined, Rollup } from "./rollup.ts";

export function deployMessenger(chain) {
  return chain.ethers.deployContract("RelayedMessenger", [chain.admin, chain.relayer]);
}

/** A kind of messenger: `deploy` gives L1's and the Gateway's, and `relay` delivers a message along a route. */
export const RELAYED = {
  deploy: (l1, gateway) => Promise.all([l1, gateway].map(deployMessenger)),
  relay: ({ destination, messenger }, { chainId, sender, receiver, payload }) =>
    messenger.connect(destination.relayer).relay(chainId, sender, receiver, payload),
};

export class Gateway {
  /** Deploys both messengers and the Gateway's inbox, and links L1 to it. */
  static async deploy(rollup, chain, { messengers = RELAYED, ...overrides } = {}, release = undefined) {
    const [l1Messenger, messenger] = await messengers.deploy(rollup.chain, chain);
    const config = {
      l2ChainId: L2_CHAIN_ID,
      admin: chain.admin,
      executor: chain.executor,
      verifier: ZeroAddress,
      link: { chainId: rollup.chain.chainId, inbox: rollup.inbox, messenger },
      ...overrides,
    };
    const inbox = await deployContract(chain, "GatewayInbox", [config], release);
    const gateway = Object.assign(new Gateway(), { rollup, chain, inbox, messenger, l1Messenger, messengers });
    await gateway.link();
    return gateway;
  }

  link() {
    return this.rollup.inbox.setLink({ chainId: this.chain.chainId, inbox: this.inbox, messenger: this.l1Messenger });
  }

  enter() {
    return this.fromL1(this.rollup.inbox.enter("0x"));
  }

  checkpoint() {
    return this.fromL1(this.rollup.inbox.connect(this.rollup.chain.user).checkpoint("0x"));
  }

  leave(epoch) {
    return this.toL1(this.inbox.leave(epoch, "0x"));
  }

  resend(epoch) {
    return this.toL1(this.inbox.connect(this.chain.user).resend(epoch, "0x"));
  }

  async execute(counts, treeSize) {
    const plan = await this.rollup.plan(counts, this.inbox, treeSize ?? (await this.inbox.status()).sentSize);
    return this.inbox.connect(this.chain.executor).executeBatches(...plan);
  }

  fromL1(transaction) {
    return this.message(transaction, this.rollup.chain, this.l1Messenger, this.chain, this.messenger);
  }

  toL1(transaction) {
    return this.message(transaction, this.chain, this.messenger, this.rollup.chain, this.l1Messenger);
  }

  /** The message that a transaction sent. `deliver` relays it, with the given fields forged. */
  async message(transaction, source, outbox, destination, messenger) {
    const receipt = await mined(transaction);
    const [sent] = eventsOf(receipt, outbox, "MessageSent");
    const route = { source, outbox, destination, messenger };
    const fields = { chainId: source.chainId, ...sent.toObject() };
    const deliver = (forged = {}) => this.messengers.relay(route, { ...fields, ...forged });
    return { receipt, payload: sent.payload, deliver };
  }
}

/** A rollup with 10 operations from index 100, of which batch 51 has executed 2, and its Gateway. */
export async function linkedRollup(l1Chain, gatewayChain) {
  const commitment = { startIndex: 100, treeSize: 0, firstUnexecuted: 100, peaks: [] };
  const rollup = await Rollup.deploy(l1Chain, { lastBatch: 50, commitment });
  await rollup.request(10);
  await rollup.execute(2);
  return { rollup, l1: rollup.inbox, gateway: await Gateway.deploy(rollup, gatewayChain) };
}

/** `[settling, epoch, firstUnexecuted, lastBatch]` */
export async function stateOf(inbox) {
  const { settling, epoch, firstUnexecuted, lastBatch } = await inbox.status();
  return [settling, Number(epoch), Number(firstUnexecuted), Number(lastBatch)];
}
