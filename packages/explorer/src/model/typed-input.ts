// Each reader takes text as people type or paste it, and gives undefined for anything else.

/** `1234`, `#1234`, `1,234`, `1 234` or `1_234`. */
export function readIndex(text: string): number | undefined {
  const digits = text.trim().replace(/^#\s*|[.,;]$/g, "");
  if (!/^(\d+|\d{1,3}([,_\s]\d{3})+)$/.test(digits)) return undefined;
  const value = Number(digits.replace(/\D/g, ""));
  // The end of its range, one further, has to be exact too.
  return value < Number.MAX_SAFE_INTEGER ? value : undefined;
}

/** A number as the pages name it, like `Operation #1` or `Batch 7`. Alone, it is an operation's. */
export function readNamedNumber(text: string): { kind: "operation" | "batch"; number: number } | undefined {
  const [, name = "", rest = ""] = /^\s*(?:(operation|op|index|batch)[\s:.]*)?(.*)$/is.exec(text) ?? [];
  const number = readIndex(rest);
  return number === undefined ? undefined : { kind: name.toLowerCase() === "batch" ? "batch" : "operation", number };
}

/** Spaces and line breaks, and the characters of no width that chat programs put into long words. */
const UNSEEN = /[\s\p{Cf}]/gu;

/** The words that are hex and too long to be anything else, without their prefixes. */
function hexWordsIn(text: string): string[] {
  const words = text
    .toLowerCase()
    .replace(/\p{Cf}/gu, "")
    .split(/%[0-9a-f]{2}|[^0-9a-z]/);
  return [...new Set(words.flatMap((word) => /^0x([0-9a-f]+)$|^([0-9a-f]{20,})$/.exec(word)?.slice(1).join("") ?? []))];
}

/** The value may be broken over lines, or be the only one of its length in a sentence or a block explorer's URL. */
function readHex(text: string, bytes: number): `0x${string}` | undefined {
  for (const version of [text, text.replace(UNSEEN, "")]) {
    const [digits, other] = hexWordsIn(version).filter((word) => word.length === 2 * bytes);
    if (digits && !other) return `0x${digits}`;
  }
  return undefined;
}

export const readAddress = (text: string): `0x${string}` | undefined => readHex(text, 20);

export const readHash = (text: string): `0x${string}` | undefined => readHex(text, 32);

/** Why text that was meant as a hash or an address is not the one that is wanted, if that can be told. */
export function faultOfHex(text: string): string | undefined {
  if (/0x[0-9a-f]+(…|\.{2,})/i.test(text)) return "This one is shortened: copy the whole of it.";
  const stray = /\b0x[0-9a-f]*([g-z])/i.exec(text)?.[1];
  if (stray) return `"${stray}" is not a hex digit.`;
  const [word, other] = hexWordsIn(text);
  if (other) return "This text has several: give one of them.";
  return word && `This one has ${word.length}.`;
}
