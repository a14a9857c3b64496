// Refuses the recipients from whom nobody could get the funds back.
import {
  type Account,
  type Address,
  type Client,
  concat,
  getContractAddress,
  isAddressEqual,
  pad,
  zeroAddress,
} from "viem";
import { getCapabilities, getChainId, getCode, getTransactionCount } from "viem/actions";
import type { Halves } from "./halves.ts";

/** The creation code of a minimal proxy (ERC-1167), before and after its implementation's address. */
const CLONE = ["0x3d602d80600a3d3981f3363d3d373d3d3d363d73", "0x5af43d82803e903d91602b57fd5bf3"] as const;

/** As `L2Bridge.twinOf`, since a deposit has no node of L2 to ask. */
function twinOf(l2Bridge: Address, token: Address): Address {
  const bytecode = concat([CLONE[0], getContractAddress({ from: l2Bridge, nonce: 1n }), CLONE[1]]);
  return getContractAddress({ opcode: "CREATE2", from: l2Bridge, salt: pad(token, { dir: "right" }), bytecode });
}

/** The caller has these addresses at hand, and can mix them up. The contracts themselves refuse only zero. */
export function refuseBridgeOrToken(recipient: Address, paidOn: "L1" | "L2", halves: Halves, token: Address): void {
  const [l1Bridge, l2Bridge] = [halves.l1Bridge.address, halves.l2Bridge.address];
  const contracts = [
    { address: l1Bridge, name: "the bridge", layer: "L1" },
    { address: l2Bridge, name: "the bridge", layer: "L2" },
  ];
  if (token !== zeroAddress) {
    contracts.push(
      { address: token, name: "the token", layer: "L1" },
      { address: twinOf(l2Bridge, token), name: "the token's twin", layer: "L2" },
    );
  }
  const found = contracts.find(({ address }) => isAddressEqual(address, recipient));
  if (!found) return;
  // One deployer can get the same address on both layers.
  const exception =
    found.layer === paidOn ? "" : ` To pay a contract that has that address on ${paidOn}, call the bridge directly.`;
  throw new TypeError(`${recipient} is ${found.name} on ${found.layer}. Name who should get the funds.${exception}`);
}

/**
 * A smart wallet has no code before its first transaction, so the chain shows it as an unused key. Taken for one, it
 * would be sent funds at its own address on the other layer, where it cannot act. The wallet tells: an unused key
 * cannot run a batch of calls atomically (EIP-5792).
 */
export async function refuseUndeployedWallet(client: Client, account: Account): Promise<void> {
  if (account.type !== "json-rpc") return;
  const { address } = account;
  const [code, sent] = await Promise.all([getCode(client, { address }), getTransactionCount(client, { address })]);
  if (code || sent > 0) return;
  const chainId = await getChainId(client);
  // Nodes and most wallets of plain keys do not know the method.
  const capabilities = await getCapabilities(client, { account, chainId }).catch(() => undefined);
  if (capabilities?.atomic?.status !== "supported") return;
  throw new TypeError(
    `${address} is a smart wallet that is not deployed yet, and may be nobody's address on the other layer. Give a recipient.`,
  );
}
