import { gatewayInboxAbi, relayedMessengerAbi } from "@priority-tree/client";
import { getBlock, isOutage, type Network, poll } from "@priority-tree/rpc";
import { readNonce } from "@priority-tree/sender";
import { type Address, getContractAddress, isAddressEqual } from "viem";
import { ROLES } from "../contracts/roles.ts";

const RECENT_TRANSACTIONS = 16;
const POOL_WAIT_MS = 600_000;

/** The tries at two contracts that name each other. Each needs a nonce that another user of the key can take. */
export const MOST_PAIRS = 3;

/** Where the deployer's next transaction would make a contract. */
export async function nextAddress({ rpc }: Network, from: Address): Promise<Address> {
  const mined = await readNonce(rpc, from, await getBlock(rpc, "latest"));
  return getContractAddress({ from, nonce: BigInt(Math.max(mined, await readNonce(rpc, from, "pending", mined))) });
}

/** Who holds the roles of a relayed messenger. */
export interface MessengerRoles {
  admin: Address;
  relayer: Address;
}

/** The arguments of a Gateway inbox's constructor. */
export interface GatewayInboxConfig {
  l2ChainId: bigint;
  admin: Address;
  executor: Address;
  verifier: Address;
  link: { chainId: bigint; inbox: Address; messenger: Address };
}

/**
 * What a deployment that was cut short has left on one network. Only the deployer's own last transactions are looked
 * at, so nobody else can slip a contract in, and one that was deployed with other settings is passed over.
 */
export class Leftovers {
  readonly #network: Network;
  readonly #deployer: Address;

  constructor(network: Network, deployer: Address) {
    this.#network = network;
    this.#deployer = deployer;
  }

  /** A run may have ended with its transaction in the pool. A new one would wait behind that anyway. */
  async awaitPooled(): Promise<void> {
    const count = (blockTag: "latest" | "pending"): Promise<number> =>
      this.#network.client.getTransactionCount({ address: this.#deployer, blockTag });
    const pooled = await count("pending");
    const isDone = async (): Promise<boolean> => (await count("latest")) >= Math.min(pooled, await count("pending"));
    await poll(async () => (await isDone()) || undefined, POOL_WAIT_MS);
  }

  /** The messenger, if it was deployed `age` transactions before the last one. */
  messenger({ admin, relayer }: MessengerRoles, age: number): Promise<Address | undefined> {
    const { client } = this.#network;
    return this.#find(age, async (address) => {
      const contract = { abi: relayedMessengerAbi, address } as const;
      const [itsAdmin, isRelayer] = await Promise.all([
        client.readContract({ ...contract, functionName: "defaultAdmin" }),
        client.readContract({ ...contract, functionName: "hasRole", args: [ROLES.RELAYER_ROLE, relayer] }),
      ]);
      return isRelayer && isAddressEqual(itsAdmin, admin);
    });
  }

  /** The inbox, if it was deployed last and no chain has ever entered it. */
  inbox({ l2ChainId, admin, executor, verifier, link }: GatewayInboxConfig): Promise<Address | undefined> {
    const { client } = this.#network;
    return this.#find(0, async (address) => {
      const contract = { abi: gatewayInboxAbi, address } as const;
      const [status, itsChain, itsAdmin, itsVerifier, isExecutor] = await Promise.all([
        client.readContract({ ...contract, functionName: "status" }),
        client.readContract({ ...contract, functionName: "l2ChainId" }),
        client.readContract({ ...contract, functionName: "defaultAdmin" }),
        client.readContract({ ...contract, functionName: "verifier" }),
        client.readContract({ ...contract, functionName: "hasRole", args: [ROLES.EXECUTOR_ROLE, executor] }),
      ]);
      const found = [itsAdmin, itsVerifier, status.link.inbox, status.link.messenger];
      return (
        [admin, verifier, link.inbox, link.messenger].every((one, at) => isAddressEqual(one, found[at] as Address)) &&
        status.link.chainId === link.chainId &&
        itsChain === l2ChainId &&
        isExecutor &&
        status.epoch === 0n
      );
    });
  }

  /** What the deployer's very last transaction made, if that fits. */
  last(fits: (address: Address) => Promise<boolean>): Promise<Address | undefined> {
    return this.#find(0, fits);
  }

  /** The newest that fits. It is for contracts with no roles, which serve as well whichever run deployed them. */
  recent(fits: (address: Address) => Promise<boolean>): Promise<Address | undefined> {
    return this.#find(0, fits, RECENT_TRANSACTIONS);
  }

  async #find(age: number, fits: (address: Address) => Promise<boolean>, count = 1): Promise<Address | undefined> {
    const { rpc } = this.#network;
    const newest = (await readNonce(rpc, this.#deployer, await getBlock(rpc, "latest"))) - 1 - age;
    for (let nonce = newest; nonce >= 0 && nonce > newest - count; nonce--) {
      const address = getContractAddress({ from: this.#deployer, nonce: BigInt(nonce) });
      if (await fits(address).catch((error) => (isOutage(error) ? Promise.reject(error) : false))) return address;
    }
    return undefined;
  }
}
