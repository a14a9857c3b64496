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

export async function openOnLayer(values: Omit<Values<typeof eitherLayer>, "unsigned">): Promise<Inbox | GatewayInbox> {
  const inbox = await openInbox(await connect("l1", values.rpcUrl), values.address);
  if (values.layer === "l1") return inbox;
  if (!values.gatewayRpcUrl) throw missing("gatewayRpcUrl", gatewayRpcUrl);
  return openGateway(inbox, await connect("gateway", values.gatewayRpcUrl));
}
