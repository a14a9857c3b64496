// Parsers for what people type. Each takes trimmed text, and throws `BadValue` with what it expected.
import { LONGEST_TIMER_MS } from "@priority-tree/client";
import { checksum } from "ox/Address";
import type { Address, Hex } from "viem";

export class BadValue extends Error {}

export type Parser<T> = (text: string) => T;

function expected(what: string): never {
  throw new BadValue(what);
}

export const text: Parser<string> = (value) => value || expected("some text");

/** Any letter case passes, so the result is lower case. */
export const address: Parser<Address> = (value) => {
  const digits = /^(?:0x)?([0-9a-f]{40})$/i.exec(value)?.[1] ?? expected("an address: write 0x and 40 hex digits");
  return `0x${digits.toLowerCase()}`;
};

/** Mixed case is a checksum (EIP-55), and must be right. All lower and all upper case have none. */
export const checksummed: Parser<Address> = (value) => {
  const [parsed, digits] = [address(value), value.slice(-40)];
  const spellings = [digits.toLowerCase(), digits.toUpperCase(), checksum(parsed).slice(2)];
  return spellings.includes(digits)
    ? parsed
    : expected("an address with a right checksum: it may have a typo, so copy it again from its source");
};

export const bytes: Parser<Hex> = (value) => {
  const digits = value.replace(/^0x/i, "").toLowerCase();
  if (/[^0-9a-f]/.test(digits) || digits.length % 2 !== 0) expected("hex data: write 0x and pairs of hex digits");
  return `0x${digits}`;
};

/** Digits may be grouped: 1_000_000, 1,000,000 or 1 000 000. */
function wholeNumber(value: string): bigint | undefined {
  if (/^\d{1,3}([,\s]\d{3})+$|^\d+(_\d+)*$/.test(value)) return BigInt(value.replace(/\D/g, ""));
  return /^0x[0-9a-f]+$/i.test(value) ? BigInt(value) : undefined;
}

export function integer(min = 0, max = Number.MAX_SAFE_INTEGER): Parser<number> {
  const range = max === Number.MAX_SAFE_INTEGER ? `of ${min} or more, below 2^53` : `from ${min} to ${max}`;
  return (value) => {
    const number = wholeNumber(value);
    return number !== undefined && number >= min && number <= max
      ? Number(number)
      : expected(`a whole number ${range}`);
  };
}

/** A number with an optional unit, such as `1.5 gwei`. The result must be whole: nothing is rounded. */
function quantity(value: string, units: Record<string, bigint>): bigint | undefined {
  const plain = wholeNumber(value);
  const [, whole = "", fraction = "", unit = ""] = /^([\d_,\s]*?)(?:\.(\d+))?\s*([a-z]*)$/i.exec(value) ?? [];
  const scale = Object.hasOwn(units, unit.toLowerCase()) ? units[unit.toLowerCase()] : undefined;
  if (plain !== undefined) return plain * (units[""] ?? 1n);
  // "0,500 ether" is a decimal comma, and "1,500 ether" may be one.
  if (unit !== "" && /^\d+,\d+$/.test(whole)) return undefined;
  const integral = whole === "" && fraction !== "" ? 0n : wholeNumber(whole);
  if (integral === undefined || scale === undefined) return undefined;
  const scaled = BigInt(`${integral}${fraction}`) * scale;
  const divisor = 10n ** BigInt(fraction.length);
  return scaled % divisor === 0n ? scaled / divisor : undefined;
}

export const wei: Parser<bigint> = (value) => {
  const amount = quantity(value, { "": 1n, wei: 1n, gwei: 10n ** 9n, eth: 10n ** 18n, ether: 10n ** 18n });
  return amount !== undefined && amount < 2n ** 128n
    ? amount
    : expected("an amount: write whole wei, or add a unit as in 2gwei or 0.1ether");
};

/** A bare number this large can only be wei. */
const CLEARLY_WEI = 1_000_000n;

/** For what is paid, or set on chain, where `5` could mean wei, gwei or ether. */
export const amount: Parser<bigint> = (value) => {
  const bare = wholeNumber(value);
  return bare && bare < CLEARLY_WEI
    ? expected(`a clear amount: add a unit, as in ${bare}wei, ${bare}gwei or ${bare}ether`)
    : wei(value);
};

