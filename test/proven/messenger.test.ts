import { expect } from "chai";
import { id, keccak256, toBeHex, ZeroAddress } from "ethers";
import { anchorHead, anchorOf, headOf, messageId, PROVEN, proofOf } from "../support/contracts/proven.ts";
import { eventsOf, expectRevert, mined, startChain } from "../support/contracts/rollup.ts";

describe("ProvenMessenger", () => {
  let l1;
  let gateway;
  /** On L1 and on the Gateway. */
  let twin;
  let messenger;
  let receiver;
  /** The twin's first message, its block, which is anchored, and its proof there. */
  let message;
  let block;
  let proof;

  const deploy = (chain, ...args) => chain.ethers.deployContract("ProvenMessenger", args);
  const relay = ({ sender, receiver, payload }, itsProof, through = messenger) =>
    through.relay(sender, receiver, payload, itsProof);
  const anchorNewest = () => anchorHead(l1, gateway, messenger);

  async function send(payload, through = twin) {
    const receipt = await mined(through.connect(l1.user).sendMessage(505, receiver.target, payload, "0x"));
    const [sent] = eventsOf(receipt, through, "MessageSent");
    return { chainId: 1, ...sent.toObject() };
  }

  before(async () => {
    [l1, gateway] = [await startChain(1), await startChain(505)];
    [twin, messenger] = await PROVEN.deploy(l1, gateway);
    messenger = messenger.connect(gateway.user);
    receiver = await gateway.ethers.deployContract("LoggingReceiver");
    message = await send("0xc0ffee");
    block = await anchorNewest();
    proof = await proofOf(l1, twin, message, block);
  });

  it("lets a stranger deliver what the twin sent, and again", async () => {
    expect(await twin.isSent(messageId(message))).to.equal(true);
    for (let time = 0; time < 2; time++) {
      const receipt = await mined(relay(message, proof));
      expect(eventsOf(receipt, receiver, "Received")).to.deep.equal([
        [messenger.target, 1n, l1.user.address, "0xc0ffee"],
      ]);
      expect(eventsOf(receipt, messenger, "MessageRelayed")).to.deep.equal([
        [1n, l1.user.address, receiver.target, keccak256("0xc0ffee")],
      ]);
    }
  });

  it("takes a proof at any later block, and an old proof after a newer block is anchored", async () => {
    await send("0x01");
    await l1.rpc("evm_mine");
    const later = await proofOf(l1, twin, message, await anchorNewest());
    for (const each of [later, proof]) await expect(relay(message, each)).to.emit(receiver, "Received");
  });

  for (const [field, value] of [
    ["payload", "0xc0ffef"],
    ["sender", toBeHex(1, 20)],
    ["receiver", toBeHex(1, 20)],
  ]) {
    it(`refuses an altered ${field}`, async () => {
      const altered = { ...message, [field]: value };
      for (const each of [proof, await proofOf(l1, twin, altered, block)])
        await expectRevert(relay(altered, each), messenger, "MessageNotProven");
    });
  }

  for (const [what, chainId, twinChainId] of [
    ["destination", 506, 1],
    ["source chain", 505, 2],
  ]) {
    it(`refuses an altered ${what}, though the twin and the block are the same`, async () => {
      const chain = await startChain(chainId);
      const anchor = await chain.ethers.deployContract("StandInAnchor");
      await anchor.set(block.number, block.hash);
      const other = await deploy(chain, anchor, twinChainId, twin.target);
      await expectRevert(relay(message, proof, other), other, "MessageNotProven");
    });
  }

  it("refuses a true header until it is anchored", async () => {
    const sent = await send("0x02");
    const head = await headOf(l1);
    const early = await proofOf(l1, twin, sent, head);
    await expectRevert(relay(sent, early), messenger, "BlockNotAnchored", head.hash);
    await anchorNewest();
    await expect(relay(sent, early)).to.emit(receiver, "Received");
  });

  it("refuses the state of a fork, under an anchored header or under one that was altered to hold it", async () => {
    const snapshot = await l1.rpc("evm_snapshot");
    const dropped = await send("0x03");
    const fork = await headOf(l1);
    const ofFork = await proofOf(l1, twin, dropped, fork);
    await l1.rpc("evm_revert", snapshot);
    await l1.rpc("evm_mine");
    const { header } = await anchorNewest();

    await expectRevert(relay(dropped, { ...ofFork, header }), messenger, "TwinNotProven");
    const altered = await headOf(l1, { stateRoot: fork.stateRoot });
    await expectRevert(relay(dropped, { ...ofFork, header: altered.header }), messenger, "BlockNotAnchored");
  });

  it("refuses a proof of another account, though that has the twin's code and the slot set", async () => {
    const impostor = await deploy(l1, await twin.anchor(), 505, messenger.target);
    const sent = await send("0x04", impostor);
    const head = await anchorNewest();
    const theirs = await proofOf(l1, impostor, sent, head);
    await expectRevert(relay(sent, theirs), messenger, "TwinNotProven");
    const { accountProof } = await proofOf(l1, twin, sent, head);
    await expectRevert(relay(sent, { ...theirs, accountProof }), messenger, "MessageNotProven");
  });

  it("refuses a proof of another slot, and one from before the message", async () => {
    const sent = await send("0x05");
    const head = await anchorNewest();
    await expectRevert(relay(sent, await proofOf(l1, twin, message, head)), messenger, "MessageNotProven");
    await expectRevert(relay(sent, await proofOf(l1, twin, sent, block)), messenger, "MessageNotProven");
  });

  it("refuses a message that was never sent, wherever the node's proof of its absence ends", async () => {
    for (const payload of ["0x06", "0x07", "0x08"]) await send(payload);
    const head = await anchorNewest();
    const errors = new Set();
    for (let n = 0; n < 24; n++) {
      const unsent = { ...message, payload: id(`unsent ${n}`) };
      const outcome = await relay(unsent, await proofOf(l1, twin, unsent, head)).catch((error) => error);
      errors.add(outcome.data && messenger.interface.parseError(outcome.data).name);
    }
    expect([...errors]).to.have.members(["MessageNotProven", "RLPInvalidEncoding"]);
  });

  it("refuses a proof with no nodes", async () => {
    await expectRevert(relay(message, { ...proof, accountProof: [] }), messenger, "TwinNotProven");
    await expectRevert(relay(message, { ...proof, storageProof: [] }), messenger, "MessageNotProven");
  });

  it("reverts if the receiver does", async () => {
    const sent = await send("0x");
    await expectRevert(relay(sent, await proofOf(l1, twin, sent, await anchorNewest())), receiver, "EmptyPayload");
  });

  it("sends only to the twin's chain, and takes no ether", async () => {
    await expectRevert(twin.sendMessage(506, receiver.target, "0x01", "0x"), twin, "WrongDestination", 505, 506);
    await expectRevert(twin.sendMessage(505, receiver.target, "0x01", "0x", { value: 1 }), twin, "UnexpectedValue", 1);
  });

  it("needs an anchor with code, and the twin's chain and address", async () => {
    const anchor = await anchorOf(l1, twin);
    await expectRevert(deploy(l1, l1.user, 505, messenger.target), twin, "AnchorHasNoCode", l1.user.address);
    await expectRevert(deploy(l1, anchor, 0, messenger.target), twin, "IncompleteTwin", 0, messenger.target);
    await expectRevert(deploy(l1, anchor, 505, ZeroAddress), twin, "IncompleteTwin", 505, ZeroAddress);
  });
});
