// Why a call got no reply, from the code that Node or undici gives it.
import { describe } from "../errors.ts";
import type { HttpProxy } from "./proxy.ts";

export interface Diagnosis {
  /** It follows "The node at …". */
  why: string;
  cure: string;
}

export const CHECK_NODE = "Check that it runs, and its URL and key.";

const CAUSES: [code: RegExp, why: string, cure: string][] = [
  [
    /SELF_SIGNED_CERT|^UNABLE_TO_(VERIFY_LEAF_SIGNATURE|GET_ISSUER_CERT)|^CERT_UNTRUSTED$/,
    "has a TLS certificate that is not trusted",
    "To trust a private CA, set NODE_EXTRA_CA_CERTS to its PEM file.",
  ],
  [/^ERR_TLS_CERT_ALTNAME_INVALID$/, "has a TLS certificate for another name", "Use that name in its URL."],
  [
    /^CERT_(HAS_EXPIRED|NOT_YET_VALID)$/,
    "has a TLS certificate for another time",
    "Renew it, or set this machine's clock.",
  ],
  [/CERT|^ERR_(SSL|TLS)_|^EPROTO$/, "fails the TLS handshake", "Check its certificate, and that its port speaks TLS."],
  [/^(ENOTFOUND|EAI_AGAIN)$/, "has a name that does not resolve", "Check its URL, and this machine's DNS."],
];

export function diagnoseNoReply(error: unknown, proxy: HttpProxy | undefined): Diagnosis {
  const code = String((error as NodeJS.ErrnoException | undefined)?.code);
  const known = CAUSES.find(([pattern]) => pattern.test(code));
  // Behind a proxy, the only name that we look up is the proxy's.
  const isLookup = (error as NodeJS.ErrnoException | undefined)?.syscall === "getaddrinfo";
  if (known && !(proxy && isLookup)) return { why: `${known[1]} (${code})`, cure: known[2] };
  if (!proxy) return { why: "does not answer", cure: CHECK_NODE };
  return {
    why: `is not reached through the proxy at ${proxy.url.origin} (${describe(error)})`,
    cure: `Check ${proxy.variable}, or put the host in NO_PROXY.`,
  };
}
