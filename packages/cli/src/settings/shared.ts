// Settings that several commands take.
import type { Address } from "viem";
import { type Header, parseHeader } from "./headers.ts";
import { always, type Setting } from "./setting.ts";
import * as parse from "./values.ts";

export function required<const S extends Setting>(setting: S): S & { required: true } {
  return { ...setting, required: true };
}

export function toggle(about: string): Setting<boolean> {
  return { about, parse: parse.boolean };
}

/** Written as for Foundry's `--rpc-headers`. */
function headerSetting(layer: string, env: true | string): Setting<Header> {
  return {
    about: `sent to the host of the first node of ${layer}; give another its own as URL#Name=value`,
    value: "name:value",
    parse: parseHeader,
    many: true,
    separator: /\s*,\s*(?=[\w-]+\s*:)/,
    secret: true,
    env,
  };
}

export const rpcUrl = {
  about: "a node of L1; later ones take over if it fails",
  value: "url",
  short: "r",
  parse: parse.nodeUrl,
  many: true,
  secret: true,
  env: "ETH_RPC_URL",
  companions: { rpcHeaders: headerSetting("L1", "ETH_RPC_HEADERS") },
  headers: "rpcHeaders",
} as const satisfies Setting;

export const gatewayRpcUrl = {
  about: "a node of the Gateway",
  value: "url",
  parse: parse.nodeUrl,
  many: true,
  secret: true,
  env: true,
  companions: { gatewayRpcHeaders: headerSetting("the Gateway", true) },
  headers: "gatewayRpcHeaders",
} as const satisfies Setting;

export const l2RpcUrl = {
  about: "a node of L2",
  value: "url",
  parse: parse.nodeUrl,
  many: true,
  secret: true,
  env: true,
  companions: { l2RpcHeaders: headerSetting("L2", true) },
  headers: "l2RpcHeaders",
} as const satisfies Setting;

export const address = {
  about: "the inbox on L1",
  value: "address",
  parse: parse.address,
  env: true,
} as const satisfies Setting;

export const operation = {
  about: "its index, its hash, or the hash of the L1 transaction that requested it",
  value: "index|hash",
  parse: parse.indexOrHash,
  required: true,
} as const satisfies Setting;

export const safeFile = {
  about: "as --unsigned, and write the call to a file that Safe's Transaction Builder imports",
  value: "file",
  parse: parse.text,
  isPath: always,
  implies: "unsigned",
} as const satisfies Setting;

export const again = toggle("repeat a change that the admin's timelock has executed before");

export const unsigned: Setting<boolean> = {
  ...toggle("send nothing: print { chainId, to, value, data } for a multisig"),
  companions: { safeFile, again },
};

export const bridgeSettings = {
  bridgeOptions: { about: "passed to a native bridge with each message", value: "hex", parse: parse.bytes, env: true },
  bridgeFee: { about: "paid to a native bridge with each message", value: "amount", parse: parse.wei, env: true },
} as const satisfies Record<string, Setting>;

/** An account or contract that gets funds or power, or loses it. Nothing but its checksum can show a typo. */
export function party(about: string): Setting<Address> {
  return { about, value: "address", parse: parse.checksummed };
}

/** An address that gets neither, and so passes in any letter case. */
export function anyCase(about: string): Setting<Address> {
  return { about, value: "address", parse: parse.address };
}

/** What every command takes that sends to an inbox. */
export const inboxSettings = { address: required(address), rpcUrl: required(rpcUrl) };

export const bothLayers = { ...inboxSettings, gatewayRpcUrl: required(gatewayRpcUrl) };
