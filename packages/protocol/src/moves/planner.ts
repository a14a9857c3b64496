// What to do next for a message, whichever kind of messenger sent it.
import { relayedMessengerAbi as abi } from "@priority-tree/client";
import { callTo } from "../contracts/calls.ts";
import { type DeliveryAction, type Message, readPayload } from "./message.ts";
import type { ProofStore } from "./proven/kept-proofs.ts";
import { planProven } from "./proven/planner.ts";

/** The relayed messenger logs a payload, and takes a relayer's word for it on the other side. */
async function planRelayed(message: Message): Promise<DeliveryAction | undefined> {
  const payload = await readPayload(message);
  if (!payload) return undefined;
  const { from, to } = message;
  const messenger = { abi, address: to.messenger, network: to.network };
  const call = callTo(messenger, "relay", [BigInt(from.network.chainId), from.inbox, to.inbox, payload]);
  return { waitingFor: "relay", reason: "The message is ready for the relayer's key.", call, takes: 0 };
}

/** Undefined if there is nothing for us to carry: a reorg moved the message, or a native bridge carries it. */
export async function planDelivery(message: Message, store: ProofStore): Promise<DeliveryAction | undefined> {
  return (await planProven(message, store)) ?? planRelayed(message);
}
