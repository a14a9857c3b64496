import { expect } from "chai";
import { id, ZeroHash } from "ethers";
import { headOf } from "../support/contracts/proven.ts";
import { eventsOf, expectRevert, mined, startChain } from "../support/contracts/rollup.ts";
import { outputRootOf, PASSER_ROOT, realGames, realL1Block, realOutbox } from "./makers.ts";

describe("the anchors", () => {
  let chain;
  /** Two blocks of the other chain. */
  let older;
  let newer;

  const deploy = async (name, ...args) => (await chain.ethers.deployContract(name, args)).connect(chain.user);

  before(async () => {
    chain = await startChain(1);
    const other = await startChain(505);
    await other.rpc("evm_mine");
    older = await headOf(other);
    await other.admin.sendTransaction({ to: other.user, value: 1 });
    newer = await headOf(other);
  });

  async function propose(registry, block) {
    const receipt = await mined(registry.propose(outputRootOf(block), block.number));
    return eventsOf(receipt, registry, "DisputeGameCreated")[0].disputeProxy;
  }

  async function overL1Block({ source, learn }) {
    const anchor = await deploy("OpL1BlockAnchor", source);
    return [anchor, (block) => learn(block).then(() => anchor.advance())];
  }

  async function overOutbox(outbox) {
    const anchor = await deploy("ArbitrumOutboxAnchor", outbox);
    // With no withdrawal in between, two assertions have one send root, and the second replaces the first.
    const take = ({ hash, header }) =>
      outbox.updateSendRoot(ZeroHash, hash).then(() => anchor.advance(ZeroHash, header));
    return [anchor, take];
  }

  /** Each gives an anchor, and a function by which its source learns a block and a stranger has the anchor take it. */
  const STACKS = {
    "Optimism's L1Block": async () => overL1Block(await realL1Block(chain)),
    "a stand-in for L1Block": async () => {
      const source = await deploy("StandInL1Block");
      return overL1Block({ source, learn: ({ number, hash }) => source.set(number, hash) });
    },
    "a stand-in for the registry of games": async () => {
      const registry = await deploy("StandInGameRegistry", 0);
      const anchor = await deploy("OpDisputeGameAnchor", registry, 505);
      return [anchor, async (block) => anchor.advance(await propose(registry, block), PASSER_ROOT, block.header)];
    },
    "a stand-in for the buffer": async () => {
      const buffer = await deploy("StandInBuffer");
      const anchor = await deploy("ArbitrumBufferAnchor", buffer);
      return [anchor, ({ number, hash }) => buffer.receiveHashes(number, [hash]).then(() => anchor.advance(number))];
    },
    "Arbitrum's Outbox": async () => overOutbox(await realOutbox(chain)),
    "a stand-in for the outbox": async () => overOutbox(await deploy("StandInOutbox")),
  };

  for (const [name, start] of Object.entries(STACKS)) {
    it(`take blocks from ${name}, and keep them when it moves on`, async () => {
      const [anchor, take] = await start();
      expect(await anchor.latestBlock()).to.deep.equal([0, ZeroHash]);
      await expect(take(older)).to.emit(anchor, "BlockAnchored").withArgs(older.number, older.hash);
      expect(await anchor.isAnchored(newer.hash)).to.equal(false);
      await take(newer);
      expect(await anchor.latestBlock()).to.deep.equal([newer.number, newer.hash]);
      expect([await anchor.isAnchored(older.hash), await anchor.isAnchored(newer.hash)]).to.eql([true, true]);
    });
  }

  it("take an older or a repeated block without an error, and keep the highest as the latest", async () => {
    const [anchor, take] = await STACKS["a stand-in for the buffer"]();
    await take(newer);
    await expect(take(older)).to.emit(anchor, "BlockAnchored");
    await expect(take(older)).not.to.emit(anchor, "BlockAnchored");
    expect(await anchor.latestBlock()).to.deep.equal([newer.number, newer.hash]);
  });

  it("refuse a source with no code, and one that knows no block", async () => {
    const anchor = await deploy("OpL1BlockAnchor", await deploy("StandInL1Block"));
    await expectRevert(anchor.advance(), anchor, "NoBlock");
    await expectRevert(deploy("OpL1BlockAnchor", chain.user), anchor, "SourceHasNoCode", chain.user.address);
  });

  it("refuse a block that the buffer lacks", async () => {
    const buffer = await deploy("StandInBuffer");
    await buffer.receiveHashes(7, [id("7"), id("8")]);
    await buffer.receiveHashes(3, [id("3")]);
    expect(await buffer.newestBlockNumber()).to.equal(8);
    const anchor = await deploy("ArbitrumBufferAnchor", buffer);
    await expectRevert(anchor.advance(9), buffer, "UnknownParentChainBlockHash", 9);
  });

  it("refuse a header or a send root that Arbitrum's Outbox has not confirmed", async () => {
    const outbox = await realOutbox(chain);
    const anchor = await deploy("ArbitrumOutboxAnchor", outbox);
    await outbox.updateSendRoot(id("sent"), older.hash);
    await expectRevert(anchor.advance(id("sent"), newer.header), anchor, "BlockNotConfirmed", newer.hash, older.hash);
    await expectRevert(anchor.advance(id("other"), older.header), anchor, "BlockNotConfirmed", older.hash, ZeroHash);
  });

  it("refuse a game that is early, blacklisted, or from another factory", async () => {
    const registry = await deploy("StandInGameRegistry", 600);
    const anchor = await deploy("OpDisputeGameAnchor", registry, 505);
    const advance = (game) => anchor.advance(game, PASSER_ROOT, older.header);
    const [good, blacklisted] = [await propose(registry, older), await propose(registry, older)];
    const foreign = await propose(await deploy("StandInGameRegistry", 0), older);
    await expectRevert(advance(good), anchor, "GameNotValid", good);

    await registry.blacklistDisputeGame(blacklisted);
    await chain.rpc("evm_increaseTime", 600);
    for (const game of [blacklisted, foreign]) await expectRevert(advance(game), anchor, "GameNotValid", game);
    await advance(good);
    await registry.blacklistDisputeGame(good);
    expect(await anchor.isAnchored(older.hash), "a block stays anchored").to.equal(true);
  });

  it("take the block of one of Optimism's own games, once its defender has won", async () => {
    const games = await realGames(chain, 505);
    const anchor = await deploy("OpDisputeGameAnchor", await deploy("WonGames"), 505);
    const [game, lost] = [await games.propose(older), await games.propose(newer)];
    // The game checks the output root and the header before this, so its makers' code agrees with how we make them.
    const preimage = [ZeroHash, older.stateRoot, PASSER_ROOT, older.hash];
    await expectRevert(game.challengeRootL2Block(preimage, older.header), game, "BlockNumberMatches");
    await expectRevert(anchor.advance(game, PASSER_ROOT, older.header), anchor, "GameNotValid");

    await lost.attack(outputRootOf(newer), 0, id("a counterclaim"), { value: await lost.getRequiredBond(2) });
    await games.resolve(lost, [1, 0]);
    await expectRevert(anchor.advance(lost, PASSER_ROOT, newer.header), anchor, "GameNotValid");

    await games.resolve(game);
    await expectRevert(anchor.advance(game, PASSER_ROOT, newer.header), anchor, "OutputRootNotClaimed");
    await expectRevert(anchor.advance(game, ZeroHash, older.header), anchor, "OutputRootNotClaimed");
    await anchor.advance(game, PASSER_ROOT, older.header);
    expect(await anchor.latestBlock()).to.deep.equal([older.number, older.hash]);
  });

  it("take from a super root the Gateway's own block, and no other chain's", async () => {
    const game = await deploy("SuperRootGame", [10, 505], [outputRootOf(newer), outputRootOf(older)]);
    const registry = await deploy("WonGames");
    const anchor = await deploy("OpDisputeGameAnchor", registry, 505);
    await expectRevert(anchor.advance(game, PASSER_ROOT, newer.header), anchor, "OutputRootNotClaimed");
    await anchor.advance(game, PASSER_ROOT, older.header);
    expect(await anchor.latestBlock()).to.deep.equal([older.number, older.hash]);

    const absent = await deploy("OpDisputeGameAnchor", registry, 506);
    await expectRevert(absent.advance(game, PASSER_ROOT, older.header), absent, "OutputRootNotClaimed");
  });

  it("have stand-ins in which a planner finds the newest game or block", async () => {
    const registry = await deploy("StandInGameRegistry", 0);
    await propose(registry, older);
    const made = await chain.ethers.getContractAt("StandInGame", await propose(registry, newer));
    expect([await registry.disputeGameFactory(), await registry.gameCount()]).to.deep.equal([registry.target, 2]);
    expect(await registry.gameAtIndex(1)).to.deep.equal([0, await made.createdAt(), made.target]);
    expect(await made.l2SequenceNumber()).to.equal(newer.number);

    const anchor = await deploy("StandInAnchor");
    await anchor.set(older.number, older.hash);
    expect(await anchor.latestBlock()).to.deep.equal([older.number, older.hash]);
  });
});
