// Whole transactions on the bridge's two halves, base cost included.
import { aliasAddress, encodeHeader, l2BridgeAbi, l2BridgeBytecode } from "@priority-tree/client";
import type { Hardfork } from "@priority-tree/evm-node";
import { rollingHash } from "@priority-tree/tree";
import { AbiCoder, type Contract, encodeBytes32String, keccak256, parseEther, toBeHex, ZeroAddress } from "ethers";
import { type Chain, startChain } from "./chain.ts";
import { commitmentAt } from "./contenders.ts";
import { putBehindProxy } from "./inbox.ts";
import { type Figures, mean } from "./scenarios.ts";

export const DEPOSIT = parseEther("0.01");

/** This node impersonates nobody, so the half names the contract whose alias is the chain's own account. */
function deployL2Half({ me, deploy }: Chain): Promise<Contract> {
  const l1Bridge = toBeHex(BigInt.asUintN(160, BigInt(me) - BigInt(aliasAddress(ZeroAddress as `0x${string}`))), 20);
  // The code's hash is part of a claim's proof. The shipped code has the same one in every build.
  return deploy({ abi: l2BridgeAbi, bytecode: l2BridgeBytecode }, l1Bridge);
}

/** The dearest credits, which throw unless they pass with the gas that the bridge gives them. */
async function measureCredits({ me, send }: Chain, half: Contract, bridge: Contract): Promise<Figures> {
  async function credit(limit: string, method: string, args: unknown[]): Promise<number> {
    await half.getFunction(method).staticCall(...args, { from: me, gasLimit: await bridge.getFunction(limit)() });
    return send(half, method, args);
  }
  const token = [toBeHex(0x70ce, 20), encodeBytes32String("TOKEN").slice(0, -2), 18];
  return {
    "On L2, the first deposit of ether": await credit("ETHER_GAS_LIMIT", "finalizeDeposit", [0, me, 2n * DEPOSIT]),
    "On L2, a token's first deposit": await credit("TOKEN_GAS_LIMIT", "finalizeTokenDeposit", [256, me, 1, ...token]),
  };
}

export async function measureBridge(hardfork: Hardfork, size: number, { proxy = false } = {}): Promise<Figures> {
  const [l1, l2] = [await startChain(hardfork), await startChain(hardfork)];
  const { me, deploy, send } = l1;
  const verifier = await deploy("SwitchableVerifier");
  const config = { l2ChainId: 324, admin: me, executor: me, verifier, expiryPeriod: 86_400, lastBatch: 0 };
  const inbox = await deploy("PriorityInbox", { ...config, commitment: commitmentAt(size) });
  if (proxy) await putBehindProxy(l1, inbox);
  const half = await deployL2Half(l2);
  const bridge = await deploy("L1Bridge", inbox, half, keccak256((await half.getDeployedCode()) ?? "0x"));

  // The first 256 requests fill the ring, and the first deposit makes the bridge's balance.
  await send(await deploy("Spammer"), "spam", [inbox.target, 256, me, "0x"], parseEther("1"));
  const deposit = (): Promise<number> => send(bridge, "deposit", [me, 0], DEPOSIT);
  await deposit();
  const figures: Figures = {
    "deposit, mean of 128": await mean(128, deposit),
    ...(await measureCredits(l2, half, bridge)),
  };

  const recipient = toBeHex(0xa11ce, 20);
  await l1.provider.send("anvil_setBalance", [recipient, "0x1"]);
  for (const name of ["On L2, the first withdrawal", "On L2, a later one"])
    figures[name] = await l2.send(half, "withdraw", [ZeroAddress, recipient, DEPOSIT / 2n]);
  const block = await l2.provider.send("eth_getBlockByNumber", ["latest", false]);
  const batch = { number: 1, operationCount: 0, priorityOperationsHash: rollingHash([]), commitment: block.hash };
  await send(verifier, "setProvenUpTo", [1]);
  await send(inbox, "executeBatches", [[batch], { treeSize: 0, leftPath: [], rightPath: [], itemHashes: [] }]);
  for (const [id, name] of ["claim, the first of each 256", "claim, any other"].entries()) {
    const withdrawal = [id, ZeroAddress, recipient, DEPOSIT / 2n];
    const slot = keccak256(AbiCoder.defaultAbiCoder().encode(["uint256", "address", "address", "uint256"], withdrawal));
    const { accountProof, storageProof } = await l2.provider.send("eth_getProof", [half.target, [slot], block.number]);
    figures[name] = await send(bridge, "claim", [
      withdrawal,
      [encodeHeader(block), accountProof, storageProof[0].proof],
    ]);
  }
  return { ...figures, pin: await send(bridge, "pin", []) };
}
