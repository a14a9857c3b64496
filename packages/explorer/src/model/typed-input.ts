// Each reader takes text as people type or paste it, and gives undefined for anything else.

/** `1234`, `#1234`, `1,234`, `1 234` or `1_234`. */
export function readIndex(text: string): number | undefined {
  const digits = text.trim().replace(/^#\s*/, "");
  if (!/^(\d+|\d{1,3}([,_\s]\d{3})+)$/.test(digits)) return undefined;
  const value = Number(digits.replace(/\D/g, ""));
  // The end of its range, one further, has to be exact too.
  return value < Number.MAX_SAFE_INTEGER ? value : undefined;
}

function readHex(text: string, bytes: number): `0x${string}` | undefined {
  const digits = text
    .replace(/["'\s]/g, "")
    .toLowerCase()
    .replace(/^0x/, "");
  return digits.length === 2 * bytes && /^[0-9a-f]+$/.test(digits) ? `0x${digits}` : undefined;
}

export const readAddress = (text: string): `0x${string}` | undefined => readHex(text, 20);

export const readHash = (text: string): `0x${string}` | undefined => readHex(text, 32);

/** Unix seconds, or an ISO date with or without a time. With no zone it is UTC, like every time on the page. */
export function readTime(text: string): number | undefined {
  const clean = text.trim().toUpperCase();
  if (/^\d{1,11}$/.test(clean)) return Number(clean);
  const parts = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?))? ?(?:Z|UTC|([+-]\d\d:\d\d))?$/.exec(clean);
  if (!parts) return undefined;
  const [, day, time = "00:00", zone = "Z"] = parts;
  // Date rolls 30 February over into March.
  if (new Date(`${day}T00:00Z`).toJSON()?.slice(0, 10) !== day) return undefined;
  const milliseconds = Date.parse(`${day}T${time}${zone}`);
  return milliseconds >= 0 ? Math.floor(milliseconds / 1000) : undefined;
}
