import { defaults, shortestTimes } from "@priority-tree/prover";
import { feeSettings, relayerKeySettings, serviceKeySettings } from "../keys/settings.ts";
import { always, type Setting, type Settings, withCompanions } from "../settings/setting.ts";
import { address, bridgeSettings, gatewayRpcUrl, rpcUrl, toggle } from "../settings/shared.ts";
import * as parse from "../settings/values.ts";

function setting<T>(value: string, parser: parse.Parser<T>, about: string): Setting<T> {
  return { value, parse: parser, about, env: true };
}

function time(name: keyof typeof shortestTimes, about: string): Setting<number> {
  return setting("ms", parse.duration("ms", Math.max(1, shortestTimes[name].development)), about);
}

function mustAgree<const S extends Setting>(setting: S): S {
  return { ...setting, mustAgree: true };
}

export const adapterSettings = {
  adapter: {
    ...setting("era|file", parse.text, "read another rollup's contract: era, or a module that exports an adapter"),
    isPath: (text: string) => text.toLowerCase() !== "era",
  },
  fromBlock: setting("number", parse.integer(), "where to read logs from, for an adapter that cannot tell"),
} as const satisfies Settings;

export const otherL2ChainId = {
  ...setting("id", parse.integer(), "also serve operations that were hashed with this id, after a mistaken upgrade"),
  many: true,
} as const satisfies Setting;

/** What a `[[chain]]` of the config file can set for itself. Set elsewhere, these hold for the chains that do not. */
export const chainSettings = {
  address,
  ...adapterSettings,
  executeVia: setting(
    "address",
    parse.checksummed,
    "with the era adapter, execute batches through this contract: the validator timelock, or the diamond itself",
  ),
  otherL2ChainId,
  ...withCompanions({ gatewayRpcUrl }),
  ...bridgeSettings,
  ...serviceKeySettings,
  permissionless: { ...toggle("the key needs no role, and sends only while the escape hatch is open"), env: true },
  ...relayerKeySettings,
} as const satisfies Settings;

/** These pass to the prover under their own names. */
export const proverSettings = {
  db: {
    ...setting("file|url", parse.text, `a SQLite file, :memory: or a postgres:// URL; ${defaults.db} by default`),
    isPath: (text: string) => text !== ":memory:" && !text.includes("://"),
    secret: true,
    mustAgree: true,
  },
  host: setting(
    "host",
    parse.text,
    `where to listen; ${defaults.host} by default; any host but loopback needs a token`,
  ),
  port: setting(
    "number",
    parse.integer(0, 65_535),
    `the port to listen on; ${defaults.port} by default; 0 takes a free one`,
  ),
  confirmations: mustAgree(
    setting(
      "n|safe|finalized",
      parse.confirmations,
      "when an operation is offered to the sequencer; finalized by default, and 0 on a development chain",
    ),
  ),
  finalityDepth: mustAgree(
    setting(
      "blocks",
      parse.integer(),
      "take blocks this deep as final: on L1, and on a Gateway that lacks the finalized tag",
    ),
  ),
  development: mustAgree(
    setting(
      "true|false",
      parse.boolean,
      "whether the chains are for development; by default one is if its first node calls itself anvil or Hardhat",
    ),
  ),
  pollInterval: time(
    "pollInterval",
    "time between polls of the head; unless it is set, a chain with regular slots is polled when a block is due; 1000 by default, 100 on a development chain",
  ),
  rpcTimeout: time("rpcTimeout", `how long a node has to answer; ${defaults.rpcTimeout} by default`),
  fullHistory: { ...toggle("on a cold start, read every log since the deployment"), env: true },
  prune: { ...toggle("delete finalized history"), env: true, mustAgree: true },
  ...feeSettings,
  resendAfter: time(
    "resendAfter",
    "replace a transaction that is not mined by then; 36s by default, 3s on a development chain",
  ),
  maxInFlight: setting("number", parse.integer(1), `unmined transactions per key; ${defaults.maxInFlight} by default`),
  cacheBytes: setting("size", parse.byteSize, `memory for all trees; ${defaults.cacheBytes / 2 ** 20}MiB by default`),
  concurrency: setting(
    "number",
    parse.integer(1),
    `tasks at once, over all chains; ${defaults.concurrency} by default`,
  ),
  leaseTimeout: time(
    "leaseTimeout",
    `silence after which other provers on the same PostgreSQL take over; ${defaults.leaseTimeout} by default`,
  ),
  overdueAfter: time(
    "overdueAfter",
    `a chain is in trouble once an operation has waited this long; ${defaults.overdueAfter / 3_600_000}h by default`,
  ),
  stalledAfter: time(
    "stalledAfter",
    `a chain is at risk once work has waited this long with nothing executing; ${defaults.stalledAfter / 3_600_000}h by default`,
  ),
  staleAfter: time(
    "staleAfter",
    `a chain is in trouble once L1's newest block is this old; ${defaults.staleAfter / 60_000}m by default`,
  ),
} as const satisfies Settings;

export const logSettings = {
  logLevel: setting(
    "level",
    parse.oneOf("debug", "info", "warn", "error", "silent"),
    "one of debug, info, warn, error or silent; info by default",
  ),
  logFormat: setting("format", parse.oneOf("pretty", "json"), "either pretty or json; pretty by default"),
} as const satisfies Settings;

/** The keys of the config file's top level. */
export const serviceSettings = {
  ...withCompanions({ rpcUrl }),
  ...chainSettings,
  address: { ...address, many: true, mustAgree: true },
  ...proverSettings,
  token: {
    about: "the token that the API requires for writes",
    parse: parse.text,
    noFlag: true,
    secret: true,
    env: true,
  },
  tokenFile: { ...setting("file", parse.text, "holds the token that the API requires for writes"), isPath: always },
  corsOrigin: {
    ...setting("origin", parse.origin, "lets web pages on this origin read the API; * stands for all"),
    many: true,
  },
  seal: {
    ...setting(
      "hash-chain|file",
      parse.text,
      "with --permissionless, seal what the hatch asks for; the module gives each batch's commitment and proof",
    ),
    isPath: (text: string) => text.toLowerCase() !== "hash-chain",
  },
  ...logSettings,
} as const satisfies Settings;

export const config = {
  ...setting("file", parse.text, "a TOML file whose keys are these flags' names, with a [[chain]] for each inbox"),
  short: "c",
} as const satisfies Setting;
