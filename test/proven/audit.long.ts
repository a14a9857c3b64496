import * as client from "@priority-tree/client";
import { expect } from "chai";
import { getAddress, getContractAddress, zeroAddress } from "viem";
import { localChain } from "../cli/harness.ts";
import { admin, cleanUp, deployRollup, executor } from "../support/rollup.ts";

const L1_BLOCK = "0x4200000000000000000000000000000000000015";
const exported = { ...client };
const shipped = (name) => ({ abi: exported[`${name}Abi`], bytecode: exported[`${name}Bytecode`] });

describe("an audit of proven messengers", function () {
  this.timeout(300_000);
  const l1 = localChain();
  const gateway = localChain({ chainId: 505 });
  afterEach(cleanUp);

  /** Links the rollup to a new Gateway over these anchors, and audits it. */
  async function audit(rollup, l1Anchor, gatewayAnchor) {
    const nonce = BigInt(await gateway.client.getTransactionCount(admin));
    const second = getContractAddress({ from: admin.address, nonce });
    const here = await l1.deploy(shipped("provenMessenger"), l1Anchor.address, 505n, second);
    const there = await gateway.deploy(shipped("provenMessenger"), gatewayAnchor.address, 31337n, here.address);
    const inbox = await gateway.deploy(shipped("gatewayInbox"), {
      ...{ l2ChainId: await rollup.read("l2ChainId"), admin: admin.address, executor: executor.address },
      verifier: zeroAddress,
      link: { chainId: 31337n, inbox: rollup.address, messenger: there.address },
    });
    await rollup.write("setLink", [{ chainId: 505n, inbox: inbox.address, messenger: here.address }]);
    return l1.with({ PRIORITY_TREE_ADDRESS: rollup.address, PRIORITY_TREE_GATEWAY_RPC_URL: gateway.url });
  }

  const codesOf = ({ findings }) =>
    findings.map(({ layer, code }) => `${layer} ${code}`).filter((code) => /anchor|twin|messenger|relayer/.test(code));

  it("names no relayer, but each anchor and what it believes, and judges only this package's code", async () => {
    const rollup = await deployRollup(l1);
    // An audit never calls a source, so any contract will do.
    const source = getAddress(rollup.address);
    await gateway.rpc("anvil_setCode", L1_BLOCK, "0x00");
    const games = await l1.deploy(shipped("opDisputeGameAnchor"), source, 505n);
    const onOp = await audit(rollup, games, await gateway.deploy(shipped("opL1BlockAnchor"), L1_BLOCK));
    const op = await onOp.json("audit");
    expect(codesOf(op)).to.eql(["l1 trusted_anchor", "gateway trusted_anchor"]);
    expect(op.layers[0].messenger.proven.anchor).to.include({ kind: "op-dispute-game", source, gatewayChainId: 505 });
    const { stdout } = await onOp.cli("audit");
    expect(stdout).to.include(`op-l1-block, which believes ${L1_BLOCK}`).and.not.include("Relayers");

    // A byte more leaves every answer as it was.
    const { address } = op.layers[1].messenger;
    for (const [node, at] of [
      [gateway, address],
      [l1, games.address],
    ])
      await node.rpc("anvil_setCode", at, `${await node.client.getCode({ address: at })}00`);
    expect(codesOf(await onOp.json("audit"))).to.eql(["l1 anchor_unread", "gateway messenger_unread"]);

    const outbox = await l1.deploy(shipped("arbitrumOutboxAnchor"), source);
    const onArbitrum = await audit(rollup, outbox, await gateway.deploy(shipped("arbitrumBufferAnchor"), L1_BLOCK));
    expect(codesOf(await onArbitrum.json("audit"))).to.eql(["l1 trusted_anchor", "gateway unusual_anchor_source"]);
  });
});
