const whole = new Intl.NumberFormat("en-US");

export const formatCount = (value: number): string => whole.format(value);

/** For amounts that are too large for a number. */
export const formatDecimal = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, ",");

export const formatCompact = (value: number, maximumFractionDigits = 1): string =>
  value.toLocaleString("en-US", { notation: "compact", maximumFractionDigits });

/** Rounded, but never to nothing. */
export function formatEther(wei: string): string {
  return `${(Number(wei) / 1e18).toLocaleString("en-US", { maximumSignificantDigits: 5 })} ETH`;
}

export const plural = (count: number, noun: string): string => `${formatCount(count)} ${noun}${count === 1 ? "" : "s"}`;

/** The two largest units. A block's clock may run ahead of the browser's, so less than nothing reads as 0s. */
export function formatDuration(seconds: number): string {
  const total = Math.max(0, Math.floor(seconds));
  const pair = (size: number, unit: string, smaller: number, smallerUnit: string): string => {
    const rest = Math.floor((total % size) / smaller);
    return `${Math.floor(total / size)}${unit}${rest ? ` ${rest}${smallerUnit}` : ""}`;
  };
  if (total >= 86_400) return pair(86_400, "d", 3600, "h");
  if (total >= 3600) return pair(3600, "h", 60, "m");
  return total >= 60 ? pair(60, "m", 1, "s") : `${total}s`;
}

/** In UTC, as in logs. An expiry is a uint64, so it can lie past the last date that exists. */
export function formatTime(seconds: number): string {
  const date = new Date(seconds * 1000);
  return date.getUTCFullYear() <= 9999 ? `${date.toISOString().slice(0, 19).replace("T", " ")} UTC` : "Never";
}

export const shortenHex = (hex: string): string => (hex.length > 16 ? `${hex.slice(0, 8)}…${hex.slice(-6)}` : hex);

/** People read `[from, to)` best by its first and last index. */
export function formatRange(from: number, to: number): string {
  if (to <= from) return "none";
  return to - from === 1 ? `#${from}` : `#${from} – #${to - 1}`;
}
