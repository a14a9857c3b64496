import { buildModule } from "@nomicfoundation/hardhat-ignition/modules";
import type { Abi, Artifact } from "@nomicfoundation/ignition-core";
import {
  erc1967ProxyAbi,
  erc1967ProxyBytecode,
  priorityInboxImplementationAbi,
  priorityInboxImplementationBytecode,
} from "priority-tree/client";
import { inboxParameters } from "./inbox-parameters.ts";

const artifactOf = (contractName: string, abi: Abi, bytecode: string): Artifact => ({
  _format: "hh3-artifact-1",
  contractName,
  sourceName: `${contractName}.sol`,
  abi,
  bytecode,
  linkReferences: {},
  deployedBytecode: "0x",
  deployedLinkReferences: {},
});

/**
 * Deploys what `priority-tree deploy --upgradeable` does, with the parameters of the module `PriorityInbox`. It takes
 * the package's own bytecode, since `upgrade` and `audit` know the stock build by its code.
 */
export default buildModule("UpgradeableInbox", (m) => {
  const { l2ChainId, expiryPeriod, admin, executor, verifier, lastBatch, commitment } = inboxParameters(m);
  const stock = artifactOf(
    "PriorityInboxImplementation",
    priorityInboxImplementationAbi,
    priorityInboxImplementationBytecode,
  );
  const implementation = m.contract(stock.contractName, stock, [l2ChainId, expiryPeriod]);
  const setup = m.encodeFunctionCall(implementation, "initialize", [admin, executor, verifier, lastBatch, commitment]);
  const proxy = m.contract("ERC1967Proxy", artifactOf("ERC1967Proxy", erc1967ProxyAbi, erc1967ProxyBytecode), [
    implementation,
    setup,
  ]);
  return { inbox: m.contractAt("Inbox", stock, proxy), implementation };
});
