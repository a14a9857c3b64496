import { createProvider, serve } from "@priority-tree/evm-node";
import { encodeDeployData } from "viem";
import { nodeAt } from "./anvil.ts";

/**
 * Like `startAnvil`, but with Amsterdam's rules, or with Osaka's until `fork()`. The node runs in this process, so a
 * command that talks to it must not be run synchronously.
 */
export async function startEvmNode({ chainId = 31337, finality = 64, ...options } = {}) {
  const provider = await createProvider({ chainId, finality, ...options });
  const server = await serve(provider);
  const node = nodeAt(server.url);
  return {
    ...node,
    chainId,
    provider,
    async deploy({ abi, bytecode }, ...args) {
      const { contractAddress } = await node.send({ data: encodeDeployData({ abi, bytecode, args }) });
      return node.contract(abi, contractAddress);
    },
    /** The next block is Amsterdam's first. Until it is mined, the pool and estimates keep to Osaka's rules. */
    fork: () => node.rpc("evm_setHardfork", "amsterdam"),
    /** Mines until all that is mined now is final. */
    finalize: () => node.mine(finality + 1),
    stop: server.close,
  };
}
