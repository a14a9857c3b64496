import { network } from "hardhat";
import { PriorityTree, rollingHash } from "priority-tree";
import { decodeReceipt } from "priority-tree/client";
import inboxModule from "./ignition/modules/Inbox.ts";

const { ethers, ignition } = await network.create();

async function requestAndExecute(name, inbox) {
  const value = await inbox.quote(100_000, 0);
  const request = await inbox.requestOperation(inbox.target, 100_000, 0, "0x", { value });
  const [{ hash }] = decodeReceipt(await request.wait(), inbox.target);
  const tree = new PriorityTree();
  tree.append(hash);
  await inbox.executeBatches([[1, 1, rollingHash([hash]), ethers.ZeroHash]], tree.prove(0, 1));
  console.log(`${name} executed ${await inbox.firstUnexecuted()} for ${value === 0n ? "nothing" : "a fee"}`);
}

await requestAndExecute("The heir", await ethers.deployContract("FreeInbox"));
const { inbox } = await ignition.deploy(inboxModule, { parameters: { PriorityInbox: { l2ChainId: 270 } } });
await requestAndExecute("Ignition's inbox", inbox);
