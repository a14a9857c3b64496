// For commands that act on the inbox of one layer.
import { type GatewayInbox, type Inbox, openGateway, openInbox } from "@priority-tree/protocol";
import { keySettings } from "../keys/settings.ts";
import { connect } from "../nodes.ts";
import { missing, type Values } from "./setting.ts";
import { gatewayRpcUrl, inboxSettings, unsigned } from "./shared.ts";
import * as parse from "./values.ts";

export const eitherLayer = {
  layer: { about: "l1 or gateway", value: "layer", parse: parse.oneOf("l1", "gateway"), default: "l1" },
  gatewayRpcUrl,
  ...inboxSettings,
  unsigned,
  ...keySettings,
} as const;

type LayerValues = Omit<Values<typeof eitherLayer>, "unsigned">;

/** L1's inbox, and that of the chosen layer. */
export async function openWithL1(values: LayerValues): Promise<[Inbox, Inbox | GatewayInbox]> {
  const inbox = await openInbox(await connect("l1", values.rpcUrl), values.address);
  if (values.layer === "l1") return [inbox, inbox];
  if (!values.gatewayRpcUrl) throw missing("gatewayRpcUrl", gatewayRpcUrl);
  return [inbox, await openGateway(inbox, await connect("gateway", values.gatewayRpcUrl))];
}

export async function openOnLayer(values: LayerValues): Promise<Inbox | GatewayInbox> {
  return (await openWithL1(values))[1];
}
