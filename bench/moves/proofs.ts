// What a proven message costs beyond a move's own steps: anchoring a block, and a deeper trie.
import { toBeHex, toQuantity, ZeroHash } from "ethers";
import { outputRootOf, PASSER_ROOT, realL1Block, realOutbox } from "../../test/proven/makers.ts";
import { anchorHead, headOf, PROVEN, proofOf } from "../../test/support/contracts/proven.ts";
import { eventsOf, mined, startChain } from "../../test/support/contracts/rollup.ts";

/** The gas of each anchor's second `advance`. The first also fills the two slots of the latest block. */
export async function measureAnchors() {
  const chain = await startChain(1);
  const deploy = (name, ...args) => chain.ethers.deployContract(name, args);
  const [l1Block, outbox] = [await realL1Block(chain), await realOutbox(chain)];
  const [registry, buffer] = [await deploy("StandInGameRegistry", 0), await deploy("StandInBuffer")];
  // For each anchor: its constructor's arguments, and what gives those of `advance` once its source has a block.
  const anchors = {
    OpL1BlockAnchor: [[l1Block.source], (block) => l1Block.learn(block).then(() => [])],
    OpDisputeGameAnchor: [
      [registry, 505],
      async (block) => {
        const receipt = await mined(registry.propose(outputRootOf(block), block.number));
        return [eventsOf(receipt, registry, "DisputeGameCreated")[0].disputeProxy, PASSER_ROOT, block.header];
      },
    ],
    ArbitrumBufferAnchor: [[buffer], ({ number, hash }) => buffer.receiveHashes(number, [hash]).then(() => [number])],
    ArbitrumOutboxAnchor: [
      [outbox],
      ({ hash, header }) => outbox.updateSendRoot(ZeroHash, hash).then(() => [ZeroHash, header]),
    ],
  };
  const gas = {};
  for (const [name, [args, learn]] of Object.entries(anchors)) {
    const anchor = await deploy(name, ...args);
    for (let time = 0; time < 2; time++)
      gas[name] = Number((await mined(anchor.advance(...(await learn(await headOf(chain)))))).gasUsed);
  }
  return gas;
}

/** The gas of relaying 3 bytes to a receiver that only logs them, with so many other slots in the twin's storage. */
export async function measureDepth(otherSlots) {
  const [l1, gateway] = [await startChain(1), await startChain(505)];
  const [twin, messenger] = await PROVEN.deploy(l1, gateway);
  const receiver = await gateway.ethers.deployContract("LoggingReceiver");
  for (let n = 0; n < otherSlots; n++)
    await l1.rpc("hardhat_setStorageAt", twin.target, toQuantity(n + 1), toBeHex(1, 32));
  const [sent] = eventsOf(await mined(twin.sendMessage(505, receiver.target, "0xc0ffee", "0x")), twin, "MessageSent");
  const proof = await proofOf(l1, twin, { chainId: 1, ...sent.toObject() }, await anchorHead(l1, gateway, messenger));
  const { gasUsed } = await mined(messenger.relay(sent.sender, sent.receiver, sent.payload, proof));
  return { nodes: proof.accountProof.length + proof.storageProof.length, gas: Number(gasUsed) };
}
