import type { ErrorCode } from "./types.ts";

/** The prover refused a request, or did not answer: then `status` is 0 and `code` is `unavailable`. */
export class ProverApiError extends Error {
  override readonly name = "ProverApiError";
  readonly status: number;
  readonly code: ErrorCode;

  constructor(status: number, code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.status = status;
    this.code = code;
  }
}

/** A proxy in front of the prover may answer with a body that is not ours. */
export async function errorFromResponse(response: Response): Promise<ProverApiError> {
  const body = (await response.json().catch(() => null)) as { error?: { code?: ErrorCode; message?: string } } | null;
  return new ProverApiError(
    response.status,
    body?.error?.code ?? (response.status >= 500 ? "unavailable" : "bad_request"),
    body?.error?.message ?? `The server answered HTTP ${response.status}. Check that the URL is the prover's.`,
  );
}

/** Node's `fetch` gives the reason's code on its error's cause. A browser's gives none. */
export function errorFromSilence(origin: string, cause: unknown): ProverApiError {
  const code = String((cause as { cause?: { code?: unknown } } | undefined)?.cause?.code);
  const message = /CERT|^UNABLE_TO_VERIFY|^ERR_(SSL|TLS)_/.test(code)
    ? `TLS fails with the prover at ${origin} (${code}). Check its certificate; to trust a private CA, set NODE_EXTRA_CA_CERTS to its PEM file.`
    : cause instanceof SyntaxError
      ? `No prover answers at ${origin}: the reply is not JSON. Check that the URL is the prover's.`
      : `No prover answers at ${origin}. Start it with "priority-tree run", or check the URL.`;
  return new ProverApiError(0, "unavailable", message, { cause });
}
