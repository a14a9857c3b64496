// Times as people type them, or copy them from logs and block explorers. With no zone a time is UTC, as on the page.

const MONTHS = ["JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"];

const YEAR = String.raw`(?<year>\d{4})`;
const MONTH = String.raw`(?<month>\d\d?)`;
const MONTH_NAME = String.raw`(?<month>${MONTHS.join("|")})[A-Z]*\.?`;
const DAY = String.raw`(?<day>\d\d?)`;
const CLOCK = String.raw`(?<hour>\d\d?)(?::(?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?)? ?(?<half>AM|PM)?`;
const ZONE = String.raw` ?(?:Z|\+?UTC|GMT)? ?(?:(?<sign>[+-])(?<zoneHours>\d\d?)(?::?(?<zoneMinutes>[0-5]\d))?)?`;

const FORMS = [
  ...[
    `${YEAR}[-/.]${MONTH}[-/.]${DAY}`,
    String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)`,
    String.raw`${DAY}\.${MONTH}\.${YEAR}`,
    `${DAY}[- ]${MONTH_NAME}[- ]${YEAR}`,
    `${MONTH_NAME}[- ]${DAY},?[- ]${YEAR}`,
  ].map((date) => `${date}(?:(?:T|,? )${CLOCK})?${ZONE}`),
  String.raw`${YEAR}(?<month>\d\d)(?<day>\d\d)T?(?<hour>\d\d)(?<minute>\d\d)(?<second>\d\d)?${ZONE}`,
  String.raw`(?<year>(?:19|20)\d\d)(?:-${MONTH})?`,
].map((form) => new RegExp(`^${form}$`));

type Parts = Record<string, string | undefined>;

const cleanOf = (text: string): string => text.trim().toUpperCase().replace(/\s+/g, " ");

const partsOf = (text: string): Parts | undefined =>
  FORMS.map((form) => form.exec(cleanOf(text))?.groups).find(Boolean);

/** Undefined if there is no such time, as on 30 February. */
function secondsOf(parts: Parts): number | undefined {
  const { year, month = "1", day = 1, hour = 0, minute = 0, second = 0, half } = parts;
  const { sign, zoneHours = 0, zoneMinutes = 0 } = parts;
  if ((half && +hour > 12) || +hour > 23 || +minute > 59 || +second > 59 || +zoneHours > 14) return undefined;
  const monthIndex = MONTHS.includes(month) ? MONTHS.indexOf(month) : +month - 1;
  const midnight = new Date(Date.UTC(Number(year), monthIndex, +day));
  if (midnight.getUTCFullYear() !== Number(year) || midnight.getUTCMonth() !== monthIndex) return undefined;
  const hours = half ? (+hour % 12) + (half === "PM" ? 12 : 0) : +hour;
  const offset = (sign === "-" ? -1 : 1) * (+zoneHours * 60 + +zoneMinutes);
  return midnight.getTime() / 1000 + (hours * 60 + +minute - offset) * 60 + +second;
}

/** A date with or without a time, or Unix seconds or milliseconds. Digits in the shape of a date are one. */
export function readTime(text: string): number | undefined {
  const parts = partsOf(text);
  if (parts) {
    const seconds = secondsOf(parts);
    return seconds !== undefined && seconds >= 0 ? seconds : undefined;
  }
  const digits = cleanOf(text);
  if (/^\d{13}$/.test(digits)) return Math.floor(Number(digits) / 1000);
  return /^\d{1,11}$/.test(digits) ? Number(digits) : undefined;
}

/** As the end of a span, a day, month or year with no time is included: it ends where the next one begins. */
export function readEndTime(text: string): number | undefined {
  const [start, parts] = [readTime(text), partsOf(text)];
  if (start === undefined || !parts || parts.hour) return start;
  if (parts.day) return start + 86_400;
  return Date.UTC(Number(parts.year), Number(parts.month ?? 12)) / 1000;
}

/** Why `readTime` refuses the text, if that can be told. */
export function faultOfTime(text: string): string | undefined {
  const parts = partsOf(text);
  if (parts) return secondsOf(parts) === undefined ? "There is no such date or time." : "It lies before 1970.";
  const clean = cleanOf(text);
  if (/^\d\d?[-/]\d\d?[-/]\d{2,4}\b/.test(clean)) return "Its day and month could be either way round.";
  if (/^\d\d?:\d\d/.test(clean)) return "It lacks a date.";
  return /:\d\d.* (?!UTC|GMT)[A-Z]{2,3}T$/.test(clean) ? "Give a zone as its offset, like +02:00." : undefined;
}
