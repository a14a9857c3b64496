import { always, type Settings } from "../settings/setting.ts";
import * as parse from "../settings/values.ts";

const signerSettings = {
  keystore: { about: "an encrypted key file", value: "file", parse: parse.text, isPath: always, env: "ETH_KEYSTORE" },
  account: {
    about: "the name of a keystore in ~/.foundry/keystores",
    value: "name",
    parse: parse.text,
    env: "ETH_KEYSTORE_ACCOUNT",
  },
  passwordFile: {
    about: "holds the keystore's password; without it, you are asked",
    value: "file",
    parse: parse.text,
    isPath: always,
    env: "ETH_PASSWORD",
  },
  signerUrl: {
    about: "a remote signer that answers eth_signTransaction",
    value: "url",
    parse: parse.nodeUrl,
    secret: true,
    env: true,
  },
  gatewaySignerUrl: {
    about: "a second remote signer, with the same account, that signs on the Gateway",
    value: "url",
    parse: parse.nodeUrl,
    secret: true,
    env: true,
  },
  signerAddress: {
    about: "the remote signer's account, if it has several",
    value: "address",
    parse: parse.address,
    env: true,
  },
  privateKey: { about: "a key, as 64 hex digits", parse: parse.text, noFlag: true, secret: true, env: true },
} as const satisfies Settings;

export const feeSettings = {
  maxFeePerGas: { about: "the fee ceiling; 500gwei by default", value: "amount", parse: parse.wei, env: true },
  minPriorityFee: {
    about: "the least tip to offer, where nodes suggest too little",
    value: "amount",
    parse: parse.wei,
    env: true,
  },
} as const satisfies Settings;

/** For a command that sends: its key, and what that may pay. */
export const keySettings = { ...signerSettings, ...feeSettings } as const satisfies Settings;

/** The config file holds no key, but it can say which variable does. */
export const serviceKeySettings = {
  ...signerSettings,
  privateKeyEnv: { about: "the environment variable that holds the key", value: "name", parse: parse.text },
} as const satisfies Settings;

export function relayerName(name: string): string {
  return `relayer${name.charAt(0).toUpperCase()}${name.slice(1)}`;
}

export const relayerKeySettings: Settings = Object.fromEntries(
  Object.entries(serviceKeySettings).map(([name, setting]) => [
    relayerName(name),
    {
      ...setting,
      about: `for the relayer: ${setting.about}`,
      env: "env" in setting || undefined,
    },
  ]),
);
