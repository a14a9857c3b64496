// Other people's errors can quote anything that this process knows, so what we print of them passes through here.

/** Masking anything shorter would garble the text, and show the secret by where the masks fall. */
const MIN_LENGTH = 4;

/** Shorter parts of a URL, such as `key` or `mainnet`, are words that other errors need. */
const MIN_KEY_LENGTH = 8;

const known = new Set<string>();

/** From here on, `redact` masks these. */
export function keepSecret(...secrets: string[]): void {
  for (const secret of secrets) known.add(secret);
}

/** The same for those parts of a URL that are long enough to be a key. */
export function keepUrlSecrets(parts: string[]): void {
  keepSecret(...parts.filter(({ length }) => length >= MIN_KEY_LENGTH));
}

export function mask(text: string, secrets: Iterable<string>): string {
  return [...secrets]
    .filter((secret) => secret.length >= MIN_LENGTH)
    .sort((a, b) => b.length - a.length)
    .reduce((rest, secret) => rest.replaceAll(secret, "***"), text);
}

/** Masks the known secrets, and cuts each URL of a server down to its host. A stack's `file:///` URLs stay. */
export function redact(text: string): string {
  return mask(text, known).replace(/(:\/\/)(?!\/)(?:[^\s/]*@)?([\w.:[\]-]*)[^\s"'`)]*/g, "$1$2");
}
