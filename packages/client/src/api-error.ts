import type { ErrorCode } from "./types.ts";

/** The prover refused a request, or did not answer: then `status` is 0 and `code` is `unavailable`. */
export class ProverApiError extends Error {
  override readonly name = "ProverApiError";
  readonly status: number;
  readonly code: ErrorCode;

  constructor(status: number, code: ErrorCode, message: string) {
    super(message);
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
