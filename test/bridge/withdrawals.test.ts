import { aliasAddress } from "@priority-tree/client";
import { expect } from "chai";
import { keccak256, toBeHex, toQuantity, ZeroAddress } from "ethers";
import { Gateway } from "../support/contracts/gateway.ts";
import { headOf } from "../support/contracts/proven.ts";
import { expectRevert, mined, startChain, TARGET } from "../support/contracts/rollup.ts";
import { ETHER, RESULT, SURPLUS, slotOf, snapshot, useBridge, withdrawalOf } from "./support.ts";

describe("the bridge's withdrawals", () => {
  let world, l1, l2, inbox, bridge, half, token;
  useBridge((made, itsToken) => {
    [world, token] = [made, itsToken];
    ({ l1, l2, inbox, bridge, half } = made);
  });

  it("burn ether on L2, and anyone has it paid on L1, once", async () => {
    const [withdrawal, proof] = await world.claimable(ETHER, 900);
    expect(await half.totalSupply()).to.equal(0);
    const claim = await bridge.claim(withdrawal, proof);
    await expect(claim).to.changeEtherBalances(l1.ethers, [bridge, l1.relayer], [-900, 900]);
    await expect(claim).to.emit(bridge, "Claimed").withArgs(0, l1.relayer, ETHER, 900);
    await world.deposit(ETHER, 900);
    await expectRevert(bridge.claim(withdrawal, proof), bridge, "AlreadyClaimed", 0);
    await expectRevert(bridge.connect(l1.relayer).claimTo(withdrawal, proof, TARGET), bridge, "AlreadyClaimed", 0);
  });

  it("are each paid, though they are alike but for their ids", async () => {
    await world.run(await world.deposit(token, 20));
    const twins = [await world.withdraw(token, 10), await world.withdraw(token, 10)];
    const block = await world.commit();
    for (const withdrawal of twins.reverse()) await bridge.claim(withdrawal, await world.prove(withdrawal, block));
    expect([await token.balanceOf(l1.relayer), await (await world.twinOf(token)).totalSupply()]).to.eql([20n, 0n]);
  });

  it("are refused by withdraw beyond the balance, to the zero address, and for a token with no twin", async () => {
    await expectRevert(half.withdraw(token, l1.user, 0), half, "NoTwin", token);
    for (const asset of [ETHER, token]) {
      await world.run(await world.deposit(asset, 5));
      await expectRevert(half.withdraw(asset, l1.user, 6), half, "ERC20InsufficientBalance");
      await expectRevert(half.withdraw(asset, ZeroAddress, 5), half, "ZeroRecipient");
    }
  });

  it("can be forced through the inbox, by a contract as its alias", async () => {
    const wallet = await l1.ethers.deployContract("ContractWallet");
    const alias = aliasAddress(wallet.target);
    await world.run(await world.deposit(ETHER, 40, alias));
    await l2.admin.sendTransaction({ to: alias, value: SURPLUS });
    const exit = half.interface.encodeFunctionData("withdraw", [ETHER, wallet.target, 40]);
    const request = inbox.interface.encodeFunctionData("requestOperation", [half.target, 400_000, 0, exit]);
    await world.run(await world.requestOf(wallet.execute(inbox, SURPLUS, request, { value: SURPLUS })));
    const withdrawal = withdrawalOf((await half.queryFilter("Withdrawn"))[0].args);
    const claim = await bridge.claim(withdrawal, await world.prove(withdrawal, await world.commit()));
    await expect(claim).to.changeEtherBalance(l1.ethers, wallet, 40);
  });

  describe("a claim", () => {
    it("is refused with any field altered, as WithdrawalNotProven", async () => {
      await world.deposit(token, 1000);
      await world.deposit(ETHER, 1000);
      const [withdrawal, proof] = await world.claimable(ETHER, 10);
      const block = await headOf(l2);
      const errors = ["WithdrawalNotProven", "RLPInvalidEncoding"];
      for (const change of [{ id: 1 }, { token: token.target }, { recipient: TARGET }, { amount: 11 }]) {
        const altered = { ...withdrawal, ...change };
        // With the true withdrawal's proof, and with the node's proof that the altered one's slot is empty.
        for (const itsProof of [proof, await world.prove(altered, block)]) {
          const { data } = await bridge.claim(altered, itsProof).catch((error) => error);
          expect(bridge.interface.parseError(data).name).to.be.oneOf(errors);
        }
      }
      await expectRevert(bridge.claim(withdrawal, { ...proof, storageProof: [] }), bridge, "WithdrawalNotProven");
    });

    it("is refused against a block that has not executed, or a header that was altered", async () => {
      await world.run(await world.deposit(ETHER, 10));
      const committed = await world.commit();
      const withdrawal = await world.withdraw(ETHER, 10);
      const block = await headOf(l2);
      const proof = await world.prove(withdrawal, block);
      await expectRevert(bridge.claim(withdrawal, proof), bridge, "BlockNotCommitted", block.hash);
      await expectRevert(bridge.claim(withdrawal, { ...proof, header: committed.header }), bridge, "L2BridgeNotProven");
      await world.commit();
      const { header } = await headOf(l2, { extraData: "0x01" });
      await expectRevert(
        bridge.claim(withdrawal, { ...proof, header }),
        bridge,
        "BlockNotCommitted",
        keccak256(header),
      );
    });

    it("is refused from another contract's storage, or from other code at the half's address", async () => {
      await world.deposit(ETHER, 10);
      const withdrawal = { id: 0, token: ETHER, recipient: TARGET, amount: 10 };
      const plant = async (address) => {
        await l2.rpc("hardhat_setCode", address, "0x00");
        await l2.rpc("hardhat_setStorageAt", address, toQuantity(slotOf(withdrawal)), toBeHex(1, 32));
        await l2.rpc("evm_mine");
        return world.prove(withdrawal, await world.commit(), address);
      };
      const elsewhere = { ...(await plant(TARGET)), accountProof: [] };
      await expectRevert(bridge.claim(withdrawal, elsewhere), bridge, "L2BridgeNotProven");
      const claim = bridge.claim(withdrawal, await plant(half.target));
      await expectRevert(claim, bridge, "WrongL2Code", world.codeHash, keccak256("0x00"));
    });

    it("is outdated by the next batch, unless its commitment was pinned", async () => {
      const [first, early] = await world.claimable(ETHER, 10);
      const [second, late] = await world.claimable(ETHER, 20);
      await expectRevert(bridge.claim(first, early), bridge, "BlockNotCommitted");
      await expect(bridge.pin()).to.emit(bridge, "Pinned").withArgs(keccak256(late.header));
      await world.claimable(ETHER, 30);
      await expect(bridge.claim(second, late)).to.emit(bridge, "Claimed");
      await expectRevert(bridge.claim(first, early), bridge, "BlockNotCommitted");
    });

    it("against a pinned commitment costs no more after the next batch [gas]", async () => {
      const claim = await world.claimable(ETHER, 10);
      await bridge.pin();
      const rewind = await snapshot(l1);
      const { gasUsed } = await mined(bridge.claim(...claim));
      await rewind();
      await world.claimable(ETHER, 20);
      expect((await mined(bridge.claim(...claim))).gasUsed).to.equal(gasUsed);
    });

    it("and a pin are refused while there is no verifier, also against a pinned commitment", async () => {
      await expectRevert(bridge.pin(), bridge, "UnknownCommitment");
      const claim = await world.claimable(ETHER, 10);
      await bridge.pin();
      await inbox.setVerifier(ZeroAddress);
      await expectRevert(bridge.pin(), bridge, "NoVerifier");
      await expectRevert(bridge.claim(...claim), bridge, "NoVerifier");
      await inbox.setVerifier(world.verifier);
      await expect(bridge.claim(...claim)).to.emit(bridge, "Claimed");
    });

    it("of what was withdrawn on a Gateway waits until the chain is back, and an earlier one does not", async () => {
      const earlier = await world.claimable(ETHER, 10);
      await world.run(await world.deposit(ETHER, 20));
      const gateway = await Gateway.deploy(world.rollup, await startChain(505));
      await (await gateway.enter()).deliver();
      const withdrawal = await world.withdraw(ETHER, 20);
      const through = gateway.inbox.connect(gateway.chain.executor);
      const proof = await world.prove(withdrawal, await world.commit({ layer: gateway.inbox, through }));
      await expect(bridge.claim(...earlier)).to.emit(bridge, "Claimed");
      await (await gateway.leave(1)).deliver();
      await expectRevert(bridge.claim(withdrawal, proof), bridge, "BlockNotCommitted");
      await inbox.resume();
      await expect(bridge.claim(withdrawal, proof)).to.emit(bridge, "Claimed");
    });

    it("pays a token that returns nothing, and stays open while one returns false", async () => {
      const claim = await world.claimable(token, 10);
      await token.setResult(RESULT.false);
      await expectRevert(bridge.claim(...claim), bridge, "SafeERC20FailedOperation");
      await token.setResult(RESULT.nothing);
      await bridge.claim(...claim);
      expect(await token.balanceOf(l1.relayer)).to.equal(10);
    });

    it("stays open while a token blocks its recipient, who alone may name another address by claimTo", async () => {
      const claim = await world.claimable(token, 10);
      await token.setBlocked(l1.relayer);
      await expectRevert(bridge.claim(...claim), token, "Blocked");
      await expectRevert(bridge.claimTo(...claim, TARGET), bridge, "NotTheRecipient", l1.relayer, l1.user);
      const own = bridge.connect(l1.relayer);
      await expectRevert(own.claimTo(...claim, ZeroAddress), bridge, "ZeroRecipient");
      await expect(own.claimTo(...claim, TARGET))
        .to.emit(bridge, "Claimed")
        .withArgs(0, TARGET, token, 10);
      expect(await token.balanceOf(TARGET)).to.equal(10);
    });

    it("stays open for a contract that refuses ether, until it names another address", async () => {
      const sequence = await l1.ethers.deployContract("CallSequence");
      const claim = await world.claimable(ETHER, 10, sequence);
      await expectRevert(bridge.claim(...claim), bridge, "FailedCall");
      const redirect = await sequence.run(
        [bridge],
        [bridge.interface.encodeFunctionData("claimTo", [...claim, TARGET])],
      );
      await expect(redirect).to.changeEtherBalance(l1.ethers, TARGET, 10);
    });

    it("cannot be made again from within its own payment", async () => {
      const claim = await world.claimable(token, 10);
      await world.deposit(token, 10);
      await token.setHook(bridge, bridge.interface.encodeFunctionData("claim", claim));
      await expectRevert(bridge.claim(...claim), bridge, "ReentrantCall");
    });
  });
});