const MILLISECONDS: Record<string, bigint> = Object.fromEntries(
  Object.entries({
    ms: 1n,
    "s sec secs second seconds": 1000n,
    "m min mins minute minutes": 60_000n,
    "h hr hrs hour hours": 3_600_000n,
    "d day days": 86_400_000n,
    "w week weeks": 604_800_000n,
  }).flatMap(([names, scale]) => names.split(" ").map((name) => [name, scale])),
);

/** Such as `90s`, `3 days` or `1d 12h`. Each number needs its unit. */
function millisecondsOf(value: string): bigint | undefined {
  let sum = 0n;
  for (const part of value.split(/(?<=[a-z])\s*(?=\d)/i)) {
    const ms = wholeNumber(part) === undefined ? quantity(part, MILLISECONDS) : undefined;
    if (ms === undefined) return undefined;
    sum += ms;
  }
  return sum;
}

/** Gives seconds, for a contract to keep. That is for good, so nothing is guessed: `3M` could mean months. */
export const period: Parser<number> = (value) => {
  const ms = /\d\s*M\b/.test(value) ? undefined : millisecondsOf(value);
  if (ms === undefined) return expected("a clear time: add a unit, as in 30s, 10min, 2h or 90d");
  return ms > 0n && ms % 1000n === 0n && ms / 1000n < 2n ** 32n
    ? Number(ms / 1000n)
    : expected("a time in whole seconds, from 1s to 136 years");
};

/** Gives milliseconds. A bare number is in `unit`. */
export function duration(unit: "ms" | "s", min = 1, max = LONGEST_TIMER_MS): Parser<number> {
  const limits = `from ${min} ms to ${Math.floor(max / 86_400_000)} days`;
  return (value) => {
    const ms = quantity(value, { "": MILLISECONDS[unit] as bigint }) ?? millisecondsOf(value);
    return ms !== undefined && ms >= min && ms <= max
      ? Number(ms)
      : expected(`a time ${limits}: write ${unit === "s" ? "seconds" : "milliseconds"}, or add a unit as in 30s or 2h`);
  };
}

export const byteSize: Parser<number> = (value) => {
  const decimal = { kb: 10n ** 3n, mb: 10n ** 6n, gb: 10n ** 9n };
  const size = quantity(value, { "": 1n, b: 1n, kib: 2n ** 10n, mib: 2n ** 20n, gib: 2n ** 30n, ...decimal });
  return size && size < 2n ** 53n ? Number(size) : expected("a size: write bytes, or add a unit as in 256MiB");
};

export function oneOf<const T extends string>(...choices: T[]): Parser<T> {
  return (value) =>
    choices.find((choice) => choice === value.toLowerCase()) ?? expected(`one of ${choices.join(", ")}`);
}

export const boolean: Parser<boolean> = (value) => {
  if (/^(true|yes|on|1)$/i.test(value)) return true;
  return /^(false|no|off|0)$/i.test(value) ? false : expected("true or false");
};

export const confirmations: Parser<number | "safe" | "finalized"> = (value) => {
  const tag = value.toLowerCase();
  if (tag === "safe" || tag === "finalized") return tag;
  return wholeNumber(value) === undefined ? expected("a number of blocks, safe or finalized") : integer()(value);
};

/** `localhost:8545` can only mean HTTP. For any other host, guessing could send credentials in the clear. */
function urlOf(schemes: string[]): Parser<string> {
  return (value) => {
    const url = /^(localhost|127\.0\.0\.1|\[::1\]):\d/i.test(value) ? `http://${value}` : value;
    // A header in the fragment may have a space, as in `#Authorization=Bearer token`.
    const scheme = /^(\w+:\/\/)[^\s#]+(#.*)?$/.exec(url)?.[1]?.toLowerCase() ?? "";
    return schemes.includes(scheme) && URL.canParse(url)
      ? url
      : expected(`a URL that starts with ${schemes.join(" or ")}`);
  };
}

/** A page's whole address stands for its origin. */
export const origin: Parser<string> = (value) => {
  if (value === "*") return value;
  return value.includes("*")
    ? expected("one origin, such as https://app.example, or * alone")
    : new URL(httpUrl(value)).origin;
};

export const httpUrl = urlOf(["http://", "https://"]);
export const nodeUrl = urlOf(["http://", "https://", "ws://", "wss://"]);

export const indexOrHash: Parser<number | Hex> = (text) => {
  if (/^(0x)?[0-9a-f]{64}$/i.test(text)) return bytes(text);
  if (/^#?\d[\d,_ ]{0,20}$/.test(text)) return integer()(text.replace("#", ""));
  throw new BadValue("an index or a hash: write a whole number, or 0x and 64 hex digits");
};
